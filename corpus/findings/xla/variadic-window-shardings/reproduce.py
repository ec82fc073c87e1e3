"""A sharded reduce-window silently gives wrong values after spmd-partitioning.

All results are computed in the sharding of the first. If their tiles differ too, a check fails.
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


def program(v0, v1):
    def f2(v3, v4, v5, v6):
        v7 = lax.gt(v3, v5)
        v8 = lax.eq(v3, v5)
        v9 = lax.lt(v4, v6)
        v10 = lax.bitwise_and(v8, v9)
        v11 = lax.bitwise_or(v7, v10)
        v12 = lax.select(v11, v3, v5)
        v13 = lax.select(v11, v4, v6)
        return v12, v13

    v14, v15 = lax.reduce_window(
        (v0, v1),
        (np.array(-2147483648, np.int32), np.array(2147483647, np.int32)),
        lambda a, b: f2(*a, *b),
        (8, 1),
        (1, 1),
        ((7, 0), (0, 0)),
    )
    v16 = constrain(v15, P(("y", "x"), None))
    return (v14, v16)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [np.array([[0], [7], [-5], [0]], np.int32), np.array([[4], [5], [-6], [-2]], np.int32)]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(
        program,
        in_shardings=(P(None, None), P(None, None)),
        out_shardings=(P(("x", "y"), None), P(None, None)),
    )
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
