"""`--against xla`, on faults that JAX 0.10.2 really has."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import jax
import numpy as np
import pytest

XLA = ["--against", "xla", "--python", sys.executable]

HEAD = """HloModule m, num_partitions=4
add {
  a = s32[] parameter(0)
  b = s32[] parameter(1)
  ROOT c = s32[] add(a, b)
}
ENTRY main {
  x = s32[4] parameter(0), sharding={devices=[4]<=[4]}
  zero = s32[] constant(0)
"""
RIGHT = (
    HEAD
    + """
  p = s32[7] pad(x, zero), padding=1_2
  s = s32[7] custom-call(p), custom_call_target="Sharding", sharding={devices=[4]2,0,3,1}
  ROOT r = s32[] reduce(s, zero), dimensions={0}, to_apply=add, sharding={replicated}
}"""
)
WRONG = (
    HEAD
    + """
  n = s32[4] negate(x)
  s = s32[1] slice(n), slice={[2:3:5]}
  ROOT m = s32[1] multiply(s, s), sharding={replicated}
}"""
)
ABORTS = (
    HEAD
    + """
  ROOT w = s32[6] reduce-window(x, zero), window={size=1 pad=-1_0 lhs_dilate=2}, to_apply=add,
      sharding={devices=[2,2]<=[4] last_tile_dim_replicate}
}"""
)

# A partitioner in the sense of `--opt`: it prints what XLA's own makes of its input.
PARTITIONER = """
import glob, sys, tempfile
sys.path.insert(0, {folder!r})
import _xla_tool
with tempfile.TemporaryDirectory() as dumps:
    _xla_tool.compile_with_dumps(sys.stdin.read(), dumps)
    print(open(glob.glob(dumps + "/*.after_spmd-partitioning.*")[0]).read())
"""


def run_script(path):
    return subprocess.run([sys.executable, path], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("partitioner", ["shardy", "gspmd"])
def test_an_abort_ends_only_its_own_check(tool, partitioner):
    files = [tool.file(f"{i}.hlo", text) for i, text in enumerate([ABORTS, RIGHT, WRONG])]
    aborts, right, wrong = tool.report("check", *files, *XLA, "--partitioner", partitioner)["files"]
    assert (aborts["compiler"], aborts["findings"][0]["pass"]) == ("crashed", "spmd-partitioning")
    assert aborts["known_finding"] == "dilation-negative-padding"
    assert (right["verdict"], right["ran"], right["partitioner"]) == ("agree", True, partitioner)
    (finding,) = wrong["findings"]
    assert (finding["pass"], finding["op"]) == ("spmd-partitioning", "slice")
    assert finding["known_finding"] == "single-window-low-edge"
    assert "in a real run" in finding["message"]


def python_with(tool, code):
    """A Python that runs some code as it starts."""
    (tool.folder / "site").mkdir()
    tool.file("site/sitecustomize.py", code)
    site, python = shlex.quote(str(tool.folder / "site")), shlex.quote(sys.executable)
    path = tool.file("python", f'#!/bin/sh\nPYTHONPATH={site} exec {python} "$@"\n')
    path.chmod(0o755)
    return ["--against", "xla", "--python", path]


def test_a_hang_is_a_finding(tool):
    slow = python_with(
        tool, "import os, time\nos.register_at_fork(after_in_child=lambda: time.sleep(99))"
    )
    (report,) = tool.report("check", tool.file("a.hlo", RIGHT), *slow, "--opt-timeout", 1)["files"]
    assert (report["verdict"], report["compiler"]) == ("mismatch", "hung")


def test_a_stage_that_is_wrong_only_in_its_dump_is_no_alarm(tool):
    spoils = """
import json, pathlib
plain = json.dumps
def dumps(message, **options):
    if isinstance(message, dict) and "folder" in message:
        for path in pathlib.Path(message["folder"]).glob("*after_scheduling*"):
            path.write_text(path.read_text().replace(" add(", " multiply("))
    return plain(message, **options)
json.dumps = dumps
"""
    (report,) = tool.report("check", tool.file("a.hlo", RIGHT), *python_with(tool, spoils))["files"]
    assert report["verdict"] == "inconclusive"
    assert "no real run shows it" in report["reason"]


def test_an_error_of_python_is_no_crash_of_xla(tool):
    breaks = (
        "import os, sys\nos.register_at_fork(after_in_child=lambda: sys.modules.update(jax=None))"
    )
    (report,) = tool.report("check", tool.file("a.hlo", RIGHT), *python_with(tool, breaks))["files"]
    assert report["verdict"] == "inconclusive"


def test_a_python_without_jax_is_bad_usage(tool):
    without = python_with(tool, "import sys\nsys.modules['jax'] = None")
    done = tool.call("check", tool.file("a.hlo", RIGHT), *without)
    assert done.returncode == 2
    assert "this needs JAX" in done.stderr


@pytest.mark.parametrize(("text", "last_line"), [(WRONG, "wrong: "), (ABORTS, "crashed: ")])
def test_a_reduced_program_comes_with_a_script_in_plain_jax(tool, text, last_line):
    words = ["-o", "small.hlo", "--output-script", "small.py", *XLA]
    (report,) = tool.report("reduce", tool.file("a.hlo", text), *words)["files"]
    assert report["ops_after"] == 1
    assert "lax." in (tool.folder / "small.py").read_text()
    done = run_script(tool.folder / "small.py")
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith(last_line)


def test_what_jax_has_lowered_can_be_reduced_to_a_script(tool):
    rows = jax.NamedSharding(jax.sharding.Mesh(jax.devices()[:4], "x"), jax.P("x"))
    x = jax.device_put(np.int32([1, 2, 3, 4]), rows)
    module = tool.file(
        "f.mlir", jax.jit(lambda x: jax.lax.slice(x, [2], [3], [5])).lower(x).as_text()
    )
    tool.report("reduce", module, "--time", 0, "-o", "f.hlo", "--output-script", "f.py", *XLA)
    assert run_script(tool.folder / "f.py").stderr.splitlines()[-1].startswith("wrong: ")


@pytest.mark.parametrize("target", [["--partitioner", "shardy"], ["--partitioner", "gspmd"]])
def test_xla_takes_what_the_recipes_make(tool, target):
    # Eleven is prime to the eight classes, so that the cases go through all of both.
    shard = f"{1 + ('gspmd' in target)}/11"
    words = ["hlo-ops", "hlo-motifs", "--instances", 1, "--shard", shard]
    report = tool.report("conform", *words, *XLA, *target)
    assert [
        case["reason"] for case in report["cases"] if "not take" in case.get("reason", "")
    ] == []
    assert report["outcomes"]["right"] > 0.85 * len(report["cases"]) > 50

    matrix = Path(__file__).resolve().parents[3] / "conformance" / "matrix.py"
    words = [sys.executable, "-B", matrix, tool.file("report.json", json.dumps(report))]
    table = subprocess.check_output(words, text=True)
    assert f", {target[1]} |" in table
    assert f"| **all** | {report['outcomes']['right']} right" in table


def test_our_reference_agrees_with_one_device(tool):
    words = ["hlo-programs", "--instances", 8, "--against", "plain-xla", "--python", sys.executable]
    assert tool.report("conform", *words)["outcomes"]["right"] == 8


def test_a_campaign_finds_what_one_fuzzer_does(tool):
    words = ["--seed", 7, "--runs", 20, *XLA]
    alone = tool.report("fuzz", *words, "--out", "alone")
    assert alone["groups"]
    for group in alone["groups"]:
        folder = tool.folder / group["name"]
        script = (folder / "reproduce.py").read_text()
        assert script in (folder / "bug-report.md").read_text()
        assert run_script(folder / "reproduce.py").returncode == 1
        replay = shlex.split(group["findings"][0]["replay"])
        (again,) = tool.report(*replay[1:])["files"]
        assert again["findings"][0]["message"] == group["findings"][0]["message"]

    spread = tool.report(
        "campaign", *words, "--skip-known", "--range", 10, "--jobs", 1, "--out", "spread"
    )
    assert (spread["outcomes"], spread["reached"]) == (alone["outcomes"], alone["reached"])
    known = {g["known_finding"]: g["count"] for g in alone["groups"] if "known_finding" in g}
    assert known and spread["skipped"] == known
    assert len(spread["groups"]) == len(alone["groups"]) - len(known)
    assert json.loads((tool.folder / "spread/campaign.json").read_text())["skipped"] == known


def test_any_partitioner_of_text_can_be_held_to_the_suites(tool):
    package = Path(__file__).resolve().parents[3] / "python" / "shardcheck"
    tool.file("opt.py", PARTITIONER.format(folder=str(package)))
    sound = f"{shlex.quote(sys.executable)} -B opt.py"
    words = ["hlo-ops", "--filter", "/multiply/even/0", "--opt"]
    assert tool.report("conform", *words, sound)["outcomes"]["right"] == 1
    faulty = sound + " | sed 's/ multiply(/ subtract(/'"
    assert tool.report("conform", *words, faulty)["outcomes"]["wrong"] == 1
