#include "passes/analysis/restored_variables.h"
#include "passes/declarations.h"
#include "passes/support/functions.h"
#include "passes/support/types.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORINFERSHAPESFORRESTOREV2OP
#include "passes/passes.h.inc"

namespace {

void setShape(ArrayRef<Value> values, ArrayRef<int64_t> shape) {
  for (Value value : values) {
    value.setType(withShape(value.getType(), shape));
    TfOp op = value.getDefiningOp();
    if (op.is("tf.DTensorRecv"))
      op->setAttr("shape", shapeAttrOf(value.getType()));
    if (op.is("tf.DTensorLayout"))
      op->setAttr("global_shape", shapeAttrOf(value.getType()));
  }
}

/// The shape that the op or an assigned variable gives a restored tensor.
std::optional<ArrayRef<int64_t>> knownShape(OpResult restored, ArrayRef<Value> variables) {
  auto shapes = restored.getOwner()->getAttrOfType<ArrayAttr>("input_shapes");
  if (shapes && restored.getResultNumber() < shapes.size())
    if (auto shape = dyn_cast<tf_type::ShapeAttr>(shapes[restored.getResultNumber()]);
        shape && !shape.getUnranked())
      return shape.getShape();
  for (Value variable : variables)
    if (hasRank(variable.getType()))
      return shapeOf(variable);
  return std::nullopt;
}

struct InferRestoredShapes : impl::DTensorInferShapesForRestoreV2OpBase<InferRestoredShapes> {
  void runOnOperation() override {
    RestoredVariables restoredVariables(getOperation());
    SetVector<func::FuncOp> restoring;
    getOperation().walk([&](Operation *op) {
      if (!TfOp(op).is("tf.RestoreV2") && !TfOp(op).is("tf.DTensorRestoreV2"))
        return;
      for (OpResult restored : op->getResults()) {
        if (hasStaticShape(restored.getType()))
          continue;
        RestoredVariables::Trail trail = restoredVariables.follow(restored);
        if (auto shape = knownShape(restored, trail.variables))
          setShape(trail.copies, *shape);
      }
      if (auto function = op->getParentOfType<func::FuncOp>())
        restoring.insert(function);
    });
    if (restoring.empty())
      markAllAnalysesPreserved();
    for (func::FuncOp function : restoring)
      if (function.getBody().hasOneBlock())
        updateSignature(function);
  }
};

} // namespace
} // namespace shardcheck::passes
