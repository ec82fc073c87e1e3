"""A valid sharded program aborts the process in spmd-partitioning.

The resharding cuts the tiles of a dimension into a factor that its mesh axes cannot be sliced
into.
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

jax.config.update("jax_num_cpu_devices", 6)
mesh = Mesh(np.reshape(jax.devices(), (2, 3)), ("x", "y"))


def constrain(x, spec):
    is_sharded = not jax.sharding.get_abstract_mesh().empty
    return lax.with_sharding_constraint(x, spec) if is_sharded else x


def program(v0):
    v1 = lax.neg(v0)
    v2 = constrain(v1, P(None, "x"))
    return (v2,)


arguments = [np.array([[0, 7], [-5, 0], [-8, 1], [6, -9], [-4, 8], [-2, -8]], np.int32)]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(program, in_shardings=(P(None, "x"),), out_shardings=(P(("x", "y"), None),))
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
