"""A valid sharded program aborts the process in spmd-partitioning.

A slice that takes only padding is merged with its pad into one that crops more than the operand
has.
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

jax.config.update("jax_num_cpu_devices", 3)
mesh = Mesh(np.reshape(jax.devices(), (3,)), ("x",))


def constrain(x, spec):
    is_sharded = not jax.sharding.get_abstract_mesh().empty
    return lax.with_sharding_constraint(x, spec) if is_sharded else x


def program():
    v0 = lax.broadcast_in_dim(np.array(9.0, np.float32), (1, 2, 2), ())
    v1 = lax.pad(v0, np.array(7.0, np.float32), [(0, 0, 0), (3, 0, 0), (0, 0, 0)])
    v2 = constrain(v1, P(None, "x", None))
    v3 = lax.slice(v2, (0, 0, 0), (1, 2, 2), (1, 1, 1))
    return (v3,)


arguments = []

try:
    with jax.set_mesh(mesh):
        step = jax.jit(program, in_shardings=None, out_shardings=(P(None, None, None),))
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
