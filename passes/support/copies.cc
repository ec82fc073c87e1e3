#include "passes/support/copies.h"

using namespace mlir;

namespace shardcheck::passes {

void replaceWithIdentity(Operation *op, ArrayRef<NamedAttribute> attributes) {
  OpBuilder builder(op);
  TfOp identity = createOp(builder, op->getLoc(), "tf.Identity", op->getResultTypes(),
                           op->getOperand(0), attributes);
  op->replaceAllUsesWith(identity->getResults());
  op->erase();
}

void bypassCopy(Operation *op) {
  if (op->getOperand(0).getType() != op->getResult(0).getType())
    return replaceWithIdentity(op);
  op->getResult(0).replaceAllUsesWith(op->getOperand(0));
  op->erase();
}

} // namespace shardcheck::passes
