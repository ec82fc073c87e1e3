"""Checks one call of a function, in whichever framework it is written."""

import importlib.util
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from shardcheck._audit import Trials

Result = TypeVar("Result")


def _is_for_jax(fn: object, args: Sequence[Any]) -> bool:
    """TensorFlow imports JAX if it is installed, so the values decide."""
    if "jax" not in sys.modules:
        return False
    import jax

    kinds = (jax.Array, jax.ShapeDtypeStruct, jax.stages.Wrapped)
    return "tensorflow" not in sys.modules or any(
        isinstance(value, kinds) for value in [fn, *jax.tree.leaves(args)]
    )


def assert_sharding_agrees(
    fn: Callable[..., Result],
    *args: Any,
    reference: Callable[..., Any] | None = None,
    mesh: Mapping[str, int] | None = None,
    specs: Any = None,
    seed: int | None = None,
    trials: int | None = None,
    made_up_inputs: bool = True,
) -> Result:
    """Calls `fn(*args)` once, audits how XLA or DTensor compiled it, and gives what it returned.

    Each stage of the compilation is run on the values of the arguments and variables, and on
    made-up ones. Raises `Mismatch` if a stage differs, and `Inconclusive` if not all could be
    checked. Pass keyword arguments to the function with `functools.partial`.

    For JAX only: `fn` must also compute what the unsharded `reference` does. With a `mesh` of axis
    names and sizes, the arguments are taken for their shapes alone and are sharded by `specs`, a
    tree of `PartitionSpec`. Then no such devices are needed, and the result is abstract too.
    If the tensors are too large for trials, the partitioning must be proved instead.
    """
    __tracebackhide__ = True
    result: Result
    how = Trials(seed, trials, made_up_inputs)
    if _is_for_jax(fn, args):
        from shardcheck import _jax

        result = _jax.check_call(fn, args, reference, mesh, specs, how)
        return result
    if reference or mesh or specs is not None:
        raise TypeError("`reference`, `mesh` and `specs` are for JAX functions")
    if not importlib.util.find_spec("tensorflow"):
        raise ModuleNotFoundError(
            "import JAX first, or for DTensor: pip install 'shardcheck[tensorflow]'"
        )
    from shardcheck import _tensorflow

    result = _tensorflow.check_call(fn, args, how)
    return result
