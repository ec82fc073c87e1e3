"""Makes JAX and TensorFlow dump what a Python process compiles, into a folder of its own.

`shardcheck audit -- COMMAND` puts this file on the command's path as `sitecustomize`. Setting
XLA_FLAGS would not do: many scripts overwrite that variable, XLA reads it only once, and
TensorFlow's own XLA aborts on a flag that it lacks. And with either framework, processes that share
a folder overwrite each other's dumps.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import itertools
import os
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

COMPILER = "jax._src.compiler"
_FOLDER = "SHARDCHECK_DUMPS"
_TRACER = "tensorflow.python.eager.polymorphic_function.concrete_function"
# A dump's name holds the function's and the pass's, and may have 255 bytes.
_LONGEST_FUNCTION_NAME = 56


def dump_options(folder: str) -> dict[str, str | bool]:
    return {
        "xla_dump_to": folder,
        "xla_dump_hlo_as_text": True,
        "xla_dump_hlo_module_re": ".*",
        "xla_dump_hlo_pipeline_re": ".*",
        "xla_dump_hlo_pass_re": ".*",
        "xla_dump_large_constants": True,
    }


def with_dumps(get_options: Callable[..., Any], folder: str) -> Callable[..., Any]:
    """Wraps the function with which JAX makes the options of each compilation."""

    def get_compile_options(*args: Any, **kwargs: Any) -> Any:
        options = get_options(*args, **kwargs)
        overrides = dict(options.env_option_overrides)
        # One that asks for its dumps itself, as `assert_sharding_agrees` does, keeps them.
        if "shardcheck-dumps" not in overrides.get("xla_dump_to", ""):
            overrides |= dump_options(os.path.join(folder, f"{os.uname().nodename}_{os.getpid()}"))
        options.env_option_overrides = list(overrides.items())
        return options

    return get_compile_options


def _patch_jax(module: ModuleType) -> None:
    # JAX's own dumps only serve to show the processes that this file does not reach.
    if os.environ.get("JAX_DUMP_IR_TO", "").startswith(os.environ[_FOLDER]):
        sys.modules["jax._src.config"].update("jax_dump_ir_to", "")
    names = vars(module)
    names["get_compile_options"] = with_dumps(names["get_compile_options"], os.environ[_FOLDER])


def _claim_folder() -> None:
    for number in itertools.count(1):
        folder = os.path.join(os.environ[_FOLDER], f"process{number}")
        try:
            os.mkdir(folder)
        except FileExistsError:
            continue
        except FileNotFoundError:
            # The audit is over, and this process has outlived it.
            return
        # Not in os.environ, from which a child without this file would inherit it.
        os.putenv("TF_DUMP_GRAPH_PREFIX", folder)
        return


def _patch_tensorflow(module: ModuleType) -> None:
    def shortened(make_name: Callable[[str], str]) -> Callable[[str], str]:
        return lambda name: make_name(str(name)[:_LONGEST_FUNCTION_NAME])

    _claim_folder()
    os.register_at_fork(after_in_child=_claim_folder)
    names = vars(module)
    for maker in names.keys() & {"_inference_name", "_forward_name", "_backward_name"}:
        names[maker] = shortened(names[maker])


_PATCHES = {COMPILER: _patch_jax, _TRACER: _patch_tensorflow}


class _PatchingFinder:
    """An import finder that patches each of those modules once it has been loaded."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name in _PATCHES else None
        if spec is None:
            return None
        loader: Any = spec.loader
        load = loader.exec_module

        def exec_module(module: ModuleType) -> None:
            load(module)
            _PATCHES[name](module)

        loader.exec_module = exec_module
        return spec


def _run_hidden_sitecustomize() -> None:
    here = os.path.dirname(__file__)
    elsewhere = [folder for folder in sys.path if os.path.abspath(folder) != here]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", elsewhere)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if __name__ == "sitecustomize":
    if _FOLDER in os.environ:
        sys.meta_path.insert(0, _PatchingFinder())
    _run_hidden_sitecustomize()
