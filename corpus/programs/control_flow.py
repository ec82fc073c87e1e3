"""A loop, a conditional, dropout and a folded argument, all of which TensorFlow gets right."""

import devices
import tensorflow as tf

mesh = devices.mesh(x=2)


@tf.function
def iterate(a: tf.Tensor, rate: tf.Tensor) -> tf.Tensor:
    _, a = tf.while_loop(lambda i, _: i < 3, lambda i, b: (i + 1, tf.tanh(b / 3 + rate)), (0, a))
    noise = tf.random.stateless_uniform(a.shape, seed=tf.cast([rate * 10, 2], tf.int32))
    a = tf.where(noise < 0.75, a, 0.0)
    return tf.cond(tf.reduce_sum(a) > 0, lambda: a * 2, lambda: -a)


iterate(devices.normal([8, 4], mesh, "x", None), devices.shard(tf.constant(0.3), mesh))
