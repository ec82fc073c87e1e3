"""A convolution with sharded rows loses the padding of its columns."""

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
def program(images, weights):
    return tf.nn.conv2d(images, weights, 1, "SAME")


images = tf.constant(np.arange(6, dtype="float32").reshape(1, 2, 3, 1))
weights = tf.constant(1.0, shape=[1, 3, 1, 1])
want = program(images, weights).numpy()
try:
    got = program(place(images, None, "x", None, None), place(weights, None, None, None, None))
    got = place(got, *[None] * len(got.shape)).numpy()
except tf.errors.OpError as error:
    sys.exit(f"refused: {error.message}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
