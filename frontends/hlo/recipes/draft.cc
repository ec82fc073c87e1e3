#include "frontends/hlo/recipes/draft.h"

#include "frontends/hlo/listing/geometry.h"
#include "frontends/hlo/listing/inference.h"
#include "frontends/hlo/listing/tiling.h"
#include "frontends/hlo/recipes/recipe.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::recipes {
namespace {

/// Faults show on small arrays, and each trial runs on every device.
constexpr int64_t mostElements = 400;

} // namespace

Draft::Draft(Choices &choose, ShardingClass aim)
    : choose(choose), mesh(choose, aim), module{"program", mesh.numDevices()}, scopes{{{"main"}}},
      usualElement(chooseElement(choose, anyKind)) {}

Shape Draft::shape(int64_t rank) {
  Shape sizes;
  while (std::ssize(sizes) < rank)
    sizes.push_back(mesh.size());
  while (numElements(sizes) > mostElements)
    sizes[choose.below(rank)] = choose.between(1, 4);
  return sizes;
}

Value Draft::pick(Need need) {
  auto fitting = llvm::filter_to_vector<4>(scopes.back().offered, [&](const Value &value) {
    return (kindOfElement(value.element) & need.kinds) && value.rank() >= need.minRank &&
           value.rank() <= need.maxRank + 1 && numElements(value.shape) <= mostElements &&
           numElements(value.shape) > 0;
  });
  if (!fitting.empty() && !choose.chance(7))
    return choose.chance(35) ? choose.among(fitting) : fitting.back();
  int64_t rank = std::clamp<int64_t>(choose.among({1, 1, 2, 2, 2, 3}), need.minRank, need.maxRank);
  bool isUsual = kindOfElement(usualElement) & need.kinds;
  Value value = input({isUsual ? usualElement : chooseElement(choose, need.kinds), shape(rank)});
  return scopes.back().offered.emplace_back(value);
}

Value Draft::like(const Type &type) {
  auto fitting = llvm::filter_to_vector<4>(scopes.back().offered,
                                           [&](const Type &value) { return value == type; });
  if (!fitting.empty() && choose.chance(40))
    return choose.among(fitting);
  if (type.rank() == 0 || !choose.chance(15))
    return input(type);
  if ((kindOfElement(type.element) & ordered) && choose.flip())
    return iota(type, choose.below(type.rank()));
  return splat(type, choose.between(-2, 4));
}

Value Draft::input(const Type &type, std::optional<Cuts> cuts) {
  if (scopes.back().passing == Passing::Manual) {
    Shape values(numElements(type.shape));
    for (int64_t &value : values)
      value = choose.between(-2, 7);
    return constant(type, values);
  }
  if (depth() > 0) {
    Scope inner = std::move(scopes.back());
    scopes.pop_back();
    Value outer = input(type, cuts);
    scopes.push_back(std::move(inner));
    return receive(outer);
  }
  if (!cuts)
    cuts = mesh.cuts(type.shape);
  // JAX splits arguments evenly, so only a constraint can make padding.
  bool isEven = mesh.isEven(*cuts, type.shape);
  Value value = parameter(type);
  value.cuts = isEven ? *cuts : Cuts::none(type.rank());
  listing::setShardings(scopes.back().computation.instructions.back(),
                        mesh.shardingOf(*value.cuts));
  if (isEven)
    return value;
  value = constrain(value, *cuts);
  // XLA pads with zeros, which would hide padding that leaks into a sum.
  if (kindOfElement(type.element) != predicates && choose.chance(60))
    value = constrain(emit("add", {value, splat(type, 1)}), *cuts);
  return value;
}

Value Draft::scalar(StringRef element, const std::string &literal) {
  return append({.type = {element.str()}, .opcode = "constant", .literal = literal});
}

Value Draft::constant(const Type &type, ShapeRef values) {
  auto literals =
      llvm::map_to_vector(values, [&](int64_t value) { return literalOf(type.element, value); });
  return append({.type = type,
                 .opcode = "constant",
                 .literal = listing::nestedLiteral(type.shape, literals)});
}

Value Draft::splat(const Type &type, int64_t value) {
  Value one = number(type.element, value);
  return type.rank() == 0 ? one : emit("broadcast", {one}, {{"dimensions", "{}"}}, type);
}

Value Draft::iota(const Type &type, int64_t axis) {
  return emit("iota", {}, {{"iota_dimension", llvm::itostr(axis)}}, type);
}

Value Draft::append(listing::Instruction instruction) {
  StringRef stem = instruction.isConstraint()                  ? "sharded"
                   : instruction.opcode == "get-tuple-element" ? "member"
                                                               : StringRef(instruction.opcode);
  instruction.name = stem.str() + "." + llvm::itostr(++names);
  const auto &added = scopes.back().computation.instructions.emplace_back(std::move(instruction));
  return {added.type, added.name};
}

Value Draft::parameter(const Type &type) {
  int64_t number = llvm::count_if(scopes.back().computation.instructions,
                                  [](const auto &each) { return each.opcode == "parameter"; });
  return append({.type = type, .opcode = "parameter", .literal = llvm::itostr(number)});
}

Value Draft::emit(StringRef opcode, const Values &operands, Attributes attributes,
                  std::optional<Type> declared) {
  listing::Instruction instruction{.type = declared           ? *declared
                                           : operands.empty() ? Type()
                                                              : Type(operands.front()),
                                   .opcode = opcode.str(),
                                   .attributes = std::move(attributes)};
  for (const Value &operand : operands)
    instruction.operands.push_back(operand.name);
  instruction.type = listing::inferType(instruction, scopes.back().computation, module);
  return append(std::move(instruction));
}

Value Draft::add(StringRef opcode, const Values &operands, Attributes attributes,
                 std::optional<Type> declared) {
  return offer(emit(opcode, operands, std::move(attributes), std::move(declared)),
               operands.empty() ? nullptr : operands.data());
}

Value Draft::offer(const Value &value, const Value *model) {
  for (int64_t index = 0; index < std::ssize(value.members); ++index)
    offer(member(value, index), model);
  if (value.isTuple())
    return latest();
  Value offered = value;
  bool hasFreeAxes = mesh.manualAxes.size() < mesh.sizes.size();
  bool disagrees = mesh.aim == ShardingClass::Disagreeing;
  if (hasFreeAxes && !value.cuts && value.rank() > 0 && choose.chance(disagrees ? 90 : 70)) {
    bool follows =
        model && model->cuts && model->rank() == value.rank() && choose.chance(disagrees ? 10 : 55);
    offered = constrain(value, follows ? *model->cuts : mesh.cuts(value.shape));
    if (auto open = llvm::find(offered.cuts->axes, Shape());
        open != offered.cuts->axes.end() && choose.chance(6))
      scopes.back().computation.instructions.back().set(
          "backend_config",
          "\"unspecified_dims=[" + llvm::itostr(open - offered.cuts->axes.begin()) + "]\"");
  }
  return scopes.back().offered.emplace_back(offered);
}

Value Draft::constrain(const Value &value, const Cuts &cuts) {
  Value constrained = emit("custom-call", {value},
                           {{"custom_call_target", "\"Sharding\""},
                            {"sharding", listing::spell(mesh.shardingOf(cuts))}});
  constrained.cuts = cuts;
  return constrained;
}

Value Draft::member(const Value &tuple, int64_t index) {
  return emit("get-tuple-element", {tuple}, {{"index", llvm::itostr(index)}});
}

Value Draft::fit(Value value, const Type &type) {
  if (kindOfElement(value.element) == complexes && kindOfElement(type.element) != complexes)
    value = emit("real", {value}, {}, value.withElement(value.element == "c64" ? "f32" : "f64"));
  if (value.element != type.element)
    value = emit("convert", {value}, {}, type);
  Shape wanted = type.shape;
  if (value.rank() != type.rank()) {
    value = emit("reshape", {value}, {}, value.withShape(numElements(value.shape)));
    wanted = {numElements(type.shape)};
  }
  std::vector<listing::SliceAxis> slice;
  std::vector<listing::PaddingAxis> padding;
  for (auto [has, wants] : llvm::zip(value.shape, wanted)) {
    slice.push_back({0, std::min(has, wants)});
    padding.push_back({0, std::max<int64_t>(wants - has, 0)});
  }
  if (llvm::any_of(llvm::seq(wanted.size()), [&](size_t i) { return value.shape[i] > wanted[i]; }))
    value = emit("slice", {value}, {{"slice", spellSlice(slice)}});
  if (value.shape != wanted)
    value = emit("pad", {value, number(type.element, 1)}, {{"padding", spellPadding(padding)}});
  return value.shape == type.shape ? value : emit("reshape", {value}, {}, type);
}

std::string Draft::scalarFunction(ArrayRef<std::string> elements,
                                  llvm::function_ref<Value(const Values &)> body) {
  open(Passing::Parameters, {});
  Values parameters;
  for (const std::string &element : elements)
    parameters.push_back(parameter({element}));
  return close(body(parameters)).first;
}

std::string Draft::combiner(StringRef opcode, const std::string &element) {
  return scalarFunction({element, element}, [&](const Values &pair) { return emit(opcode, pair); });
}

Values Draft::open(Passing passing, const Values &arguments) {
  scopes.push_back({{"computation." + llvm::itostr(++names)}, passing});
  if (passing == Passing::Tuple)
    parameter(Type::tuple({}));
  for (const Value &argument : arguments)
    scopes.back().offered.push_back(receive(argument));
  return received();
}

Value Draft::receive(const Value &outer) {
  Scope &scope = scopes.back();
  scope.outside.push_back(outer);
  if (scope.passing != Passing::Tuple)
    return scope.inside.emplace_back(parameter(outer));
  listing::Instruction &tuple = scope.computation.instructions.front();
  tuple.type.members.push_back(outer);
  return scope.inside.emplace_back(member({tuple.type, tuple.name}, std::ssize(scope.inside)));
}

std::pair<std::string, Values> Draft::close(const Value &root) {
  scopes.back().computation.root = root.name;
  Scope scope = std::move(scopes.back());
  scopes.pop_back();
  return {module.computations.emplace_back(std::move(scope.computation)).name, scope.outside};
}

void Draft::grow(int64_t count) {
  for (; count > 0; --count)
    choose.among(menu)->addTo(*this);
}

listing::Module Draft::finish() {
  Values results;
  std::vector<Sharding> shardings;
  for (const Value &value : scopes.back().offered) {
    if (!scopes.back().computation.usersOf(value.name).empty())
      continue;
    results.push_back(value);
    bool keeps = value.cuts && mesh.isEven(*value.cuts, value.shape) && !choose.chance(15);
    shardings.push_back(mesh.shardingOf(keeps           ? *value.cuts
                                        : choose.flip() ? Cuts::none(value.rank())
                                                        : mesh.cuts(value.shape, true)));
  }
  Value root = emit("tuple", results);
  listing::setShardings(scopes.back().computation.instructions.back(), shardings);
  close(root);
  return std::move(module);
}

} // namespace shardcheck::hlo::recipes
