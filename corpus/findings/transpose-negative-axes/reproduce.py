"""A transpose by negative axes kills the process, or fails with garbage in its message."""

import os
import signal
import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

# The rest runs in a child, so that its death can be reported.
if os.fork():
    status = os.waitstatus_to_exitcode(os.wait()[1])
    sys.exit(f"crashed: {signal.strsignal(-status)}" if status < 0 else status)

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
mesh = dtensor.create_mesh([("x", 2)])


def place(value, *specs):
    return dtensor.relayout(value, dtensor.Layout([s or dtensor.UNSHARDED for s in specs], mesh))


@tf.function
def program(a):
    return tf.raw_ops.Transpose(x=a, perm=[-1, -2])


a = tf.constant([[1.0, 2.0], [3.0, 4.0]])
want = program(a).numpy()
try:
    got = program(place(a, None, None))
    got = place(got, *[None] * len(got.shape)).numpy()
except (tf.errors.OpError, UnicodeDecodeError) as error:
    sys.exit(f"refused: {error}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
