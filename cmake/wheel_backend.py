"""pip's build backend: scikit-build-core, and then auditwheel.

So every wheel carries its libraries, also the one that `pip install git+...` makes on the way.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scikit_build_core import build
from scikit_build_core.build import (
    build_editable,
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_wheel",
]


def _require_toolchain() -> None:
    if not shutil.which("clang++-22"):
        lines = Path("ci/packages.txt").read_text(encoding="utf-8").splitlines()
        packages = " ".join(line for line in lines if not line.startswith("#"))
        sys.exit(
            "Building shardcheck needs Clang and MLIR 22. Install a wheel instead, or on Debian 12 "
            f"run: sudo apt-get install {packages}"
        )


def _z3_library() -> Path:
    """Debian's build of the same release would need a newer libstdc++ on the user's machine."""
    package = importlib.util.find_spec("z3")
    if not package or not package.origin:
        sys.exit("Building a wheel needs the z3-solver package that pyproject.toml names.")
    return Path(package.origin).parent / "lib" / "libz3.so"


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, str | list[str]] | None = None,
    metadata_directory: str | None = None,
) -> str:
    _require_toolchain()
    z3 = _z3_library()
    defines = {"cmake.define.SHARDCHECK_PORTABLE": "ON", "cmake.define.Z3_LIBRARY": str(z3)}
    with tempfile.TemporaryDirectory() as scratch:
        plain = Path(scratch, build.build_wheel(scratch, {**defines, **(config_settings or {})}))
        repaired = Path(scratch, "repaired")
        subprocess.run(
            [sys.executable, "-m", "auditwheel", "repair", "--wheel-dir", repaired, plain],
            env={**os.environ, "LD_LIBRARY_PATH": str(z3.parent)},
            check=True,
        )
        [wheel] = repaired.iterdir()
        shutil.move(wheel, Path(wheel_directory, wheel.name))
    return wheel.name
