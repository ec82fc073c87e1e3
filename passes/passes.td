// The passes that lead from a global program to a per-device one. `docs/passes.md` has the details.

include "mlir/Pass/PassBase.td"

class ModulePass<string flag, string promise> : Pass<flag, "::mlir::ModuleOp"> {
  let summary = promise;
  let dependentDialects = ["::shardcheck::TfDialect"];
}

// Preparation

def DTensorInlineFunctions : ModulePass<"dtensor-inline-functions",
    "Leave @main alone in the module: inline calls, and give control flow regions">;

def DTensorInferShapesForRestoreV2Op : ModulePass<"dtensor-infer-shapes-for-restorev2-op",
    "Give each restored tensor the shape of the variable that it is assigned to">;

def DTensorRefineShapes : ModulePass<"dtensor-refine-shapes",
    "Fold arithmetic on shapes into constants, and make types as static as they can be">;

def DTensorRemoveDeadOps : ModulePass<"dtensor-remove-dead-ops",
    "Erase ops that have no effect and whose results are not used">;

def DTensorDCE : ModulePass<"dtensor-dce",
    "Erase ops that have no effect and whose results are not used, pins among them">;

// Placement

def DTensorPropagateDefaultLayout : ModulePass<"dtensor-propagate-default-layout",
    "Turn the layouts in attributes of arguments, results and ops into tf.DTensorLayout ops">;

def DTensorPropagateDeviceIdToFunctionArgs
    : ModulePass<"dtensor-propagate-device-id-to-function-args",
    "Hand the device id to every called function, as its first argument">;

def DTensorUndoMergeConstAcrossMesh : ModulePass<"dtensor-undo-merge-const-across-mesh",
    "Give each use of a constant a copy, which can then have a mesh of its own">;

def DTensorOpToDeviceCluster : ModulePass<"dtensor-op-to-device-cluster",
    "Wrap each op in a cluster, with the mesh that the op names">;

def DTensorDesignateResourceHandleMesh : ModulePass<"dtensor-designate-resource-handle-mesh",
    "Give the empty mesh to clusters that make or destroy a variable and have no mesh">;

def DTensorMeshPropagation : ModulePass<"dtensor-mesh-propagation",
    "Give every cluster a mesh, from its inputs, its users or the default">;

def DTensorDeviceMeshClusterCoarsening : ModulePass<"dtensor-device-mesh-cluster-coarsening",
    "Join neighbouring clusters of one mesh">;

def DTensorHandleCrossClusterDependencies : ModulePass<"dtensor-handle_cross_cluster_dependences",
    "Carry values between meshes with sends and receives, and copy constants">;

def DTensorDecomposeControlflow : ModulePass<"dtensor-decompose-controlflow",
    "Give each mesh its own copy of control flow that spans meshes">;

def DTensorMergeClusters : ModulePass<"dtensor-merge-clusters",
    "Leave one cluster for each mesh in a function">;

def DTensorAnnotateGlobalShape : ModulePass<"dtensor-annotate-global-shape",
    "Record the shape that each value has before expansion">;

// Propagation and expansion

def DTensorLayoutPropagationV2 : ModulePass<"dtensor-layout-propagation-v2",
    "Give every tensor a layout, and pin it with a tf.DTensorLayout"> {
  let options = [
    Option<"settleOscillation", "settle-oscillation", "bool", "false",
           "Warn of layouts that keep changing and take their latest, in place of failing">,
    Option<"printRounds", "print-rounds", "bool", "false",
           "Write the program to standard error after each round, in a compact form">,
  ];
}

def DTensorSPMDExpansion : ModulePass<"dtensor-spmd-expansion",
    "Turn a global program with layouts into the program of one device"> {
  let options = [
    Option<"recordCauses", "record-causes", "bool", "false",
           "Note on each collective which op needs it, and what for">,
    ListOption<"printedOps", "print-values", "std::string",
               "Make each device print the results of the ops of these names">,
  ];
}

include "passes/lowering/passes.td"
include "passes/cleanup/passes.td"
include "passes/calls/passes.td"
include "passes/sparse/passes.td"
include "passes/xla/passes.td"

// Replicated TPU programs

// These three run on a function, as in TensorFlow, or on each function of a module.
def ExecutorToFunctionalConversion : Pass<"tf-executor-to-functional-conversion"> {
  let summary = "Replace each tf_executor.graph with the ops of its islands";
}

def CanonicalizeCompileAndReplicateAttributes
    : Pass<"tf-canonicalize-compile-and-replicate-attributes"> {
  let summary = "Replace _tpu_replicate and _XlaMustCompile with the attributes of today";
}

def TPUReorderReplicateAndPartitionedInputs : Pass<"tf-tpu-reorder-replicate-partitioned-inputs"> {
  let summary = "Turn replicated inputs of partitioned inputs into partitioned inputs of replicated ones";
}

def TPUClusterFormation : ModulePass<"tf-tpu-cluster-formation",
    "Gather the ops of each TPU computation in a cluster, and replicate it">;
