"""A valid sharded program ends in an internal error in spmd-partitioning.

Negative padding crops the shard that the operand's other users take too.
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
    v1 = lax.pad(v0, np.array(0, np.int32), [(0, -1, 0)])
    v2 = lax.concatenate([v0, v1], 0)
    return (v2,)


arguments = [np.array([0, 7], np.int32)]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(program, in_shardings=(P("x"),), out_shardings=(P(None),))
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
