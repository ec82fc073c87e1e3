"""A valid sharded program aborts the process in spmd-partitioning.

Unevenly split indices of any type are padded with an int32.
"""

import os
import signal
import sys

import jax
import numpy as np
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

# XLA takes its process with it, so a child does the work.
if child := os.fork():
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status == -signal.SIGALRM:
        sys.exit("hung: no answer in a minute")
    sys.exit(f"crashed: {signal.Signals(-status).name}" if status < 0 else status)
signal.alarm(60)

jax.config.update("jax_num_cpu_devices", 2)
jax.config.update("jax_enable_x64", True)
mesh = Mesh(np.reshape(jax.devices(), (2,)), ("x",))


def constrain(x, spec):
    is_sharded = not jax.sharding.get_abstract_mesh().empty
    return lax.with_sharding_constraint(x, spec) if is_sharded else x


def program(v0, v1, v2):
    v3 = constrain(v1, P("x", None))
    v4 = lax.scatter_add(v0, v3, v2, lax.ScatterDimensionNumbers((), (0,), (0,)), mode="drop")
    return (v4,)


arguments = [
    np.array([0, 7], np.int32),
    np.array([[0], [0], [0]], np.int64),
    np.array([9, 0, 7], np.int32),
]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program, in_shardings=(P(None), P(None, None), P(None)), out_shardings=(P(None),)
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
