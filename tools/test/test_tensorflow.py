"""`export` and `--against tensorflow`, on real TensorFlow."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
AGAINST = ["--against", "tensorflow", "--python", sys.executable]
MESH = "mesh:|x=2|*CPU"

# TensorFlow gets the mean wrong, and all the rest right.
MEAN_AMONG_OTHERS = f"""
func.func @main(%id: tensor<i32>,
                %a: tensor<4x2xi32> {{tf._layout = "sharding_specs:x,unsharded, {MESH}"}})
    -> (tensor<2xi32>, tensor<4x2xi32>) {{
  %axis = "tf.Const"() {{value = dense<0> : tensor<i32>}} : () -> tensor<i32>
  %size = "tf.Abs"(%a) : (tensor<4x2xi32>) -> tensor<4x2xi32>
  %mean = "tf.Mean"(%size, %axis) : (tensor<4x2xi32>, tensor<i32>) -> tensor<2xi32>
  %negated = "tf.Neg"(%mean) : (tensor<2xi32>) -> tensor<2xi32>
  return %negated, %size : tensor<2xi32>, tensor<4x2xi32>
}}
"""


@pytest.fixture
def run(tmp_path):
    def run(*words):
        return subprocess.run(
            list(map(str, words)), cwd=tmp_path, capture_output=True, text=True, check=False
        )

    return run


def program_of(finding):
    return ROOT / "corpus" / "findings" / finding / "program.mlir"


def test_an_exported_script_runs_alone_and_tells_wrong_from_right(run, tmp_path):
    wrong, right = program_of("slice-stride"), ROOT / "corpus/regressions/loop-passes-value-on.mlir"
    for program, status in (wrong, 1), (right, 0):
        assert run("shardcheck", "export", program, "-o", "script.py").returncode == 0
        assert "shardcheck" not in (tmp_path / "script.py").read_text()
        done = run(sys.executable, "-I", "script.py")
        assert "device 1: unsharded [" in done.stdout, done.stderr
        assert (done.returncode, "DIFFERENT" in done.stdout) == (status, bool(status))


def test_export_refuses_a_per_device_program(run):
    run("shardcheck-opt", "-dtensor-pipeline", program_of("slice-stride"), "-o", "local.mlir")
    done = run("shardcheck", "export", "local.mlir")
    assert done.returncode == 2
    assert "already expanded" in done.stderr


def test_each_outcome_is_told_apart_and_the_run_goes_on(run, tmp_path):
    expected = {
        "loop-passes-value-on": ("right", None),
        "matmul-same-operand": ("refused", None),
        "max-pool-second-gradient": ("wrong", None),
        "real-fft-division": ("crashed", None),
        "round-trip-deadlock": ("hung", "DTensorAllReduceCombineOptimization"),
        "slice-stride": ("wrong", "DTensorSPMDExpansion"),
    }
    cases = ["regressions", "--filter", f"/({'|'.join(expected)})$"]
    assert run("shardcheck", "conform", *cases, *AGAINST, "--json", "theirs.json").returncode == 1
    reports = json.loads((tmp_path / "theirs.json").read_text())["cases"]
    assert {
        Path(case["name"]).name: (case["outcome"], next(iter(case["findings"]), {}).get("pass"))
        for case in reports
    } == expected
    assert "Past DTensorLayoutPropagationV2: Floating point exception" in json.dumps(reports)

    run("shardcheck", "conform", *cases, "--json", "ours.json")
    table = run(sys.executable, ROOT / "conformance/tabulate.py", "theirs.json", "ours.json").stdout
    assert "| regressions | 6 | 1 | 1 | 2 | 2 | 0 | 6 |" in table


def test_what_fails_before_dtensor_is_not_held_against_it(run, tmp_path):
    matrix, vector, huge = "tensor<2x2xf32>", "tensor<2xf32>", 2**64 - 3
    layout = f'{{tf._layout = "sharding_specs:x, {MESH}"}}'
    # Only eager mode takes NCHW at rank 2.
    (tmp_path / "bias.mlir").write_text(f"""
      func.func @main(%id: tensor<i32>, %b: {vector} {layout}) -> {matrix} {{
        %a = "tf.Const"() {{value = dense<1.0> : {matrix}}} : () -> {matrix}
        %sum = "tf.BiasAdd"(%a, %b) {{data_format = "NCHW"}} : ({matrix}, {vector}) -> {matrix}
        return %sum : {matrix}
      }}""")
    (tmp_path / "huge.mlir").write_text(f"""
      func.func @main(%id: tensor<i32>, %b: tensor<2xui64> {layout}) -> tensor<2xui64> {{
        %a = "tf.Const"() {{value = dense<[{huge}, 2]> : tensor<2xui64>}} : () -> tensor<2xui64>
        %sum = "tf.AddV2"(%a, %b) : (tensor<2xui64>, tensor<2xui64>) -> tensor<2xui64>
        return %sum : tensor<2xui64>
      }}""")
    report = run("shardcheck", "check", "bias.mlir", "huge.mlir", *AGAINST).stdout
    assert "bias.mlir: inconclusive: tf.function does not take the program: Shape must" in report
    assert "huge.mlir: agree" in report


def test_minus_zero_reaches_tensorflow_after_plus_zero(run, tmp_path):
    (tmp_path / "zeros.mlir").write_text("""
      module attributes {tf._default_mesh = "|x=2|*CPU"} {
      func.func @main(%id: tensor<i32>) -> tensor<2xi32> {
        %plus = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
        %minus = "tf.Const"() {value = dense<-0.0> : tensor<2xf32>} : () -> tensor<2xf32>
        %zero = "tf.Mul"(%plus, %minus) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
        %bits = "tf.Bitcast"(%zero) : (tensor<2xf32>) -> tensor<2xi32>
        return %bits : tensor<2xi32>
      } }""")
    against = ["--against", "plain-tensorflow", "--python", sys.executable]
    assert "agree" in run("shardcheck", "check", "zeros.mlir", *against).stdout


def test_a_wrong_answer_is_reduced_and_audited(run, tmp_path):
    (tmp_path / "mean.mlir").write_text(MEAN_AMONG_OTHERS)
    done = run("shardcheck", "reduce", "mean.mlir", *AGAINST, "-o", "small.mlir")
    assert done.returncode == 1
    assert "mismatch after DTensorSPMDExpansion\n  tf.Mean of" in done.stdout
    ops = re.findall(r'"tf\.(\w+)"\(', (tmp_path / "small.mlir").read_text())
    assert ops == ["Const", "Mean"]


def test_a_python_without_tensorflow_gets_a_hint(run, tmp_path):
    bare = tmp_path / "python"
    bare.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "$@"\n')
    bare.chmod(0o755)
    program = program_of("slice-stride")
    done = run("shardcheck", "check", program, "--against", "tensorflow", "--python", bare)
    assert done.returncode == 2
    assert "pip install tensorflow-cpu" in done.stdout + done.stderr
