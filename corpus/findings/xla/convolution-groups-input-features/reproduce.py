"""A valid sharded program aborts the process in spmd-partitioning.

The input features of a grouped kernel are split as if there were one group.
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
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("x", "y"))


def program(v0, v1):
    v2 = lax.conv_general_dilated(
        v0, v1, (1,), ((0, 0),), (1,), (1,), ("NCH", "OIH", "NCH"), feature_group_count=3
    )
    return (v2,)


arguments = [
    np.array([[[-1.875], [1.25], [-0.125], [-0.875], [-0.25], [-1.875]]], np.float32),
    np.array(
        [
            [[-0.0625], [-0.1875]],
            [[-0.6875], [0.75]],
            [[0.5625], [-0.1875]],
            [[0.375], [0.875]],
            [[0.1875], [-0.5]],
            [[0.6875], [0.125]],
        ],
        np.float32,
    ),
]

try:
    with jax.set_mesh(mesh):
        step = jax.jit(
            program,
            in_shardings=(P(None, None, None), P("x", "y", None)),
            out_shardings=(P(None, "x", None),),
        )
        results = jax.block_until_ready(step(*arguments))
except jax.errors.JaxRuntimeError as error:
    sys.exit(f"refused: {error}")
print("XLA has compiled and run the program")
