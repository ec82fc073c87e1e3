"""A sharded scatter silently gives wrong values after spmd-partitioning.

The padding of unevenly split indices and updates is scattered like real ones.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("x", "y"))


def constrain(x, spec):
    is_sharded = not jax.sharding.get_abstract_mesh().empty
    return lax.with_sharding_constraint(x, spec) if is_sharded else x


def program(v0, v1, v2):
    v3 = constrain(v2, P("x"))
    v4 = lax.scatter_mul(v0, v1, v3, lax.ScatterDimensionNumbers((), (0,), (0,)), mode="drop")
    return (v4,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [
    np.array([-4, -7], np.int32),
    np.array([[0], [1], [1]], np.int32),
    np.array([-7, -5, -2], np.int32),
]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P("x"), P(None, None), P(None)), out_shardings=(P(None),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
