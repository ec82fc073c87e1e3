"""Saves two variables from a 2x2 mesh, and merges the shards."""

import devices
import tensorflow as tf

mesh = devices.mesh(x=2, y=2)
table, bias = devices.weights([4, 6], mesh, "y", "x"), devices.weights([6], mesh, None)


@tf.function
def save(prefix: tf.Tensor, ones: tf.Tensor) -> tf.Tensor:
    saved = tf.raw_ops.SaveV2(
        prefix=prefix,
        tensor_names=["table", "bias"],
        shape_and_slices=["", ""],
        tensors=[table, bias],
    )
    with tf.control_dependencies([saved]):
        barrier = tf.reduce_sum(ones)
    # TensorFlow 2.10 must be told the names of the shards.
    is_old = tf.__version__.startswith("2.10.")
    shards = [f"saved/step_device_{i}" for i in range(4)] if is_old else [prefix]
    with tf.control_dependencies([barrier]):
        tf.raw_ops.MergeV2Checkpoints(checkpoint_prefixes=shards, destination_prefix=prefix)
    return barrier


save(devices.shard("saved/step", mesh), devices.normal([2, 2], mesh, "x", "y"))
