"""Records what TensorFlow dumps for the scripts in programs/, into models/ and dumps/.

Run it with the Python of the TensorFlow to record: 2.19 for everything, and any other release for
the archive of its own dumps. Arguments name the programs for the archive, if not all.
"""

import contextlib
import importlib.metadata
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

CORPUS = Path(__file__).resolve().parent
MODELS = ["convolution", "embedding", "mixture_of_experts", "mlp", "transformer"]
ARCHIVED = [
    "control_flow",
    "mlp",
    "negative_zero",
    "padded",
    "round_trip",
    "save",
    "truncated_sum",
]
# One program hangs once it is compiled.
SECONDS_TO_COMPILE = 30


def record(name: str, scratch: Path, with_locations: bool = False) -> list[Path]:
    folder = scratch / name
    settings = {
        "TF_DUMP_GRAPH_PREFIX": str(folder),
        "TF_CPP_VMODULE": f"dtensor_mlir_passes={5 if with_locations else 1}",
    }
    # Some programs are here because they fail.
    with contextlib.suppress(subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, CORPUS / "programs" / f"{name}.py"],
            env={**os.environ, **settings},
            cwd=scratch,
            capture_output=True,
            timeout=SECONDS_TO_COMPILE,
            check=False,
        )
    dumps = sorted(folder.glob("*.mlir"))
    if not dumps:
        sys.exit(f"{name}.py compiled nothing")
    return dumps


def without_machine(dump: str) -> str:
    """Keeps the frames of our own scripts, under paths that start at the project's root."""
    dump = re.sub(r"\n +at [^\n(]*site-packages/[^\n\]]*", "", dump)
    return re.sub(r"[^\s(]*site-packages/", "site-packages/", dump).replace(f"{CORPUS.parent}/", "")


def write_archive(path: Path, dumps: list[Path]) -> None:
    with tarfile.open(path, "w:xz") as archive:
        for dump in dumps:
            entry = tarfile.TarInfo(f"{dump.parent.name}/{dump.name}")
            entry.size = dump.stat().st_size
            archive.addfile(entry, io.BytesIO(dump.read_bytes()))


def main() -> None:
    package = importlib.metadata.packages_distributions()["tensorflow"][0]
    release = ".".join(importlib.metadata.version(package).split(".")[:2])
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        archived = [dump for name in sys.argv[1:] or ARCHIVED for dump in record(name, scratch)]
        write_archive(CORPUS / "dumps" / f"tensorflow-{release}.tar.xz", archived)
        if release != "2.19":
            return
        for name in MODELS:
            last = [d for d in record(name, scratch) if "PropagateDefaultLayout" in d.name][-1]
            shutil.copy(last, CORPUS / "models" / f"{name}.mlir")
        shown = CORPUS / "dumps" / "reverse"
        shutil.rmtree(shown, ignore_errors=True)
        shown.mkdir()
        for dump in record("reverse", scratch, with_locations=True):
            # Not every file system takes the C++ type in the last pass's name.
            name = re.sub(r"after_mlir::.*>", "after_BreakUpIslands", dump.name)
            (shown / name).write_text(without_machine(dump.read_text()))


if __name__ == "__main__":
    main()
