"""Two convolutions and a pooling over images that are sharded by batch and by height."""

import devices
import tensorflow as tf

mesh = devices.mesh(batch=2, rows=2)
first = devices.weights([3, 3, 2, 4], mesh, None, None, None, None)
second = devices.weights([3, 3, 4, 2], mesh, None, None, None, None)


@tf.function
def features(images: tf.Tensor) -> tf.Tensor:
    hidden = tf.nn.max_pool2d(tf.nn.relu(tf.nn.conv2d(images, first, 1, "SAME")), 2, 2, "VALID")
    return tf.reduce_mean(tf.nn.conv2d(hidden, second, 1, "SAME"), [1, 2])


features(devices.normal([2, 8, 6, 2], mesh, "batch", "rows", None, None))
