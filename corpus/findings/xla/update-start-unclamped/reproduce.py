"""A sharded dynamic-update-slice silently gives wrong values after spmd-partitioning.

Each shard tests the start before it is clamped, so none takes the update for its own.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(np.reshape(jax.devices(), (2,)), ("x",))


def program(v0, v1, v2):
    v3 = lax.dynamic_update_slice_p.bind(v0, v1, v2)
    return (v3,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [np.array([-5, -4], np.int32), np.array([8], np.int32), np.array(-1, np.int32)]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P("x"), P(None), P()), out_shardings=(P("x"),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
