"""A sharded dynamic-slice silently gives wrong values after algsimp.

Two dynamic slices become one, whose start is not clamped as theirs were. The partitioner makes
the second.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(np.reshape(jax.devices(), (2,)), ("x",))


def program(v0, v1):
    v2 = lax.dynamic_slice_p.bind(v0, v1, slice_sizes=(4,))
    return (v2,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [np.array([62, 6, 15, 84, 50, 76], np.int32), np.array(3, np.int32)]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P(None), P()), out_shardings=(P("x"),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
