"""Finds the two programs."""

import contextlib
import importlib.metadata
import shutil
from pathlib import Path
from typing import Literal


def tool_path(name: Literal["shardcheck", "shardcheck-opt"] = "shardcheck") -> Path:
    """The command that came with this package; in a checkout, the one on PATH."""
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        files = [file for file in importlib.metadata.files("shardcheck") or [] if file.name == name]
        # The launcher comes first. `pip install --target` records a wrong place for it.
        for file in sorted(files, key=lambda file: file.parent.name != "bin"):
            if (path := Path(str(file.locate())).resolve()).exists():
                return path
    if found := shutil.which(name):
        return Path(found)
    raise FileNotFoundError(f"{name} is not on PATH; install the package, or add build/bin")
