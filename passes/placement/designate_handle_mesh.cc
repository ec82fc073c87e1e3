#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORDESIGNATERESOURCEHANDLEMESH
#include "passes/passes.h.inc"

namespace {

WalkResult designateMesh(Operation *op) {
  if (!TfOp(op).is("tf.VarHandleOp") && !TfOp(op).is("tf.DestroyResourceOp"))
    return success();
  if (!op->getParentOfType<ClusterOp>())
    return op->emitOpError("should be wrapped with a parent cluster; run "
                           "-dtensor-op-to-device-cluster first");
  if (auto cluster = dyn_cast<ClusterOp>(op->getParentOp());
      cluster && !cluster->hasAttr(annotation::mesh))
    setMesh(cluster, Mesh());
  return success();
}

struct DesignateHandleMesh : impl::DTensorDesignateResourceHandleMeshBase<DesignateHandleMesh> {
  void runOnOperation() override {
    if (getOperation().walk(designateMesh).wasInterrupted())
      signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
