"""The cross entropy of logits that are broadcast along the classes is zero."""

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
def program(logits, labels):
    return tf.raw_ops.SoftmaxCrossEntropyWithLogits(features=logits, labels=labels).loss


logits = tf.constant([[1.0]])
labels = tf.constant([[0.25, 0.75]])
want = program(logits, labels).numpy()
got = program(place(logits, None, None), place(labels, None, "x"))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(
    0 if got.shape == want.shape and np.allclose(got, want, atol=0.01) else "wrong: the two differ"
)
