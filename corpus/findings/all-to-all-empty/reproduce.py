"""Moving the sharding of an empty tensor from rows to columns kills the process."""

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
def program(place, a):
    return place(a, None, "x")


a = tf.constant([[], []], tf.float32)
want = program(lambda value, *_: value, a).numpy()
got = program(place, place(a, "x", None))
got = place(got, *[None] * len(got.shape)).numpy()
print(f"unsharded: {want.tolist()}\nDTensor:   {got.tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
