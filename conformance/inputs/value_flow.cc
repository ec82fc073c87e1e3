#include "conformance/inputs/value_flow.h"

#include "frontends/front_end.h"

using namespace mlir;

namespace shardcheck {
namespace {

bool isHandle(Value value) { return dtypeOf(value.getType()) == DType::Resource; }

template <typename Values> void addOperand(Values &values, Operation *op, size_t position) {
  if (position < op->getNumOperands())
    values.push_back(op->getOperand(position));
}

} // namespace

ValueFlow::ValueFlow(const Program &program, ArrayRef<std::string> constantArguments)
    : program(program), frontEnd(frontEndOf(program)), symbols(program.module()) {
  program.module().walk([&](Operation *op) {
    if (op->getNumOperands() > 0 && hasBodies(op))
      for (FlatSymbolRefAttr callee : frontEnd.calleesOf(op))
        callers[symbols.lookup(callee.getAttr())].push_back(op);
    if (Attribute channel = frontEnd.channelOf(op))
      llvm::append_range(sent[channel], op->getOperands());
  });
  func::FuncOp entry = program.signature().entry;
  for (auto [index, port] : llvm::enumerate(program.signature().arguments))
    if (!llvm::is_contained(constantArguments, port.name))
      arguments[entry.getArgument(port.position)] = index;
}

const OpSemantics &ValueFlow::semanticsOf(Operation *op) const {
  // Functions and terminators have no semantics of their own, and so no traits.
  static const OpSemantics none;
  const OpSemantics *semantics = frontEnd.semanticsOf(op);
  return semantics ? *semantics : none;
}

bool ValueFlow::hasBodies(Operation *op) const {
  const OpSemantics &semantics = semanticsOf(op);
  return semantics.hasBodies() || (semantics.action == Action::Custom && op->getNumRegions() > 0);
}

bool ValueFlow::hasHiddenSources(Operation *op) const {
  const OpSemantics &semantics = semanticsOf(op);
  return semantics.has(Trait::MakesVariable) ||
         (semantics.has(Trait::HasOuterEffects) && op->getNumOperands() > 0);
}

void ValueFlow::addPassedValues(SmallVectorImpl<Value> &values, Operation *caller,
                                BlockArgument argument) const {
  size_t count = argument.getOwner()->getNumArguments();
  // The operands end with the arguments; a condition or a branch index stands before them.
  if (!semanticsOf(caller).has(Trait::SplitsOperands))
    return addOperand(values, caller, caller->getNumOperands() - count + argument.getArgNumber());
  size_t start = 1;
  for (Block *body : bodiesOf(caller)) {
    if (body == argument.getOwner())
      addOperand(values, caller, start + argument.getArgNumber());
    start += body->getNumArguments();
  }
}

SmallVector<Block *, 2> ValueFlow::bodiesOf(Operation *op) const {
  SmallVector<Block *, 2> bodies;
  auto add = [&](Region &region) {
    if (!region.empty() && !region.front().empty())
      bodies.push_back(&region.front());
  };
  llvm::for_each(op->getRegions(), add);
  for (FlatSymbolRefAttr name : frontEnd.calleesOf(op))
    if (auto callee = symbols.lookup<func::FuncOp>(name.getAttr()))
      add(callee.getBody());
  return bodies;
}

SmallVector<Value, 2> ValueFlow::originalsOf(Value value) const {
  SmallVector<Value, 2> originals;
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    Operation *owner = argument.getOwner()->getParentOp();
    for (Operation *caller : callers.lookup(owner))
      addPassedValues(originals, caller, argument);
    addOperand(originals, owner, argument.getArgNumber());
    return originals;
  }
  Operation *op = value.getDefiningOp();
  unsigned position = cast<OpResult>(value).getResultNumber();
  func::FuncOp entry = program.signature().entry;
  for (unsigned argument : frontEnd.argumentsBehind(cast<OpResult>(value)))
    if (argument < entry.getNumArguments())
      originals.push_back(entry.getArgument(argument));
  if (semanticsOf(op).has(Trait::Copies) || semanticsOf(op).action == Action::While)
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
  Action action = semanticsOf(op).action;
  if (action == Action::While) {
    if (SmallVector<Block *, 2> bodies = bodiesOf(op); !bodies.empty())
      addOperand(grounds, &bodies.front()->back(), 0);
  } else if (action == Action::If || action == Action::Case ||
             semanticsOf(op).decision == Decision::Selection) {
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
    if (semanticsOf(op).action != Action::While || bodiesOf(op).empty())
      return;
    addOperand(sources, &bodiesOf(op).back()->back(), position);
    // How far a counter gets depends on the condition.
    llvm::append_range(sources, groundsOf(op));
  };
  if (isHandle(value))
    for (Operation *user : value.getUsers())
      if (semanticsOf(user).has(Trait::WritesVariables))
        llvm::append_range(sources, user->getOperands());
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    Operation *owner = argument.getOwner()->getParentOp();
    addCarried(owner, argument.getArgNumber());
    for (Operation *caller : callers.lookup(owner))
      addCarried(caller, argument.getArgNumber());
    if (semanticsOf(owner).has(Trait::Replicates))
      llvm::append_range(sources, owner->getOperands());
    return sources;
  }
  Operation *op = value.getDefiningOp();
  if (!hasBodies(op)) {
    auto isStatic = [](Value candidate) {
      TensorType type = tensorTypeBehind(candidate.getType());
      return type && type.hasStaticShape();
    };
    for (Value operand : op->getOperands())
      if (!semanticsOf(op).has(Trait::ReadsShapeOnly) || !traceUntil(operand, isStatic))
        sources.push_back(operand);
    if (Attribute channel = frontEnd.channelOf(op))
      llvm::append_range(sources, sent.lookup(channel));
  } else if (semanticsOf(op).has(Trait::Replicates)) {
    for (Block *body : bodiesOf(op))
      llvm::append_range(sources, body->back().getOperands());
  } else if (semanticsOf(op).action != Action::Call) {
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
    if (seen.contains(value) ||
        (takesAll && program.signature().uses(program.signature().arguments[index])))
      slice.arguments.push_back(index);
  llvm::sort(slice.arguments);
  return slice;
}

bool ValueFlow::dependsOnInputs(ArrayRef<Value> values) {
  // Breadth first, as an input or a value known to depend on one is mostly near.
  llvm::SmallMapVector<Value, Value, 16> takerOf;
  for (Value value : values)
    takerOf.try_emplace(value);
  for (size_t next = 0; next < takerOf.size(); ++next) {
    Value value = takerOf.begin()[next].first;
    auto known = dependence.find(value);
    if (known != dependence.end() && !known->second)
      continue;
    Operation *op = value.getDefiningOp();
    if (known != dependence.end() || arguments.contains(value) || (op && hasHiddenSources(op))) {
      for (; value; value = takerOf[value])
        dependence[value] = true;
      return true;
    }
    for (Value source : sourcesOf(value))
      takerOf.try_emplace(source, value);
  }
  for (Value value : takerOf.keys())
    dependence[value] = false;
  return false;
}

NumberRange ValueFlow::rangeOf(Value value, int depth) {
  constexpr int deepest = 48;
  if (auto [known, isNew] = ranges.try_emplace(value); !isNew || depth > deepest)
    return known->second;
  auto inner = [&](Value source) { return rangeOf(source, depth + 1); };
  auto isCall = [&](Operation *op) { return semanticsOf(op).action == Action::Call; };
  Operation *op = value.getDefiningOp();
  NumberRange range;
  if (op && !hasBodies(op)) {
    range = frontEnd.rangeOfResult(op, inner);
  } else if (op ? isCall(op)
                : llvm::all_of(callers.lookup(value.getParentBlock()->getParentOp()), isCall) &&
                      isa<func::FuncOp>(value.getParentBlock()->getParentOp())) {
    for (auto [index, original] : llvm::enumerate(originalsOf(value)))
      range = index == 0 ? inner(original) : range.unitedWith(inner(original));
  }
  return ranges[value] = range;
}

bool ValueFlow::writesOnlyConstants() {
  auto writesInputs = [&](Operation *op) {
    if (!semanticsOf(op).has(Trait::WritesVariables | Trait::HasOuterEffects))
      return false;
    // An update takes the variable's old value too.
    return isRounded(semanticsOf(op).rounding) || llvm::any_of(op->getOperands(), [&](Value v) {
             return !isHandle(v) && dependsOnInputs(v);
           });
  };
  return !program.module()
              .walk([&](Operation *op) { return WalkResult(failure(writesInputs(op))); })
              .wasInterrupted();
}

} // namespace shardcheck
