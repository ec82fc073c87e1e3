"""Steers the compilers' dumps within this process.

TensorFlow reads whether to dump only once, but where to dump before each file. So dumps are always
on, and those that nobody asked for go to a folder that is emptied now and then.
"""

import atexit
import contextlib
import dataclasses
import functools
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from shardcheck._audit import Inconclusive

_FOLDER = "TF_DUMP_GRAPH_PREFIX"
_MODULES = "TF_CPP_VMODULE"
_EAGER_OPS = "DTENSOR_LOG_OP_BY_OP"
_UNWANTED = "shardcheck-unwanted-"

_came_too_late = False


@functools.cache
def _unwanted_folder() -> str:
    folder = tempfile.mkdtemp(prefix=_UNWANTED)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def switch_on() -> None:
    global _came_too_late
    modules = os.environ.get(_MODULES, "")
    if "dtensor_mlir_passes=" not in modules:
        _came_too_late = "tensorflow" in sys.modules
        os.environ[_MODULES] = ",".join(filter(None, [modules, "dtensor_mlir_passes=5"]))
        # At that level TensorFlow logs several lines for each pass.
        os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "1")
    # The user's own folder stays, but not that of a parent process.
    if _UNWANTED in os.environ.get(_FOLDER, _UNWANTED):
        os.environ[_FOLDER] = _unwanted_folder()


def discard_unwanted() -> None:
    for file in Path(_unwanted_folder()).glob("*"):
        file.unlink(missing_ok=True)


@dataclasses.dataclass
class Capture:
    folder: Path
    is_kept: bool = False
    """Set it to keep the files, which a replay command needs."""
    inner_dumps: bool = False
    """Whether a capture within this one took some dumps."""

    def has_dumps(self) -> bool:
        return any(self.folder.glob("*.mlir")) or any(self.folder.rglob("module_*.txt"))


_captures: list[Capture] = []


@contextlib.contextmanager
def capture(*, eager_ops: bool = False, with_jax: bool = True) -> Iterator[Capture]:
    """Sends the dumps of what is compiled meanwhile to a new folder."""
    discard_unwanted()
    current = Capture(Path(tempfile.mkdtemp(prefix="shardcheck-dumps-")))
    before = {name: os.environ.pop(name, None) for name in (_FOLDER, _EAGER_OPS)}
    os.environ[_FOLDER] = str(current.folder)
    if eager_ops:
        os.environ[_EAGER_OPS] = "*"
    _captures.append(current)
    try:
        with contextlib.ExitStack() as stack:
            if with_jax and "jax" in sys.modules:
                from shardcheck import _jax

                stack.enter_context(_jax.dumping_into(current.folder))
            yield current
    finally:
        _captures.pop()
        if _captures and current.has_dumps():
            _captures[-1].inner_dumps = True
        for name, value in before.items():
            os.environ.pop(name, None)
            if value is not None:
                os.environ[name] = value
        if not current.is_kept:
            shutil.rmtree(current.folder, ignore_errors=True)


def nothing_compiled(likely_cause: str) -> Inconclusive:
    if _came_too_late:
        likely_cause = (
            "TensorFlow was imported before shardcheck, and so does not dump; import shardcheck "
            f"first, or set {_MODULES}=dtensor_mlir_passes=5"
        )
    return Inconclusive(f"nothing was compiled, so nothing was checked: {likely_cause}")
