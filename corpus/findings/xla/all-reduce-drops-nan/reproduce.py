"""A sharded program silently gives wrong values.

Every stage is right. The CPU's all-reduce passes over a NaN in a maximum or a minimum.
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
    v1 = lax.reduce(v0, np.array(-np.inf, np.float32), lax.max, (0,))
    return (v1,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.allclose(got, want, 0.001, 0.001, equal_nan=True):
        sys.exit("wrong: the two differ")


arguments = [np.array([-1.875, np.nan], np.float32)]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P("x"),), out_shardings=(P(),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
