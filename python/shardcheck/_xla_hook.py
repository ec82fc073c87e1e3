"""Makes XLA dump what a Python process compiles through JAX.

`shardcheck audit -- COMMAND` puts this file on the command's path as `sitecustomize`. Setting
XLA_FLAGS would not do: many scripts overwrite that variable, XLA reads it only once, processes
would overwrite each other's dumps, and TensorFlow's own XLA aborts on a flag that it lacks.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

COMPILER = "jax._src.compiler"
_FOLDER = "SHARDCHECK_XLA_DUMPS"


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


class _CompilerFinder:
    """An import finder that wraps that function once its module has been loaded."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name == COMPILER else None
        if spec is None:
            return None
        loader: Any = spec.loader
        load = loader.exec_module

        def exec_module(module: ModuleType) -> None:
            load(module)
            # JAX's own dumps only serve to show the processes that this file does not reach.
            if os.environ.get("JAX_DUMP_IR_TO", "").startswith(os.environ[_FOLDER]):
                sys.modules["jax._src.config"].update("jax_dump_ir_to", "")
            names = vars(module)
            names["get_compile_options"] = with_dumps(
                names["get_compile_options"], os.environ[_FOLDER]
            )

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
        sys.meta_path.insert(0, _CompilerFinder())
    _run_hidden_sitecustomize()
