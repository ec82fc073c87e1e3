"""A valid sharded program ends in an internal error in spmd-partitioning.

The kernel's output features are split, and the number of groups stays that of the whole.
"""

import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (4,)), ("x",))


def program(v0, v1):
    v2 = lax.conv_general_dilated(
        v0, v1, (1,), ((0, 0),), (1,), (1,), ("NCH", "OIH", "NCH"), feature_group_count=4
    )
    return (v2,)


arguments = [
    np.array([[[-1.875], [1.25], [-0.125], [-0.875]]], np.float32),
    np.array(
        [[[-0.125]], [[-0.375]], [[-1.375]], [[1.5]], [[1.125]], [[-0.375]], [[0.75]], [[1.75]]],
        np.float32,
    ),
]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program,
            in_shardings=(P(None, None, None), P(None, None, None)),
            out_shardings=(P(None, "x", None),),
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
