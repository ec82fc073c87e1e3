"""Audits of a program so large that its stages share values and its kernels use threads."""

import json
import re
import signal
import subprocess
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

MESH = Mesh(np.reshape(jax.devices()[:4], (2, 2)), ("data", "model"))


def step(weights, tokens):
    def loss(weights):
        table, up, down = weights
        x = table[tokens]
        x += jnp.tanh(x @ up * 0.375) @ down
        return -jax.nn.log_softmax(x @ table.T)[:, 0].mean()

    return jax.tree.map(lambda w, g: w - 0.125 * g, weights, jax.grad(loss)(weights))


def placed(shape, dtype, *spec):
    return jax.device_put(np.ones(shape, dtype), NamedSharding(MESH, P(*spec)))


def stages_in(folder):
    return [*sorted(folder.glob("*.after_*.txt")), *folder.glob("*after_optimizations.txt")]


def dump_stages(tool, width):
    weights = [
        placed((8 * width, width), "f", "model"),
        placed((width, 4 * width), "f", None, "model"),
        placed((4 * width, width), "f", "model"),
    ]
    return stages_in(tool.dump(step, weights, placed(width, "i", "data"))[0])


FAULTS = {
    "another function": (r" tanh\(", " sine("),
    "a constant that is a little off": (r"constant\(0\.375\)", "constant(0.3751)"),
    "a slightly wrong learning rate": (r"constant\(0\.125\)", "constant(0.12501)"),
    "a sum among the wrong devices": (
        r"(all-reduce\(.*replica_groups=).*(, use_global)",
        r"\1{{0,3},{1,2}}\2",
    ),
}


def spoil(stages, guilty, fault):
    """Edits what a pass leaves, and all later stages."""
    first = next(i for i, file in enumerate(stages) if f".after_{guilty}." in file.name)
    assert re.search(fault[0], stages[first].read_text())
    for file in stages[first:]:
        file.write_text(re.sub(*fault, file.read_text()))


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_after_a_proved_partitioning_is_blamed_on_its_pass(name, tool):
    stages = dump_stages(tool, width=40)
    spoil(stages, "layout-assignment", FAULTS[name])
    report = tool.report("audit", stages[0].parent)
    assert report["proved"]
    assert [finding["pass"] for finding in report["findings"]] == ["layout-assignment"]


def test_a_fault_of_the_last_stage_alone_is_blamed_on_it(tool):
    stages = dump_stages(tool, width=40)
    stages[-1].write_text(re.sub(*FAULTS["another function"], stages[-1].read_text()))
    report = tool.report("audit", stages[0].parent)
    assert [finding["pass"] for finding in report["findings"]] == ["optimizations"]


def lookup(table, tokens, features, count):
    return table[tokens] * features


def clipped(table, tokens, features, count):
    return jnp.where(features > 0.875, 3.0, features)


def warmed_up(table, tokens, features, count):
    return jnp.where(count < 100, 0.5, 0.25) * features


def restarted(table, tokens, features, count):
    return jnp.where(count < 100, 0.5, jnp.where(count % 700 == 0, 0.375, 0.25)) * features


def dump_batch(tool, function, rows):
    arguments = [
        placed((3000, 32), "f", None, "model"),
        placed(rows, "i", "data"),
        placed((rows, 32), "f", "data", "model"),
        placed((), "i"),
    ]
    return stages_in(tool.dump(function, *arguments)[0])


# What no plain trial shows.
HIDDEN_FAULTS = {
    "a negative index wraps wrongly": (lookup, r"constant\(3000\)", "constant(2999)"),
    "a threshold is met": (clipped, r"direction=GT", "direction=GE"),
    "the warm-up never ends": (warmed_up, r"constant\(100\)", "constant(1000000)"),
    "the warm-up ends early": (warmed_up, r"constant\(100\)", "constant(99)"),
}


@pytest.mark.parametrize("name", HIDDEN_FAULTS)
def test_rationed_trials_find_a_late_fault_that_needs_special_inputs(name, tool):
    function, *fault = HIDDEN_FAULTS[name]
    stages = dump_batch(tool, function, rows=12288)
    right = tool.report("audit", stages[0].parent)
    assert right["verdict"] == "agree"
    assert f"the last stage got {right['coverage']['rationed_trials']};" in right["reason"]
    spoil(stages, "layout-assignment", fault)
    report = tool.report("audit", stages[0].parent)
    assert [finding["pass"] for finding in report["findings"]] == ["layout-assignment"]


def test_a_threshold_that_a_pass_has_moved_is_tried_without_any_allowance(tool):
    def costly(table, *batch):
        return warmed_up(table, *batch) @ table.T @ table

    stages = dump_batch(tool, costly, rows=2048)
    assert tool.report("audit", stages[0].parent, "--trials", 2)["verdict"] == "agree"
    stages[-1].write_text(stages[-1].read_text().replace("constant(100)", "constant(99)"))
    report = tool.report("audit", stages[0].parent, "--trials", 2)
    assert report["verdict"] == "mismatch"


def test_more_trials_than_usual_are_not_rationed(tool):
    report = tool.report("audit", dump_batch(tool, clipped, rows=12288)[0].parent, "--trials", 9)
    assert report["verdict"] == "agree"
    assert "rationed_trials" not in report["coverage"]


def test_a_step_count_is_tried_at_each_constant_that_it_is_compared_by(tool):
    stages = dump_batch(tool, restarted, rows=4)
    spoil(stages, "layout-assignment", (r"constant\(0\.375\)", "constant(0.4375)"))
    report = tool.report("audit", stages[0].parent)
    assert [finding["pass"] for finding in report["findings"]] == ["layout-assignment"]


def test_reports_and_values_are_the_same_for_any_number_of_jobs(tool):
    last = dump_stages(tool, width=192)[-1]

    def output(jobs):
        audit = tool.call("audit", last.parent, "--json", "-", "--jobs", jobs)
        run = tool.call("run", last, "--outputs", "out.npz", "--jobs", jobs)
        assert (audit.returncode, run.returncode) == (0, 0), audit.stderr + run.stderr
        return audit.stdout, (tool.folder / "out.npz").read_bytes()

    assert output(1) == output(3)


ENDLESS = """\
import sys, time
import jax, numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec as P
jax.config.update("jax_num_cpu_devices", 2)
x = jax.device_put(np.ones((4, 3), "f"), NamedSharding(Mesh(jax.devices(), "x"), P("x")))
print(jax.jit(lambda x: x.sum())(x), flush=True)
time.sleep(600)
"""


def test_an_interrupted_audit_still_reports_each_compilation(tool):
    script = tool.file("train.py", ENDLESS)
    words = ["shardcheck", "audit", "--json", "report.json", "--", sys.executable, script]
    with subprocess.Popen(words, cwd=tool.folder, stdout=subprocess.PIPE, text=True) as audit:
        assert audit.stdout.readline() == "12.0\n"
        audit.send_signal(signal.SIGINT)
        assert audit.wait(timeout=120) == 3
    report = json.loads((tool.folder / "report.json").read_text())
    assert report["verdict"] == "inconclusive"
    assert any("lambda" in part["name"] for part in report["compilations"])


def test_a_time_limit_ends_the_command_and_never_agrees(tool):
    report = tool.report("audit", "--time", "1", "--", "sleep", "600")
    assert report["verdict"] == "inconclusive"
