"""`audit -- COMMAND` on DTensor scripts, whose verdicts are known from what TensorFlow prints."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).resolve().parents[2] / "corpus" / "programs"
START = """
import os, subprocess, sys, tempfile
import devices
import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

mesh = devices.mesh(x=2)
"""

PIPELINES = """
data = tf.data.Dataset.from_tensor_slices((np.ones((16, 2), "f"), np.arange(16) % 3))
layouts = devices.layout(mesh, "x", None), devices.layout(mesh, "x")
batches = dtensor.DTensorDataset(
    data, mesh=mesh, layouts=layouts, global_batch_size=4, batch_dim="x"
)
weights = devices.weights([2, 3], mesh, None, None)

@tf.function
def epoch(iterator):
    loss = 0.0
    for x, y in iterator:
        loss += tf.reduce_sum(tf.nn.sparse_softmax_cross_entropy_with_logits(y, x @ weights))
    return loss

@tf.function
def flips_the_second_batch(iterator):
    return next(iterator)[0] + next(iterator)[0][::-1]

@tf.function
def embed(rows, table):
    return tf.matmul(rows, table)

@tf.function
def causes(a, b, counts):
    with tf.name_scope("mixer"):
        flipped = a[::-1]
    mean = tf.reduce_mean(counts)
    return flipped, mean, tf.cast(tf.reduce_sum(a), tf.int32) + tf.cast(tf.reduce_sum(b), tf.int32)

@tf.function
def momentum(a):
    with tf.name_scope("optimizer"):
        velocity.assign_add(a[::-1])

def vector():
    return devices.normal([4], mesh, "x")

velocity = devices.weights([4], mesh, "x")
epoch(iter(batches))
flips_the_second_batch(iter(batches))
shards = [tf.sparse.from_dense(rows) for rows in np.split(np.eye(4, 2, dtype="f"), 2)]
embed(dtensor.pack(shards, layouts[0]), devices.normal([2, 3], mesh, None, None))
causes(vector(), vector(), devices.indices([4], 9, mesh, "x"))
momentum(vector())
tf.reduce_mean(devices.indices([4], 9, mesh, "x"))
dtensor.relayout(devices.shard("text", mesh), devices.layout(mesh))

saved = tf.train.Checkpoint(weights=weights)
with dtensor.default_mesh(mesh):
    saved.restore(saved.save(os.path.join(sys.argv[1], "weights")))
with tf.summary.create_file_writer(sys.argv[1], experimental_mesh=mesh).as_default():
    tf.summary.write("loss", tf.reduce_sum(vector()), step=devices.shard(np.int64(1), mesh))
"""


def audit(folder, *words, **environment):
    subprocess.run(
        ["shardcheck", "audit", "--json", "report.json", *map(str, words)],
        cwd=folder,
        env=os.environ
        | {"PYTHONPATH": str(PROGRAMS), "PYTHONDONTWRITEBYTECODE": "1"}
        | environment,
        capture_output=True,
        check=False,
    )
    return json.loads((folder / "report.json").read_text())


def audit_script(folder, script, *words, start=START, **environment):
    (folder / "script.py").write_text(start + script)
    command = [sys.executable, "script.py", *words]
    return audit(folder, "--keep-dumps", "dumps", "--", *command, **environment)


def named(report, name):
    (compilation,) = [part for part in report["compilations"] if name in part["name"]]
    return compilation


def causes_of(compilation):
    return [(f["pass"], f["known_finding"]) for f in compilation["findings"]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pipelines")


@pytest.fixture(scope="module")
def report(folder, tmp_path_factory):
    return audit_script(folder, PIPELINES, tmp_path_factory.mktemp("elsewhere"))


def test_only_the_wrong_compilations_do_not_agree(report):
    others = [part["name"] for part in report["compilations"] if part["verdict"] != "agree"]
    assert [name.removeprefix("__inference_").rstrip("_0123456789") for name in others] == [
        "flips_the_second_batch",
        "causes",
        "momentum",
        "Mean",
    ]
    for name in "epoch", "embed", "function_restore", "WriteSummary":
        assert named(report, name)["stages_checked"] == named(report, name)["stages_total"]


def test_a_fault_behind_an_iterator_is_found_and_replayed(report, folder):
    (finding,) = named(report, "flips_the_second_batch")["findings"]
    assert (finding["op"], finding["known_finding"]) == ("tf.StridedSlice", "slice-stride")
    assert subprocess.run(finding["replay"], shell=True, cwd=folder, check=False).returncode == 1


def test_each_independent_cause_is_reported(report):
    assert causes_of(named(report, "causes")) == [
        ("DTensorSPMDExpansion", "slice-stride"),
        ("DTensorSPMDExpansion", "integer-mean"),
        ("DTensorAllReduceSumOptimization", "cast-before-sum"),
    ]


def test_a_finding_names_its_variable_and_a_workaround(report):
    (finding,) = named(report, "momentum")["findings"]
    assert "arg2 is the variable read by optimizer" in finding["message"]
    assert "unsharded" in finding["workaround"]
    assert finding["inputs"][0].startswith("arg1 (a) = ")


@pytest.mark.usefixtures("report")
@pytest.mark.parametrize(
    ("function", "verdict"), [("flips_the_second_batch", "mismatch"), ("epoch", "inconclusive")]
)
def test_a_gap_in_the_dumps_is_named_and_no_pass_is_blamed(folder, tmp_path, function, verdict):
    for dump in (folder / "dumps" / "process1").glob(f"*_{function}_*"):
        if "SPMDExpansion" not in dump.name:
            shutil.copy(dump, tmp_path)
    report = audit(tmp_path, ".")
    assert report["verdict"] == verdict
    assert " is missing" in json.dumps(report)
    assert [finding["pass"] for finding in report["findings"]] == [None] * (verdict == "mismatch")


def test_processes_and_long_names_lose_no_dumps(tmp_path):
    script = """
def mean(a):
    return tf.reduce_mean(a)

mean.__name__ *= 70
is_child = os.fork() == 0
if not is_child:
    os.wait()
tf.function(mean)(devices.shard(np.ones(4, "i" if is_child else "f"), devices.mesh(x=2), "x"))
"""
    start = START.replace("mesh = devices.mesh(x=2)", "")
    report = audit_script(tmp_path, script, start=start)
    assert [part["verdict"] for part in report["compilations"]] == ["agree", "mismatch"]
    assert causes_of(report) == [("DTensorSPMDExpansion", "integer-mean")]


def test_multi_device_expansion_is_run_as_it_is_wired(tmp_path):
    script = """
table = devices.weights([4, 2], mesh, "x", None)
tf.function(lambda a: (table.assign_add(a), tf.reduce_sum(a)))(
    devices.normal([4, 2], mesh, "x", None)
)
"""
    report = audit_script(tmp_path, script, DTENSOR_ENABLE_MULTI_DEVICE_EXPANSION="1")
    assert report["verdict"] == "agree", report["reason"]

    (dump,) = (tmp_path / "dumps" / "process1").glob("*MultiDeviceExpansion*lambda*")
    before, _, wiring = dump.read_text().rpartition("func.func private @_multi_device_func")
    # The second device is told an id that the mesh does not have.
    wrong = wiring.replace("dense<1> : tensor<i32>", "dense<7> : tensor<i32>")
    assert wrong != wiring
    dump.write_text(before + "func.func private @_multi_device_func" + wrong)
    assert causes_of(audit(tmp_path, "dumps")) == [("DTensorMultiDeviceExpansion", None)]


def test_what_dtensor_declines_is_its_refusal(tmp_path):
    script = """
try:
    tf.function(tf.linalg.det)(devices.normal([2, 2], mesh, "x", None))
except tf.errors.OpError:
    pass
"""
    report = audit_script(tmp_path, script)
    assert report["verdict"] == "inconclusive"
    assert report["reason"].startswith("DTensor itself refused the program")
