"""Devices keep each other's shards if the mesh's first global id is no multiple of its size."""

import sys

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

cpu = tf.config.list_physical_devices("CPU")[0]
tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 3)
devices = [tf.DeviceSpec.from_string(f"/job:localhost/replica:0/task:0/CPU:{i}") for i in (1, 2)]
mesh = dtensor.Mesh(["x"], np.array([1, 2]), [1, 2], devices)


@tf.function
def program(a):
    return dtensor.relayout(a, dtensor.Layout(["x"], mesh))


want = np.arange(128, dtype="float32")
whole = dtensor.pack([want, want], dtensor.Layout.replicated(mesh, 1))
got = np.hstack(dtensor.unpack(program(whole)))
print(f"unsharded: {want[::32].tolist()}\nDTensor:   {got[::32].tolist()}")
sys.exit(0 if np.array_equal(got, want) else "wrong: the two differ")
