"""A valid sharded program aborts the process in spmd-partitioning.

Indices of 8 or 16 bits cannot be clamped, and there is no fall-back.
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


def program(v0, v1):
    v2 = lax.gather(v0, v1, lax.GatherDimensionNumbers((), (0,), (0,)), (1,), mode="clip")
    return (v2,)


arguments = [np.array([0, 7], np.int32), np.array([[0]], np.uint8)]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(program, in_shardings=(P("x"), P(None, None)), out_shardings=(P(None),))
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
