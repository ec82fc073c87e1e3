"""Paddings that are computed are put around each shard."""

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
def program(a, counts):
    return tf.pad(a, tf.fill([1, 2], tf.reduce_sum(counts)))


a = tf.constant([1.0, 2.0])
counts = tf.constant([1, 0])
want = program(a, counts).numpy()
got = program(place(a, "x"), place(counts, "x"))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
