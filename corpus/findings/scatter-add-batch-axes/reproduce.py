"""TensorScatterAdd fails at run time if the second batch axis of its updates is sharded."""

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
def program(a, indices, updates):
    return tf.tensor_scatter_nd_add(a, indices, updates)


a = tf.constant([[1.0, 2.0], [3.0, 4.0]])
indices = tf.constant([[[0], [1]]])
updates = tf.constant([[[10.0, 20.0], [30.0, 40.0]]])
want = program(a, indices, updates).numpy()
try:
    got = program(
        place(a, None, None), place(indices, None, None, None), place(updates, None, "x", None)
    )
    got = place(got, *[None] * len(got.shape)).numpy()
except tf.errors.OpError as error:
    sys.exit(f"refused: {error.message}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
