"""OnesLike of uint32 gives zeros in a `tf.function`, on DTensor or not."""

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
def program(a):
    return tf.raw_ops.OnesLike(x=a)


a = tf.constant([5, 6], tf.uint32)
want = program.python_function(a).numpy()
got = program(place(a, None))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
