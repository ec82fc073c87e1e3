"""Sums that are cast to integers and added lose each shard's fraction."""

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
def program(a, b):
    return tf.cast(tf.reduce_sum(a), tf.int32) + tf.cast(tf.reduce_sum(b), tf.int32)


a = tf.constant([0.5, 0.5])
b = tf.constant([1.5, 1.5])
want = program(a, b).numpy()
got = program(place(a, "x"), place(b, "x"))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
