"""Conv2DBackpropInput halves the height if it is given only height and width."""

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
def program(weights, gradient):
    return tf.raw_ops.Conv2DBackpropInput(
        input_sizes=[2, 1], filter=weights, out_backprop=gradient, strides=[1] * 4, padding="SAME"
    )


weights = tf.constant(2.0, shape=[1, 1, 1, 1])
gradient = tf.constant(np.arange(4, dtype="float32").reshape(2, 2, 1, 1))
want = program(weights, gradient).numpy()
try:
    got = program(place(weights, None, None, None, None), place(gradient, "x", None, None, None))
    got = place(got, *[None] * len(got.shape)).numpy()
except tf.errors.OpError as error:
    sys.exit(f"refused: {error.message}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
