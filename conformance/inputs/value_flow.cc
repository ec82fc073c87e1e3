#include "conformance/inputs/value_flow.h"

#include "ir/dialects.h"
#include "reference/interpreter/plan.h"

using namespace mlir;

namespace shardcheck {
namespace {

std::optional<Action> actionOfOp(TfOp op) {
  return op.info() ? actionOf(*op.info()) : std::nullopt;
}

bool hasBodies(TfOp op) { return !op.info() || op.info()->effect == Effect::OfBody; }

/// The result is the first operand, whole.
bool copies(TfOp op) {
  return (op.info() && op.info()->family == "relayout") ||
         llvm::is_contained({"tf.Identity", "tf.ReadVariableOp", "tf.StopGradient", "tf.Cast",
                             "tf.TPUReplicatedInput"},
                            op.name());
}

bool readsShapeOnly(TfOp op) {
  return llvm::is_contained({"tf.Shape", "tf.ShapeN", "tf.Size", "tf.Rank", "tf.VariableShape",
                             "tf.ZerosLike", "tf.OnesLike"},
                            op.name());
}

/// What a send and its receive have in common; null for any other op.
Attribute channelOf(TfOp op) {
  if (!op.info() || op.info()->effect != Effect::Transfer)
    return {};
  return op.attr("key") ? op.attr("key") : op.attr("tensor_name");
}

/// Its results come from a file or a variable, which no operand leads to.
bool hasHiddenSources(TfOp op) {
  Effect effect = op.info() ? op.info()->effect : Effect::None;
  return effect == Effect::MakesVariable || (effect == Effect::Other && op->getNumOperands() > 0);
}

template <typename Values> void addOperand(Values &values, Operation *op, size_t position) {
  if (position < op->getNumOperands())
    values.push_back(op->getOperand(position));
}

} // namespace

ValueFlow::ValueFlow(const Program &program, ArrayRef<std::string> constantArguments)
    : program(program), symbols(program.module()) {
  program.module().walk([&](Operation *op) {
    if (op->getNumOperands() > 0 && hasBodies(op))
      for (FlatSymbolRefAttr callee : calleesOf(op))
        callers[symbols.lookup(callee.getAttr())].push_back(op);
    if (Attribute channel = channelOf(op))
      llvm::append_range(sent[channel], op->getOperands());
  });
  func::FuncOp entry = program.signature().entry;
  for (auto [index, port] : llvm::enumerate(program.signature().arguments))
    if (!llvm::is_contained(constantArguments, port.name))
      arguments[entry.getArgument(port.position)] = index;
}

SmallVector<Block *, 2> ValueFlow::bodiesOf(Operation *op) const {
  SmallVector<Block *, 2> bodies;
  auto add = [&](Region &region) {
    if (!region.empty() && !region.front().empty())
      bodies.push_back(&region.front());
  };
  llvm::for_each(op->getRegions(), add);
  for (FlatSymbolRefAttr name : calleesOf(op))
    if (auto callee = symbols.lookup<func::FuncOp>(name.getAttr()))
      add(callee.getBody());
  return bodies;
}

SmallVector<Value, 2> ValueFlow::originalsOf(Value value) const {
  SmallVector<Value, 2> originals;
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    Operation *owner = argument.getOwner()->getParentOp();
    size_t count = argument.getOwner()->getNumArguments();
    // The operands end with the arguments; a condition or a branch index stands before them.
    for (Operation *caller : callers.lookup(owner))
      addOperand(originals, caller, caller->getNumOperands() - count + argument.getArgNumber());
    addOperand(originals, owner, argument.getArgNumber());
    return originals;
  }
  TfOp op = value.getDefiningOp();
  unsigned position = cast<OpResult>(value).getResultNumber();
  if (copies(op) || actionOfOp(op) == Action::While)
    addOperand(originals, op, position);
  else if (hasBodies(op))
    for (Block *body : bodiesOf(op))
      addOperand(originals, &body->back(), position);
  return originals;
}

Value ValueFlow::traceUntil(Value value, llvm::function_ref<bool(Value)> known) const {
  for (int steps = 0; steps < 64; ++steps) {
    if (known(value))
      return value;
    SmallVector<Value, 2> originals = originalsOf(value);
    if (originals.empty())
      break;
    value = originals.front();
  }
  return {};
}

std::optional<size_t> ValueFlow::argumentBehind(Value value) const {
  Value argument = traceUntil(value, [&](Value v) { return arguments.contains(v); });
  return argument ? std::optional(arguments.at(argument)) : std::nullopt;
}

SmallVector<Value, 2> ValueFlow::groundsOf(Operation *op) const {
  SmallVector<Value, 2> grounds;
  std::optional<Action> action = actionOfOp(op);
  if (action == Action::While) {
    if (SmallVector<Block *, 2> bodies = bodiesOf(op); !bodies.empty())
      addOperand(grounds, &bodies.front()->back(), 0);
  } else if (action == Action::If || action == Action::Case ||
             (action == Action::Kernel &&
              findKernel(*TfOp(op).info())->decision == Decision::Selection)) {
    addOperand(grounds, op, 0);
  } else {
    llvm::append_range(grounds, op->getOperands());
  }
  return grounds;
}

SmallVector<Value> ValueFlow::valuesUsedInside(Operation *op) const {
  SmallVector<Value> used;
  for (Block *body : bodiesOf(op))
    body->walk([&](Operation *inner) { llvm::append_range(used, inner->getOperands()); });
  return used;
}

SmallVector<Value, 4> ValueFlow::sourcesOf(Value value) const {
  SmallVector<Value, 4> sources(originalsOf(value));
  auto addCarried = [&](Operation *op, size_t position) {
    if (actionOfOp(op) != Action::While || bodiesOf(op).empty())
      return;
    addOperand(sources, &bodiesOf(op).back()->back(), position);
    // How far a counter gets depends on the condition.
    llvm::append_range(sources, groundsOf(op));
  };
  if (isResource(value.getType()))
    for (TfOp user : value.getUsers())
      if (user.info() && user.info()->effect == Effect::WritesVariables)
        llvm::append_range(sources, user->getOperands());
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    Operation *owner = argument.getOwner()->getParentOp();
    addCarried(owner, argument.getArgNumber());
    for (Operation *caller : callers.lookup(owner))
      addCarried(caller, argument.getArgNumber());
    if (isReplicationOp(owner))
      llvm::append_range(sources, owner->getOperands());
    return sources;
  }
  TfOp op = value.getDefiningOp();
  if (!hasBodies(op)) {
    auto isStatic = [](Value candidate) {
      TensorType type = valueTypeOf(candidate.getType());
      return type && type.hasStaticShape();
    };
    for (Value operand : op->getOperands())
      if (!readsShapeOnly(op) || !traceUntil(operand, isStatic))
        sources.push_back(operand);
    if (Attribute channel = channelOf(op))
      llvm::append_range(sources, sent.lookup(channel));
  } else if (isReplicationOp(op)) {
    for (Block *body : bodiesOf(op))
      llvm::append_range(sources, body->back().getOperands());
  } else if (op.info() && actionOfOp(op) != Action::Call) {
    addCarried(op, cast<OpResult>(value).getResultNumber());
    llvm::append_range(sources, groundsOf(op));
  }
  return sources;
}

ValueFlow::Slice ValueFlow::sliceOf(ArrayRef<Value> values) const {
  Slice slice;
  llvm::SetVector<Value> seen(values.begin(), values.end());
  bool takesAll = false;
  for (size_t next = 0; next < seen.size(); ++next) {
    Value value = seen[next];
    if (Operation *op = value.getDefiningOp()) {
      slice.ops.insert(op);
      takesAll |= hasHiddenSources(op);
    }
    seen.insert_range(sourcesOf(value));
  }
  for (auto [value, index] : arguments)
    if (seen.contains(value) || (takesAll && !value.use_empty()))
      slice.arguments.push_back(index);
  llvm::sort(slice.arguments);
  return slice;
}

void ValueFlow::findDependents() {
  DenseMap<Value, SmallVector<Value, 2>> takers;
  auto pending = llvm::to_vector(llvm::make_first_range(arguments));
  auto add = [&](Value value) {
    for (Value source : sourcesOf(value))
      takers[source].push_back(value);
  };
  program.module().walk([&](Operation *op) {
    llvm::for_each(op->getResults(), add);
    if (hasHiddenSources(op))
      llvm::append_range(pending, op->getResults());
    for (Region &region : op->getRegions())
      llvm::for_each(region.getArguments(), add);
  });
  dependents.emplace();
  while (!pending.empty())
    if (Value value = pending.pop_back_val(); dependents->insert(value).second)
      llvm::append_range(pending, takers.lookup(value));
}

bool ValueFlow::dependsOnInputs(ArrayRef<Value> values) {
  if (!dependents)
    findDependents();
  return llvm::any_of(values, [&](Value value) { return dependents->contains(value); });
}

bool ValueFlow::writesOnlyConstants() {
  auto writesInputs = [&](TfOp op) {
    Effect effect = op.info() ? op.info()->effect : Effect::None;
    if (effect != Effect::WritesVariables && effect != Effect::Other)
      return false;
    // An update takes the variable's old value too.
    const Kernel *kernel = findKernel(*op.info());
    return (kernel && isRounded(kernel->rounding)) || llvm::any_of(op->getOperands(), [&](Value v) {
             return !isResource(v.getType()) && dependsOnInputs(v);
           });
  };
  return !program.module()
              .walk([&](Operation *op) { return WalkResult(failure(writesInputs(op))); })
              .wasInterrupted();
}

} // namespace shardcheck
