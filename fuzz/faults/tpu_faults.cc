#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

void swapFirstOperands(TfOp op) {
  if (op->getNumOperands() < 2 || op->getOperand(0).getType() != op->getOperand(1).getType())
    return;
  Value first = op->getOperand(0);
  op->setOperand(0, op->getOperand(1));
  op->setOperand(1, first);
}

std::function<void(TfOp)> swapsInputsOf(StringRef prefix) {
  return [=](TfOp op) {
    if (op.name().starts_with(prefix))
      swapFirstOperands(op);
  };
}

/// The last replica's result is taken from the first.
void lastResultFromFirstReplica(TfOp op) {
  if (op.is("tf_device.replicate") && op->getNumResults() > 0)
    op->getResult(op.intAttr("n") - 1).replaceAllUsesWith(op->getResult(0));
}

/// Only data makes an op of the host move behind a cluster.
void readStaysBeforeCluster(TfOp op) {
  if (!op.is("tf.ReadVariableOp") || !isa<BlockArgument>(op->getOperand(0)))
    return;
  if (TfOp cluster =
          previousOp(op, [](TfOp other) { return other.name().starts_with("tf_device."); }))
    op->moveBefore(cluster);
}

} // namespace

std::vector<InjectedFault> tpuFaults() {
  using enum Stage;
  return {
      {"replica-inputs-swapped", "tpu", Clustered, swapsInputsOf("tf_device.replicate")},
      {"core-inputs-swapped", "tpu", Clustered, swapsInputsOf("tf.TPUPartitionedInput")},
      {"result-from-first-replica", "tpu", Clustered, lastResultFromFirstReplica},
      {"read-before-cluster", "tpu", Clustered, readStaysBeforeCluster},
  };
}

} // namespace shardcheck::faults
