"""One training step of four experts, to which tokens travel by all-to-all."""

import devices
import tensorflow as tf
from tensorflow.experimental import dtensor

mesh = devices.mesh(x=4)
router = devices.weights([6, 4], mesh, None, None)
experts = devices.weights([4, 6, 6], mesh, "x", None, None)


@tf.function
def step(tokens: tf.Tensor) -> tf.Tensor:
    by_group = devices.layout(mesh, None, "x", None, None)
    by_expert = devices.layout(mesh, "x", None, None, None)
    with tf.GradientTape() as tape:
        gates = tf.nn.softmax(tf.einsum("gtd,de->gte", tokens, router))
        chosen = tf.one_hot(tf.argmax(gates, -1), 4)
        sent = dtensor.relayout(tf.einsum("gte,gtd->egtd", chosen, tokens), by_group)
        sent = dtensor.relayout(sent, by_expert)
        answers = dtensor.relayout(tf.tanh(tf.einsum("egtd,edf->egtf", sent, experts)), by_group)
        loss = tf.reduce_mean(tf.square(tf.einsum("gte,egtf->gtf", gates * chosen, answers)))
    router_gradient, experts_gradient = tape.gradient(loss, [router, experts])
    router.assign_sub(0.1 * router_gradient)
    experts.assign_sub(0.1 * experts_gradient)
    return loss


step(devices.normal([4, 3, 6], mesh, "x", None, None))
