import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def python(tmp_path):
    """Runs Python in a process of its own, since TensorFlow reads its settings only once."""

    def run(*words):
        paths = os.pathsep.join(map(str, [ROOT / "python", ROOT / "corpus" / "programs"]))
        return subprocess.run(
            [sys.executable, "-B", *map(str, words)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": paths, "TMPDIR": str(tmp_path)},
            capture_output=True,
            text=True,
            check=False,
        )

    return run
