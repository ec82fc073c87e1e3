"""An optimizer op applies the wrong part of a gradient that has another layout."""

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
def program(weights, gradient):
    tf.raw_ops.ResourceApplyGradientDescent(var=weights.handle, alpha=1.0, delta=gradient)
    return weights.read_value()


weights = tf.constant([1.0, 2.0])
gradient = tf.constant([10.0, 20.0])
want = program(tf.Variable(weights), gradient).numpy()
got = program(dtensor.DVariable(place(weights, "x")), place(gradient, "y"))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
