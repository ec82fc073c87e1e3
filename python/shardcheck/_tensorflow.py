"""Checks one call of a function on the user's own DTensors."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import tensorflow as tf

from shardcheck import _dumps
from shardcheck._audit import Trials, with_own_and_made_up_inputs
from shardcheck._values import named_inputs


def _parameters_of_leaves(function: Any, args: Sequence[Any]) -> list[inspect.Parameter]:
    """One for each leaf of the arguments. TensorFlow's dumps name a tensor after its parameter."""
    names: list[str] = []
    for parameter, value in function.function_type.bind(*args).arguments.items():
        for index, _ in enumerate(tf.nest.flatten(value)):
            name = f"{parameter}_{index}" if tf.nest.is_nested(value) else parameter
            while name in names:
                name += "_"
            names.append(name)
    return [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD) for name in names]


def check_call(fn: Callable[..., Any], args: Sequence[Any], trials: Trials) -> Any:
    __tracebackhide__ = True
    flat = tf.nest.flatten(args)
    places = [place for place, value in enumerate(flat) if isinstance(value, tf.Tensor)]
    tensors = [flat[place] for place in places]
    function = fn if isinstance(fn, tf.types.experimental.PolymorphicFunction) else tf.function(fn)

    # DTensor does not compile a function that it has seen, so each call gets a new one.
    def checked(*traced: Any) -> Any:
        by_place = dict(zip(places, traced, strict=True))
        values = [by_place.get(place, value) for place, value in enumerate(flat)]
        return function(*tf.nest.pack_sequence_as(args, values))

    parameters = _parameters_of_leaves(function, args)
    signature = inspect.Signature([parameters[place] for place in places])
    checked.__signature__ = signature  # type: ignore[attr-defined]
    concrete = tf.function(checked, autograph=False).get_concrete_function(*tensors)
    inputs = named_inputs(concrete, tensors)
    with _dumps.capture(with_jax=False) as dumps:
        result = concrete(*tensors)
        if not dumps.has_dumps():
            raise _dumps.nothing_compiled("no argument or variable of the function is a DTensor")
        np.savez(dumps.folder / "inputs.npz", **inputs)
        report = with_own_and_made_up_inputs(
            ["audit", dumps.folder], dumps.folder / "inputs.npz", trials
        )
        dumps.is_kept = report.verdict == "mismatch"
    report.raise_unless_agreeing()
    return result
