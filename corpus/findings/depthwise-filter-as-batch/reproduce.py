"""A depthwise convolution uses only a part of a filter whose rows are sharded."""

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
    return tf.raw_ops.DepthwiseConv2dNative(
        input=images, filter=weights, strides=[1] * 4, padding="SAME"
    )


images = tf.constant(np.arange(4, dtype="float32").reshape(2, 2, 1, 1))
weights = tf.constant([1.0, 10.0], shape=[2, 1, 1, 1])
want = program(images, weights).numpy()
got = program(place(images, "x", None, None, None), place(weights, "x", None, None, None))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
