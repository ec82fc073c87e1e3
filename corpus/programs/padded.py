"""Pads a sharded axis, which TensorFlow 2.19 refuses."""

import devices
import tensorflow as tf


@tf.function
def pad(a: tf.Tensor) -> tf.Tensor:
    return tf.pad(a, [[1, 1], [2, 0]])


pad(devices.normal([4, 4], devices.mesh(x=2, y=2), "x", "y"))
