"""Divides by a gathered vector. TensorFlow 2.19 gathers by adding zeros, which loses a -0."""

import devices
import tensorflow as tf
from tensorflow.experimental import dtensor

mesh = devices.mesh(x=2)


@tf.function
def invert(a: tf.Tensor) -> tf.Tensor:
    return tf.math.reciprocal(dtensor.relayout(a, devices.layout(mesh, None)))


invert(devices.normal([8], mesh, "x"))
