"""What the worker behind `--against tensorflow` survives, and what it and `--opt` leave behind."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).resolve().parents[2]

pytestmark = pytest.mark.usefixtures("nothing_is_left_behind")


def answers_to(requests):
    answers = subprocess.check_output(
        [sys.executable, "-P", ROOT / "python/shardcheck/worker.py"],
        input="".join(json.dumps(request) + "\n" for request in requests),
        text=True,
    )
    return [json.loads(line) for line in answers.splitlines()[1:]]


def test_a_killed_worker_is_replaced_and_nothing_is_lost(tmp_path):
    command = ["shardcheck", "conform", "ops", "--filter", "^ops/(Neg|Sum)/", "--jobs", "1"]
    command += ["--against", "plain-tensorflow", "--python", sys.executable, "--json", "-"]
    # The Python that the tool starts dies when it is about to give its third answer.
    (tmp_path / "sitecustomize.py").write_text(
        "import json, os, pathlib\n"
        "dumps, answers = json.dumps, []\n"
        "def dying_dumps(value, **options):\n"
        "    answers.extend([1] if isinstance(value, dict) and 'outcome' in value else [])\n"
        f"    mark = pathlib.Path({str(tmp_path / 'died')!r})\n"
        "    if len(answers) == 3 and not mark.exists():\n"
        "        mark.write_text(open(f'/proc/self/task/{os.getpid()}/children').read())\n"
        f"        os.kill(os.getpid(), {signal.SIGKILL.value})\n"
        "    return dumps(value, **options)\n"
        "json.dumps = dying_dumps\n"
    )
    settings = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert json.loads(subprocess.check_output(command, env=settings))["outcomes"]["right"] == 20
    # Nor is the child that ran TensorFlow left behind.
    (child,) = map(int, (tmp_path / "died").read_text().split())
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE


def test_no_file_is_left_when_the_tool_and_its_python_are_both_killed(tmp_path):
    # Python litters, and then kills the tool and itself.
    (tmp_path / "sitecustomize.py").write_text(
        "import os, tempfile\n"
        "print(tempfile.mkstemp()[1], file=open('litter', 'w'), flush=True)\n"
        "for process in os.getppid(), os.getpid():\n"
        f"    os.kill(process, {signal.SIGKILL.value})\n"
    )
    command = ["shardcheck", "check", ROOT / "corpus/findings/slice-stride/program.mlir"]
    command += ["--against", "tensorflow", "--python", sys.executable]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": "."}, check=False)
    assert done.returncode == -signal.SIGKILL
    assert (tmp_path / "litter").read_text().startswith(os.environ["TMPDIR"])


def test_no_file_is_left_when_the_tool_is_killed_while_an_outside_compiler_runs(tmp_path):
    program = ROOT / "corpus/findings/slice-stride/program.mlir"
    # `exec` keeps the shell's process number for the tool.
    script = 'exec shardcheck check "$0" --opt "echo {} > given; kill -KILL $$"'
    done = subprocess.run(["sh", "-c", script, program], cwd=tmp_path, check=False)
    assert done.returncode == -signal.SIGKILL
    assert (tmp_path / "given").read_text().startswith(os.environ["TMPDIR"])


def test_the_worker_gives_up_on_an_endless_script_and_goes_on():
    requests = [
        {"script": f"def run_unsharded():\n    {body}\n", "way": "unsharded", "seconds": seconds}
        for body, seconds in [("while True: pass", 1), ("1 / 0", 100), ("return []", 100)]
    ]
    assert answers_to(requests) == [
        {"outcome": "hung", "message": "no answer in 1 s"},
        {"outcome": "refused", "message": "division by zero"},
        {"outcome": "ran", "outputs": []},
    ]


def test_a_failure_that_an_earlier_script_caused_is_not_the_answer():
    requests = [
        {
            "script": "import os, sys, time\ninputs = list\n"
            f"def run_sharded():\n    if hasattr(sys, 'ran'): {failure}\n"
            "    sys.ran = 1\n    return []\n",
            "way": "sharded",
            "seconds": 100,
        }
        for failure in ["pass", "1 / 0", "os.abort()", "time.sleep(1000)"]
    ]
    assert answers_to(requests) == [{"outcome": "ran", "outputs": []}] * 4
