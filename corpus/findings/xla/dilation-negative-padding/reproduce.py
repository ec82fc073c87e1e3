"""A valid sharded program aborts the process in spmd-partitioning.

The offsets on a dilated operand assume that its low padding is not negative.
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
mesh = Mesh(np.reshape(jax.devices(), (2,)), ("x",))


def program(v0):
    v1 = lax.reduce_window(v0, np.array(0, np.int32), lax.add, (1,), (1,), ((-1, 0),), (2,), (1,))
    return (v1,)


arguments = [np.array([0, 7], np.int32)]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(program, in_shardings=(P("x"),), out_shardings=(P("x"),))
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
