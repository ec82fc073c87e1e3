#include "frontends/hlo/listing/geometry.h"
#include "frontends/hlo/recipes/recipe.h"

namespace shardcheck::hlo::recipes {
namespace {

/// Splits, merges and regroups dimensions, and adds and drops those of size 1.
void addReshape(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick();
  Shape shape = value.shape;
  for (int64_t steps = choose.between(1, 3); steps > 0; --steps) {
    int64_t axis = choose.below(std::ssize(shape));
    if (axis + 1 < std::ssize(shape) && (choose.flip() || shape.size() >= 4)) {
      shape[axis + 1] *= shape[axis];
      shape.erase(shape.begin() + axis);
      continue;
    }
    int64_t size = shape[axis];
    int64_t factor = choose.among(llvm::filter_to_vector(
        llvm::seq_inclusive<int64_t>(1, size), [&](int64_t each) { return size % each == 0; }));
    shape[axis] /= factor;
    shape.insert(shape.begin() + axis, factor);
  }
  if (choose.chance(10))
    std::swap(shape.front(), shape.back());
  draft.add("reshape", {value}, {}, value.withShape(shape));
}

void addBroadcast(Draft &draft) {
  Value value = draft.pick({anyKind, 0, 2});
  Shape shape = draft.shape(value.rank() + 1);
  Shape axes = draft.choose.permutation(value.rank() + 1);
  axes.pop_back();
  if (!draft.choose.chance(15))
    llvm::sort(axes);
  draft.add("broadcast", {value}, {{"dimensions", braced(axes)}}, value.withShape(shape));
}

void addSlice(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick();
  std::vector<listing::SliceAxis> slice;
  for (int64_t size : value.shape) {
    listing::SliceAxis &axis = slice.emplace_back(0, size);
    if (value.rank() > 1 && choose.chance(30))
      continue;
    axis.start = choose.chance(30) ? 0 : choose.below(size);
    axis.limit = choose.chance(30) ? size : choose.between(axis.start + !choose.chance(2), size);
    axis.stride = choose.chance(35) ? choose.between(2, 5) : 1;
  }
  draft.add("slice", {value}, {{"slice", spellSlice(slice)}});
}

void addPad(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick();
  std::vector<listing::PaddingAxis> padding;
  for (int64_t size : value.shape) {
    listing::PaddingAxis &axis = padding.emplace_back();
    if (value.rank() > 1 && choose.chance(35))
      continue;
    auto edge = [&] {
      return choose.chance(25) ? 0 : choose.chance(28) ? -choose.below(size) : choose.between(1, 6);
    };
    axis = {edge(), edge(), choose.chance(28) ? choose.between(1, 3) : 0};
    // A shift keeps the size.
    if (choose.chance(12) && axis.low < size)
      axis.high = -axis.low;
    axis.high += std::max<int64_t>(1 - axis.padded(size), 0);
  }
  Value filler = choose.chance(30) ? draft.input({value.element})
                                   : draft.number(value.element, choose.among({0, 7}));
  draft.add("pad", {value, filler}, {{"padding", spellPadding(padding)}});
}

void addConcatenate(Draft &draft) {
  Choices &choose = draft.choose;
  Values parts{draft.pick()};
  int64_t axis = choose.below(parts[0].rank());
  for (int64_t more = choose.among({1, 1, 2, 3}); more > 0; --more) {
    Type type = parts[0];
    if (choose.chance(70))
      type.shape[axis] = choose.flip() ? draft.mesh.size() : choose.between(1, 3);
    Value part =
        parts[0].cuts && choose.flip() ? draft.input(type, parts[0].cuts) : draft.like(type);
    parts.insert(parts.begin() + choose.between(0, std::ssize(parts)), part);
  }
  draft.add("concatenate", parts, {{"dimensions", braced(axis)}});
}

} // namespace

Recipes movementRecipes() {
  return {{"broadcast", 8, addBroadcast},
          {"concatenate", 16, addConcatenate},
          {"constant", 2,
           [](Draft &draft) {
             Type type{chooseElement(draft.choose, anyKind),
                       draft.shape(draft.choose.between(1, 2))};
             Shape values(numElements(type.shape));
             for (int64_t &value : values)
               value = draft.choose.between(-9, 9);
             draft.offer(draft.constant(type, values));
           }},
          {"iota", 3,
           [](Draft &draft) {
             int64_t rank = draft.choose.between(1, 3);
             Type type{chooseElement(draft.choose, ordered), draft.shape(rank)};
             draft.offer(draft.iota(type, draft.choose.below(rank)));
           }},
          {"pad", 28, addPad},
          {"reshape", 30, addReshape},
          {"reverse", 10,
           [](Draft &draft) {
             Value value = draft.pick();
             Shape axes = draft.choose.subset(value.rank());
             draft.add("reverse", {value}, {{"dimensions", braced(axes)}});
           }},
          {"slice", 24, addSlice},
          {"transpose", 6, [](Draft &draft) {
             Value value = draft.pick({anyKind, 2});
             Shape order = draft.choose.permutation(value.rank());
             draft.add("transpose", {value}, {{"dimensions", braced(order)}});
           }}};
}

} // namespace shardcheck::hlo::recipes
