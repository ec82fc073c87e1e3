"""The commands that pip installs. A wheel has this file beside the two programs.

It is no part of the `shardcheck` package, whose import is slower and changes the environment.
"""

import os
import sys


def _as_typed(script: str) -> str:
    """Replay commands start with this word, and a script is always told its full path."""
    name = os.path.basename(script)
    on_path = (os.path.join(folder, name) for folder in os.get_exec_path())
    return name if next(filter(os.path.isfile, on_path), None) == script else script


def _become(program: str) -> None:
    # The JAX that reads StableHLO is the one that was installed with this package.
    os.environ.setdefault("SHARDCHECK_PYTHON", sys.executable)
    path = os.path.join(os.path.dirname(__file__), program)
    os.execv(path, [_as_typed(sys.argv[0]), *sys.argv[1:]])


def shardcheck() -> None:
    _become("shardcheck")


def shardcheck_opt() -> None:
    _become("shardcheck-opt")
