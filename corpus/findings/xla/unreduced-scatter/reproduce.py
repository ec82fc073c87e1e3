"""A sharded scatter silently gives wrong values after shardy-xla.

The result stays split over a mesh axis, and is then summed over that same axis.
"""

import sys

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib import xla_client

jax.config.update("jax_num_cpu_devices", 4)
devices = jax.devices()

MODULE = """
module @unreduced_scatter {
  sdy.mesh @mesh = <["x"=2, "y"=2]>
  func.func @main(%arg0: tensor<2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}, %arg1: tensor<2x2x1xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}, {}]>}, %arg2: tensor<2x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {"y"}]>}) -> (tensor<2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"y"}]>}) {
    %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      %3 = stablehlo.add %arg3, %arg4 : tensor<f32>
      stablehlo.return %3 : tensor<f32>
    }) : (tensor<2xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>) -> tensor<2xf32>
    %1 = sdy.sharding_constraint %0 <@mesh, [{"y"}], unreduced={"x"}> : tensor<2xf32>
    %2 = sdy.sharding_constraint %1 <@mesh, [{"y"}]> : tensor<2xf32>
    return %2 : tensor<2xf32>
  }
}
"""  # noqa: E501


def place(buffers):
    """The executable takes whatever buffer each device holds."""
    anywhere = NamedSharding(Mesh(devices, "x"), P())
    shards = [jax.device_put(*pair) for pair in zip(buffers, devices, strict=True)]
    return jax.make_array_from_single_device_arrays(buffers[0].shape, anywhere, shards)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.allclose(got, want, 0.001, 0.001, equal_nan=True):
        sys.exit("wrong: the two differ")


# By position, and then by device.
arguments = [
    [np.array([-1.875, 1.25], np.float32)] * 4,
    [np.array([[[0]]], np.int32)] * 4,
    [
        np.array([[0.25]], np.float32),
        np.array([[-1.125]], np.float32),
        np.array([[-0.875]], np.float32),
        np.array([[1.875]], np.float32),
    ],
]
expected = [
    [
        np.array([-1.75], np.float32),
        np.array([1.25], np.float32),
        np.array([-1.75], np.float32),
        np.array([1.25], np.float32),
    ],
]

options = xla_client.CompileOptions()
options.num_partitions = len(devices)
options.device_assignment = xla_client.DeviceAssignment.create(np.arange(len(devices))[None])
options.executable_build_options.use_spmd_partitioning = True
options.executable_build_options.use_shardy_partitioner = True
executable = devices[0].client.compile_and_load(MODULE, devices, options)
done = executable.execute_sharded([place(each) for each in arguments])
results = jax.block_until_ready(done.disassemble_into_single_device_arrays())
for shards, wanted in zip(results, expected, strict=True):
    for device, shard, want in zip(devices, shards, wanted, strict=True):
        check(device, np.asarray(shard)[tuple(map(slice, want.shape))], want)
