#include "frontends/hlo/recipes/recipe.h"
#include "frontends/hlo/recipes/windows.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::recipes {
namespace {

Value compareScalars(Draft &draft, const char *direction, const Value &left, const Value &right) {
  return draft.emit("compare", {left, right}, {{"direction", direction}}, Type{"pred"});
}

/// The largest value with its index, where the lower index wins a tie.
std::string argMaxOf(Draft &draft, const std::string &element) {
  return draft.scalarFunction({element, "s32", element, "s32"}, [&](const Values &x) {
    Value winsTie = draft.emit(
        "and", {compareScalars(draft, "EQ", x[0], x[2]), compareScalars(draft, "LT", x[1], x[3])});
    Value wins = draft.emit("or", {compareScalars(draft, "GT", x[0], x[2]), winsTie});
    return draft.emit("tuple", {draft.emit("select", {wins, x[0], x[2]}, {}, x[0]),
                                draft.emit("select", {wins, x[1], x[3]}, {}, x[1])});
  });
}

/// `reduce` and `reduce-window`, of one array or of two.
void addReducing(Draft &draft, StringRef opcode, const Value &value, Attributes attributes) {
  Choices &choose = draft.choose;
  const std::string &element = value.element;
  StringRef combiner = chooseCombiner(choose, element);
  if (!choose.chance(20) || !(kindOfElement(element) & ordered)) {
    attributes.emplace_back("to_apply", draft.combiner(combiner, element));
    draft.add(opcode, {value, draft.scalar(element, identityOf(combiner, element))}, attributes);
    return;
  }
  Type indices = value.withElement("s32");
  bool isArgMax = choose.flip();
  Value second = isArgMax ? draft.iota(indices, choose.below(value.rank())) : draft.like(indices);
  StringRef other = isArgMax ? "minimum" : chooseCombiner(choose, "s32");
  auto apart = [&](const Values &x) {
    return draft.emit("tuple",
                      {draft.emit(combiner, {x[0], x[2]}), draft.emit(other, {x[1], x[3]})});
  };
  attributes.emplace_back("to_apply",
                          isArgMax ? argMaxOf(draft, element)
                                   : draft.scalarFunction({element, "s32", element, "s32"}, apart));
  draft.add(opcode,
            {value, second,
             draft.scalar(element, identityOf(isArgMax ? "maximum" : combiner, element)),
             draft.scalar("s32", identityOf(other, "s32"))},
            attributes, Type::tuple({value, indices}));
}

/// Now and then an axis is long enough for XLA to regroup its terms.
Value pickToReduce(Draft &draft) {
  if (!draft.choose.chance(8))
    return draft.pick();
  Shape shape{draft.mesh.size() * draft.choose.between(9, 20)};
  if (draft.choose.flip())
    shape.insert(shape.begin() + draft.choose.below(2), 2);
  return draft.input({"s32", shape});
}

void addReduce(Draft &draft) {
  Value value = pickToReduce(draft);
  addReducing(draft, "reduce", value, {{"dimensions", braced(draft.choose.subset(value.rank()))}});
}

std::vector<listing::WindowAxis> chooseWindows(Choices &choose, ShapeRef shape, bool isGeneral) {
  std::vector<listing::WindowAxis> window;
  for (int64_t size : shape)
    window.push_back(shape.size() > 1 && choose.chance(40)
                         ? listing::WindowAxis()
                         : chooseWindowAxis(choose, size, isGeneral));
  return window;
}

void addReduceWindow(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = pickToReduce(draft);
  std::vector<listing::WindowAxis> window = chooseWindows(choose, value.shape, true);
  // A cumulative sum, forwards or backwards.
  if (choose.chance(15)) {
    window.assign(value.rank(), {});
    int64_t axis = choose.below(value.rank());
    window[axis].size = value.shape[axis];
    (choose.flip() ? window[axis].high : window[axis].low) = value.shape[axis] - 1;
  }
  addReducing(draft, "reduce-window", value, {{"window", spellWindow(window)}});
}

void addSelectAndScatter(Draft &draft) {
  Value value = draft.pick({ordered});
  std::vector<listing::WindowAxis> window = chooseWindows(draft.choose, value.shape, false);
  Type source = value;
  for (auto [size, axis] : llvm::zip(source.shape, window)) {
    // A window of nothing but padding has no element to select.
    axis.size = std::max({axis.size, axis.low + 1, axis.high + 1});
    axis.size = std::min(axis.size, axis.low + size + axis.high);
    size = axis.count(size);
  }
  const char *direction = draft.choose.among({"GE", "GE", "LE"});
  std::string select = draft.scalarFunction({value.element, value.element}, [&](const Values &x) {
    return compareScalars(draft, direction, x[0], x[1]);
  });
  draft.add("select-and-scatter",
            {value, draft.choose.flip() ? draft.input(source, value.cuts) : draft.like(source),
             draft.number(value.element, 0)},
            {{"window", spellWindow(window)},
             {"select", select},
             {"scatter", draft.combiner("add", value.element)}});
}

void addSort(Draft &draft) {
  Choices &choose = draft.choose;
  Values operands{draft.pick({ordered})};
  Type type = operands[0];
  int64_t axis = choose.below(type.rank());
  for (int64_t more = choose.among({0, 1, 1, 2}); more > 0; --more)
    operands.push_back(choose.flip()
                           ? draft.iota(type.withElement("s32"), axis)
                           : draft.like(type.withElement(chooseElement(choose, ordered))));
  std::vector<std::string> elements;
  for (const Value &operand : operands)
    elements.insert(elements.end(), 2, operand.element);
  Attributes order{{"direction", choose.among({"LT", "LT", "GT"})}};
  if (kindOfElement(type.element) == reals)
    order.emplace_back("type", "TOTALORDER");
  std::string comparator = draft.scalarFunction(elements, [&](const Values &x) {
    return draft.emit("compare", {x[0], x[1]}, order, Type{"pred"});
  });
  draft.add("sort", operands,
            {{"dimensions", braced(axis)}, {"is_stable", "true"}, {"to_apply", comparator}},
            operands.size() == 1 ? type : Type::tuple({operands.begin(), operands.end()}));
}

void addTopK(Draft &draft) {
  Value value = draft.pick({ordered});
  int64_t size = value.shape.back();
  int64_t k = draft.choose.between(1, draft.choose.flip() ? std::min<int64_t>(size, 2) : size);
  draft.add("topk", {value}, {{"k", llvm::itostr(k)}, {"largest", "true"}},
            Type::tuple({value, value.withElement("s32")}));
}

void addBatchNorm(Draft &draft, StringRef opcode) {
  Value value = draft.pick({reals, 2});
  int64_t axis = draft.choose.below(value.rank());
  Type features = value.withShape(value.shape[axis]);
  auto variance = [&] { return draft.emit("abs", {draft.like(features)}); };
  Values operands{value, draft.like(features), draft.like(features)};
  if (opcode == "batch-norm-inference")
    operands.insert(operands.end(), {draft.like(features), variance()});
  if (opcode == "batch-norm-grad")
    operands.insert(operands.end(), {variance(), draft.like(value)});
  draft.add(opcode, operands, {{"epsilon", "0.5"}, {"feature_index", llvm::itostr(axis)}});
}

} // namespace

Recipes reductionRecipes() {
  Recipes all{{"reduce", 20, addReduce},
              {"reduce-window", 32, addReduceWindow},
              {"select-and-scatter", 14, addSelectAndScatter},
              {"sort", 14, addSort},
              {"topk", 10, addTopK}};
  for (StringRef opcode : {"batch-norm-grad", "batch-norm-inference", "batch-norm-training"})
    all.push_back({opcode, 1, [=](Draft &draft) { addBatchNorm(draft, opcode); }});
  return all;
}

} // namespace shardcheck::hlo::recipes
