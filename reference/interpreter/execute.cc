// Runs bodies and steps: kernels, calls and control flow.

#include "reference/interpreter/device_host.h"
#include "reference/interpreter/stored_steps.h"
#include "reference/mesh/replicas.h"
#include "reference/tensor/real_parts.h"
#include "support/process/workers.h"

namespace shardcheck {
namespace {

using Operands = llvm::SmallVector<Tensor, 4>;

constexpr double effortOfStep = 400;

void requireDeclaredType(const Tensor &value, mlir::Type type, size_t position,
                         const Signature &signature) {
  std::optional<DType> dtype = dtypeOf(type);
  if (!dtype)
    throw Unsupported(llvm::formatv("the type {0} is not supported", type).str());
  auto ranked = mlir::dyn_cast<mlir::RankedTensorType>(type);
  // Partitioners declare the shapes of a checkpoint's names wrongly, and harmlessly. Handles
  // and lists are scalars whatever their type says.
  bool fits = !ranked || *dtype > DType::String ||
              (*dtype == DType::String && signature.isPerDevice) ||
              std::ranges::equal(ranked.getShape(), value.shape(),
                                 [](int64_t want, int64_t got) { return want < 0 || want == got; });
  if (fits && value.dtype() == *dtype)
    return;
  std::string declared = ranked && *dtype < DType::String
                             ? signature.spellType(*dtype, ranked.getShape())
                             : llvm::formatv("{0}", type).str();
  throw TypeFault(llvm::formatv("result {0} is {1}, but is declared {2}", position,
                                signature.spellType(value.dtype(), value.shape()), declared)
                      .str());
}

void storeResults(const Step &step, const Context &context, llvm::MutableArrayRef<Tensor> results) {
  if (results.size() != step.numResults)
    throw TypeFault(
        llvm::formatv("gives {0} results, but declares {1}", results.size(), step.numResults)
            .str());
  for (auto [position, result] : llvm::enumerate(results)) {
    bool fitsAgain = position == 0 && step.fitting && step.fitting->first == result.dtype() &&
                     step.fitting->second.sizes() == result.shape();
    if (result && !fitsAgain) {
      requireDeclaredType(result, step.op->getResult(position).getType(), position,
                          context.machine.signature);
      if (position == 0)
        step.fitting.emplace(result.dtype(), result.shape());
    }
    (*context.frame)[step.firstResult + position] = std::move(result);
  }
}

/// Gives an op without a body its operands. False if it is to be skipped: outside the clusters,
/// every device runs past the ops on other meshes' values.
bool beginLeaf(const Step &step, const Context &context, llvm::SmallVectorImpl<Tensor> &operands) {
  context.enter(step);
  for (Slot slot : step.operands)
    if (!operands.emplace_back((*context.frame)[slot])) {
      require(!context.onOwnMesh && !context.device.mesh.isEmpty(),
              "operand {0} has no value on this mesh", operands.size() - 1);
      return false;
    }
  for (Observer *observer : context.machine.options.observers)
    observer->beforeOp(context.machine.at, operands);
  return true;
}

void endLeaf(const Step &step, const Context &context, llvm::ArrayRef<Tensor> operands,
             Tensors &results, const Tensor &constant = {}) {
  Machine &machine = context.machine;
  for (Observer *observer : machine.options.observers)
    observer->afterOp(machine.at, operands, results);
  for (Tensor &result : results) {
    if (machine.options.precision == Precision::Precise)
      result = result.inPrecise();
    // What was only moved is rounded already.
    auto isSource = [&](const Tensor &source) {
      return source.sharesElementsWith(result) && source.dtype() == result.dtype();
    };
    if (step.action() == Action::Collective || isSource(constant) ||
        llvm::any_of(operands, isSource))
      continue;
    machine.work += result.size();
    countEffort(effortOfStep);
    roundFor(machine.options, result);
    machine.shareWithReplicas(result);
  }
  storeResults(step, context, results);
}

bool neverWaits(const Step &step) {
  return step.action() == Action::Kernel || step.action() == Action::Constant;
}

void runKernel(const Step &step, const Context &context) {
  // Half of a lowered program is constants. One that has been stored before fits its type.
  const RunOptions &options = context.machine.options;
  bool isPrecise = options.precision == Precision::Precise;
  if (step.constant && options.observers.empty() && !isPrecise && !options.constantsAs) {
    (*context.frame)[step.firstResult] = step.constant;
    return;
  }
  Operands operands;
  if (!beginLeaf(step, context, operands))
    return;
  const OpSemantics &semantics = *step.semantics;
  if (options.watcher && semantics.decision != Decision::None)
    options.watcher->onDecision(context.machine.at, operands);
  DeviceHost host(context);
  OpCall call{step.op, operands, host};
  Tensors results = step.constant ? Tensors{step.constant}
                    : isPrecise   ? semantics.runPrecisely(call)
                                  : semantics.kernel(call);
  Tensor constant = step.action() == Action::Constant ? results.front() : Tensor();
  if (constant && options.constantsAs && isFloating(constant.dtype()))
    changeRealParts(results.front(), options.constantsAs);
  endLeaf(step, context, operands, results, constant);
  if (constant)
    step.constant = std::move(constant);
}

void runAtOnce(const Step &step, const Context &context) {
  if (StopRequest::cutsWorkShort())
    throw Unsupported("the run was stopped");
  if (context.machine.options.store && step.semantics->isPure() &&
      step.action() != Action::Constant)
    if (std::optional<Tensors> results = runStored(step, context)) {
      for (const Tensor &result : *results)
        context.machine.work += step.semantics->has(Trait::SharesElements) ? 0 : result.size();
      return storeResults(step, context, *results);
    }
  std::optional<ReplicaMemo> &memo = context.machine.memo;
  if (!memo || !step.semantics->isPure() || step.semantics->has(Trait::SharesElements) ||
      step.action() == Action::Constant)
    return runKernel(step, context);
  Frame &frame = *context.frame;
  Operands operands;
  for (Slot slot : step.operands)
    if (!operands.emplace_back(frame[slot]))
      return runKernel(step, context);
  auto results = llvm::MutableArrayRef(frame.slots).slice(step.firstResult, step.numResults);
  if (const Tensors *known = memo->find(step, operands)) {
    llvm::copy(*known, results.begin());
    for (const Tensor &result : results)
      context.machine.work += result.size();
    return;
  }
  runKernel(step, context);
  memo->add(step, operands, Tensors(results.begin(), results.end()));
}

/// A scalar is true unless it is zero, and any other tensor unless it is empty.
bool isTrue(const Tensor &condition) {
  require(static_cast<bool>(condition), "the condition has no value on this mesh");
  if (condition.rank() > 0)
    return condition.size() > 0;
  return condition.visit([]<typename T>(llvm::ArrayRef<T> elements) {
    if constexpr (std::is_same_v<T, TensorList>)
      return !elements.front().empty();
    else
      return elements.front() != T();
  });
}

/// Leaves in `values` those that the branch takes.
const Body &chooseBranch(const Step &step, const Machine &machine, Tensors &values) {
  require(!values.empty(), "there is nothing to choose a branch by");
  const Tensor &selector = values.front();
  int64_t count = std::ssize(step.bodies);
  require(count > 0 && (step.action() == Action::Case || count == 2), "a branch is missing");
  int64_t index = step.action() == Action::If ? !isTrue(selector) : selector.only<int64_t>();
  index = index >= 0 && index < count ? index : count - 1;
  if (DecisionWatcher *watcher = machine.options.watcher)
    index = watcher->onBranch(machine.at, index, count);
  size_t skipped = 1;
  if (step.semantics->has(Trait::SplitsOperands)) {
    for (const Body *earlier : llvm::ArrayRef(step.bodies).take_front(index))
      skipped += earlier->arguments.size();
    size_t end = skipped + step.bodies[index]->arguments.size();
    require(end <= values.size(), "branch {0} lacks operands", index);
    values.truncate(end);
  }
  values.erase(values.begin(), values.begin() + skipped);
  return *step.bodies[index];
}

Task runLoop(const Step &step, Context context, Tensors &values) {
  require(step.bodies.size() == 2, "the loop lacks its condition or its body");
  for (bool isFirst = true;; isFirst = false) {
    Tensors condition = values;
    co_await runBody(*step.bodies[0], context, condition);
    context.enter(step);
    require(!condition.empty(), "the loop's condition gives no value");
    // A condition region may hand other values on to the body.
    if (condition.size() > 1)
      values.assign(condition.begin() + 1, condition.end());
    bool goesOn = isTrue(condition.front());
    if (DecisionWatcher *watcher = context.machine.options.watcher; watcher && isFirst)
      goesOn = watcher->onLoop(context.machine.at, goesOn);
    if (!goesOn)
      co_return;
    if (++context.device.loopSteps > context.machine.limits.loopSteps.value)
      throw LimitExceeded(context.machine.limits.loopSteps, llvm::itostr(context.device.loopSteps));
    co_await runBody(*step.bodies[1], context, values);
    context.enter(step);
  }
}

} // namespace

void roundFor(const RunOptions &options, Tensor &value) {
  if (options.precision == Precision::Declared || !isFloating(value.dtype()))
    value.round();
  else if (options.precision == Precision::Precise)
    value = value.inPrecise();
}

void Machine::shareWithReplicas(Tensor &value) {
  constexpr int64_t worthSharing = 4096;
  constexpr size_t remembered = 16;
  // An observer may tell values apart by their addresses.
  if (devices.size() == 1 || value.size() < worthSharing || !options.observers.empty() ||
      options.store || value.isPending())
    return;
  std::vector<Tensor::Weak> &recent = recentValues[at.op];
  for (const Tensor::Weak &weak : recent)
    if (Tensor other = weak.lock(); other && !other.isPending() && other.identicalTo(value)) {
      value = std::move(other);
      return;
    }
  if (recent.size() == remembered)
    recent.erase(recent.begin());
  recent.emplace_back(value);
}

Task runStep(const Step &step, Context context) {
  if (neverWaits(step)) {
    runAtOnce(step, context);
    co_return;
  }
  Tensors values;
  if (step.action() == Action::Collective || step.action() == Action::Transfer) {
    if (!beginLeaf(step, context, values))
      co_return;
    Tensors operands = values;
    co_await (step.action() == Action::Collective ? runCollective
                                                  : step.semantics->run)(step, context, values);
    context.enter(step);
    endLeaf(step, context, operands, values);
    co_return;
  }

  if (!step.mesh.isEmpty() && !context.device.mesh.isEmpty()) {
    if (step.mesh != context.device.mesh)
      co_return;
    context.onOwnMesh = true;
  }
  context.enter(step);
  // Devices that call one function from different branches meet in its collectives.
  context.callPath =
      step.action() == Action::Call && !step.bodies.empty()
          ? llvm::hash_combine(context.callPath, step.bodies.front(), step.earlierCalls)
          : llvm::hash_combine(context.callPath, &step);
  for (Slot slot : step.operands)
    values.push_back((*context.frame)[slot]);
  if (step.action() == Action::While) {
    co_await runLoop(step, context, values);
  } else if (step.action() == Action::Custom) {
    co_await step.semantics->run(step, context, values);
  } else if (step.action() == Action::Call) {
    require(step.bodies.size() == 1, "the call names no function");
    co_await runBody(*step.bodies.front(), context, values);
  } else {
    const Body &branch = chooseBranch(step, context.machine, values);
    co_await runBody(branch, context, values);
  }
  context.enter(step);
  storeResults(step, context, values);
}

Task runBody(const Body &body, Context context, Tensors &values) {
  Frame own;
  if (body.frameSize) {
    if (++context.callDepth > context.machine.limits.callDepth.value)
      throw LimitExceeded(context.machine.limits.callDepth, llvm::itostr(context.callDepth));
    own.slots.resize(*body.frameSize);
    context.frame = &own;
  }
  Frame &frame = *context.frame;
  require(values.size() == body.arguments.size(), "passes {0} values to a body that takes {1}",
          values.size(), body.arguments.size());
  for (auto [slot, value] : llvm::zip(body.arguments, values))
    frame[slot] = std::move(value);

  if (body.graph)
    co_await runGraph(body, context);
  for (const Step &step : body.graph ? llvm::ArrayRef<Step>() : llvm::ArrayRef(body.steps)) {
    if (step.replicas > 0 && !context.inReplica)
      co_await runMarked(step, context);
    else if (neverWaits(step))
      runAtOnce(step, context);
    else
      co_await runStep(step, context);
    // Replicas share a device, and take turns at its variables in both forms of a computation.
    if (context.inReplica && step.bodies.empty() && (step.effects.reads || step.effects.writes))
      co_await context.machine.scheduler.giveWay();
    for (Slot slot : step.lastUses)
      frame[slot] = {};
  }

  values.clear();
  for (Slot slot : body.yields)
    values.push_back(frame[slot]);
  for (Slot slot : body.liveAtEnd)
    frame[slot] = {};
}

} // namespace shardcheck
