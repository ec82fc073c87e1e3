"""A valid sharded program ends in an internal error in spmd-partitioning.

The bounds of each shard of the operand are broadcast to a whole index vector, though that is
split.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("x", "y"))


def program(v0, v1):
    v2 = lax.gather(v0, v1, lax.GatherDimensionNumbers((1,), (0,), (1, 0)), (1, 2), mode="clip")
    return (v2,)


arguments = [np.array([[0, 7], [-5, 0]], np.int32), np.array([[0, 0]], np.int32)]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program, in_shardings=(P("x", None), P(None, "x")), out_shardings=(P(None, None),)
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
