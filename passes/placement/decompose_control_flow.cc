#include "passes/analysis/value_meshes.h"
#include "passes/declarations.h"
#include "passes/placement/transfers.h"
#include "passes/support/clusters.h"
#include "passes/support/functions.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORDECOMPOSECONTROLFLOW
#include "passes/passes.h.inc"

namespace {

/// Splits one outermost cluster into a cluster for each mesh that has work in it. Control flow is
/// copied to each mesh that it concerns, and the mesh that owns it sends the others its predicate.
class Decomposer {
public:
  Decomposer(ValueMeshes &valueMeshes, int64_t &numKeys)
      : valueMeshes(valueMeshes), numKeys(numKeys) {}

  LogicalResult run(ClusterOp outermost) {
    FailureOr<bool> spansMeshes = recordMeshes(outermost);
    if (failed(spansMeshes) || !*spansMeshes)
      return success(succeeded(spansMeshes));

    SmallVector<Operation *> ignored;
    outermost.getRegion().walk([&](ClusterOp nested) { dissolveCluster(nested, ignored); });
    SmallVector<Operation *> flows;
    outermost.walk([&](Operation *op) {
      if (isRegionControlFlow(op))
        flows.push_back(op);
    });
    for (Operation *flow : flows)
      split(flow);
    regroup(outermost);
    return success();
  }

private:
  /// Notes the mesh of each op, and tells whether any op or value is on another than the cluster's.
  FailureOr<bool> recordMeshes(ClusterOp outermost) {
    Mesh home = *meshOfCluster(outermost);
    bool spansMeshes = false;
    WalkResult walk = outermost.getRegion().walk([&](Operation *op) -> WalkResult {
      auto cluster = op->getParentOfType<ClusterOp>();
      Mesh mesh = enclosingMesh(op);
      if (mesh.isEmpty() && cluster != outermost)
        return cluster.emitOpError("has no '_mesh'. All clusters must have specified mesh.");
      if (home.isEmpty() && cluster != outermost)
        return outermost.emitOpError("has no '_mesh'. All clusters must have specified mesh.");
      opMeshes[op] = mesh;
      spansMeshes |= mesh != home;
      for (Value result : op->getResults())
        spansMeshes |= isRegionControlFlow(op) && valueMeshes[result] != home;
      return success();
    });
    if (walk.wasInterrupted() || (spansMeshes && failed(requireSeparateMeshes(outermost))))
      return failure();
    return spansMeshes;
  }

  LogicalResult requireSeparateMeshes(ClusterOp outermost) {
    WalkResult walk = outermost.getRegion().walk([&](Operation *op) -> WalkResult {
      if (op->getNumRegions() > 0 && !isa<ClusterOp>(op) && !isRegionControlFlow(op))
        return op->emitOpError("has regions, and cannot be split between meshes");
      // A value is only returned from another mesh for later ops of that mesh.
      if (auto nested = dyn_cast<ClusterOp>(op); nested && op->getNumResults() > 0 &&
                                                 op->use_empty() &&
                                                 meshOfCluster(nested) != opMeshes.at(op))
        return op->emitOpError("found nested tf_device.Cluster op with outputs that leave its "
                               "mesh; only sends and receives may");
      auto cluster = op->getParentOfType<ClusterOp>();
      for (OpOperand &use : op->getOpOperands()) {
        Mesh source = valueMeshes[use.get()];
        Mesh target = valueMeshes.neededBy(use, opMeshes.at(op));
        if (source.isEmpty() || target.isEmpty() || source == target)
          continue;
        auto producer = use.get().getDefiningOp<ClusterOp>();
        bool leavesNested = producer && cluster->isProperAncestor(producer);
        return (leavesNested ? producer : cluster).emitOpError()
               << "found nested tf_device.Cluster op with " << (leavesNested ? "outputs" : "inputs")
               << " that cross meshes; only sends and receives may";
      }
      return success();
    });
    return failure(walk.wasInterrupted());
  }

  /// The meshes that control flow concerns, with its own last.
  SmallVector<Mesh> meshesIn(Operation *flow) {
    SmallVector<Mesh> meshes;
    Mesh owner = opMeshes.at(flow);
    auto note = [&](Mesh mesh) {
      if (mesh != owner && !llvm::is_contained(meshes, mesh))
        meshes.push_back(mesh);
    };
    for (Region &region : flow->getRegions())
      for (Operation &op : region.front().without_terminator())
        note(opMeshes.at(&op));
    for (Value result : flow->getResults())
      note(valueMeshes[result]);
    meshes.push_back(owner);
    return meshes;
  }

  /// Sends the predicate to `mesh`, and receives it where the builder stands.
  Value sharePredicate(Operation *flow, Mesh mesh, OpBuilder &builder) {
    OpOperand &predicate = predicateOf(flow);
    std::string key = "SendRecvKeyForControlflow_" + std::to_string(numKeys++);
    OpBuilder sender(predicate.getOwner());
    opMeshes[createSend(sender, flow->getLoc(), predicate.get(), key, mesh)] =
        opMeshes.lookup(flow);
    Operation *receive =
        createReceive(builder, flow->getLoc(), predicate.get().getType(), key, mesh);
    opMeshes[receive] = mesh;
    return receive->getResult(0);
  }

  /// Builds the part of `flow` that runs on `mesh`, and moves that mesh's ops into it.
  void project(Operation *flow, Mesh mesh) {
    bool loops = TfOp(flow).is("tf.WhileRegion");
    bool owns = mesh == opMeshes.at(flow);
    SmallVector<unsigned> positions;
    for (OpResult result : flow->getResults())
      if (valueMeshes[result] == mesh)
        positions.push_back(result.getResultNumber());

    OpBuilder builder(flow);
    Value received = loops || owns ? Value() : sharePredicate(flow, mesh, builder);
    Operation *part = cloneControlFlowShell(builder, flow, positions);
    if (received)
      part->setOperand(0, received);
    part->setAttr("is_stateless", builder.getBoolAttr(false));
    opMeshes[part] = mesh;

    for (auto [from, to] : llvm::zip(flow->getRegions(), part->getRegions())) {
      for (Operation &op : llvm::make_early_inc_range(from.front().without_terminator()))
        if (opMeshes.at(&op) == mesh)
          op.moveBefore(&to.front(), to.front().end());
      for (auto [position, argument] : llvm::zip(positions, to.getArguments()))
        replace(from.getArgument(position), argument);
      builder.setInsertionPointToEnd(&to.front());
      Operation &yield = from.front().back();
      SmallVector<Value> yielded;
      if (loops && from.getRegionNumber() == 0)
        yielded.push_back(owns ? yield.getOperand(0) : sharePredicate(flow, mesh, builder));
      else
        for (unsigned position : positions)
          yielded.push_back(yield.getOperand(position));
      createOp(builder, yield.getLoc(), "tf.Yield", {}, yielded);
    }
    for (auto [position, result] : llvm::zip(positions, part->getResults()))
      replace(flow->getResult(position), result);
  }

  void replace(Value before, Value after) {
    valueMeshes.set(after, valueMeshes[before]);
    before.replaceAllUsesWith(after);
  }

  void split(Operation *flow) {
    SmallVector<Mesh> meshes = meshesIn(flow);
    if (meshes.size() == 1)
      return;
    for (Mesh mesh : meshes)
      project(flow, mesh);
    flow->erase();
  }

  /// Moves the ops of other meshes out of the cluster, into clusters in front of it.
  void regroup(ClusterOp outermost) {
    Mesh home = *meshOfCluster(outermost);
    Operation &terminator = outermost.getBody()->back();
    for (auto [result, returned] : llvm::zip(outermost.getResults(), terminator.getOperands()))
      if (valueMeshes[returned] != home)
        result.replaceAllUsesWith(returned);

    SmallVector<Operation *> foreign;
    for (Operation &op : outermost.getBody()->without_terminator())
      if (opMeshes.at(&op) != home)
        foreign.push_back(&op);
    OpBuilder builder(outermost);
    while (!foreign.empty()) {
      Mesh mesh = opMeshes.at(foreign.front());
      auto isOnMesh = [&](Operation *op) { return opMeshes.at(op) == mesh; };
      auto ops = llvm::filter_to_vector(foreign, isOnMesh);
      llvm::erase_if(foreign, isOnMesh);
      SmallVector<Value> exported;
      for (Operation *op : ops)
        llvm::append_range(exported, op->getResults());
      ClusterOp cluster = wrapInCluster(builder, outermost.getLoc(), ops, exported);
      setMesh(cluster, mesh);
      for (Value result : cluster.getResults())
        valueMeshes.set(result, mesh);
    }
    ClusterOp rest = dropUnusedResults(outermost);
    for (Value result : rest.getResults())
      valueMeshes.set(result, home);
  }

  ValueMeshes &valueMeshes;
  int64_t &numKeys;
  DenseMap<Operation *, Mesh> opMeshes;
};

struct DecomposeControlflow : impl::DTensorDecomposeControlflowBase<DecomposeControlflow> {
  void runOnOperation() override {
    if (failed(requireReadableMeshes(getOperation())))
      return signalPassFailure();
    int64_t numKeys = 0;
    bool hasChanged = false;
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      auto isNested = [](ClusterOp cluster) {
        return llvm::any_of(*cluster.getBody(), [](Operation &op) { return op.getNumRegions(); });
      };
      auto clusters = llvm::filter_to_vector(function.getOps<ClusterOp>(), isNested);
      if (clusters.empty())
        continue;
      hasChanged = true;
      FailureOr<ValueMeshes> meshes = ValueMeshes::of(function);
      if (failed(meshes))
        return signalPassFailure();
      for (ClusterOp cluster : clusters)
        if (failed(Decomposer(*meshes, numKeys).run(cluster)))
          return signalPassFailure();
    }
    if (!hasChanged)
      markAllAnalysesPreserved();
  }
};

} // namespace
} // namespace shardcheck::passes
