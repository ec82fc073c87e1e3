"""BiasAdd with channels first adds the wrong part of the bias unless the rank is 4."""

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
def program(a, bias):
    return tf.raw_ops.BiasAdd(value=a, bias=bias, data_format="NCHW")


a = tf.constant(0.0, shape=[1, 2, 2, 1, 1])
bias = tf.constant([1.0, 2.0])
want = program(a, bias).numpy()
got = program(place(a, None, "x", "y", None, None), place(bias, None))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
