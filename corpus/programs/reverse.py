"""Reverses a sharded vector. TensorFlow 2.19 reverses each shard in place."""

import devices
import tensorflow as tf


@tf.function
def reverse(a: tf.Tensor) -> tf.Tensor:
    return a[::-1]


print(reverse(devices.shard([1.0, 2.0, 3.0, 4.0], devices.mesh(x=2), "x")))
