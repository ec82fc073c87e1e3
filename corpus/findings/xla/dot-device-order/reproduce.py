"""A sharded dot silently gives wrong values after spmd-partitioning.

The result is taken to lie in the operands' order of devices, though its sharding lists them in
another.
"""

import sys

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib import xla_client

jax.config.update("jax_num_cpu_devices", 6)
devices = jax.devices()

MODULE = """
module @dot_device_order {
  sdy.mesh @mesh = <["x"=2, "y"=3]>
  sdy.mesh @mesh1 = <["x"=2, "y"=3], device_ids=[0, 2, 1, 3, 5, 4]>
  func.func @main(%arg0: tensor<2x2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}, %arg1: tensor<2x3xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}, {}]>}) -> (tensor<2x3xi32> {sdy.sharding = #sdy.sharding<@mesh1, [{"x"}, {"y"}]>}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x2xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
    return %0 : tensor<2x3xi32>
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
    [
        np.array([[0, 7]], np.int32),
        np.array([[0, 7]], np.int32),
        np.array([[0, 7]], np.int32),
        np.array([[-5, 0]], np.int32),
        np.array([[-5, 0]], np.int32),
        np.array([[-5, 0]], np.int32),
    ],
    [
        np.array([[4, 5, -6]], np.int32),
        np.array([[4, 5, -6]], np.int32),
        np.array([[4, 5, -6]], np.int32),
        np.array([[-2, -9, 3]], np.int32),
        np.array([[-2, -9, 3]], np.int32),
        np.array([[-2, -9, 3]], np.int32),
    ],
]
expected = [
    [
        np.array([[10]], np.int32),
        np.array([[-15]], np.int32),
        np.array([[45]], np.int32),
        np.array([[28]], np.int32),
        np.array([[-42]], np.int32),
        np.array([[35]], np.int32),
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
