// The ops without a body: kernels and collectives.

#include "conformance/prove/collectives.h"
#include "conformance/prove/walker.h"
#include "reference/symbolic/formula.h"

namespace shardcheck::proving {
namespace {

/// So large may a tensor be that is worked out for each device, such as a table of offsets.
constexpr int64_t largestEvaluated = 64;

SymbolicTensors tensorsOf(llvm::ArrayRef<Fact> facts) {
  return llvm::map_to_vector<1>(facts, [](const Fact &fact) { return fact.tensor; });
}

bool givesFewIntegers(const Step &step) {
  return step.numResults > 0 && llvm::all_of(llvm::seq(step.numResults), [&](unsigned result) {
           auto type = mlir::dyn_cast<mlir::TensorType>(step.op->getResult(result).getType());
           return type && dtypeOf(type).value_or(DType::String) <= DType::U64 &&
                  (!type.hasStaticShape() || type.getNumElements() <= largestEvaluated);
         });
}

/// Runs the kernel on each device, if its operands do not depend on the inputs.
std::optional<SymbolicTensors> evaluateKernel(const Step &step, DeviceMesh mesh, TermPool &pool,
                                              llvm::ArrayRef<SymbolicTensor> operands) {
  std::vector<std::vector<Tensor>> values;
  bool differs = step.semantics->has(Trait::ReadsDeviceId) && !mesh.isEmpty();
  for (const SymbolicTensor &operand : operands) {
    if (values.emplace_back(operand.evaluated(largestEvaluated)).empty())
      return std::nullopt;
    differs |= values.back().size() > 1;
  }
  TensorSizeCap cap(limitsOf(step.op->getContext()).tensorBytes);
  std::vector<std::vector<Tensor>> results(step.numResults);
  for (int64_t device = 0; device < (differs ? pool.numDevices() : 1); ++device) {
    Tensors own = llvm::map_to_vector<1>(
        values, [&](const std::vector<Tensor> &all) { return all[device % all.size()]; });
    DetachedHost host(mesh, device);
    Tensors given = step.semantics->kernel({step.op, own, host});
    require(given.size() == results.size(), "it gives another number of results than it declares");
    for (auto [list, result] : llvm::zip(results, given)) {
      require(isIntegral(result.dtype()), "it gives another dtype than it declares");
      list.push_back(result.rounded());
    }
    pool.spend(4);
  }
  return llvm::map_to_vector<1>(results, [&](const std::vector<Tensor> &list) {
    return SymbolicTensor::perDevice(pool, list);
  });
}

/// Of an operand whose values do not matter. The run time may ask for a row for each member.
Shape standInShape(ShapeRef shape) {
  constexpr int64_t mostMembers = 1 << 16;
  Shape small(shape.size(), 1);
  if (!shape.empty())
    small[0] = std::min(shape[0], mostMembers);
  return small;
}

bool areRelated(llvm::ArrayRef<SymbolicTensor> tensors) {
  return llvm::all_of(tensors,
                      [](const SymbolicTensor &t) { return t.element->computations == 0; });
}

} // namespace

class Walker::Call final : public FormulaCall {
public:
  Call(Walker &walker, llvm::ArrayRef<Fact> facts, llvm::ArrayRef<SymbolicTensor> operands)
      : FormulaCall(walker.program.dialect(), walker.op, operands, walker.pool), sources(facts),
        walker(walker) {}

  /// Null if the formula does more than to move elements and to count.
  std::optional<SymbolicTensors> runIfPlain() {
    llvm::SaveAndRestore trying(isTrying, true);
    try {
      SymbolicTensors results = runFormula(*this);
      return isPlain ? std::optional(results) : std::nullopt;
    } catch (const OutOfSteps &) {
      throw;
    } catch (const Unsupported &) {
      return std::nullopt;
    }
  }

  void failsUnless(ShapeRef shape, ElementAt condition) override {
    Term term = condition(pool.axes(shape));
    if (isTrying)
      isPlain &= term->isConstant(1);
    else
      walker.failsUnless(shape, term, sources);
  }
  SymbolicTensor variableNamed(llvm::StringRef name) override {
    if (!walker.path->isConstant(1) || walker.isInLoop)
      throw Unsupported("there is no lemma for a variable that is made in a loop or a branch");
    SymbolicTensor &handle = walker.handles[name];
    return handle && !name.empty() ? handle : handle = walker.newVariable({});
  }
  bool isInitialized(const SymbolicTensor &handle) override {
    return static_cast<bool>(walker.variableOf(handle).tensor);
  }
  SymbolicTensor read(const SymbolicTensor &handle) override {
    require(isInitialized(handle), "the variable has no value");
    return sources.emplace_back(walker.variableOf(handle)).tensor;
  }
  void write(const SymbolicTensor &handle, SymbolicTensor value) override {
    walker.variableOf(handle) = value ? walker.factsOf({value}, sources).front() : Fact();
  }

  /// The operands, and the variables that were read.
  Facts sources;

private:
  SymbolicTensor finished(SymbolicTensor tensor) override {
    if (tensor.isEmpty())
      tensor.element = numberOf(pool, tensor.dtype, 0);
    else if (isTrying)
      isPlain &= tensor.element->computations == 0;
    else
      tensor.element = walker.relate(tensor.element, tensor.shape);
    return tensor;
  }

  Walker &walker;
  bool isTrying = false;
  bool isPlain = true;
};

Facts Walker::runKernel(const Step &step, llvm::ArrayRef<Fact> facts) {
  const OpSemantics &semantics = *step.semantics;
  if (step.action() == Action::Constant) {
    TensorSizeCap cap(program.limits().tensorBytes);
    DetachedHost host;
    return factsOf({SymbolicTensor::constant(pool, semantics.kernel({op, {}, host}).front())}, {});
  }
  SymbolicTensors operands = tensorsOf(facts);
  Call call(*this, facts, operands);
  auto readsData = [](const SymbolicTensor &operand) { return operand.element->readsData; };
  if (!(semantics.isPure() || semantics.has(Trait::ReadsDeviceId)) || !givesFewIntegers(step) ||
      llvm::any_of(operands, readsData)) {
    SymbolicTensors results = runFormula(call);
    // A shard may be computed with a margin that is wrong, and be right once that is cut off.
    for (SymbolicTensor &result : results)
      if (semantics.has(Trait::MovesElements))
        result.element = relate(result.element, result.shape);
    return factsOf(results, call.sources);
  }

  // Offsets, masks and shapes are worked out, so that no function of them is left open.
  std::optional<SymbolicTensors> results = call.runIfPlain();
  // But a shard of what is too large for that in the first program must be found there.
  if (!results && side == Side::Second &&
      llvm::any_of(operands,
                   [](const SymbolicTensor &operand) {
                     return operand.element->readsDevice && operand.element->variables != 0 &&
                            operand.element->computations == 0;
                   }) &&
      semantics.has(Trait::Elementwise) && !program.dialect().mayFailOnValues(op))
    if (SymbolicTensors found = runFormula(call); areRelated(found))
      results = found;
  if (!results)
    results = evaluateKernel(step, mesh, pool, operands);
  return factsOf(results ? *results : runFormula(call), facts);
}

Groups Walker::groupsByKeys(llvm::function_ref<Collective::Keys(int64_t)> keysOn) {
  std::map<std::pair<int64_t, int64_t>, std::vector<int64_t>> meetings;
  Shape sizes;
  for (int64_t device = 0; device < mesh.numDevices(); ++device) {
    Collective::Keys keys = keysOn(device);
    meetings[{keys.group, keys.instance}].push_back(device);
    sizes.push_back(keys.groupSize);
  }
  for (std::vector<int64_t> &members : llvm::make_second_range(meetings))
    std::ranges::sort(members, {}, [&](int64_t device) { return mesh.rankOf(device); });
  // If a key always names the same devices, each meets the others at the same op.
  for (const auto &[keys, members] : meetings)
    if (keyedGroups.try_emplace(keys.first, members).first->second != members ||
        keyedOps.try_emplace(keys, op).first->second != op ||
        llvm::any_of(members, [&](int64_t id) { return sizes[id] != std::ssize(members); }))
      throw Unsupported("the members that its keys name do not all meet at this op");
  auto lists = llvm::make_second_range(meetings);
  return Groups::fromLists({lists.begin(), lists.end()}, mesh.numDevices());
}

Facts Walker::runCollective(const Step &step, llvm::ArrayRef<Fact> facts) {
  require(!facts.empty(), "there is nothing to exchange");
  // A description depends on the operands that are not exchanged, and on the others' ranks.
  auto values = llvm::map_to_vector<4>(facts, [&](const Fact &fact) {
    return &fact == facts.begin() ? std::vector<Tensor>()
                                  : fact.tensor.evaluated(2 * pool.numDevices());
  });
  auto describeOn = [&](int64_t device) {
    Tensors operands;
    for (auto [fact, known] : llvm::zip(facts, values))
      operands.push_back(known.empty()
                             ? Tensor::zeros(fact.tensor.dtype, standInShape(fact.tensor.shape))
                             : known[device % known.size()]);
    DetachedHost host(mesh, device);
    return step.semantics->collective({op, operands, host}, mesh.numDevices());
  };
  Collective collective = describeOn(0);
  for (const std::vector<Tensor> &known : llvm::drop_begin(values, collective.numValues))
    if (known.empty() || (known.size() > 1 && !collective.keys))
      throw Unsupported("its groups are not a constant");
  if (collective.keys)
    collective.groups = groupsByKeys([&](int64_t device) { return *describeOn(device).keys; });
  facts = facts.take_front(collective.numValues);
  SymbolicTensors results = exchange(
      collective, tensorsOf(facts), [&](Term term, ShapeRef shape) { return relate(term, shape); },
      state.solver);
  if (collective.kind == Collective::Kind::AllToAllOfOperands)
    return factsOf(results, facts);
  Facts each;
  bool reduces = collective.kind == Collective::Kind::AllReduce ||
                 collective.kind == Collective::Kind::ReduceScatter;
  for (auto [result, fact] : llvm::zip(results, facts))
    each.append(factsOf({result}, fact, reduces));
  return each;
}

} // namespace shardcheck::proving
