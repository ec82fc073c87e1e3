"""A sharded scatter silently gives wrong values after shardy-xla.

The result stays split over a mesh axis, and is then summed over that same axis.
"""

import sys

import jax
import numpy as np
from jax.sharding import AxisType, Mesh
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("x", "y"), (AxisType.Explicit,) * 2)
rows = np.array([[1, 0], [1, 1]], np.int32)
weights = np.array([[1, 2], [4, 8]], np.float32)


def lookup(table, rows):
    return table.at[rows].get(out_sharding=P("x", "y"))


@jax.jit
def program(table, rows, weights):
    # The transpose of a lookup in a reduced table is an unreduced scatter.
    _, transpose = jax.vjp(lambda table: lookup(table, rows), table)
    return jax.reshard(transpose(weights)[0], P("y"))


want = np.zeros(2, np.float32)
np.add.at(want, rows, weights)
with jax.set_mesh(mesh):
    table = jax.reshard(jax.device_put(np.zeros(2, np.float32), P("y")), P("y", reduced={"x"}))
    got = np.asarray(program(table, *jax.device_put((rows, weights), P("x", "y"))))
print(f"{got.tolist()}, expected {want.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
