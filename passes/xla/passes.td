// The passes that hand a program to XLA: to its partitioner, and to its compiler for TPUs. Included
// by `../passes.td`.

def DTensorSetHloShardingPass : ModulePass<"dtensor-set-hlo-sharding",
    "Give pinned arguments and results their layouts as mhlo.sharding"> {
  let options = [
    Option<"requireXlaSpmd", "check_layout_use_xla_spmd", "bool", "false",
           "Refuse a pin whose mesh does not have use_xla_spmd">,
  ];
}

def DTensorLayoutToXlaShardingOpPass : ModulePass<"dtensor-layout-to-xla-sharding-op",
    "Turn tf.DTensorLayout into tf.XlaSharding, or drop it from an argument or a constant">;

def DTensorTPUIntegration : ModulePass<"dtensor-tpu-integration",
    "Wrap the body of each TPU mesh's function in a cluster for TensorFlow's TPU bridge">;

def DTensorSetDefaultSharding : ModulePass<"dtensor-set-default-sharding",
    "Put the inputs and outputs of each outlined TPU cluster on its first core">;

def DTensorTpuAddResourceDeviceAttribute : ModulePass<"dtensor-tpu-add-resource-device-attribute",
    "Give the variables that a tf.TPUExecute reads or writes its device">;

def DTensorUpdateTPUMetadata : ModulePass<"dtensor-update-tpu-metadata",
    "Compile each TPU mesh's program for all of its devices, and leave its ops unplaced">;

def DTensorMoveCompilationToHost : ModulePass<"dtensor-move-compilation-to-host",
    "Compile on the host mesh if that needs the program's key, and send the key to all devices">;
