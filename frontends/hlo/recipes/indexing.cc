#include "frontends/hlo/recipes/recipe.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::recipes {
namespace {

std::string chooseIndexType(Choices &choose) {
  return choose.chance(15) ? choose.among({"u32", "s64", "u8", "s8"}) : "s32";
}

Shape chooseWindow(Choices &choose, ShapeRef shape) {
  return llvm::map_to_vector<5>(shape, [&](int64_t size) {
    return choose.chance(shape.size() > 1 ? 45 : 10) ? size
           : choose.chance(30)                       ? 1
                                                     : choose.between(1, size);
  });
}

/// Constants and parameters, in range and out of it.
void appendStarts(Draft &draft, ShapeRef shape, ShapeRef window, Values &operands) {
  Choices &choose = draft.choose;
  std::string element = chooseIndexType(choose);
  int constantPercent = choose.among({0, 50, 100});
  for (auto [size, length] : llvm::zip(shape, window))
    if (size == length && choose.chance(75))
      operands.push_back(draft.number(element, 0));
    else if (!choose.chance(constantPercent))
      operands.push_back(draft.input({element}));
    else
      operands.push_back(draft.number(element, choose.chance(25)
                                                   ? choose.between(-2, size + 2)
                                                   : choose.between(0, size - length)));
}

void addDynamicSlice(Draft &draft) {
  Values operands{draft.pick()};
  Shape shape = operands[0].shape;
  Shape window = chooseWindow(draft.choose, shape);
  appendStarts(draft, shape, window, operands);
  draft.add("dynamic-slice", operands, {{"dynamic_slice_sizes", braced(window)}});
}

void addDynamicUpdateSlice(Draft &draft) {
  Value value = draft.pick();
  Shape window = chooseWindow(draft.choose, value.shape);
  Type update = value.withShape(window);
  Values operands{value,
                  draft.choose.chance(30) ? draft.input(update, value.cuts) : draft.like(update)};
  appendStarts(draft, value.shape, window, operands);
  draft.add("dynamic-update-slice", operands);
}

/// The dimension numbers that a gather and a scatter share, with their indices.
class Indexing {
public:
  Indexing(Draft &draft, ShapeRef operand) : draft(draft), choose(draft.choose), operand(operand) {
    chooseRoles();
    vectorAxis = choose.chance(25) ? choose.between(0, std::ssize(batch)) : std::ssize(batch);
    for (int64_t &axis : indicesBatching)
      axis += axis >= vectorAxis;
    placeWindow();
    chooseIndices();
  }

  Attributes attributes(const std::array<const char *, 5> &keys) const {
    Attributes all{{keys[0], braced(windowAxes)},
                   {keys[1], braced(collapsed)},
                   {keys[2], braced(indexed)},
                   {"index_vector_dim", llvm::itostr(vectorAxis)}};
    if (!batching.empty())
      all.insert(all.end(), {{keys[3], braced(batching)}, {keys[4], braced(indicesBatching)}});
    return all;
  }

  Value indices;
  /// Along each axis of the operand.
  Shape window;
  /// Of a gather's result, and of a scatter's updates.
  Shape slices;
  /// No two windows overlap.
  bool isUnique = false;

private:
  void chooseRoles() {
    for (int64_t count = choose.among({1, 1, 1, 2, 2, 0}); count > 0; --count)
      batch.push_back(batch.empty() ? draft.mesh.size() : choose.between(1, 4));
    for (int64_t axis : choose.permutation(std::ssize(operand)))
      if (indexed.empty() || choose.chance(30))
        indexed.push_back(axis);
    if (choose.chance(70))
      llvm::sort(indexed);
    for (auto [axis, size] : llvm::enumerate(operand)) {
      bool isIndexed = llvm::is_contained(indexed, axis);
      if (!isIndexed && choose.chance(30)) {
        int64_t place = choose.between(0, std::ssize(batch));
        for (int64_t &other : indicesBatching)
          other += other >= place;
        batch.insert(batch.begin() + place, size);
        batching.push_back(axis);
        indicesBatching.push_back(place);
        window.push_back(1);
      } else if (choose.chance(isIndexed ? 60 : 5)) {
        collapsed.push_back(axis);
        window.push_back(1);
      } else {
        window.push_back(choose.chance(isIndexed ? 15 : 75) ? size : choose.between(1, size));
      }
    }
  }

  void placeWindow() {
    Shape kept;
    for (auto [axis, size] : llvm::enumerate(window))
      if (!llvm::is_contained(collapsed, axis) && !llvm::is_contained(batching, axis))
        kept.push_back(size);
    int64_t rank = std::ssize(batch) + std::ssize(kept);
    windowAxes = choose.chance(40) ? choose.permutation(rank) : llvm::to_vector<5>(llvm::seq(rank));
    windowAxes.erase(windowAxes.begin(), windowAxes.begin() + std::ssize(batch));
    llvm::sort(windowAxes);
    slices = batch;
    for (auto [axis, size] : llvm::zip(windowAxes, kept))
      slices.insert(slices.begin() + axis, size);
  }

  Type indicesType(int64_t vectorSize) const {
    Type type{element, batch};
    type.shape.insert(type.shape.begin() + vectorAxis, vectorSize);
    return type;
  }

  void chooseIndices() {
    Type type = indicesType(std::ssize(indexed));
    if (!batch.empty() && choose.chance(25))
      return chooseIotas();
    if (indexed.size() == 1 && vectorAxis == std::ssize(batch) && choose.chance(25))
      type.shape.pop_back();
    if (!choose.chance(25)) {
      indices = draft.input(type);
      return;
    }
    int64_t size = operand[indexed[0]];
    Shape values = choose.permutation(size);
    isUnique = indexed.size() == 1 && window[indexed[0]] == 1 && numElements(batch) <= size;
    values.resize(numElements(type.shape));
    if (!isUnique)
      for (int64_t &value : values)
        value = choose.between(-1, size);
    indices = draft.offer(draft.constant(type, values));
  }

  /// A partitioner takes an iota among the indices for a batch dimension.
  void chooseIotas() {
    Values parts;
    for (int64_t axis : indexed) {
      int64_t along = choose.below(std::ssize(batch));
      if (!parts.empty() && choose.chance(70)) {
        parts.push_back(draft.input(indicesType(1)));
        continue;
      }
      if (parts.empty() && !llvm::is_contained(indicesBatching, along + (along >= vectorAxis)) &&
          choose.chance(75)) {
        batch[along] = operand[axis];
        placeWindow();
      }
      parts.push_back(draft.iota(indicesType(1), along + (along >= vectorAxis)));
    }
    indices = draft.offer(
        parts.size() == 1 ? parts[0]
                          : draft.emit("concatenate", parts, {{"dimensions", braced(vectorAxis)}}));
  }

  Draft &draft;
  Choices &choose;
  ShapeRef operand;
  std::string element = chooseIndexType(choose);
  Shape batch, indexed, collapsed, batching, indicesBatching, windowAxes;
  int64_t vectorAxis = 0;
};

void addGather(Draft &draft) {
  Value value = draft.pick();
  Indexing indexing(draft, value.shape);
  Attributes attributes =
      indexing.attributes({"offset_dims", "collapsed_slice_dims", "start_index_map",
                           "operand_batching_dims", "start_indices_batching_dims"});
  attributes.emplace_back("slice_sizes", braced(indexing.window));
  draft.add("gather", {value, indexing.indices}, attributes);
}

void addScatter(Draft &draft) {
  Choices &choose = draft.choose;
  Values operands{draft.pick()};
  if (choose.chance(8))
    operands.push_back(draft.like(operands[0].withElement(chooseElement(choose, integers))));
  Values arrays = operands;
  Indexing indexing(draft, arrays[0].shape);
  operands.push_back(indexing.indices);
  std::vector<std::string> elements(2 * arrays.size());
  for (auto [index, array] : llvm::enumerate(arrays)) {
    operands.push_back(draft.like(array.withShape(indexing.slices)));
    elements[index] = elements[index + arrays.size()] = array.element;
  }
  // Updates apply in any order, so they may overwrite only where no two meet.
  bool overwrites = indexing.isUnique && choose.chance(70);
  std::string combine = draft.scalarFunction(elements, [&](const Values &scalars) {
    Values combined;
    for (auto [old, update] : llvm::zip(scalars, llvm::drop_begin(scalars, arrays.size())))
      combined.push_back(
          overwrites ? update : draft.emit(chooseCombiner(choose, old.element), {old, update}));
    return combined.size() == 1 ? combined[0] : draft.emit("tuple", combined);
  });
  Attributes attributes = indexing.attributes(
      {"update_window_dims", "inserted_window_dims", "scatter_dims_to_operand_dims",
       "input_batching_dims", "scatter_indices_batching_dims"});
  if (indexing.isUnique && choose.flip())
    attributes.emplace_back("unique_indices", "true");
  attributes.emplace_back("to_apply", combine);
  draft.add("scatter", operands, attributes,
            arrays.size() == 1 ? Type(arrays[0]) : Type::tuple({arrays[0], arrays[1]}));
}

} // namespace

Recipes indexingRecipes() {
  return {{"dynamic-slice", 18, addDynamicSlice},
          {"dynamic-update-slice", 24, addDynamicUpdateSlice},
          {"gather", 34, addGather},
          {"scatter", 34, addScatter}};
}

} // namespace shardcheck::hlo::recipes
