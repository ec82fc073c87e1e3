#include "frontends/tensorflow/edits/edits.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::edits {
namespace {

constexpr StringLiteral replicaCount = "num_replicas";

/// Whoever used one replica's output uses another's; if they are partitioned, core by core.
void redirect(Value from, Value to) {
  for (Operation *user : llvm::to_vector(from.getUsers())) {
    if (!TfOp(user).name().starts_with("tf.TPUPartitionedOutput"))
      continue;
    for (Operation *twin : to.getUsers())
      if (twin->getName() == user->getName() && twin->getResultTypes() == user->getResultTypes()) {
        user->replaceAllUsesWith(twin);
        user->erase();
        break;
      }
  }
  from.replaceAllUsesWith(to);
}

void dropLastResult(Operation *output) {
  redirect(output->getResults().back(), output->getResult(0));
  Operation *fewer = OpBuilder(output).create(
      output->getLoc(), output->getName().getIdentifier(), output->getOperands(),
      output->getResults().drop_back().getTypes(), output->getAttrDictionary().getValue());
  output->getResults().drop_back().replaceAllUsesWith(fewer);
  output->erase();
}

/// From every computation that has so many, since they may feed each other.
void dropLastReplica(func::FuncOp entry, int64_t replicas) {
  SmallVector<TfOp> outputs;
  entry.walk([&](Operation *operation) {
    TfOp op(operation);
    auto count = op->getAttrOfType<IntegerAttr>(replicaCount);
    if (count && count.getInt() == replicas)
      op->setAttr(replicaCount, IntegerAttr::get(count.getType(), replicas - 1));
    else if (op.is("tf.TPUReplicatedInput") && op->getNumOperands() == replicas)
      op->eraseOperand(replicas - 1);
    else if (op.is("tf.TPUReplicatedOutput") && op->getNumResults() == replicas)
      outputs.push_back(op);
  });
  llvm::for_each(outputs, dropLastResult);
}

} // namespace

Edits dropReplica(func::FuncOp entry) {
  Edits edits;
  entry.walk([&](Operation *op) {
    if (auto count = op->getAttrOfType<IntegerAttr>(replicaCount); count && count.getInt() > 1)
      edits.emplace_back([=] { dropLastReplica(entry, count.getInt()); });
  });
  return edits;
}

} // namespace shardcheck::edits
