"""A sharded gather silently gives wrong values after spmd-partitioning.

Data is moved by a sum with zeros, which turns -0 into +0.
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
    v2 = lax.broadcast_in_dim(np.array(1.0, np.float32), (2,), ())
    v3 = lax.gather(v0, v1, lax.GatherDimensionNumbers((), (0,), (0,)), (1,), mode="clip")
    v4 = lax.div(v2, v3)
    return (v4,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.allclose(got, want, 0.001, 0.001, equal_nan=True):
        sys.exit("wrong: the two differ")


arguments = [np.array([-0.0, -0.0], np.float32), np.array([[0], [1]], np.int32)]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P("x"), P(None, None)), out_shardings=(P(None),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
