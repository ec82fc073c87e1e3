"""MaxPoolGradGrad gives zeros if its gradient has to change its layout."""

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
def program(a, b):
    window = {"ksize": [1] * 4, "strides": [1] * 4, "padding": "SAME"}
    pooled = tf.raw_ops.MaxPool(input=a, **window)
    return tf.raw_ops.MaxPoolGradGrad(orig_input=a, orig_output=pooled, grad=b, **window)


a = tf.constant([1.0, 2.0], shape=[2, 1, 1, 1])
b = tf.constant([10.0, 20.0], shape=[2, 1, 1, 1])
want = program(a, b).numpy()
got = program(place(a, "x", None, None, None), place(b, "y", None, None, None))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
