"""A relayout from rows to columns swaps blocks if the mesh lists its devices out of order."""

import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
mesh = dtensor.create_mesh([("x", 2)], devices=["CPU:1", "CPU:0"])


@tf.function
def program(a):
    return dtensor.relayout(a, dtensor.Layout([dtensor.UNSHARDED, "x"], mesh))


want = np.arange(4, dtype="float32").reshape(2, 2)
rows = dtensor.pack(np.split(want, 2), dtensor.Layout(["x", dtensor.UNSHARDED], mesh))
got = np.hstack(dtensor.unpack(program(rows)))
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
