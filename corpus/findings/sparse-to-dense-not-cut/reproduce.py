"""Each shard of a sharded SparseToDense has the size of the whole result."""

import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
mesh = dtensor.create_mesh([("x", 2)])


def place(value, *specs):
    return dtensor.relayout(value, dtensor.Layout([s or dtensor.UNSHARDED for s in specs], mesh))


@tf.function
def program(place, values):
    return place(
        tf.raw_ops.SparseToDense(
            sparse_indices=[0, 3], output_shape=[4], sparse_values=values, default_value=0.0
        ),
        "x",
    )


values = tf.constant([1.0, 2.0])
want = program(lambda value, *_: value, values).numpy()
got = program(place, place(values, "x"))
got = np.concatenate([shard.numpy() for shard in dtensor.unpack(got)])
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
