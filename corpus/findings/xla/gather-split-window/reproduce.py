"""A valid sharded program ends in an internal error in spmd-partitioning.

The result is split along the window as the operand is, and is then resharded as if it held the
whole window.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 8)
mesh = Mesh(np.reshape(jax.devices(), (2, 4)), ("x", "y"))


def program(v0, v1):
    v2 = lax.gather(
        v0, v1[..., None], lax.GatherDimensionNumbers((2, 3), (), (0,)), (1, 2), mode="clip"
    )
    return (v2,)


arguments = [
    np.array([[-1.875, 1.25], [-0.125, -0.875]], np.float32),
    np.array([[0], [0], [0], [0]], np.int32),
]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program,
            in_shardings=(P(None, "x"), P("x", None)),
            out_shardings=(P("y", None, None, None),),
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
