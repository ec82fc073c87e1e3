#include "ir/annotations.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSOROPTODEVICECLUSTER
#include "passes/passes.h.inc"

namespace {

/// The mesh that an op names in any of its attributes; the empty mesh if it names none.
FailureOr<Mesh> meshNamedBy(TfOp op) {
  if (op.is("tf.DTensorRecv") || (op.is("tf.CopyToMesh") && op.attr("mesh")))
    return meshFromAttr(op.attr("mesh"), op->getLoc());
  if (isPin(op) || isMeshTransfer(op)) {
    FailureOr<Layout> layout = layoutFromAttr(op.attr("layout"), op->getLoc());
    return failed(layout) ? FailureOr<Mesh>() : layout->mesh();
  }
  if (Attribute mesh = op->getDiscardableAttr(annotation::mesh))
    return meshFromAttr(mesh, op->getLoc());
  auto layouts = layoutsInAttribute(op);
  if (failed(layouts))
    return failure();
  return layouts->empty() ? Mesh() : layouts->front().mesh();
}

LogicalResult wrapEachOp(Block &block) {
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (isa<ClusterOp>(op) || op.hasTrait<OpTrait::IsTerminator>())
      continue;
    for (Region &region : op.getRegions())
      for (Block &inner : region)
        if (failed(wrapEachOp(inner)))
          return failure();
    FailureOr<Mesh> mesh = meshNamedBy(&op);
    if (failed(mesh))
      return failure();
    OpBuilder builder(&op);
    ClusterOp cluster = wrapInCluster(builder, op.getLoc(), &op, op.getResults());
    if (!mesh->isEmpty())
      setMesh(cluster, *mesh);
  }
  return success();
}

struct OpToDeviceCluster : impl::DTensorOpToDeviceClusterBase<OpToDeviceCluster> {
  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>())
      for (Block &block : function)
        if (failed(wrapEachOp(block)))
          return signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
