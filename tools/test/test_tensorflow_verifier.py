"""TensorFlow's own parser and verifier accept what our passes write."""

import os
import re
import subprocess

import pytest
import tensorflow as tf
from tensorflow.python import pywrap_mlir

SEPARATOR = "// -----\n"
INSTANCES = os.environ.get("SHARDCHECK_VERIFIED_INSTANCES", "2")
DTENSOR_SUITES = ["ops", "control-flow", "collectives", "multi-mesh", "checkpoint", "models"]
AS_CALLS = [
    "-tf-device-cluster-outlining",
    "-dtensor-cluster-function-conversion",
    "-dtensor-constant-folding",
    "-dtensor-dce",
]
TPU_PASSES = ["-tf-tpu-reorder-replicate-partitioned-inputs", "-tf-tpu-cluster-formation"]


def output_of(*words, stdin=""):
    return subprocess.run(words, input=stdin, capture_output=True, text=True, check=True).stdout


def complaint_about(program):
    try:
        pywrap_mlir.experimental_run_pass_pipeline(program, "", False)
    except tf.errors.OpError as error:
        return str(error).splitlines()[0]
    return None


def complaints_after(flags, programs):
    inputs = programs.split(SEPARATOR)
    outputs = output_of("shardcheck-opt", "-split-input-file", *flags, stdin=programs)
    found = {}
    for before, after in zip(inputs, outputs.split(SEPARATOR), strict=True):
        if complaint := complaint_about(after):
            found[before.splitlines()[0]] = complaint
    return found


def cases_of(*suites):
    return output_of("shardcheck", "conform", "--print", "--instances", INSTANCES, *suites)


def test_the_verifier_notices_a_missing_attribute():
    lowered = output_of(
        "shardcheck-opt", "-split-input-file", "-dtensor-pipeline", stdin=cases_of("multi-mesh")
    )
    program = next(text for text in lowered.split(SEPARATOR) if "tf.CaseRegion" in text)
    assert "is_stateless" in complaint_about(re.sub(r"is_stateless = \w+,?", "", program))


@pytest.mark.parametrize("suite", [*DTENSOR_SUITES, "regressions"])
def test_lowered_programs(suite):
    assert complaints_after(["-dtensor-pipeline"], cases_of(suite)) == {}


def test_lowered_relayouts():
    assert complaints_after(["-dtensor-pipeline"], cases_of("relayout", "--shard=1/10")) == {}


def test_lowered_programs_as_calls():
    flags = ["-dtensor-pipeline", *AS_CALLS, "-dtensor-tpu-integration"]
    assert complaints_after(flags, cases_of(*DTENSOR_SUITES)) == {}


def test_programs_for_all_devices():
    programs = cases_of("control-flow", "multi-mesh", "checkpoint").replace(
        "module attributes {", "module attributes {dtensor.enable_multi_device_mode = true, "
    )
    flags = ["-dtensor-pipeline", *AS_CALLS, "-dtensor-multi-device-expansion"]
    assert complaints_after(flags, programs) == {}


def test_random_programs():
    seeds = range(20 * int(INSTANCES))
    programs = [
        f"// seed {seed}\n" + output_of("shardcheck", "generate", f"--seed={seed}", "--ops=20")
        for seed in seeds
    ]
    assert complaints_after(["-dtensor-pipeline"], SEPARATOR.join(programs)) == {}


def test_replicated_programs():
    assert complaints_after(TPU_PASSES, cases_of("tpu")) == {}
