"""A valid sharded program aborts the process in spmd-partitioning.

The indices are split along the index vector too, so they form more groups of devices than the
result.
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
jax.config.update("jax_enable_x64", True)
devices = jax.devices()

MODULE = """
module @gather_index_groups {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @main(%arg0: tensor<1x1x1xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}, %arg1: tensor<1xi64> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}) -> (tensor<1x1xi64> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}) {
    %0 = sdy.sharding_constraint %arg0 <@mesh, [{}, {"y"}, {"x"}]> : tensor<1x1x1xi32>
    %1 = "stablehlo.gather"(%arg1, %0) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<1xi64>, tensor<1x1x1xi32>) -> tensor<1x1xi64>
    %2 = sdy.sharding_constraint %1 <@mesh, [{"y"}, {}]> : tensor<1x1xi64>
    return %2 : tensor<1x1xi64>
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
    [np.array([[[0]]], np.int32)] * 4,
    [np.array([4], np.int64)] * 4,
]

try:
    options = xla_client.CompileOptions()
    options.num_partitions = len(devices)
    options.device_assignment = xla_client.DeviceAssignment.create(np.arange(len(devices))[None])
    options.executable_build_options.use_spmd_partitioning = True
    options.executable_build_options.use_shardy_partitioner = True
    executable = devices[0].client.compile_and_load(MODULE, devices, options)
    done = executable.execute_sharded([place(each) for each in arguments])
    results = jax.block_until_ready(done.disassemble_into_single_device_arrays())
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
