"""Sums, asks another mesh, and sums the answer. TensorFlow 2.19 merges the sums, and hangs."""

import devices
import tensorflow as tf
from tensorflow.experimental import dtensor

here, there = devices.mesh(x=2), devices.mesh(first_device=2, x=2)


@tf.function
def ask(a: tf.Tensor) -> tf.Tensor:
    question = dtensor.relayout(tf.reduce_sum(a, 0), devices.layout(there, None))
    answer = dtensor.relayout(tf.tanh(question), devices.layout(here, None))
    return tf.reduce_sum(a * answer, 0)


ask(devices.normal([4, 3], here, "x", None))
