"""Reads a variable after updating it. TensorFlow 2.19 moves the read above the update."""

import devices
import tensorflow as tf

mesh = devices.mesh(x=2)
low, high = devices.weights([3], mesh, None), devices.weights([3], mesh, None)


@tf.function
def track(a: tf.Tensor) -> tf.Tensor:
    new_low = low.assign(low / 2 + tf.reduce_sum(a, 0))
    new_high = high.assign(high / 2 + tf.reduce_sum(tf.abs(a), 0))
    return a * new_low + new_high


track(devices.normal([4, 3], mesh, "x", None))
