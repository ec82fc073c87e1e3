#include "passes/analysis/dependence.h"

#include "ir/annotations.h"
#include "passes/support/functions.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

SmallVector<Operation *> functionsNamedBy(Operation *op, SymbolTable &symbols) {
  SmallVector<Operation *> functions;
  op->getAttrDictionary().walk([&](SymbolRefAttr name) {
    functions.push_back(symbols.lookup<func::FuncOp>(name.getRootReference()));
  });
  return functions;
}

bool hasBody(TfOp op) {
  return op.info() ? op.info()->effect == Effect::OfBody
                   : op->isRegistered() && (op->getNumRegions() > 0 ||
                                            isa<func::CallOp, tf_device::ClusterFuncOp>(*op));
}

/// Whether a loop's body yields an argument in the place where it took it.
bool isHandedOn(BlockArgument argument) {
  OperandRange yields = argument.getOwner()->back().getOperands();
  return argument.getArgNumber() < yields.size() && yields[argument.getArgNumber()] == argument;
}

/// The handles that one may be a copy of, or be made of. Empty if it is where a variable starts,
/// or if that is not known.
SmallVector<Value> sourcesOf(Value handle) {
  SmallVector<Value> sources;
  auto argument = dyn_cast<BlockArgument>(handle);
  TfOp op = argument ? argument.getOwner()->getParentOp() : handle.getDefiningOp();
  unsigned position = argument ? argument.getArgNumber() : cast<OpResult>(handle).getResultNumber();
  auto yielded = [&](Region &region) {
    bool yields = region.hasOneBlock() && !region.front().empty() &&
                  position < region.front().back().getNumOperands();
    return yields ? region.front().back().getOperand(position) : Value();
  };
  if (op.is("tf.WhileRegion") && position < op->getNumOperands()) {
    // A loop is followed only if it hands the handle on as it came.
    auto next = dyn_cast_or_null<BlockArgument>(yielded(op->getRegion(1)));
    if (next && next.getOwner()->getParentOp() == op && next.getArgNumber() == position)
      sources.push_back(op->getOperand(position));
  } else if (op.is("tf.Identity") || op.is("tf.IdentityN") || op.is("tf.DTensorLayout")) {
    sources.push_back(op->getOperand(std::min(position, op->getNumOperands() - 1)));
  } else if (op.name().starts_with("tf.TPUReplicatedInput") ||
             op.name().starts_with("tf.TPUPartitionedInput") ||
             (argument && op.is("tf_device.replicate"))) {
    llvm::copy_if(op->getOperands(), std::back_inserter(sources),
                  [](Value operand) { return isResource(operand.getType()); });
  } else if (!argument && hasBody(op) && !op.is("tf_device.replicate")) {
    for (Region &region : op->getRegions())
      sources.push_back(yielded(region));
  }
  return llvm::is_contained(sources, Value()) ? SmallVector<Value>() : sources;
}

} // namespace

/// Turns the effects of a block's ops, taken in order, into edges.
class DependenceAnalysis::Order {
public:
  void add(unsigned op, const Effects &effects, SmallVectorImpl<unsigned> &predecessors) {
    if (effects.reads.empty() && effects.writes.empty() && !effects.transfers && !effects.unknown)
      return;
    if (lastUnknown)
      predecessors.push_back(*lastUnknown);
    if (effects.unknown) {
      llvm::append_range(predecessors, sinceUnknown);
      *this = {};
      lastUnknown = op;
      return;
    }
    sinceUnknown.push_back(op);
    if (effects.transfers && lastTransfer)
      predecessors.push_back(*lastTransfer);
    if (effects.transfers)
      lastTransfer = op;

    for (Variable variable : effects.reads)
      forEachAlias(variable,
                   [&](const Accesses &a) { llvm::append_range(predecessors, a.lastWrite); });
    for (Variable variable : effects.writes)
      forEachAlias(variable, [&](const Accesses &a) {
        llvm::append_range(predecessors, llvm::concat<const unsigned>(a.lastWrite, a.readsSince));
      });
    for (Variable variable : effects.reads)
      accesses[variable].readsSince.push_back(op);
    // Whatever follows a write of any variable follows that write, and so all before it.
    if (effects.writes.contains(Variable()))
      accesses.clear();
    for (Variable variable : effects.writes)
      accesses[variable] = {{op}, {}};
  }

private:
  struct Accesses {
    SmallVector<unsigned, 1> lastWrite;
    SmallVector<unsigned, 2> readsSince;
  };

  void forEachAlias(Variable variable, llvm::function_ref<void(const Accesses &)> visit) {
    if (variable.isNull()) {
      llvm::for_each(llvm::make_second_range(accesses), visit);
      return;
    }
    for (Variable alias : {variable, Variable()})
      if (auto found = accesses.find(alias); found != accesses.end())
        visit(found->second);
  }

  DenseMap<Variable, Accesses> accesses;
  std::vector<unsigned> sinceUnknown;
  std::optional<unsigned> lastUnknown;
  std::optional<unsigned> lastTransfer;
};

bool DependenceAnalysis::isCalled(Operation *function) {
  if (!calledFunctions) {
    calledFunctions.emplace();
    module.walk([&](Operation *op) {
      if (op->getNumRegions() == 0 && (hasBody(op) || !op->isRegistered()))
        calledFunctions->insert_range(functionsNamedBy(op, symbols));
    });
  }
  return calledFunctions->contains(function);
}

void DependenceAnalysis::addVariablesOf(Value handle, VariableSet &variables) {
  VariableSet found;
  llvm::SmallSetVector<Value, 4> handles;
  handles.insert(handle);
  for (size_t next = 0; next < handles.size(); ++next) {
    Value current = handles[next];
    TfOp op = current.getDefiningOp();
    if (auto known = variablesOfHandle.find(current); known != variablesOfHandle.end()) {
      found.insert_range(known->second);
    } else if (func::FuncOp function = functionTaking(current);
               function && current.getParentBlock()->isEntryBlock()) {
      Attribute id = attributeOfArgument(current, "tf._resource_arg_unique_id");
      found.insert(id && !isCalled(function) ? Variable(id) : Variable(current));
    } else if (op.is("tf.VarHandleOp")) {
      StringRef name = op.stringAttr("shared_name");
      Attribute shared = StringAttr::get(op->getContext(), op.stringAttr("container") + "/" + name);
      found.insert(name.empty() ? Variable(current) : Variable(shared));
    } else if (SmallVector<Value> sources = sourcesOf(current); !sources.empty()) {
      handles.insert_range(sources);
    } else {
      found.insert(Variable());
    }
  }
  variables.insert_range(found);
  variablesOfHandle[handle] = std::move(found);
}

void DependenceAnalysis::addEffectsOfCall(Operation *call, Operation *callee, Effects &effects) {
  auto function = dyn_cast_or_null<func::FuncOp>(callee);
  if (!function || function.isExternal() || function.getNumArguments() > call->getNumOperands()) {
    effects.unknown = true;
    return;
  }
  // A recursive call finds the entry that is made here.
  if (functionEffects.try_emplace(callee, Effects{.unknown = true}).second) {
    Effects own;
    for (Operation &op : function.getOps())
      addEffectsOf(&op, own);
    functionEffects[callee] = std::move(own);
  }
  Effects inner = functionEffects[callee];
  effects.transfers |= inner.transfers;
  effects.unknown |= inner.unknown;
  // The operands end with the arguments; a condition or a branch index stands before them. A loop
  // may also swap its handles from one turn to the next.
  ValueRange operands = call->getOperands().take_back(function.getNumArguments());
  auto translate = [&](const VariableSet &from, VariableSet &to) {
    for (Variable variable : from) {
      auto argument = dyn_cast_or_null<BlockArgument>(dyn_cast_if_present<Value>(variable));
      if (!argument)
        to.insert(variable);
      else if (TfOp(call).is("tf.While") && !isHandedOn(argument))
        to.insert(Variable());
      else
        addVariablesOf(operands[argument.getArgNumber()], to);
    }
  };
  translate(inner.reads, effects.reads);
  translate(inner.writes, effects.writes);
}

void DependenceAnalysis::addEffectsOf(Operation *op, Effects &effects) {
  TfOp tfOp(op);
  Effect effect = tfOp.info() ? tfOp.info()->effect : Effect::None;
  if (op->hasAttr(annotation::barrier) || effect == Effect::Other) {
    effects.unknown = true;
  } else if (effect == Effect::Transfer) {
    effects.transfers = true;
  } else if (effect == Effect::ReadsVariables || effect == Effect::WritesVariables) {
    for (Value operand : op->getOperands())
      if (isResource(operand.getType()))
        addVariablesOf(operand, effect == Effect::ReadsVariables ? effects.reads : effects.writes);
  } else if (hasBody(op)) {
    Effects inner;
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        addEffectsOf(&nested, inner);
    if (op->getNumRegions() == 0)
      for (Operation *callee : functionsNamedBy(op, symbols))
        addEffectsOfCall(op, callee, inner);
    // The mark speaks of state, and was set before any pass put a transfer into the body.
    effects.transfers |= inner.transfers;
    if (tfOp.boolAttr("is_stateless"))
      return;
    effects.unknown |= inner.unknown;
    effects.reads.insert_range(inner.reads);
    effects.writes.insert_range(inner.writes);
  } else if (!op->isRegistered()) {
    effects.unknown |= !tfOp.boolAttr("is_stateless");
  }
}

BlockDependences DependenceAnalysis::of(Block &block) {
  variablesOfHandle.clear();
  // Callers may pass one variable twice.
  auto mayAlias = [&](Variable variable) {
    auto argument = dyn_cast_or_null<BlockArgument>(dyn_cast_if_present<Value>(variable));
    return argument && isCalled(argument.getOwner()->getParentOp());
  };
  BlockDependences dependences;
  Order order;
  for (Operation &op : block) {
    unsigned position = dependences.ops.size();
    SmallVector<unsigned, 2> &predecessors = dependences.predecessors.emplace_back();
    op.walk([&](Operation *user) {
      for (Value operand : user->getOperands())
        if (auto found = dependences.positionOf.find(operand.getDefiningOp());
            found != dependences.positionOf.end())
          predecessors.push_back(found->second);
    });
    Effects effects;
    addEffectsOf(&op, effects);
    for (VariableSet *variables : {&effects.reads, &effects.writes})
      if (variables->remove_if(mayAlias))
        variables->insert(Variable());
    order.add(position, effects, predecessors);
    llvm::sort(predecessors);
    predecessors.erase(llvm::unique(predecessors), predecessors.end());
    dependences.ops.push_back(&op);
    dependences.positionOf[&op] = position;
  }
  return dependences;
}

} // namespace shardcheck::passes
