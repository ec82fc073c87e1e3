"""A stack whose new axis is to be sharded does not compile."""

import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
mesh = dtensor.create_mesh([("x", 2)])


def place(value, *specs):
    return dtensor.relayout(value, dtensor.Layout([s or dtensor.UNSHARDED for s in specs], mesh))


@tf.function
def program(place, a, b):
    return place(tf.stack([a, b]), "x")


a = tf.constant(1.0)
b = tf.constant(2.0)
want = program(lambda value, *_: value, a, b).numpy()
try:
    got = program(place, place(a), place(b))
    got = place(got, *[None] * len(got.shape)).numpy()
except tf.errors.OpError as error:
    sys.exit(f"refused: {error.message}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
