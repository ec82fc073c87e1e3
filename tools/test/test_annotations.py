"""What GitHub Actions makes of the log of a step."""

import os
import re
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

SUM = (Path(__file__).parent / "inputs" / "sum.mlir").read_text()
FAULTY = """shardcheck-opt -dtensor-pipeline=lower=false | sed 's/op = "Add"/op = "Max"/'"""


@pytest.fixture
def commands_of(tmp_path):
    """Runs in the folder `src` of a workspace, and reads the workflow commands as a runner does."""
    (tmp_path / "src").mkdir()
    (tmp_path / "src/sum.mlir").write_text(SUM)

    def run(*words, actions="true"):
        done = subprocess.run(
            ["shardcheck", *words],
            cwd=tmp_path / "src",
            env=os.environ | {"GITHUB_ACTIONS": actions, "GITHUB_WORKSPACE": str(tmp_path)},
            capture_output=True,
            text=True,
            check=False,
        )
        commands = []
        for line in (done.stdout + done.stderr).split("\n"):
            if command := re.fullmatch(r"\s*::(\S+?)(?: (.*?))?::(.*)", line):
                pairs = [pair.split("=", 1) for pair in filter(None, (command[2] or "").split(","))]
                fields = {key: unquote(value) for key, value in pairs}
                commands.append({"level": command[1], "text": unquote(command[3]), **fields})
            else:
                assert "##[" not in line
        return commands

    return run


@pytest.mark.parametrize("name", ["train.py", "a,b::c%0A ü.py"])
@pytest.mark.parametrize("is_absolute", [False, True])
def test_a_finding_is_on_the_users_line(name, is_absolute, commands_of, tmp_path):
    path = tmp_path / "src" / name if is_absolute else name
    located = re.sub(r'("tf.Sum".*)', rf'\1 loc("{path}":7:1)', SUM)
    (tmp_path / "src/located.mlir").write_text(located)
    [command] = commands_of("check", "located.mlir", "--opt", FAULTY)
    assert (command["level"], command["file"], command["line"]) == ("error", f"src/{name}", "7")
    assert command["text"].startswith(f"{path}:7: mismatch\n  tf.Sum")


def test_without_python_it_is_on_the_line_of_the_program(commands_of):
    [command] = commands_of("check", "sum.mlir", "--opt", FAULTY)
    assert command["file"] == "src/sum.mlir"
    assert "tf.Sum" in SUM.splitlines()[int(command["line"]) - 1]


def test_nothing_is_annotated_elsewhere_or_if_all_is_well(commands_of, tmp_path):
    assert commands_of("check", "sum.mlir", "--opt", FAULTY, actions="") == []
    assert commands_of("check", "sum.mlir") == []
    (tmp_path / "src/known.txt").write_text("ops/Sum/*")
    words = ["conform", "ops", "--filter", "/Sum/", "--opt", FAULTY]
    assert commands_of(*words) != []
    assert commands_of(*words, "--expected-failures", "known.txt") == []


def test_an_inconclusive_answer_is_a_warning(commands_of):
    [command] = commands_of("audit", "--", "true")
    assert command["level"] == "warning"
    assert "file" not in command


def test_no_text_of_a_user_or_a_compiler_is_a_command(commands_of, tmp_path):
    hostile = "first\n::notice::a\n \u2003::add-mask::b\nc ##[error]d"
    (tmp_path / "src/message").write_text(hostile)
    [command] = commands_of("check", "sum.mlir", "--opt", "cat message >&2; exit 1")
    assert "::notice::a" in command["text"]
    (tmp_path / "src/::notice::a").write_text(SUM)
    assert commands_of("check", "::notice::a") == []
