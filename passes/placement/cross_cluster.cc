#include "passes/analysis/value_meshes.h"
#include "passes/declarations.h"
#include "passes/placement/transfers.h"
#include "passes/support/clusters.h"
#include "passes/support/constants.h"
#include "passes/support/pins.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORHANDLECROSSCLUSTERDEPENDENCIES
#include "passes/passes.h.inc"

namespace {

/// The value that a cluster returns as `value`; any other value itself.
Value insideCluster(Value value) {
  auto cluster = value.getDefiningOp<ClusterOp>();
  return cluster ? cluster.getBody()->back().getOperand(cast<OpResult>(value).getResultNumber())
                 : value;
}

struct HandleCrossClusterDependencies
    : impl::DTensorHandleCrossClusterDependenciesBase<HandleCrossClusterDependencies> {
  void runOnOperation() override {
    auto hasMesh = [](ClusterOp cluster) -> WalkResult {
      return LogicalResult(requiredMesh(cluster));
    };
    if (failed(requireReadableMeshes(getOperation())) ||
        getOperation().walk(hasMesh).wasInterrupted())
      return signalPassFailure();
    numTransfers = 0;
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      if (failed(connectMeshes(function)))
        return signalPassFailure();
      function.walk([](ClusterOp cluster) { dropUnusedResults(cluster); });
    }
  }

  LogicalResult connectMeshes(func::FuncOp function) {
    FailureOr<ValueMeshes> meshes = ValueMeshes::of(function);
    if (failed(meshes))
      return failure();
    SmallVector<std::pair<OpOperand *, Mesh>> crossings;
    function.walk([&](Operation *op) {
      Mesh cluster = op->getNumOperands() > 0 ? enclosingMesh(op) : Mesh();
      for (OpOperand &use : op->getOpOperands()) {
        Mesh source = (*meshes)[use.get()];
        Mesh target = meshes->neededBy(use, cluster);
        if (!source.isEmpty() && !target.isEmpty() && source != target)
          crossings.emplace_back(&use, target);
      }
    });
    for (auto [use, target] : crossings) {
      Operation *user = use->getOwner();
      if (DenseElementsAttr elements = plainConstant(use->get()))
        copyConstant(*use, elements, target);
      else if (isMeshTransfer(user) && use->getOperandNumber() == 0 &&
               !isResource(use->get().getType()))
        transfer(*use, (*meshes)[use->get()], target);
      else
        return user->emitOpError() << "runs on mesh " << target.describe() << ", but operand #"
                                   << use->getOperandNumber() << " is on another mesh, "
                                   << (*meshes)[use->get()].describe()
                                   << ". CopyToMeshOp must be used to send data across mesh.";
    }
    return success();
  }

  /// The elements of a constant, pinned or not. Any mesh can make those for itself.
  static DenseElementsAttr plainConstant(Value value) {
    Operation *source = insideCluster(value).getDefiningOp();
    if (isPin(source))
      source = insideCluster(source->getOperand(0)).getDefiningOp();
    return isConstantOp(source) ? constantOf(source->getResult(0)) : nullptr;
  }

  static void copyConstant(OpOperand &use, DenseElementsAttr elements, Mesh target) {
    OpBuilder builder(use.getOwner());
    Value copy = createConst(builder, use.get().getLoc(), elements);
    use.set(copy);
    if (target != enclosingMesh(use.getOwner()))
      setMesh(wrapInCluster(builder, copy.getLoc(), copy.getDefiningOp(), copy), target);
  }

  void transfer(OpOperand &use, Mesh source, Mesh target) {
    Operation *user = use.getOwner();
    Location loc = user->getLoc();
    Value value = use.get();
    std::string key = "communication_key_" + target.str() + "_" + std::to_string(numTransfers++);
    OpBuilder builder(user);
    Operation *receive = createReceive(builder, loc, value.getType(), key, target);
    use.set(receive->getResult(0));

    // A send must run exactly as often as its receive, so it cannot leave the receive's block.
    auto producer = value.getDefiningOp<ClusterOp>();
    Operation *consumer = user->getParentOp();
    if (producer && isa<ClusterOp>(consumer) && producer->getBlock() == consumer->getBlock() &&
        meshOfCluster(producer) == source) {
      builder.setInsertionPoint(&producer.getBody()->back());
      createSend(builder, loc, insideCluster(value), key, target);
      return;
    }
    bool definedOutside =
        isa<ClusterOp>(consumer) && !consumer->isAncestor(value.getParentBlock()->getParentOp());
    builder.setInsertionPoint(definedOutside ? consumer : receive);
    Operation *send = createSend(builder, loc, value, key, target);
    setMesh(wrapInCluster(builder, loc, send, {}), source);
  }

  int64_t numTransfers = 0;
};

} // namespace
} // namespace shardcheck::passes
