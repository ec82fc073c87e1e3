"""A sharded scatter silently gives wrong values after spmd-partitioning.

Only device 0 keeps the operand and the others start from the identity, though the partial
results are combined in several groups.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("x", "y"))


def program(v0, v1, v2):
    v3 = lax.scatter_add(v0, v1, v2, lax.ScatterDimensionNumbers((), (0, 1), (0, 1)), mode="drop")
    return (v3,)


def check(device, got, want):
    print(f"{device}: {got.tolist()}, expected {want.tolist()}")
    if not np.array_equal(got, want):
        sys.exit("wrong: the two differ")


arguments = [
    np.array([[0, 7], [-5, 0]], np.int32),
    np.array([[0, 0], [0, 0]], np.int32),
    np.array([9, 0], np.int32),
]
# One op at a time, on one device.
expected = program(*arguments)

with jax.set_mesh(mesh):
    step = jax.jit(
        program, in_shardings=(P(None, None), P("x", "y"), P("x")), out_shardings=(P(None, None),)
    )
    results = jax.block_until_ready(step(*arguments))
for result, whole in zip(results, expected, strict=True):
    for shard in result.addressable_shards:
        check(shard.device, np.asarray(shard.data), np.asarray(whole)[shard.index])
