"""One Adam step of a two-layer classifier, with the batch and the hidden units sharded.

TensorFlow combines its all-reduces, and so reads the moments before it has updated them.
"""

import devices
import tensorflow as tf

mesh = devices.mesh(batch=2, model=2)
shapes = [([6, 8], (None, "model")), ([8], ("model",)), ([8, 4], ("model", None))]
weights, means, squares = (
    [devices.weights(shape, mesh, *specs) for shape, specs in shapes] for _ in range(3)
)


@tf.function
def step(x: tf.Tensor, labels: tf.Tensor) -> tf.Tensor:
    with tf.GradientTape() as tape:
        logits = tf.nn.relu(x @ weights[0] + weights[1]) @ weights[2]
        loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits))
    for index, gradient in enumerate(tape.gradient(loss, weights)):
        mean = means[index].assign(0.9 * means[index] + 0.1 * gradient)
        square = squares[index].assign(0.999 * squares[index] + 0.001 * tf.square(gradient))
        weights[index].assign_sub(0.01 * mean / (tf.sqrt(square) + 1e-7))
    return loss


step(devices.normal([8, 6], mesh, "batch", None), devices.indices([8], 4, mesh, "batch"))
