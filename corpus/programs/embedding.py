"""One training step of a table that is sharded by its rows, and tied to the output layer."""

import devices
import tensorflow as tf

mesh = devices.mesh(batch=2, vocab=2)
table = devices.weights([12, 4], mesh, "vocab", None)


@tf.function
def step(words: tf.Tensor, labels: tf.Tensor) -> tf.Tensor:
    rows = table.read_value()
    with tf.GradientTape() as tape:
        tape.watch(rows)
        logits = tf.matmul(tf.reduce_mean(tf.gather(rows, words), 1), rows, transpose_b=True)
        loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits))
    table.assign_sub(0.1 * tf.convert_to_tensor(tape.gradient(loss, rows)))
    return loss


step(devices.indices([4, 3], 12, mesh, "batch", None), devices.indices([4], 12, mesh, "batch"))
