"""A relayout that moves one sharding and also changes another does only the first."""

import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 8)
mesh = dtensor.create_mesh([("x", 2), ("y", 2), ("z", 2)])


def place(value, *specs):
    return dtensor.relayout(value, dtensor.Layout([s or dtensor.UNSHARDED for s in specs], mesh))


@tf.function
def program(place, a):
    return place(a, None, "x", "y")


a = tf.constant(np.arange(8, dtype="float32").reshape(2, 2, 2))
want = program(lambda value, *_: value, a).numpy()
got = program(place, place(a, "y", "z", None))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
