"""A sharded pad silently gives wrong values after spmd-partitioning.

A halo exchange is reused for another op with the same window, though its padding value differs.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(np.reshape(jax.devices(), (2,)), ("x",))


def program(v0):
    v1 = lax.pad(v0, np.array(3, np.int32), [(1, 1, 0)])
    v2 = lax.pad(v0, np.array(4, np.int32), [(1, 1, 0)])
    return (v1, v2)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [np.array([0, 7, -5, 0, -8, 1, 6, -9, -4, 8], np.int32)]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P("x"),), out_shardings=(P("x"), P("x")))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
