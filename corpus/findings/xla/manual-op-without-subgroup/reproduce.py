"""A valid sharded program aborts the process in spmd-partitioning.

GSPMD leaves an op that depends only on constants with a sharding that has no manual subgroup.
"""

import os
import signal
import sys

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib import xla_client

# XLA takes its process with it, so a child does the work.
if child := os.fork():
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGALRM:
        sys.exit("hung: no answer in a minute")
    sys.exit(f"crashed: {signal.Signals(-status).name}" if status < 0 else status)
signal.alarm(60)

jax.config.update("jax_num_cpu_devices", 4)
devices = jax.devices()

MODULE = """
module @manual_op_without_subgroup {
  func.func private @body(%arg0: tensor<1xf32>) -> tensor<1x1x2xf32> {
    %cst = stablehlo.constant dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00]]]> : tensor<1x1x3xf32>
    %cst_0 = stablehlo.constant dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf32>
    %0 = stablehlo.convolution(%cst, %cst_0) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {stride = [1], pad = [[0, 0]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x1x3xf32>, tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
    return %0 : tensor<1x1x2xf32>
  }
  func.func @main(%arg0: tensor<2xf32> {mhlo.sharding = "{replicated}"}) -> (tensor<2x1x2xf32> {mhlo.sharding = "{replicated}"}) {
    %0 = stablehlo.custom_call @Sharding(%arg0) {backend_config = "", mhlo.sharding = "{devices=[2,2]<=[4] last_tile_dim_replicate}"} : (tensor<2xf32>) -> tensor<2xf32>
    %1 = stablehlo.custom_call @SPMDFullToShardShape(%0) {backend_config = "", mhlo.sharding = "{devices=[1,2,2]<=[4] last_tile_dims={manual, replicated}}"} : (tensor<2xf32>) -> tensor<1xf32>
    %2 = call @body(%1) : (tensor<1xf32>) -> tensor<1x1x2xf32>
    %3 = stablehlo.custom_call @Sharding(%2) {backend_config = "", mhlo.sharding = "{devices=[1,1,1,2,2]<=[4] last_tile_dims={manual, replicated}}"} : (tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
    %4 = stablehlo.custom_call @SPMDShardToFullShape(%3) {backend_config = "", mhlo.sharding = "{devices=[2,1,1,2]<=[4] last_tile_dim_replicate}"} : (tensor<1x1x2xf32>) -> tensor<2x1x2xf32>
    return %4 : tensor<2x1x2xf32>
  }
}
"""  # noqa: E501


def place(buffers):
    """The executable takes whatever buffer each device holds."""
    anywhere = NamedSharding(Mesh(devices, "x"), P())
    shards = [jax.device_put(*pair) for pair in zip(buffers, devices, strict=True)]
    return jax.make_array_from_single_device_arrays(buffers[0].shape, anywhere, shards)


# By position, and then by device.
arguments = [
    [np.array([-1.875, 1.25], np.float32)] * 4,
]

try:
    options = xla_client.CompileOptions()
    options.num_partitions = len(devices)
    options.device_assignment = xla_client.DeviceAssignment.create(np.arange(len(devices))[None])
    options.executable_build_options.use_spmd_partitioning = True
    options.executable_build_options.use_shardy_partitioner = False
    executable = devices[0].client.compile_and_load(MODULE, devices, options)
    done = executable.execute_sharded([place(each) for each in arguments])
    results = jax.block_until_ready(done.disassemble_into_single_device_arrays())
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
