"""On 12 CPU devices, a relayout from rows to columns now and then swaps blocks."""

import os
import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor


def swaps_blocks():
    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 12)
    mesh = dtensor.create_mesh([("x", 12)])

    @tf.function
    def program(a):
        return dtensor.relayout(a, dtensor.Layout([dtensor.UNSHARDED, "x"], mesh))

    want = np.arange(12 * 12, dtype="float32").reshape(12, 12)
    rows = dtensor.pack(np.split(want, 12), dtensor.Layout(["x", dtensor.UNSHARDED], mesh))
    for _ in range(200):
        try:
            got = np.hstack(dtensor.unpack(program(rows)))
        except tf.errors.OpError:
            return False
        if not np.array_equal(got, want):
            print(f"{want[got != want].tolist()} became {got[got != want].tolist()}", flush=True)
            return True
    return False


# The race may also end in an error, after which no collective of that process works.
for _ in range(40):
    if os.fork() == 0:
        os._exit(swaps_blocks())
    if os.wait()[1] == 1 << 8:
        sys.exit("wrong: the two differ")
