"""Meshes of logical CPU devices, and tensors on them, for the programs in this folder."""

import math
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

tf.config.set_logical_device_configuration(
    tf.config.list_physical_devices("CPU")[0], [tf.config.LogicalDeviceConfiguration()] * 4
)
_random = np.random.default_rng(0)


def mesh(first_device: int = 0, **sizes: int) -> Any:
    names = [f"CPU:{first_device + i}" for i in range(math.prod(sizes.values()))]
    return dtensor.create_mesh(list(sizes.items()), devices=names)


def layout(on: Any, *specs: str | None) -> Any:
    return dtensor.Layout([spec or dtensor.UNSHARDED for spec in specs], on)


def shard(value: Any, on: Any, *specs: str | None) -> Any:
    """Cuts the value on the host, so that nothing is compiled for it."""
    array = np.asarray(value)
    pieces = []
    for place in np.ndindex(*on.shape()):
        piece = array
        for axis, spec in enumerate(specs):
            if spec:
                piece = np.split(piece, on.dim_size(spec), axis)[place[on.dim_names.index(spec)]]
        pieces.append(tf.constant(piece))
    return dtensor.pack(pieces, layout(on, *specs))


def normal(shape: list[int], on: Any, *specs: str | None) -> Any:
    return shard(_random.normal(size=shape).astype("float32"), on, *specs)


def indices(shape: list[int], bound: int, on: Any, *specs: str | None) -> Any:
    return shard(_random.integers(bound, size=shape, dtype="int32"), on, *specs)


def weights(shape: list[int], on: Any, *specs: str | None) -> Any:
    return dtensor.DVariable(normal(shape, on, *specs))
