"""A valid sharded program aborts the process in spmd-partitioning.

A scatter of several arrays whose updates are sharded differently is handled as one of a single
array.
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
module @variadic_scatter_shardings {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @main(%arg0: tensor<2x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg1: tensor<2x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg2: tensor<2x1xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}, %arg3: tensor<2x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}, %arg4: tensor<2x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) -> (tensor<2x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>}) {
    %0:2 = "stablehlo.scatter"(%arg0, %arg1, %arg2, %arg3, %arg4) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<i32>, %arg6: tensor<i32>, %arg7: tensor<i32>, %arg8: tensor<i32>):
      %1 = stablehlo.add %arg5, %arg7 : tensor<i32>
      %2 = stablehlo.maximum %arg6, %arg8 : tensor<i32>
      stablehlo.return %1, %2 : tensor<i32>, tensor<i32>
    }) : (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x1xi32>, tensor<2x2xi32>, tensor<2x2xi32>) -> (tensor<2x2xi32>, tensor<2x2xi32>)
    return %0#1 : tensor<2x2xi32>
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
    [np.array([[0, 7], [-5, 0]], np.int32)] * 4,
    [np.array([[4, 5], [-6, -2]], np.int32)] * 4,
    [np.array([[1]], np.int32)] * 4,
    [np.array([[9, 7], [5, -4]], np.int32)] * 4,
    [
        np.array([[-2, -9]], np.int32),
        np.array([[-2, -9]], np.int32),
        np.array([[7, 8]], np.int32),
        np.array([[7, 8]], np.int32),
    ],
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
