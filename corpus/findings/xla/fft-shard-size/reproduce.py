"""A valid sharded program aborts the process in spmd-partitioning.

The distributed FFT is chosen although a shard's size is no multiple of the number of devices.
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

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (4,)), ("x",))


def program(v0):
    v1 = lax.fft(v0, lax.FftType.FFT, (4,))
    return (v1,)


arguments = [
    np.array(
        [[[(-1.875 + 1.25j), (-0.125 - 0.875j), (-0.25 - 1.875j), (-0.125 - 1.625j)]]], np.complex64
    )
]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program, in_shardings=(P(None, None, "x"),), out_shardings=(P(None, None, None),)
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
