"""The global values of a call's arguments, put together on the host without DTensor's passes."""

from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor


def _array_of(tensor: Any) -> Any:
    array = np.asarray(tensor.numpy())
    if tensor.dtype == tf.string:
        return array.astype(np.bytes_)
    # An .npz file has no type for these.
    return array.astype(np.float32) if tensor.dtype == tf.bfloat16 else array


def _global_value(tensor: Any) -> Any:
    if not dtensor.is_dtensor(tensor):
        return _array_of(tensor)
    layout = dtensor.fetch_layout(tensor)
    shards = [_array_of(shard) for shard in dtensor.unpack(tensor)]
    whole = np.zeros(tensor.shape, np.result_type(*(shard.dtype for shard in shards)))
    for shard, place in zip(shards, layout.mesh.local_device_locations(), strict=True):
        corner = [
            place.get(spec, 0) * size
            for spec, size in zip(layout.sharding_specs, shard.shape, strict=False)
        ]
        block = [slice(at, at + size) for at, size in zip(corner, shard.shape, strict=False)]
        whole[(*block, ...)] = shard
    return whole


def named_inputs(function: Any, tensors: list[Any]) -> dict[str, Any]:
    """`arg1`, `arg2`, ... of a concrete function: the tensors given, then what it captured."""
    variables = {id(variable.handle): variable for variable in function.variables}
    inputs = {}
    for number, tensor in enumerate([*tensors, *function.captured_inputs], 1):
        if id(tensor) in variables:
            inputs[f"arg{number}"] = _global_value(variables[id(tensor)].read_value())
        elif tensor.dtype not in (tf.resource, tf.variant):
            inputs[f"arg{number}"] = _global_value(tensor)
    return inputs
