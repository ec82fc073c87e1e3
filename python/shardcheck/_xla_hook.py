"""Makes XLA dump what a Python process compiles through JAX.

`shardcheck audit -- COMMAND` puts this file on the command's path as `sitecustomize`. Setting
XLA_FLAGS from outside would not do: many scripts overwrite that variable, processes would share a
folder and overwrite each other's dumps, and TensorFlow's own XLA aborts on a flag that it lacks.
"""

import importlib.machinery
import importlib.util
import os
import socket
import sys
from typing import Any

FOLDER = "SHARDCHECK_XLA_DUMPS"
_set_variable = os.putenv


def _export(own_flags: str) -> None:
    """XLA reads the process's real environment. `os.environ` keeps showing the user's flags."""
    folder = os.path.join(os.environ[FOLDER], f"{socket.gethostname()}_{os.getpid()}")
    quoted = folder.replace("\\", "\\\\").replace('"', '\\"')
    _set_variable(
        "XLA_FLAGS",
        f'{own_flags} --xla_dump_to="{quoted}" --xla_dump_hlo_as_text --xla_dump_hlo_pass_re=.*'
        " --xla_dump_hlo_module_re=.* --xla_dump_hlo_pipeline_re=.* --xla_dump_large_constants",
    )


def _keep_flags_exported() -> None:
    unset_variable = os.unsetenv

    def putenv(name: Any, value: Any, /) -> None:
        if os.fsdecode(name) == "XLA_FLAGS":
            _export(os.fsdecode(value))
        else:
            _set_variable(name, value)

    def unsetenv(name: Any, /) -> None:
        if os.fsdecode(name) == "XLA_FLAGS":
            _export("")
        else:
            unset_variable(name)

    def export_current() -> None:
        _export(os.environ.get("XLA_FLAGS", ""))

    os.putenv, os.unsetenv = putenv, unsetenv
    os.register_at_fork(after_in_child=export_current)
    export_current()


class _JaxWatcher:
    """An import finder that finds nothing, and only notes when JAX is loaded."""

    has_seen_jax = False

    def find_spec(self, name: str, *_: Any) -> None:
        if name == "jaxlib" and not self.has_seen_jax:
            self.has_seen_jax = True
            _keep_flags_exported()


def _run_hidden_sitecustomize() -> None:
    here = os.path.dirname(__file__)
    elsewhere = [folder for folder in sys.path if os.path.abspath(folder) != here]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", elsewhere)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if __name__ == "sitecustomize":
    if FOLDER in os.environ:
        sys.meta_path.insert(0, _JaxWatcher())
    _run_hidden_sitecustomize()
