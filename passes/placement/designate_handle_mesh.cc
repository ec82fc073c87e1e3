#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORDESIGNATERESOURCEHANDLEMESH
#include "passes/passes.h.inc"

namespace {

struct DesignateHandleMesh : impl::DTensorDesignateResourceHandleMeshBase<DesignateHandleMesh> {
  void runOnOperation() override {
    getOperation().walk([](Operation *op) {
      auto cluster = dyn_cast_or_null<ClusterOp>(op->getParentOp());
      if (cluster && !cluster->hasAttr(annotation::mesh) &&
          (TfOp(op).is("tf.VarHandleOp") || TfOp(op).is("tf.DestroyResourceOp")))
        setMesh(cluster, Mesh());
    });
  }
};

} // namespace
} // namespace shardcheck::passes
