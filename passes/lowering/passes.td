// The passes after expansion. Included by `../passes.td`.

// Optimisations of collectives

def DTensorAllReduceScatterOptimization : ModulePass<"dtensor-allreduce-scatter-optimization",
    "Turn an all-reduce of which each device keeps only its own slice into a reduce-scatter">;

def DTensorAllReduceSumOptimization : ModulePass<"dtensor-allreduce-sum-optimization",
    "Add partial sums locally and all-reduce once, also across the turns of a loop">;

def DTensorAllReduceCombineOptimization : ModulePass<"dtensor-allreduce-combine-optimization",
    "Pack small all-reduces that do not depend on each other into one">;

// The dtypes of collectives

def DTensorMixedPrecisionReduce : ModulePass<"dtensor-mixed-precision-reduce",
    "Add bf16 values across large groups in f32">;

def DTensorCollectiveTypeLoweringPass : ModulePass<"dtensor-collective-type-lowering",
    "Split complex collectives into their parts, and reduce narrow dtypes in wider ones">;

// Lowering. Each pass may leave work to those below it.

def DTensorReduceScatterLowering : ModulePass<"dtensor-reduce-scatter-lowering",
    "Lower tf.DTensorReduceScatter">;

def DTensorAllToAllLowering : ModulePass<"dtensor-all-to-all-lowering",
    "Lower tf.DTensorAllToAll">;

def DTensorAllGatherLowering : ModulePass<"dtensor-all-gather-lowering",
    "Lower tf.DTensorAllGather">;

def DTensorCollectivePermuteLowering : ModulePass<"dtensor-collective-permute-lowering",
    "Lower tf.CollectivePermute on meshes that have no kernel for it">;

def DTensorAllReduceLowering : ModulePass<"dtensor-all-reduce-lowering",
    "Lower tf.DTensorAllReduce">;

def DTensorAllScatterLowering : ModulePass<"dtensor-all-scatter-lowering",
    "Lower tf.DTensorAllScatter to a slice">;

def DTensorLowerSendRecv : ModulePass<"dtensor-lower-send-recv",
    "Lower tf.DTensorSend and tf.DTensorRecv to transfers between named devices">;
