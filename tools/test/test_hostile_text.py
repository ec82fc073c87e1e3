"""Control codes and broken UTF-8, in a file's name, a program and a compiler's messages."""

import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

# Escape, a bell, CSI, a right-to-left override, U+FFFF, and a byte that is no UTF-8.
HOSTILE = "<\x1b[2J\x07\x9b\u202e\uffff".encode() + b"\xff>"
SHOWN = r"<\x1b[2J\x07\u009b\u202e\uffff"
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\ufffe\uffff]")
NAME = os.fsdecode(HOSTILE) + ".mlir"
REFUSING = "cat message >&2; exit 1"
CRASHING = "cat message >&2; kill -SEGV $$"
COMMANDS = {
    "check": (2, ["check", "program.mlir", "--opt", REFUSING]),
    "check-names": (1, ["check", NAME, NAME, "--opt", "cat"]),
    "check-absent": (2, ["check", f"absent {NAME}"]),
    "diff": (0, ["diff", NAME, NAME]),
    "audit": (3, ["audit", "--", "true", NAME]),
    "explain": (0, ["explain", NAME]),
    "conform": (1, ["conform", "ops", "--filter", "/Sum/1", "--opt", CRASHING]),
    "fuzz": (1, ["fuzz", "--runs", "1", "--ops", "1", "--opt", CRASHING, "--out", f"out {NAME}"]),
    "reduce": (1, ["reduce", NAME, "--opt", CRASHING, "-o", "small.mlir"]),
}


@pytest.fixture
def folder(tmp_path):
    text = (Path(__file__).parent / "inputs" / "sum.mlir").read_text()
    literal = "".join(f"\\{byte:02X}" for byte in HOSTILE)
    located = re.sub(r'"tf.Sum".*', lambda op: f'{op[0]} loc("{literal}.py":7:1)', text)
    for name in NAME, "program.mlir":
        (tmp_path / name).write_text(located)
    (tmp_path / "message").write_bytes(HOSTILE)
    return tmp_path


def run(words, folder):
    return subprocess.run(
        words, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )


@pytest.mark.parametrize("name", COMMANDS)
def test_every_output_is_well_formed_and_printable(name, folder):
    status, (command, *words) = COMMANDS[name]
    flags = [f"--{kind}={kind}" for kind in ("json", "junit", "html")]
    done = run(["shardcheck", command, *flags, *words], folder)
    assert done.returncode == status
    assert SHOWN in done.stdout.decode() or name == "audit"
    files = [folder / "json", folder / "junit", folder / "html", *folder.glob("out*/*/report.txt")]
    for output in done.stdout, *(file.read_bytes() for file in files):
        assert not UNPRINTABLE.search(output.decode())
    assert json.loads((folder / "json").read_text())["command"] == command
    assert ElementTree.parse(folder / "junit").getroot().tag == "testsuites"


@pytest.mark.parametrize("words", [[NAME], ["run", f"absent {NAME}"], ["check", f"--{NAME}", "x"]])
def test_bad_usage_is_printable(words, folder):
    output = run(["shardcheck", *words], folder).stdout.decode()
    assert SHOWN in output
    assert not UNPRINTABLE.search(output)


def test_a_replay_command_still_names_the_file(folder):
    first = run(["shardcheck", "check", NAME, "--opt", "cat"], folder).stdout
    [replay] = re.findall(rb"replay: (.*)", first)
    assert run(["sh", "-c", replay], folder).stdout == first
