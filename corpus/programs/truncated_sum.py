"""Casts a sum to integers. TensorFlow 2.19 casts each partial sum."""

import devices
import tensorflow as tf


@tf.function
def count(a: tf.Tensor) -> tf.Tensor:
    return tf.cast(tf.reduce_sum(a, 0), tf.int32) + 1


count(devices.normal([4, 3], devices.mesh(x=2), "x", None))
