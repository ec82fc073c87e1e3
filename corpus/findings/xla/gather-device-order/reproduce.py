"""A sharded gather silently gives wrong values after spmd-partitioning.

A split index vector is put together within groups of devices that differ from those of the
operand.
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
module @gather_device_order {
  sdy.mesh @mesh = <["x"=4]>
  sdy.mesh @mesh1 = <["x"=2, "y"=2], device_ids=[1, 2, 0, 3]>
  func.func @main(%arg0: tensor<2x1xf16> {sdy.sharding = #sdy.sharding<@mesh1, [{"x"}, {}]>}) -> (tensor<1xf16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}) {
    %c = stablehlo.constant dense<5> : tensor<1xi32>
    %0 = sdy.sharding_constraint %c <@mesh, [{"x"}]> : tensor<1xi32>
    %1 = "stablehlo.gather"(%arg0, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1>}> : (tensor<2x1xf16>, tensor<1xi32>) -> tensor<1xf16>
    return %1 : tensor<1xf16>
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
    if not np.allclose(got, want, 0.05, 0.05, equal_nan=True):
        sys.exit("wrong: the two differ")


# By position, and then by device.
arguments = [
    [
        np.array([[1.25]], np.float16),
        np.array([[-1.875]], np.float16),
        np.array([[-1.875]], np.float16),
        np.array([[1.25]], np.float16),
    ],
]
expected = [
    [np.array([1.25], np.float16)] * 4,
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
