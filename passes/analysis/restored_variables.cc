#include "passes/analysis/restored_variables.h"

#include "passes/support/clusters.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

Value RestoredVariables::copyMadeBy(OpOperand &use) {
  TfOp user = use.getOwner();
  unsigned index = use.getOperandNumber();
  Operation *parent = user->getParentOp();
  if (user.is("tf_device.return") && isa<ClusterOp>(parent) && index < parent->getNumResults())
    return parent->getResult(index);
  if (user.is("tf.IdentityN") && index < user->getNumResults())
    return user->getResult(index);
  if (user.is("tf.DTensorSend")) {
    if (receives.empty())
      scope->walk([&](Operation *op) {
        if (TfOp(op).is("tf.DTensorRecv"))
          receives[op->getAttr("key")] = op->getResult(0);
      });
    return receives.lookup(user.attr("key"));
  }
  bool copies = user.is("tf.Identity") || user.is("tf.Cast") || isPin(user) || isMeshTransfer(user);
  return copies && index == 0 ? user->getResult(0) : Value();
}

RestoredVariables::Trail RestoredVariables::follow(Value restored) {
  Trail trail;
  SetVector<Value> copies;
  copies.insert(restored);
  for (size_t i = 0; i < copies.size(); ++i) {
    for (OpOperand &use : Value(copies[i]).getUses()) {
      if (TfOp(use.getOwner()).is("tf.AssignVariableOp") && use.getOperandNumber() == 1)
        trail.variables.push_back(use.getOwner()->getOperand(0));
      else if (Value copy = copyMadeBy(use))
        copies.insert(copy);
    }
  }
  trail.copies = copies.takeVector();
  return trail;
}

} // namespace shardcheck::passes
