"""What a signal leaves behind: no process, and a campaign that can go on."""

import json
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

PROGRAM = Path(__file__).parent / "inputs" / "sum.mlir"
# A grandchild that only SIGKILL ends.
STUBBORN = """sh -c 'trap "" INT TERM; echo $$ > started; mv started pid; exec sleep 60' | cat"""
PATIENT = "echo $$ > started; mv started pid; exec sleep 60"
COMMANDS = {
    "check": ["check", PROGRAM, "--opt", STUBBORN],
    "conform": ["conform", "ops", "--opt", STUBBORN],
    "fuzz": ["fuzz", "--opt", STUBBORN],
    "reduce": ["reduce", PROGRAM, "--opt", STUBBORN],
    "reduce-test": ["reduce", PROGRAM, "--test", STUBBORN],
}


def comes_true(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def child_ends_with_tool(words, number, folder):
    with subprocess.Popen(["shardcheck", *words], cwd=folder) as tool:
        assert comes_true((folder / "pid").exists)
        child = psutil.Process(int((folder / "pid").read_text()))
        tool.send_signal(number)
        assert tool.wait(timeout=20) != 0
    return comes_true(lambda: has_ended(child))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("name", COMMANDS)
def test_an_outside_command_ends_with_the_tool(name, number, tmp_path):
    assert child_ends_with_tool(COMMANDS[name], number, tmp_path)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_an_audited_command_ends_with_the_tool(number, tmp_path):
    words = ["audit", "--keep-dumps", "dumps", "--", "sh", "-c", PATIENT]
    assert child_ends_with_tool(words, number, tmp_path)


def test_a_stopped_reduction_gives_the_smallest_program_so_far(tmp_path):
    test = f"if test -e seen; then {PATIENT}; fi; touch seen"
    words = ["reduce", PROGRAM, "--test", test, "-o", "small.mlir"]
    assert child_ends_with_tool(words, signal.SIGINT, tmp_path)
    assert "tf.Sum" in (tmp_path / "small.mlir").read_text()


def test_a_campaign_has_its_folder_to_itself_and_goes_on_after_an_early_kill(tmp_path):
    compiler = f"test -e pid || {{ {PATIENT}; }}; shardcheck-opt -dtensor-pipeline"
    words = ["shardcheck", "fuzz", "--runs", "2", "--out", "out", "--opt", compiler]
    with subprocess.Popen(words, cwd=tmp_path) as first:
        assert comes_true((tmp_path / "pid").exists)
        for more in [], ["--resume"]:
            second = subprocess.run(words + more, cwd=tmp_path, capture_output=True, check=False)
            assert second.returncode == 2
            assert b"another run is using out" in second.stderr
        first.kill()
    subprocess.run([*words, "--resume"], cwd=tmp_path, check=True)
    assert json.loads((tmp_path / "out" / "campaign.json").read_text())["next"] == 2
