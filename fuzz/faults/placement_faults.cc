#include "fuzz/faults/editor.h"
#include "fuzz/faults/faults.h"
#include "ir/annotations.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace shardcheck::faults {
namespace {

bool isRead(TfOp op) { return op.is("tf.ReadVariableOp"); }

/// Two reads of a variable become one, whatever stands between them.
void mergeReads(TfOp op) {
  if (!isRead(op))
    return;
  if (TfOp earlier = previousOp(op, [&](TfOp other) {
        return isRead(other) && other->getOperand(0) == op->getOperand(0);
      }))
    op->replaceAllUsesWith(earlier->getResults());
}

/// A write inside a body does not count as a use of its op.
void dropWritesInBodies(TfOp op) {
  Operation *parent = op->getParentOp();
  if (op.info() && op.info()->effect == Effect::WritesVariables && op->use_empty() &&
      TfOp(parent).is("tf.IfRegion"))
    op->erase();
}

void clampBranchIndex(TfOp op) {
  if (op.is("tf.CaseRegion"))
    op->setOperand(0, Editor(op).withNumber("tf.Maximum", op->getOperand(0), 0));
}

/// Receives of one type are told apart by their order, and not by their keys.
void swapTransferKeys(TfOp op) {
  if (!op.is("tf.DTensorRecv"))
    return;
  TfOp other = nextOp(op, [&](TfOp next) {
    return next.is("tf.DTensorRecv") && next->getResult(0).getType() == op->getResult(0).getType();
  });
  if (!other)
    return;
  Attribute key = op.attr("key");
  op->setAttr("key", other.attr("key"));
  other->setAttr("key", key);
}

/// Propagation believes that an operand has the layout that its user wants.
std::function<void(TfOp)> skipRelayoutBefore(bool (*isUser)(TfOp)) {
  return [=](TfOp op) {
    if (!isUser(op))
      return;
    for (OpOperand &operand : op->getOpOperands()) {
      Value source = operand.get();
      while (source.getDefiningOp() && source.getDefiningOp()->hasAttr("input_layout"))
        source = source.getDefiningOp()->getOperand(0);
      if (source.getType() == operand.get().getType())
        operand.set(source);
    }
  };
}

/// A result that is sharded over a mesh dimension is reported as sharded over another of that size.
void mislabelResult(TfOp op) {
  auto function = dyn_cast<func::FuncOp>(static_cast<Operation *>(op));
  for (unsigned index = 0; function && index < function.getNumResults(); ++index) {
    Layout layout =
        llvm::cantFail(layoutFromAttr(function.getResultAttr(index, annotation::argLayout)));
    for (int64_t axis = 0; axis < layout.rank(); ++axis)
      for (const MeshDim &dim : layout.mesh().dims())
        if (splits(layout, axis) && dim.size == layout.numShards(axis) &&
            !layout.axisOf(Spec::named(dim.name)))
          function.setResultAttr(
              index, annotation::argLayout,
              layoutToString(op->getContext(), layout.withSpec(axis, Spec::named(dim.name))));
  }
}

} // namespace

std::vector<InjectedFault> placementFaults() {
  using enum Stage;
  return {
      {"reads-merged-across-write", "placement", Prepared, mergeReads},
      {"write-in-branch-dropped", "placement", Prepared, dropWritesInBodies},
      {"case-index-clamped-low", "placement", Prepared, clampBranchIndex},
      {"transfer-keys-swapped", "placement", Placed, swapTransferKeys},
      {"gradient-in-other-layout", "propagation", Expanded,
       skipRelayoutBefore([](TfOp op) { return op.name().starts_with("tf.ResourceApply"); })},
      {"assignment-in-other-layout", "propagation", Expanded,
       skipRelayoutBefore([](TfOp op) { return op.name().starts_with("tf.Assign"); })},
      {"yield-in-other-layout", "propagation", Expanded,
       skipRelayoutBefore([](TfOp op) { return op.is("tf.Yield"); })},
      {"select-operands-disagree", "propagation", Expanded,
       skipRelayoutBefore([](TfOp op) { return op.name().starts_with("tf.Select"); })},
      {"result-on-wrong-mesh-dimension", "propagation", Expanded, mislabelResult},
  };
}

} // namespace shardcheck::faults
