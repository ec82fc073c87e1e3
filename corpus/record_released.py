"""Records what a released shardcheck writes, for corpus/test/test_released.py.

Takes a built checkout of the release, and the archive to write. Run it with a Python that has Dask.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# A compiler that takes a maximum for each sum across devices.
FAULTY = """shardcheck-opt -dtensor-pipeline=lower=false | sed 's/op = "Add"/op = "Max"/'"""
LOSES_SIGNS = "sed s/tf.Neg/tf.Abs/ | shardcheck-opt -dtensor-pipeline"
INJECTED = "inject-fault{name=cumsum-per-shard}"
COMMANDS = {
    "check": ["check", "sum.mlir"],
    "check-wrong": ["check", "sum.mlir", "--opt", FAULTY],
    "diff": ["diff", "sum.mlir", "lowered.mlir"],
    "audit": ["audit", "reverse"],
    "explain": ["explain", "sum.mlir"],
    "conform": ["conform", "ops", "--filter", "ops/(Neg|Tan)/1$", "--opt", LOSES_SIGNS],
    "reduce": ["reduce", "sum.mlir", "--opt", FAULTY, "-o", "small.mlir"],
    "fuzz": ["fuzz", "--pipeline", INJECTED, "--runs", "100"],
    "campaign": ["campaign", "--seed", "2", "--opt", FAULTY, "--out", "night", "--runs", "24"],
}


def record(checkout: Path, folder: Path) -> None:
    def run(*words: str) -> None:
        path = [checkout / "build/bin", Path(sys.executable).parent, os.defpath]
        settings = os.environ | {"PATH": os.pathsep.join(map(str, path))}
        if subprocess.run(words, cwd=folder, env=settings, check=False).returncode > 1:
            sys.exit(f"this failed: {words}")

    shutil.copytree(checkout / "examples", folder / "examples")
    shutil.copytree(checkout / "corpus/dumps/reverse", folder / "reverse")
    shutil.copy(checkout / "tools/test/inputs/sum.mlir", folder)
    run("shardcheck-opt", "-dtensor-pipeline", "sum.mlir", "-o", "lowered.mlir")
    run("shardcheck", *COMMANDS["reduce"], "--output-inputs", "small.npz")
    run("shardcheck", "run", "small.mlir", "--inputs", "small.npz", "--outputs", "results.npz")
    for name, words in COMMANDS.items():
        run("shardcheck", *words, "--json", f"{name}.json")
    (folder / "commands.json").write_text(json.dumps(COMMANDS, indent=2))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(sys.argv[1]).resolve(), Path(scratch))
        plain = ["--sort=name", "--mtime=@0", "--owner=0", "--group=0", "--numeric-owner"]
        subprocess.run(["tar", *plain, "-cJf", sys.argv[2], "-C", scratch, "."], check=True)
