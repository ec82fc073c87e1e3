#include "passes/declarations.h"
#include "shardcheck/passes/passes.h"

using namespace mlir;

namespace shardcheck {
namespace passes {
#define GEN_PASS_REGISTRATION
#include "passes/passes.h.inc"
} // namespace passes

namespace {

struct PipelineOptions : PassPipelineOptions<PipelineOptions> {
  Option<bool> lower{*this, "lower", llvm::cl::desc("Go on to run-time ops after expansion"),
                     llvm::cl::init(true)};
};

/// Leaves one function, with regions for control flow and every shape that can be known.
void addPreparation(OpPassManager &manager) {
  manager.addPass(passes::createDTensorPropagateDefaultLayout());
  manager.addPass(passes::createDTensorInlineFunctions());
  manager.addPass(passes::createDTensorInferShapesForRestoreV2Op());
  manager.addPass(passes::createDTensorRefineShapes());
  manager.addPass(passes::createDTensorRemoveDeadOps());
}

/// Leaves one cluster for each mesh, with sends and receives between them.
void addPlacement(OpPassManager &manager) {
  manager.addPass(passes::createDTensorUndoMergeConstAcrossMesh());
  manager.addPass(passes::createDTensorOpToDeviceCluster());
  manager.addPass(passes::createDTensorMeshPropagation());
  manager.addPass(passes::createDTensorDeviceMeshClusterCoarsening());
  manager.addPass(passes::createDTensorHandleCrossClusterDependencies());
  manager.addPass(passes::createDTensorDecomposeControlflow());
  manager.addPass(passes::createDTensorMergeClusters());
}

/// Leaves only ops that TensorFlow's run time has.
void addLowering(OpPassManager &manager) {
  manager.addPass(passes::createDTensorAllReduceScatterOptimization());
  manager.addPass(passes::createDTensorAllReduceSumOptimization());
  manager.addPass(passes::createDTensorAllReduceCombineOptimization());
  manager.addPass(passes::createDTensorReduceScatterLowering());
  manager.addPass(passes::createDTensorAllToAllLowering());
  manager.addPass(passes::createDTensorAllGatherLowering());
  manager.addPass(passes::createDTensorCollectivePermuteLowering());
  manager.addPass(passes::createDTensorAllReduceLowering());
  manager.addPass(passes::createDTensorAllScatterLowering());
  manager.addPass(passes::createDTensorLowerSendRecv());
}

} // namespace

void buildPlacementPipeline(OpPassManager &manager) {
  addPreparation(manager);
  addPlacement(manager);
  manager.addPass(passes::createDTensorAnnotateGlobalShape());
}

void buildDTensorPipeline(OpPassManager &manager, bool lower) {
  buildPlacementPipeline(manager);
  manager.addPass(passes::createDTensorLayoutPropagationV2({.settleOscillation = true}));
  manager.addPass(passes::createDTensorSPMDExpansion());
  if (lower)
    addLowering(manager);
}

void buildTpuPipeline(OpPassManager &manager) {
  manager.addPass(passes::createExecutorToFunctionalConversion());
  manager.addPass(passes::createCanonicalizeCompileAndReplicateAttributes());
  manager.addPass(passes::createTPUReorderReplicateAndPartitionedInputs());
  manager.addPass(passes::createTPUClusterFormation());
}

void registerPasses() {
  passes::registerShardingPasses();
  PassPipelineRegistration<PipelineOptions>(
      "dtensor-pipeline", "Turn a global program into a per-device one",
      [](OpPassManager &manager, const PipelineOptions &options) {
        buildDTensorPipeline(manager, options.lower);
      });
}

} // namespace shardcheck
