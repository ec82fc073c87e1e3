#include "frontends/tensorflow/contract/forwarding.h"

#include "frontends/tensorflow/semantics.h"

using namespace mlir;

namespace shardcheck {

Forwarding::Forwarding(Operation *op, SymbolTableCollection &symbols)
    : isLoop(TfOp(op).is("tf.While") || TfOp(op).is("tf.WhileRegion")), op(op) {
  for (FlatSymbolRefAttr name : calleesOf(op))
    if (auto callee = symbols.lookupNearestSymbolFrom<func::FuncOp>(op, name);
        callee && !callee.isExternal())
      blocks.push_back(&callee.front());
  for (Region &region : op->getRegions())
    if (!region.empty())
      blocks.push_back(&region.front());
}

Value Forwarding::operandFor(BlockArgument argument) const {
  // A branch's predicate comes before the operands that its bodies take.
  unsigned taken = argument.getOwner()->getNumArguments();
  return taken <= op->getNumOperands() ? op->getOperands().take_back(taken)[argument.getArgNumber()]
                                       : Value();
}

Value Forwarding::yieldedBy(Block *body, unsigned position) {
  return !body->empty() && position < body->back().getNumOperands()
             ? body->back().getOperand(position)
             : Value();
}

} // namespace shardcheck
