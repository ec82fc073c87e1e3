"""A sharded convolution silently gives wrong values after spmd-partitioning.

An unevenly split kernel is reversed across the devices together with its padding.
"""

import sys

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib import xla_client

jax.config.update("jax_num_cpu_devices", 2)
devices = jax.devices()

MODULE = """
module @convolution_reversed_kernel {
  sdy.mesh @mesh = <["x"=2]>
  func.func @main(%arg0: tensor<1x2x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {"x"}]>}, %arg1: tensor<1x2x1xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"x"}, {}]>}) -> (tensor<1x1x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}, {}]>}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {stride = [1], pad = [[0, 0]], lhs_dilate = [1], rhs_dilate = [1], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x2x2xi32>, tensor<1x2x1xi32>) -> tensor<1x1x2xi32>
    return %0 : tensor<1x1x2xi32>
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
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


# By position, and then by device.
arguments = [
    [np.array([[[0], [-5]]], np.int32), np.array([[[7], [0]]], np.int32)],
    [np.array([[[4]]], np.int32), np.array([[[5]]], np.int32)],
]
expected = [
    [np.array([[[-25, 28]]], np.int32)] * 2,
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
