"""Checks one call of a function on the user's own DTensors."""

import importlib.util
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from shardcheck import _dumps
from shardcheck._audit import Report, audit

Result = TypeVar("Result")


def _audit_twice(folder: Path, own_inputs: Path, seed: int | None, trials: int | None) -> Report:
    """The user's values may hide a fault, and made-up ones may never be valid."""
    reports = []
    for inputs in (own_inputs, None):
        reports.append(audit(folder, inputs=inputs, seed=seed, trials=trials))
        if reports[-1].verdict == "mismatch":
            return reports[-1]
    return next((report for report in reports if report.verdict == "agree"), reports[-1])


def assert_sharding_agrees(
    fn: Callable[..., Result], *args: Any, seed: int | None = None, trials: int | None = None
) -> Result:
    """Calls `fn(*args)` once, audits how DTensor compiled it, and gives what it returned.

    Each stage of the compilation is run on the values of the arguments and variables, and on
    made-up ones. Raises `Mismatch` if a stage differs, and `Inconclusive` if not all could be
    checked. Pass keyword arguments to the function with `functools.partial`.
    """
    __tracebackhide__ = True
    if not importlib.util.find_spec("tensorflow"):
        raise ModuleNotFoundError("this needs TensorFlow: pip install 'shardcheck[tensorflow]'")
    import numpy as np
    import tensorflow as tf

    from shardcheck._values import named_inputs

    flat = tf.nest.flatten(args)
    places = [place for place, value in enumerate(flat) if isinstance(value, tf.Tensor)]
    tensors = [flat[place] for place in places]
    function = fn if isinstance(fn, tf.types.experimental.PolymorphicFunction) else tf.function(fn)

    # DTensor does not compile a function that it has seen, so each call gets a new one.
    def checked(*traced: Any) -> Any:
        by_place = dict(zip(places, traced, strict=True))
        values = [by_place.get(place, value) for place, value in enumerate(flat)]
        return function(*tf.nest.pack_sequence_as(args, values))

    concrete = tf.function(checked, autograph=False).get_concrete_function(*tensors)
    inputs = named_inputs(concrete, tensors)
    with _dumps.capture() as dumps:
        result: Result = concrete(*tensors)
        if not dumps.has_dumps():
            raise _dumps.nothing_compiled("no argument or variable of the function is a DTensor")
        np.savez(dumps.folder / "inputs.npz", **inputs)
        report = _audit_twice(dumps.folder, dumps.folder / "inputs.npz", seed, trials)
        dumps.is_kept = report.verdict == "mismatch"
    report.raise_unless_agreeing()
    return result
