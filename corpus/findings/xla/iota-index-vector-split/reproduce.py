"""A valid sharded program ends in an internal error in spmd-partitioning.

The offsets for an iota among the indices are built for the whole index vector, though that is
split.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
jax.config.update("jax_use_shardy_partitioner", False)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("x", "y"))


def constrain(x, spec):
    is_sharded = not jax.sharding.get_abstract_mesh().empty
    return lax.with_sharding_constraint(x, spec) if is_sharded else x


def program(v0, v1, v2):
    v3 = lax.broadcasted_iota(np.int32, (2, 2, 1), 0)
    v4 = lax.concatenate([v3, v1], 2)
    v5 = constrain(v4, P("x", None, "y"))
    v6 = lax.scatter_add(v0, v5, v2, lax.ScatterDimensionNumbers((), (0, 1), (0, 1)), mode="drop")
    return (v6,)


arguments = [
    np.array([[0, 7], [-5, 0]], np.int32),
    np.array([[[0], [0]], [[0], [0]]], np.int32),
    np.array([[9, 0], [7, -7]], np.int32),
]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program,
            in_shardings=(P(None, None), P(None, None, None), P(None, None)),
            out_shardings=(P(None, None),),
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
