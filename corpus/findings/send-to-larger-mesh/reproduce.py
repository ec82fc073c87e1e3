"""A tensor that is sent to a mesh with more devices never arrives."""

import os
import signal
import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

# The rest runs in a child, which an alarm ends.
if os.fork():
    status = os.waitstatus_to_exitcode(os.wait()[1])
    sys.exit("hung: no answer in 10 s" if status == -signal.SIGALRM else status)

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 6)
mesh = dtensor.create_mesh([("x", 2)], "here", ["CPU:0", "CPU:1"])
other = dtensor.create_mesh([("x", 4)], "there", ["CPU:2", "CPU:3", "CPU:4", "CPU:5"])


def place(value, *specs, on=mesh):
    return dtensor.relayout(value, dtensor.Layout([s or dtensor.UNSHARDED for s in specs], on))


@tf.function
def program(place, a):
    return place(tf.reduce_sum(a), on=other)


a = tf.constant([1.0, 2.0])
want = program(lambda value, *_, **__: value, a).numpy()
signal.alarm(10)
got = program(place, place(a, "x"))
got = place(got, *[None] * len(got.shape), on=dtensor.fetch_layout(got).mesh).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
