"""A valid sharded program ends in an internal error.

The FFT after an all-gather gets its operand in a layout that the CPU's kernel does not take.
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
    v1 = lax.fft(v0, lax.FftType.IFFT, (2, 1))
    return (v1,)


arguments = [np.array([[[(-1.875 + 1.25j)], [(-0.125 - 0.875j)]]], np.complex64)]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program, in_shardings=(P(None, "x", None),), out_shardings=(P(None, None, None),)
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
