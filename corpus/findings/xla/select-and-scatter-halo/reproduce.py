"""A sharded select-and-scatter silently gives wrong values after spmd-partitioning.

The first shard gets a left halo, which is not masked, and its result is cut out as if it had
none.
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
    v2 = lax.select_and_scatter_add_p.bind(
        v1, v0, select_prim=lax.ge_p, window_dimensions=(3,), window_strides=(1,), padding=((0, 0),)
    )
    return (v2,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.allclose(got, want, 0.001, 0.001, equal_nan=True):
        sys.exit("wrong: the two differ")


arguments = [
    np.array([-1.875, 1.25, -0.125, -0.875], np.float32),
    np.array([-0.125, -0.375], np.float32),
]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(program, in_shardings=(P("x"), P("x")), out_shardings=(P("x"),))
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
