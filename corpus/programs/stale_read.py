"""Reads a variable after updating it. TensorFlow 2.19 moves the read above the update."""

import devices
import tensorflow as tf

mesh = devices.mesh(x=2)
low, high = devices.weights([3], mesh, None), devices.weights([3], mesh, None)


@tf.function
def track(a: tf.Tensor) -> tf.Tensor:
    low.assign_add(tf.reduce_sum(a, 0))
    high.assign_add(tf.reduce_sum(a * a, 0))
    return a * low + high


track(devices.normal([4, 3], mesh, "x", None))
