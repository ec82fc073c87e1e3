"""Checks one call of a JAX function."""

import contextlib
import importlib
import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np
from jax.experimental.compilation_cache import compilation_cache
from jax.sharding import AbstractMesh, NamedSharding, PartitionSpec

from shardcheck import _dump_hook, _dumps
from shardcheck._audit import Mismatch, Report, Trials, run_command, with_own_and_made_up_inputs


@contextlib.contextmanager
def _without_compilation_cache() -> Iterator[None]:
    """The persistent cache ignores the options for dumps, and a hit runs no pass."""
    was_on = jax.config.values["jax_enable_compilation_cache"]
    jax.config.update("jax_enable_compilation_cache", False)
    compilation_cache.reset_cache()
    try:
        yield
    finally:
        jax.config.update("jax_enable_compilation_cache", was_on)
        compilation_cache.reset_cache()


@contextlib.contextmanager
def dumping_into(folder: Path) -> Iterator[None]:
    """Compiles all anew meanwhile, and dumps it."""
    compiler = vars(importlib.import_module(_dump_hook.COMPILER))
    plain = compiler["get_compile_options"]
    jax.clear_caches()
    compiler["get_compile_options"] = _dump_hook.with_dumps(plain, str(folder))
    try:
        with _without_compilation_cache():
            yield
    finally:
        compiler["get_compile_options"] = plain


def _is_array(value: Any) -> bool:
    return isinstance(value, jax.Array | jax.ShapeDtypeStruct | np.ndarray | np.generic)


def _save_inputs(path: Path, leaves: Sequence[Any]) -> Path | None:
    """An array that other hosts hold a part of cannot be read, and is made up like the rest."""
    arrays = {}
    for number, leaf in enumerate(leaves):
        if isinstance(leaf, jax.ShapeDtypeStruct) or not getattr(
            leaf, "is_fully_addressable", True
        ):
            continue
        is_key = _is_array(leaf) and jax.numpy.issubdtype(leaf.dtype, jax.dtypes.prng_key)
        array = np.asarray(jax.random.key_data(leaf) if is_key else leaf)
        # NumPy has no bf16.
        arrays[f"arg{number}"] = array.astype(np.float32) if array.dtype.kind == "V" else array
    np.savez(path, **arrays)
    return path if arrays else None


def _compiled_leaves(lowered: Any, args: Sequence[Any]) -> list[Any]:
    """The leaves that are parameters of the module: neither static nor unused."""

    def outline(tree: Any) -> list[Any]:
        return [np.shape(leaf) for leaf in jax.tree.leaves(tree)]

    traced = list(lowered.args_info[0])
    leaves: list[Any] = []
    for position, arg in enumerate(args):
        if traced and (len(traced) == len(args) - position or outline(arg) == outline(traced[0])):
            leaves += jax.tree.leaves(arg)
            traced.pop(0)
    # JAX has no public way to tell which arguments it dropped.
    return [leaves[index] for index in sorted(lowered._lowering.compile_args["kept_var_idx"])]


def _write_stablehlo(path: Path, jitted: Any, args: Sequence[Any]) -> Path:
    lowered = jitted.trace(*args).lower(lowering_platforms=("cpu",))
    path.write_text(lowered.as_text(debug_info=True), encoding="utf-8")
    return path


def _jitted(fn: Callable[..., Any]) -> Any:
    return fn if hasattr(fn, "lower") else jax.jit(fn)


def _using_mesh(mesh: AbstractMesh) -> Any:
    """JAX 0.6, the last for Python 3.10, does not export this function."""
    is_exported = hasattr(jax.sharding, "use_abstract_mesh")
    module = jax.sharding if is_exported else importlib.import_module("jax._src.mesh")
    return module.use_abstract_mesh(mesh)


def _placed(args: Sequence[Any], specs: Any, mesh: AbstractMesh) -> tuple[Any, ...]:
    """Abstract arguments, each under the spec that stands at or above its place in the tree."""

    def place(spec: PartitionSpec, tree: Any) -> Any:
        def abstract(leaf: Any) -> Any:
            sharding = NamedSharding(mesh, spec)
            return jax.ShapeDtypeStruct(leaf.shape, leaf.dtype, sharding=sharding)

        return jax.tree.map(lambda leaf: abstract(leaf) if _is_array(leaf) else leaf, tree)

    specs = tuple(specs) if isinstance(specs, list) else specs
    return tuple(
        jax.tree.map(place, specs, tuple(args), is_leaf=lambda x: type(x) is PartitionSpec)
    )


def _against_reference(
    fn: Any, reference: Any, args: Sequence[Any], folder: Path, trials: Trials
) -> Report:
    """Both take all arrays, used or not, so that their parameters pair up."""
    leaves, tree = jax.tree.flatten(tuple(args))
    result_paths = []

    def write(name: str, function: Any, as_argument: Callable[[Any], Any]) -> Path:
        def on_arrays(*traced: Any) -> Any:
            arrays = iter(jax.tree.leaves(traced))
            values = [next(arrays) if _is_array(leaf) else leaf for leaf in leaves]
            result = function(*jax.tree.unflatten(tree, values))
            result_paths.append(
                [jax.tree_util.keystr(p) for p, _ in jax.tree.leaves_with_path(result)]
            )
            return result

        # JAX names the parameters after this signature.
        vars(on_arrays)["__signature__"] = inspect.signature(function)
        values = jax.tree.map(lambda x: as_argument(x) if _is_array(x) else None, tuple(args))
        return _write_stablehlo(folder / name, jax.jit(on_arrays, keep_unused=True), values)

    files = [
        write("reference.mlir", reference, lambda x: jax.ShapeDtypeStruct(x.shape, x.dtype)),
        write("sharded.mlir", fn, lambda x: x),
    ]
    if result_paths[0] != result_paths[1]:
        raise Mismatch(
            f"the reference returns {result_paths[0]}, but the function {result_paths[1]}"
        )
    arrays = [leaf for leaf in leaves if _is_array(leaf)]
    inputs = _save_inputs(folder / "all_inputs.npz", arrays)
    return with_own_and_made_up_inputs(["diff", *files, "--python", sys.executable], inputs, trials)


def _audit_compilation(fn: Any, args: Sequence[Any], folder: Path, trials: Trials) -> Report:
    lowered = _jitted(fn).lower(*args)
    with _without_compilation_cache():
        lowered.compile(_dump_hook.dump_options(str(folder)))
    # Flax wraps what JAX has lowered.
    leaves = _compiled_leaves(getattr(lowered, "lowered", lowered), args)
    inputs = _save_inputs(folder / "inputs.npz", leaves)
    return with_own_and_made_up_inputs(["audit", folder], inputs, trials)


def _prove_or_check(module: Path, trials: Trials) -> Report:
    """A proof of the partitioning is all that can be had of a program that is too large to run."""
    proof = run_command(["prove", module, "--python", sys.executable], trials)
    if proof.data.get("too_large_to_run"):
        return proof
    return run_command(["check", module, "--python", sys.executable], trials)


def check_call(
    fn: Callable[..., Any],
    args: Sequence[Any],
    reference: Callable[..., Any] | None,
    mesh: Mapping[str, int] | None,
    specs: Any,
    trials: Trials,
) -> Any:
    __tracebackhide__ = True
    if specs is not None and mesh is None:
        raise TypeError("`specs` needs a `mesh`, such as {'data': 8, 'model': 4}")
    with contextlib.ExitStack() as stack:
        if mesh is not None:
            devices = AbstractMesh(tuple(mesh.values()), tuple(mesh))
            stack.enter_context(_using_mesh(devices))
            args = _placed(args, PartitionSpec() if specs is None else specs, devices)
        is_abstract = any(isinstance(leaf, jax.ShapeDtypeStruct) for leaf in jax.tree.leaves(args))
        dumps = stack.enter_context(_dumps.capture(with_jax=False))
        reports = []
        if reference:
            reports.append(_against_reference(fn, reference, args, dumps.folder, trials))
        if not any(report.verdict == "mismatch" for report in reports):
            if is_abstract:
                # Another process compiles it, on as many simulated devices as the mesh has.
                module = _write_stablehlo(dumps.folder / "module.mlir", _jitted(fn), args)
                reports.append(_prove_or_check(module, trials))
            else:
                reports.append(_audit_compilation(fn, args, dumps.folder, trials))
        dumps.is_kept = reports[-1].verdict == "mismatch"
        for report in reversed(reports):
            report.raise_unless_agreeing()
        if is_abstract:
            return _jitted(fn).eval_shape(*args)
    return _jitted(fn)(*args)
