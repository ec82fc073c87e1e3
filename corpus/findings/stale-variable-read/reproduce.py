"""A variable that was just assigned a sum is read with its old value.

TensorFlow orders the ops by the names of the arguments: with other names, the fault may not show.
"""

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
def program(count, mask, values):
    count.assign(tf.reduce_sum(mask))
    return tf.reduce_sum(values) / count


count = tf.constant(1.0)
mask = tf.constant([1.0, 1.0])
values = tf.constant([10.0, 20.0])
want = program(tf.Variable(count), mask, values).numpy()
got = program(dtensor.DVariable(place(count)), place(mask, "x"), place(values, "x"))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
