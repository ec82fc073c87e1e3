"""One training step of a transformer block, with the batch and the heads sharded."""

import devices
import tensorflow as tf

mesh = devices.mesh(batch=2, model=2)
query, key, value = (devices.weights([8, 2, 4], mesh, None, "model", None) for _ in range(3))
merge = devices.weights([2, 4, 8], mesh, "model", None, None)
widen = devices.weights([8, 16], mesh, None, "model")
narrow = devices.weights([16, 8], mesh, "model", None)


def normalize(x: tf.Tensor) -> tf.Tensor:
    centered = x - tf.reduce_mean(x, -1, keepdims=True)
    return centered * tf.math.rsqrt(tf.reduce_mean(tf.square(centered), -1, keepdims=True) + 1e-5)


@tf.function
def step(x: tf.Tensor, target: tf.Tensor) -> tf.Tensor:
    weights = [query, key, value, merge, widen, narrow]
    with tf.GradientTape() as tape:
        q, k, v = (tf.einsum("btd,dhk->bthk", x, w) for w in (query, key, value))
        attention = tf.nn.softmax(tf.einsum("bthk,bshk->bhts", q, k) / 2)
        heads = tf.einsum("bhts,bshk->bthk", attention, v)
        x = normalize(x + tf.einsum("bthk,hkd->btd", heads, merge))
        hidden = tf.nn.relu(tf.einsum("btd,df->btf", x, widen))
        x = normalize(x + tf.einsum("btf,fd->btd", hidden, narrow))
        loss = tf.reduce_mean(tf.square(x - target))
    for index, gradient in enumerate(tape.gradient(loss, weights)):
        weights[index].assign_sub(0.1 * gradient)
    return loss


step(*(devices.normal([4, 6, 8], mesh, "batch", None, None) for _ in range(2)))
