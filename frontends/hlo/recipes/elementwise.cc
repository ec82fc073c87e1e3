#include "frontends/hlo/recipes/recipe.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::recipes {
namespace {

std::string partOf(StringRef element) {
  return element == "c64" ? "f32" : element == "c128" ? "f64" : element.str();
}

Value compareWithOther(Draft &draft, const Value &value) {
  Attributes attributes{{"direction", draft.choose.among({"LT", "GE", "EQ", "NE", "GT", "LE"})}};
  return draft.add("compare", {value, draft.like(value)}, attributes, Type{"pred"});
}

void addSelect(Draft &draft) {
  Value value = draft.pick();
  Value mask = (kindOfElement(value.element) & ordered) && draft.choose.flip()
                   ? compareWithOther(draft, value)
                   : draft.like(value.withElement("pred"));
  draft.add("select", {mask, value, draft.like(value)}, {}, value);
}

void addClamp(Draft &draft) {
  Value value = draft.pick({ordered});
  int64_t low = draft.choose.between(0, 1);
  Type bounds = draft.choose.flip() ? Type{value.element} : Type(value);
  draft.add("clamp", {draft.splat(bounds, low), value, draft.splat(bounds, low + 2)});
}

/// XLA leaves open what a float becomes that an integer type cannot hold.
void addConvert(Draft &draft) {
  Value value = draft.pick({ordered | predicates});
  Kinds kinds = kindOfElement(value.element) == reals ? reals | complexes | predicates : anyKind;
  draft.add("convert", {value}, {}, Type{chooseElement(draft.choose, kinds)});
}

void addBitcastConvert(Draft &draft) {
  Choices &choose = draft.choose;
  Value value = draft.pick({integers});
  int64_t from = listing::integersIn(value.element).front();
  int64_t to = choose.among({8, 16, 32, 64});
  Shape shape = value.shape;
  if (to < from)
    shape.push_back(from / to);
  if (to > from) {
    Shape wider = shape;
    wider.push_back(to / from);
    value = draft.like(value.withShape(wider));
  }
  draft.add("bitcast-convert", {value}, {},
            Type{(choose.flip() ? "s" : "u") + llvm::itostr(to), shape});
}

void addComplex(Draft &draft) {
  Value value = draft.pick({reals});
  if (value.element != "f64")
    value = draft.fit(value, value.withElement("f32"));
  draft.add("complex", {value, draft.like(value)}, {},
            Type{value.element == "f32" ? "c64" : "c128"});
}

void addMap(Draft &draft) {
  Value value = draft.pick({ordered});
  std::string function =
      draft.scalarFunction({value.element, value.element}, [&](const Values &pair) {
        return draft.emit("subtract", {draft.emit("maximum", pair), pair[1]});
      });
  Shape axes = llvm::to_vector<5>(llvm::seq(value.rank()));
  draft.add("map", {value, draft.like(value)},
            {{"dimensions", braced(axes)}, {"to_apply", function}});
}

void addRandomBits(Draft &draft) {
  Type state{"u64", {2}};
  Type bits{"u32", draft.shape(draft.choose.between(1, 2))};
  draft.add("rng-bit-generator", {draft.input(state)},
            {{"algorithm", draft.choose.among({"rng_three_fry", "rng_philox"})}},
            Type::tuple({state, bits}));
}

} // namespace

Recipes elementwiseRecipes() {
  Recipes all{
      {"bitcast-convert", 4, addBitcastConvert},
      {"clamp", 2, addClamp},
      {"compare", 2, [](Draft &draft) { compareWithOther(draft, draft.pick({ordered})); }},
      {"complex", 1, addComplex},
      {"convert", 4, addConvert},
      {"is-finite", 1,
       [](Draft &draft) { draft.add("is-finite", {draft.pick({reals})}, {}, Type{"pred"}); }},
      {"map", 1, addMap},
      {"reduce-precision", 1,
       [](Draft &draft) {
         draft.add("reduce-precision", {draft.pick({reals})},
                   {{"exponent_bits", "5"}, {"mantissa_bits", draft.choose.among({"7", "10"})}});
       }},
      {"rng-bit-generator", 1, addRandomBits},
      {"select", 4, addSelect}};
  auto addRows = [&](StringRef opcodes, int arity, Kinds kinds, int weight = 1) {
    for (StringRef opcode : llvm::split(opcodes, ' '))
      all.push_back({opcode, weight, [=](Draft &draft) {
                       Values operands{draft.pick({kinds, 0})};
                       if (arity == 2)
                         operands.push_back(draft.like(operands[0]));
                       std::string element = operands[0].element;
                       if (llvm::is_contained({"abs", "real", "imag"}, opcode))
                         element = partOf(element);
                       draft.add(opcode, operands, {}, Type{element});
                     }});
  };
  addRows("copy opt-barrier", 1, anyKind);
  addRows("abs negate", 1, signedIntegers | reals | complexes);
  addRows("sign", 1, signedIntegers | reals);
  addRows("not", 1, integers | predicates);
  addRows("count-leading-zeros popcnt", 1, integers);
  addRows("real imag", 1, complexes);
  addRows("cbrt ceil cosine erf exponential exponential-minus-one floor log log-plus-one logistic "
          "round-nearest-afz round-nearest-even rsqrt sine sqrt tan tanh",
          1, reals);
  addRows("add multiply subtract", 2, numbers, 5);
  addRows("divide maximum minimum remainder", 2, ordered);
  addRows("and or xor", 2, integers | predicates);
  addRows("shift-left shift-right-arithmetic shift-right-logical", 2, integers);
  addRows("atan2 power", 2, reals);
  return all;
}

} // namespace shardcheck::hlo::recipes
