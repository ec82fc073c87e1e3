import os
import subprocess
import sys
import time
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


@pytest.fixture
def nothing_is_left_behind(tmp_path_factory, monkeypatch):
    """Fails unless the temporary folder ends up empty, which after a kill takes a moment."""
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setenv("TMPDIR", str(folder))
    yield
    for _ in range(1200):
        if any(folder.iterdir()):
            time.sleep(0.05)
    assert list(folder.iterdir()) == []
