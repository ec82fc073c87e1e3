"""A valid sharded program aborts the process in spmd-partitioning.

An all-to-all between two dimensions assumes that the tiles factor into the axes of the order of
devices.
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


def program(v0, v1):
    v2 = lax.dot_general(v0, v1, (((1, 0), (2, 1)), ((), ())), preferred_element_type=np.int32)
    return (v2,)


arguments = [
    np.array([[0, 7, -5], [0, -8, 1], [6, -9, -4], [8, -2, -8], [4, 8, 6], [-2, 0, -2]], np.int32),
    np.array(
        [[[4, 5, -6], [-2, -9, 3], [3, 5, -6], [-3, -5, 8], [0, 0, 2], [-4, -2, 5]]], np.int32
    ),
]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program, in_shardings=(P(("y", "x"), None), P(None, "x", "y")), out_shardings=(P(None),)
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
