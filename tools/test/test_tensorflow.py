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


def against_plain_tensorflow(run, tmp_path, programs):
    for name, text in programs.items():
        module = 'module attributes {tf._default_mesh = "|x=2|*CPU"} {' + text + "}"
        (tmp_path / name).write_text(module)
    against = ["--against", "plain-tensorflow", "--python", sys.executable]
    return run("shardcheck", "check", *programs, *against).stdout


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
        "all-to-all-device-order": ("wrong", "DTensorAllToAllLowering"),
        "loop-passes-value-on": ("right", None),
        "mesh-offset-ids": ("wrong", "DTensorAllScatterLowering"),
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
    assert "| regressions | 8 | 1 | 1 | 2 | 4 | 0 | 8 |" in table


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
    program = """
      func.func @main(%id: tensor<i32>) -> tensor<2xi32> {
        %plus = "tf.Const"() {value = dense<0.0> : tensor<2xf32>} : () -> tensor<2xf32>
        %minus = "tf.Const"() {value = dense<-0.0> : tensor<2xf32>} : () -> tensor<2xf32>
        %zero = "tf.Mul"(%plus, %minus) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
        %bits = "tf.Bitcast"(%zero) : (tensor<2xf32>) -> tensor<2xi32>
        return %bits : tensor<2xi32>
      }"""
    assert "agree" in against_plain_tensorflow(run, tmp_path, {"zeros": program})


def test_a_fault_of_grappler_does_not_reach_the_unsharded_run(run, tmp_path):
    program = """
      func.func @main(%id: tensor<i32>, %a: tensor<2xui64>) -> tensor<2xui64> {
        %0 = "tf.PartitionedCall"(%a) {f = @ones} : (tensor<2xui64>) -> tensor<2xui64>
        return %0 : tensor<2xui64>
      }
      func.func private @ones(%a: tensor<2xui64>) -> tensor<2xui64> {
        %0 = "tf.OnesLike"(%a) : (tensor<2xui64>) -> tensor<2xui64>
        return %0 : tensor<2xui64>
      }"""
    assert "ones: agree" in against_plain_tensorflow(run, tmp_path, {"ones": program})


def convolution(op, spatial_axes):
    """One window, at the first of three elements."""
    ones = "1x" * spatial_axes
    image, weight = f"tensor<1x3x{ones}f32>", f"tensor<1x1x{ones}f32>"
    strides = [1, 3] + [1] * spatial_axes
    return f"""
      func.func @main(%id: tensor<i32>, %a: {image}, %w: {weight}) -> {weight} {{
        %0 = "tf.{op}"(%a, %w) {{padding = "SAME", strides = {strides}}}
            : ({image}, {weight}) -> {weight}
        return %0 : {weight}
      }}"""


def factorization(element, rows, columns):
    inner = min(rows, columns)
    shapes = (rows, columns), (rows, inner), (inner, columns)
    a, q, r = (f"tensor<2x{height}x{width}x{element}>" for height, width in shapes)
    return f"""
      func.func @main(%id: tensor<i32>, %a: {a}) -> ({q}, {r}) {{
        %q, %r = "tf.Qr"(%a) : ({a}) -> ({q}, {r})
        return %q, %r : {q}, {r}
      }}"""


POOLING = """
  func.func @main(%id: tensor<i32>, %a: tensor<1x3x1x1x1xf32>) -> tensor<1x1x1x1x1xf32> {
    %0 = "tf.MaxPool3D"(%a) {padding = "SAME", ksize = [1, 1, 1, 1, 1], strides = [1, 3, 1, 1, 1]}
        : (tensor<1x3x1x1x1xf32>) -> tensor<1x1x1x1x1xf32>
    return %0 : tensor<1x1x1x1x1xf32>
  }"""

# The answer is 1/512, but the square of 1 + 511 overflows.
OVERFLOW_ON_THE_WAY = """
  func.func @main(%id: tensor<i32>) -> tensor<f16> {
    %a = "tf.Const"() {value = dense<511.0> : tensor<f16>} : () -> tensor<f16>
    %b = "tf.Const"() {value = dense<512.0> : tensor<f16>} : () -> tensor<f16>
    %0 = "tf.SoftsignGrad"(%b, %a) : (tensor<f16>, tensor<f16>) -> tensor<f16>
    return %0 : tensor<f16>
  }"""

# A TensorFlow whose Qr chooses the other sign for one row, and which is plainly wrong in float64.
OTHER_KERNELS = """
import tensorflow as tf
convolve, factor = tf.raw_ops.Conv3D, tf.raw_ops.Qr

def other_qr(**operands):
    q, r = factor(**operands)
    signs = tf.constant([1, -1], q.dtype)
    return q if q.dtype == tf.float64 else q * signs, r * signs[:, None]

def other_conv3d(**operands):
    result = convolve(**operands)
    return result + 1 if result.dtype == tf.float64 else result

tf.raw_ops.Conv3D, tf.raw_ops.Qr = other_conv3d, other_qr
"""


def test_a_known_departure_of_a_kernel_excuses_itself_and_no_more(run, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(OTHER_KERNELS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("TF_ENABLE_ONEDNN_OPTS", "0")
    signs, ours = "inconclusive: .* only by the signs that it chooses", r"mismatch\n.*\n.*reference"
    padding = "inconclusive: .* only by a fault of its 3-D kernels"
    cases = {
        "conv2d": (convolution("Conv2D", 2), "agree"),
        "conv3d": (convolution("Conv3D", 3), padding),
        "pool3d": (POOLING, padding),
        "half": (OVERFLOW_ON_THE_WAY, "inconclusive: .* only by what its 16-bit kernels"),
        "tall": (factorization("f32", 3, 2), signs),
        "wide": (factorization("complex<f32>", 2, 3), signs),
        "wrong-conv3d": (convolution("Conv3D", 3).replace("f32", "f64"), ours),
        "wrong-qr": (factorization("f64", 3, 2), ours),
    }
    report = against_plain_tensorflow(run, tmp_path, {name: cases[name][0] for name in cases})
    for name, (_, answer) in cases.items():
        assert re.search(rf"^{name}:\s{answer}", report, re.M), report


def constant(name, value, type_):
    return f'%{name} = "tf.Const"() {{value = dense<{value}> : {type_}}} : () -> {type_}'


def test_what_rounding_decides_is_not_held_against_the_reference(run, tmp_path):
    pair, one, complexes = "tensor<1x2xf32>", "tensor<1x1xf32>", "tensor<8xcomplex<f64>>"
    bodies = {
        # The products overflow, and their sum is 0.
        "overflow": (
            one,
            constant("a", "3.0e38", pair),
            constant("b", "[[2.0, -2.0]]", pair),
            f'%r = "tf.MatMul"(%a, %b) {{transpose_b = true}} : ({pair}, {pair}) -> {one}',
        ),
        # A quotient by zero may have an infinite part, or only NaN.
        "infinite-divisor": (
            complexes,
            constant("a", "(1.0, 2.0)", complexes),
            constant("zero", "(0.0, 0.0)", complexes),
            f'%q = "tf.RealDiv"(%a, %zero) : ({complexes}, {complexes}) -> {complexes}',
            f'%r = "tf.RealDiv"(%a, %q) : ({complexes}, {complexes}) -> {complexes}',
        ),
        # A normal sample comes from a logarithm and a sine.
        "last-bit": (
            "tensor<64xi32>",
            constant("shape", 64, "tensor<1xi32>"),
            constant("seed", "[1, 2]", "tensor<2xi32>"),
            '%x = "tf.StatelessRandomNormal"(%shape, %seed)',
            "  : (tensor<1xi32>, tensor<2xi32>) -> tensor<64xf32>",
            '%r = "tf.Bitcast"(%x) : (tensor<64xf32>) -> tensor<64xi32>',
        ),
    }
    programs = {
        name: "\n".join(
            [f"func.func @main(%id: tensor<i32>) -> {type_} {{", *lines, f"return %r : {type_} }}"]
        )
        for name, (type_, *lines) in bodies.items()
    }
    report = against_plain_tensorflow(run, tmp_path, programs)
    for name in programs:
        assert f"{name}: inconclusive: the difference might come from rounding alone" in report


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
