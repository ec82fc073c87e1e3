"""A gather from a variable with `batch_dims` does not compile."""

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
def program(table, indices):
    return tf.raw_ops.ResourceGather(
        resource=table.handle, indices=indices, dtype=tf.float32, batch_dims=1
    )


table = tf.constant([[1.0, 2.0], [3.0, 4.0]])
indices = tf.constant([[1, 1], [0, 1]])
want = program(tf.Variable(table), indices).numpy()
try:
    got = program(dtensor.DVariable(place(table, None, "x")), place(indices, None, None))
    got = place(got, *[None] * len(got.shape)).numpy()
except tf.errors.OpError as error:
    sys.exit(f"refused: {error.message}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
