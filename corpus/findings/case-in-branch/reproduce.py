"""A `tf.switch_case` with two results inside a `tf.cond` mostly kills the process."""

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
def program(a, flag, index):
    def inner():
        first, second = tf.switch_case(index, [lambda: (a, -a), lambda: (-a, a)])
        return first * second

    return tf.cond(flag, inner, lambda: a)


a = tf.constant([1.0, 2.0])
flag = tf.constant(True)
index = tf.constant(0)
want = program(a, flag, index).numpy()
try:
    got = program(place(a, "x"), place(flag), place(index))
    got = place(got, *[None] * len(got.shape)).numpy()
except tf.errors.OpError as error:
    sys.exit(f"refused: {error}")
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
