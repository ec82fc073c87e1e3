// Shapes of several ops that a partitioner or a simplifier matches, and that single recipes seldom
// form by chance.

#include "frontends/hlo/recipes/recipe.h"
#include "frontends/hlo/recipes/windows.h"

namespace shardcheck::hlo::recipes {
namespace {

void addOneOf(Draft &draft, std::initializer_list<StringRef> names) {
  recipeNamed(draft.choose.among(names)).addTo(draft);
}

/// A part of one axis, as a slice or as negative padding.
Value partOfAxis(Draft &draft, const Value &value, int64_t axis, int64_t start, int64_t limit,
                 bool crops) {
  std::vector<listing::PaddingAxis> padding(value.rank());
  padding[axis] = {-start, limit - value.shape[axis]};
  if (crops)
    return draft.emit("pad", {value, draft.number(value.element, 0)},
                      {{"padding", spellPadding(padding)}});
  std::vector<listing::SliceAxis> slice;
  for (int64_t size : value.shape)
    slice.push_back({0, size});
  slice[axis] = {start, limit};
  return draft.emit("slice", {value}, {{"slice", spellSlice(slice)}});
}

/// `roll`, and padding that wraps round or repeats the edges.
void addRotations(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick();
  int64_t axis = choose.below(value.rank());
  int64_t size = value.shape[axis];
  bool crops = choose.chance(30);
  auto part = [&](int64_t start, int64_t limit) {
    return partOfAxis(draft, value, axis, start, limit, crops);
  };
  for (int64_t count = choose.between(1, 2); count > 0; --count) {
    int64_t cut = choose.between(1, size - 1);
    int64_t other = choose.between(1, size);
    Values parts = choose.chance(55) ? Values{part(cut, size), part(0, cut)}
                   : choose.flip()   ? Values{part(size - other, size), value, part(0, cut)}
                                     : Values{part(0, 1), value, part(size - 1, size)};
    if (parts.size() == 3 && (kindOfElement(value.element) & ordered) && choose.chance(30))
      for (Value *edge : {&parts.front(), &parts.back()})
        *edge = choose.chance(75) ? draft.emit("negate", {*edge}) : *edge;
    draft.offer(draft.emit("concatenate", parts, {{"dimensions", braced(axis)}}), &value);
  }
}

/// Two ops that need the same halo of one operand, and fill its edges with different values.
void addSharedHalo(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick({ordered});
  int64_t axis = choose.below(value.rank());
  std::vector<listing::WindowAxis> window(value.rank());
  window[axis] = chooseWindowAxis(choose, value.shape[axis], false);
  std::vector<listing::PaddingAxis> padding(value.rank());
  padding[axis] = {window[axis].low, window[axis].high};
  bool pads = choose.chance(35);
  for (int64_t index = 0; index < 2; ++index) {
    StringRef combiner = chooseCombiner(choose, value.element);
    if (pads)
      draft.add("pad", {value, draft.number(value.element, 3 + index)},
                {{"padding", spellPadding(padding)}});
    else
      draft.add(
          "reduce-window",
          {value, draft.scalar(value.element, identityOf(combiner, value.element))},
          {{"window", spellWindow(window)}, {"to_apply", draft.combiner(combiner, value.element)}});
  }
}

/// The first few of a sort with its indices, which XLA takes for a top-k.
void addSortedPrefix(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick({ordered});
  int64_t axis = choose.chance(25) ? choose.below(value.rank()) : value.rank() - 1;
  Type indices = value.withElement("s32");
  Attributes order{{"direction", "GT"}};
  if (kindOfElement(value.element) == reals)
    order.emplace_back("type", "TOTALORDER");
  std::string comparator =
      draft.scalarFunction({value.element, value.element, "s32", "s32"}, [&](const Values &x) {
        return draft.emit("compare", {x[0], x[1]}, order, Type{"pred"});
      });
  Value sorted =
      draft.emit("sort", {value, draft.iota(indices, axis)},
                 {{"dimensions", braced(axis)}, {"is_stable", "true"}, {"to_apply", comparator}},
                 Type::tuple({value, indices}));
  int64_t count = choose.between(1, std::min<int64_t>(value.shape[axis], 3));
  for (int64_t index : {0, 1})
    draft.offer(partOfAxis(draft, draft.member(sorted, index), axis, 0, count, false));
}

/// A reciprocal shows the sign of a zero, which moving it must keep.
void addSignOfZero(Draft &draft) {
  Value value = draft.input({"f32", draft.shape(draft.choose.between(1, 2))});
  if (draft.choose.flip()) {
    Value indices = draft.input({"s32", {draft.mesh.size(), 1}});
    Shape sizes = value.shape;
    sizes[0] = 1;
    value = draft.add("gather", {value, indices},
                      {{"offset_dims", value.rank() == 1 ? "{}" : "{1}"},
                       {"collapsed_slice_dims", "{0}"},
                       {"start_index_map", "{0}"},
                       {"index_vector_dim", "1"},
                       {"slice_sizes", braced(sizes)}});
  } else {
    value = draft.add("concatenate", {value, draft.input(value)}, {{"dimensions", "{0}"}});
  }
  draft.add("divide", {draft.splat(value, 1), value});
}

/// Chains that a simplifier merges into one op.
void addSlicesOfSlices(Draft &draft) {
  for (int64_t count = draft.choose.between(2, 3); count > 0; --count)
    addOneOf(draft, {"dynamic-slice", "dynamic-slice", "slice", "pad", "dynamic-update-slice",
                     "concatenate", "reverse", "broadcast"});
}

void addPaddedWindows(Draft &draft) {
  addOneOf(draft, {"pad", "pad", "reverse", "broadcast", "transpose", "reshape", "iota"});
  addOneOf(draft, {"reduce-window", "reduce", "dot", "gather", "sort"});
}

void addReshards(Draft &draft) {
  Value value = draft.pick({anyKind, draft.choose.between(1, 3), 4});
  for (int64_t count = draft.choose.between(1, 2); count > 0; --count)
    if (draft.mesh.manualAxes.size() < draft.mesh.sizes.size())
      value = draft.constrain(value, draft.mesh.cuts(value.shape));
  draft.offer(value);
}

/// Partial sums that stay apart for a while, as a gradient's do before it is reduced.
void addUnreduced(Draft &draft) {
  Choices &choose = draft.choose;
  MeshChoices &mesh = draft.mesh;
  if (!mesh.manualAxes.empty())
    return;
  Shape axes = choose.permutation(std::ssize(mesh.sizes));
  Shape summed{axes.front()};
  Shape rest(ShapeRef(axes).drop_front());
  int64_t terms = mesh.tilesOf(summed) * choose.between(1, 2);
  int64_t rows = mesh.tilesOf(rest) * choose.between(1, 3);
  Value updates = draft.input({"f32", {terms, rows}}, Cuts{{summed, rest}});
  Value sum;
  if (choose.flip())
    sum = draft.emit("scatter",
                     {draft.splat({"f32", {rows}}, 0),
                      draft.input({"s32", {terms, rows, 1}}, Cuts{{summed, rest, {}}}), updates},
                     {{"update_window_dims", "{}"},
                      {"inserted_window_dims", "{0}"},
                      {"scatter_dims_to_operand_dims", "{0}"},
                      {"index_vector_dim", "2"},
                      {"to_apply", draft.combiner("add", "f32")}});
  else if (choose.flip())
    sum = draft.emit("dot", {updates, draft.input({"f32", {terms}}, Cuts{{summed}})},
                     {{"lhs_contracting_dims", "{0}"}, {"rhs_contracting_dims", "{0}"}});
  else
    sum = draft.emit("reduce", {updates, draft.number("f32", 0)},
                     {{"dimensions", "{0}"}, {"to_apply", draft.combiner("add", "f32")}});
  sum = draft.constrain(sum, {.axes = {rest}, .unreduced = summed});
  draft.offer(draft.constrain(sum, {{rest}}));
}

} // namespace

Recipes motifRecipes() {
  return {{"padded-windows", 12, addPaddedWindows}, {"reshard", 24, addReshards},
          {"rotations", 14, addRotations},          {"shared-halo", 6, addSharedHalo},
          {"sign-of-zero", 2, addSignOfZero},       {"slices-of-slices", 20, addSlicesOfSlices},
          {"sorted-prefix", 4, addSortedPrefix},    {"unreduced", 3, addUnreduced}};
}

} // namespace shardcheck::hlo::recipes
