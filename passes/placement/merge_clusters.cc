#include "ir/annotations.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "passes/declarations.h"
#include "passes/support/clusters.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORDEVICEMESHCLUSTERCOARSENING
#define GEN_PASS_DEF_DTENSORMERGECLUSTERS
#include "passes/passes.h.inc"

namespace {

LogicalResult joinNeighbours(Block &block) {
  SmallVector<SmallVector<ClusterOp, 1>> runs;
  Mesh previous;
  for (ClusterOp cluster : block.getOps<ClusterOp>()) {
    FailureOr<Mesh> mesh = requiredMesh(cluster);
    if (failed(mesh))
      return failure();
    if (runs.empty() || *mesh != previous || cluster->getPrevNode() != runs.back().back())
      runs.emplace_back();
    runs.back().push_back(cluster);
    previous = *mesh;
  }
  return success(llvm::all_of(runs, [](ArrayRef<ClusterOp> run) {
    return run.size() == 1 || succeeded(mergeClusters(run));
  }));
}

/// Replaces each cluster that stands inside another of its mesh with its ops.
LogicalResult dissolveNested(func::FuncOp function) {
  SmallVector<Operation *> ops;
  WalkResult walk = function.walk([&](ClusterOp cluster) -> WalkResult {
    FailureOr<Mesh> mesh = requiredMesh(cluster);
    auto outer = cluster->getParentOfType<ClusterOp>();
    if (failed(mesh) || !outer)
      return success(succeeded(mesh));
    if (failed(requiredMesh(outer)))
      return failure();
    if (*mesh != enclosingMesh(cluster))
      return cluster.emitOpError("stands in a cluster of another mesh; run "
                                 "-dtensor-decompose-controlflow first");
    dissolveCluster(cluster, ops);
    return success();
  });
  return failure(walk.wasInterrupted());
}

/// A merged cluster stands where its mesh's last one did, so nothing before that may use it.
LogicalResult requireNoEarlierUser(ArrayRef<ClusterOp> clusters) {
  Block *block = clusters.back()->getBlock();
  DenseSet<Operation *> merged(clusters.begin(), clusters.end());
  for (ClusterOp cluster : clusters)
    for (Operation *user : cluster->getUsers())
      if (Operation *top = block->findAncestorOpInBlock(*user);
          top && !merged.contains(top) && top->isBeforeInBlock(clusters.back()))
        return user->emitOpError("uses a value of another mesh's cluster; run "
                                 "-dtensor-handle_cross_cluster_dependences first");
  return success();
}

LogicalResult mergeByMesh(Block &block) {
  llvm::MapVector<Attribute, SmallVector<ClusterOp>> clustersOfMesh;
  for (ClusterOp cluster : block.getOps<ClusterOp>())
    clustersOfMesh[meshToString(cluster.getContext(), *meshOfCluster(cluster))].push_back(cluster);
  for (auto &[mesh, clusters] : clustersOfMesh) {
    if (clusters.size() == 1)
      dropUnusedResults(clusters.front());
    else if (failed(requireNoEarlierUser(clusters)) || failed(mergeClusters(clusters)))
      return failure();
  }
  return success();
}

struct Coarsening : impl::DTensorDeviceMeshClusterCoarseningBase<Coarsening> {
  void runOnOperation() override {
    if (failed(requireReadableMeshes(getOperation())) ||
        getOperation()
            .walk([](Block *block) -> WalkResult { return joinNeighbours(*block); })
            .wasInterrupted())
      signalPassFailure();
  }
};

struct MergeClusters : impl::DTensorMergeClustersBase<MergeClusters> {
  void runOnOperation() override {
    if (failed(requireReadableMeshes(getOperation())))
      return signalPassFailure();
    for (auto function : getOperation().getOps<func::FuncOp>())
      if (failed(dissolveNested(function)) ||
          llvm::any_of(function, [](Block &block) { return failed(mergeByMesh(block)); }))
        return signalPassFailure();
  }
};

} // namespace
} // namespace shardcheck::passes
