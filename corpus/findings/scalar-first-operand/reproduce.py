"""`tf.where` with a scalar condition kills the process."""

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
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 4)
mesh = dtensor.create_mesh([("x", 2), ("y", 2)])


def place(value, *specs):
    return dtensor.relayout(value, dtensor.Layout([s or dtensor.UNSHARDED for s in specs], mesh))


@tf.function
def program(flag, a, b):
    return tf.where(flag, a, b)


flag = tf.constant(True)
a = tf.constant([1.0, 2.0])
b = tf.constant([3.0, 4.0])
want = program(flag, a, b).numpy()
got = program(place(flag), place(a, "x"), place(b, "y"))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
