// The passes that turn clusters into calls, as TensorFlow's run time takes them. Included by
// `../passes.td`.

def ClusterOutlining : ModulePass<"tf-device-cluster-outlining",
    "Move the body of each cluster into a function, which a tf_device.cluster_func names">;

def DTensorClusterFunctionConversion : ModulePass<"dtensor-cluster-function-conversion",
    "Turn each tf_device.cluster_func into a call that has its mesh and its results' layouts">;

def DTensorFunctionRenaming : ModulePass<"dtensor-function-renaming",
    "Append the module's cache key to the names of private functions">;

def DTensorMultiDeviceExpansion : ModulePass<"dtensor-multi-device-expansion",
    "Make @main run once, and call the function of each mesh for each local device">;
