"""GatherNd fails at run time on an index that it was told to ignore."""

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
def program(a, indices):
    return tf.raw_ops.GatherNd(params=a, indices=indices, bad_indices_policy="IGNORE")


a = tf.constant([1.0, 2.0])
indices = tf.constant([[1], [9]])
want = program(a, indices).numpy()
try:
    got = program(place(a, "x"), place(indices, "x", None))
    got = place(got, *[None] * len(got.shape)).numpy()
except tf.errors.OpError as error:
    sys.exit(f"refused: {error.message}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
