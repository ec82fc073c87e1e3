"""Select with a vector as its condition picks by column, not by row."""

import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 4)
mesh = dtensor.create_mesh([("x", 2), ("y", 2)])


def place(value, *specs):
    return dtensor.relayout(value, dtensor.Layout([s or dtensor.UNSHARDED for s in specs], mesh))


@tf.function
def program(rows, a, b):
    return tf.raw_ops.Select(condition=rows, x=a, y=b)


rows = tf.constant([True, False])
a = tf.constant([[1.0, 2.0], [3.0, 4.0]])
b = tf.constant([[10.0, 20.0], [30.0, 40.0]])
want = program(rows, a, b).numpy()
got = program(place(rows, "x"), place(a, "x", "y"), place(b, "x", "y"))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
