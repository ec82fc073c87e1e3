"""A sharded pad silently gives wrong values after spmd-partitioning.

The op on each shard lacks the low padding that the offset of the slice after it assumes. With
other sizes a check fails.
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
    v1 = lax.pad(v0, np.array(0, np.int32), [(0, 1, 1)])
    return (v1,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [np.array([0, 7, -5, 0, -8], np.int32)]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P(None),), out_shardings=(P("x"),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
