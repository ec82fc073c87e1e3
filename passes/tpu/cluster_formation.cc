#include "passes/declarations.h"
#include "passes/tpu/gather_ops.h"
#include "passes/tpu/replicate.h"
#include "passes/tpu/tpu_ops.h"

#include <set>

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_TPUCLUSTERFORMATION
#include "passes/passes.h.inc"

namespace {

constexpr StringRef unreplicatedName = "__no_replication_cluster";

/// By the name of the computation.
using Metadata = llvm::StringMap<NamedAttrList>;

struct Computations {
  llvm::MapVector<StringRef, SmallVector<Operation *>> ops;
  StringRef deviceType;
  bool areReplicated = false;
};

/// Reads and erases a block's metadata ops.
FailureOr<Metadata> takeMetadata(Block &block) {
  Metadata metadata;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (!isReplicateMetadata(&op))
      continue;
    StringRef name = TfOp(&op).stringAttr(replicationInfoAttr);
    if (name.empty())
      return op.emitOpError() << "requires '" << replicationInfoAttr << "' string attribute";
    auto [entry, isNew] = metadata.try_emplace(name, op.getAttrDictionary());
    if (!isNew)
      return op.emitError() << "multiple TPUReplicateMetadata ops with the same '"
                            << replicationInfoAttr << "' attribute '" << name << "' found";
    entry->second.erase("name");
    op.erase();
  }
  return metadata;
}

LogicalResult complainOfOneMark(Operation *op) {
  return op->emitOpError() << "is expected to have either both or none of '" << replicationInfoAttr
                           << "' and '" << compileDeviceTypeAttr << "' attributes.";
}

LogicalResult verifyMarks(Operation *op, StringAttr name, StringAttr deviceType) {
  if (name && !deviceType)
    return complainOfOneMark(op);
  if (name && name.empty())
    return op->emitOpError() << "has an empty '" << replicationInfoAttr << "' attribute";
  if (!llvm::is_contained<StringRef>({"", "CPU", "GPU", "TPU"}, deviceType.getValue()))
    return op->emitOpError() << "has invalid '" << compileDeviceTypeAttr << "' value '"
                             << deviceType.getValue() << "'";
  return success();
}

FailureOr<Computations> groupOps(Block &block) {
  Computations computations;
  std::set<StringRef> deviceTypes;
  bool anyUnreplicated = false;
  for (Operation &op : block) {
    auto name = op.getAttrOfType<StringAttr>(replicationInfoAttr);
    auto deviceType = op.getAttrOfType<StringAttr>(compileDeviceTypeAttr);
    if ((!name && !deviceType) || isa<tf_device::ClusterOp>(op) ||
        op.hasTrait<OpTrait::IsTerminator>())
      continue;
    if (failed(verifyMarks(&op, name, deviceType)))
      return failure();
    computations.ops[name ? name.getValue() : unreplicatedName].push_back(&op);
    computations.deviceType = deviceType;
    deviceTypes.insert(deviceType);
    (name ? computations.areReplicated : anyUnreplicated) = true;
  }
  if (deviceTypes.size() > 1)
    return block.getParentOp()->emitError()
           << "found different '" << compileDeviceTypeAttr << "' attribute values ("
           << llvm::join(deviceTypes, ",") << ") in same block which is not supported";
  if (computations.areReplicated && anyUnreplicated)
    return block.getParentOp()->emitError("found mixed replicated and non-replicated compiled ops "
                                          "in same block which is not supported");
  return computations;
}

/// The cluster now says where its ops run, but for those that name a core.
void removeMarks(tf_device::ClusterOp cluster) {
  cluster.getRegion().walk([](Operation *op) {
    op->removeDiscardableAttr(replicationInfoAttr);
    op->removeDiscardableAttr(compileDeviceTypeAttr);
    if (!TfOp(op).stringAttr("device").contains("TPU_REPLICATED_CORE"))
      op->removeDiscardableAttr("device");
  });
}

NamedAttrList unreplicatedAttributes(Builder builder, StringRef deviceType) {
  return NamedAttrList({{replicationInfoAttr, builder.getStringAttr(unreplicatedName)},
                        {compileDeviceTypeAttr, builder.getStringAttr(deviceType)},
                        {"allow_soft_placement", builder.getBoolAttr(true)},
                        {"device_assignment", builder.getArrayAttr({})},
                        {"num_cores_per_replica", builder.getI64IntegerAttr(1)},
                        {"step_marker_location", builder.getStringAttr("")},
                        {"topology", builder.getStringAttr("")},
                        {"use_spmd_for_xla_partitioning", builder.getBoolAttr(false)}});
}

/// Replicates a cluster that has its metadata's attributes.
LogicalResult replicateAsMarked(tf_device::ClusterOp cluster) {
  TfOp op = cluster.getOperation();
  int64_t numReplicas = op.intAttr("num_replicas");
  int64_t numCores = op.attr("num_cores_per_replica") ? op.intAttr("num_cores_per_replica") : 1;
  cluster->removeAttr("num_replicas");
  return replicateCluster(cluster, numReplicas, numCores);
}

LogicalResult formClusters(Block &block, DependenceAnalysis &analysis);

LogicalResult formClustersInRegions(Block &block, DependenceAnalysis &analysis) {
  for (Operation &op : block) {
    if (isa<tf_device::ClusterOp>(op) && op.hasAttr(replicationInfoAttr))
      continue;
    for (Region &region : op.getRegions()) {
      if (!region.hasOneBlock())
        return op.emitOpError("Expected single block region");
      if (failed(formClusters(region.front(), analysis)))
        return failure();
    }
  }
  return success();
}

LogicalResult formClusters(Block &block, DependenceAnalysis &analysis) {
  FailureOr<Metadata> metadata = takeMetadata(block);
  if (failed(metadata) || (metadata->empty() && failed(formClustersInRegions(block, analysis))))
    return failure();
  FailureOr<Computations> computations = groupOps(block);
  if (failed(computations) || computations->ops.empty())
    return success(succeeded(computations));
  if (!computations->areReplicated && !metadata->empty())
    return complainOfOneMark(computations->ops.front().second.front());
  MLIRContext *context = block.getParentOp()->getContext();
  if (!computations->areReplicated)
    (*metadata)[unreplicatedName] =
        unreplicatedAttributes(Builder(context), computations->deviceType);

  OpGatherer gatherer(analysis.of(block));
  SmallVector<tf_device::ClusterOp> clusters;
  for (const auto &[name, ops] : computations->ops) {
    if (!metadata->contains(name)) {
      block.getParentOp()->emitWarning()
          << "TPUReplicateMetadata for associated '" << replicationInfoAttr << "' attribute '"
          << name << "' is missing";
      continue;
    }
    FailureOr<tf_device::ClusterOp> cluster = gatherer.gather(ops);
    if (failed(cluster))
      return failure();
    removeMarks(*cluster);
    (*cluster)->setAttrs(metadata->at(name).getDictionary(context));
    clusters.push_back(*cluster);
  }
  gatherer.reorderBlock();
  return success(!computations->areReplicated || llvm::all_of(clusters, [](auto cluster) {
    return succeeded(replicateAsMarked(cluster));
  }));
}

LogicalResult eraseReplicationOps(func::FuncOp function) {
  SmallVector<Operation *> leftovers;
  function.walk([&](Operation *op) {
    if (isReplicatedInput(op) || isReplicatedOutput(op))
      leftovers.push_back(op);
  });
  // Users first, since one leftover may use another.
  for (Operation *op : llvm::reverse(leftovers)) {
    if (op->getNumOperands() == 1 && op->getNumResults() == 1)
      op->replaceAllUsesWith(op->getOperands());
    if (!op->use_empty())
      return op->emitOpError() << "is expected to have no uses, but it is operand#"
                               << op->use_begin()->getOperandNumber() << " of "
                               << op->use_begin()->getOwner()->getName();
    op->erase();
  }
  return success();
}

struct ClusterFormation : impl::TPUClusterFormationBase<ClusterFormation> {
  void runOnOperation() override {
    if (failed(replaceLegacyMarks(getOperation())))
      return signalPassFailure();
    // A constant may be shared between computations, and belongs to none.
    getOperation().walk([](Operation *op) {
      if (TfOp(op).is("tf.Const"))
        op->setDiscardableAttrs(ArrayRef<NamedAttribute>());
    });
    DependenceAnalysis analysis(getOperation());
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      if (function.isExternal())
        continue;
      if (!function.getBody().hasOneBlock()) {
        function.emitOpError("Expecting a single block function");
        return signalPassFailure();
      }
      if (failed(formClusters(function.front(), analysis)) || failed(eraseReplicationOps(function)))
        return signalPassFailure();
    }
  }
};

} // namespace
} // namespace shardcheck::passes
