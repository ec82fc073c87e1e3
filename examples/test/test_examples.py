"""The examples do what they say. cmake/test builds the pass, and ci/release runs the workflows."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FLAX = ROOT / "examples/flax-model"


def run(*words, folder):
    settings = {"PYTHONPATH": ROOT / "python", "PYTHONDONTWRITEBYTECODE": "1", "TMPDIR": folder}
    return subprocess.run(
        words, cwd=folder, env=os.environ | settings, capture_output=True, text=True, check=False
    )


def test_only_the_planted_mistake_fails_and_its_layer_is_named(tmp_path):
    printed = run(sys.executable, "-m", "pytest", FLAX / "test_model.py", folder=tmp_path).stdout
    assert re.findall(r"^FAILED \S*::(\S+)", printed, re.M) == ["test_sharding[shard_with_mistake]"]
    assert "1 failed, 2 passed" in printed
    line = int(re.findall(r"model\.py:(\d+): mismatch", printed)[0])
    assert "down" in (FLAX / "model.py").read_text().splitlines()[line - 1]


def test_the_training_script_agrees(tmp_path):
    done = run("shardcheck", "audit", "--", sys.executable, FLAX / "train.py", folder=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_large_model_is_proved(tmp_path):
    script = FLAX / "compile_large.py"
    done = run("shardcheck", "prove", "--", sys.executable, script, folder=tmp_path)
    assert "proved over the reals" in done.stdout, done.stdout + done.stderr
