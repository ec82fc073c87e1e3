"""A sharded convolution silently gives wrong values after spmd-partitioning.

A device whose part of a split kernel lies wholly in the padding keeps its own shard of the
input, unmasked.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (4,)), ("x",))


def program(v0, v1):
    v2 = lax.conv_general_dilated(v0, v1, (1,), ((0, 3),), (1,), (2,), ("NCH", "OIH", "NCH"))
    return (v2,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.allclose(got, want, 0.001, 0.001, equal_nan=True):
        sys.exit("wrong: the two differ")


arguments = [
    np.array([[[-1.875, 1.25, -0.125, -0.875]]], np.float32),
    np.array([[[-0.0625, -0.1875, -0.6875, 0.75]]], np.float32),
]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(
        program,
        in_shardings=(P(None, None, "x"), P(None, None, "x")),
        out_shardings=(P(None, None, None),),
    )
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
