"""Pairs of programs whose relation follows from their definitions. Each verdict must hold under
default settings, whatever the seed."""

import functools
import json
import os
import subprocess

import numpy as np
import pytest
from program_text import text_of

SEEDS = range(int(os.environ.get("SHARDCHECK_SEEDS", "4")))


def scrambled(step):
    """A predicate that holds for one step in four billion, and gives no hint where."""
    mixed = (step * 1103515245).op("BitwiseXor", step.op("RightShift", 3))
    return (mixed * mixed + mixed * 12345 + step).op("Equal", 987654321)


def softmax(x, steady):
    powers = (x - steady).op("Exp")
    return powers / powers.reduce("Sum", 1, keep=True)


def variance(x):
    return (x - x.reduce("Mean")).op("Square").reduce("Mean")


def norm(x, epsilon):
    return x * (x.op("Square").reduce("Mean", 1, keep=True) + epsilon).op("Rsqrt")


def running_sum(x, dtype):
    zero = x.program.value(0, "i32")
    count = x.program.value(int(x.type.split("x")[0]), "i32")
    row = lambda turn: x.op("GatherV2", turn, zero, to=x.type.split("x", 1)[1]).cast(dtype)  # noqa: E731
    return count.loop(row(zero) * 0, lambda turn, total: total + row(turn))


def deep_step(factor, x, *weights):
    """A step of the first of many sigmoid layers, whose gradient has all but faded."""
    outputs = []
    for _ in range(40):
        outputs.append(((outputs or [x])[-1] @ weights[len(outputs) > 0]).op("Sigmoid"))
    gradient = outputs[-1]
    for output in reversed(outputs):
        gradient = output.op("SigmoidGrad", gradient) @ weights[1]
    return weights[0] - gradient * (0.125 * factor)


def off_by(wrong, body):
    """The two programs that `body` gives for a right factor and a wrong one."""
    return functools.partial(body, 1.0), functools.partial(body, wrong)


def behind(predicate):
    def body(factor, *arguments):
        last = arguments[-1]
        return predicate(*arguments).branch(lambda: last * factor, lambda: last * 3)

    return off_by(1.05, body)


WRONG = {
    "late step": ("i64 4xf32", *behind(lambda n, _: n.op("Greater", 7_000_000_000))),
    "quotient": ("i32 4xf32", *behind(lambda n, _: n.op("FloorDiv", 1000).op("Equal", 77))),
    "late and periodic": (
        "i32 4xf32",
        *behind(lambda n, _: n.op("Greater", 5000).op("LogicalAnd", (n % 997).op("Equal", 13))),
    ),
    "large loss": ("8xf32", *behind(lambda x: (x * x).reduce("Sum").op("Greater", 1e9))),
    "tiny loss": ("8xf32", *behind(lambda x: (x * x).reduce("Sum").op("Less", 1e-12))),
    "branch that needs force": ("i32 4xf32", *behind(lambda n, _: scrambled(n))),
    "forced branch in a forced branch": (
        "i32 i32 4xf32",
        *off_by(
            2,
            lambda k, n, m, x: scrambled(n).branch(
                lambda: scrambled(m).branch(lambda: x * k, lambda: x), lambda: x * 3
            ),
        ),
    ),
    "late turn of a loop": (
        "i32 4xf32",
        *off_by(2, lambda k, n, x: n.loop(x, lambda i, y: i.op("Equal", 150).select(y * k, y + x))),
    ),
    "loop cut short": (
        "i32 4xf32",
        lambda n, x: n.loop(x, lambda _, y: y + x),
        lambda n, x: n.op("Minimum", 2048).loop(x, lambda _, y: y + x),
    ),
    "threshold included": (
        "i32",
        lambda n: (n * 3 + 1).op("Less", 30001),
        lambda n: (n * 3 + 1).op("LessEqual", 30001),
    ),
    "overflow in a late branch": (
        "i32 4xf32",
        lambda n, x: n.op("Greater", 999).branch(lambda: x.cast("bf16").cast("f32"), lambda: x),
        lambda n, x: n.op("Greater", 999).branch(lambda: x.cast("f16").cast("f32"), lambda: x),
    ),
    "clipped too late": ("16xf32", *off_by(2, lambda k, x: x.op("Minimum", 65000.0 * k))),
    "count through a float": ("4xi32", lambda n: n + 1, lambda n: n.cast("f32").cast("i32") + 1),
    "unsigned as signed": (
        "8xui8",
        lambda n: n.reduce("Max"),
        lambda n: n.cast("i8").reduce("Max").cast("ui8"),
    ),
    "maximum padded with a large number": (
        "8xf32",
        lambda x: x.reduce("Max"),
        lambda x: x.op("PadV2", x.program.value(1, "1x2xi32"), -1e9, to="10xf32").reduce("Max"),
    ),
    "narrowed count": ("i64", lambda n: n + 1, lambda n: n.cast("i32").cast("i64") + 1),
    "tie after a product": (
        "4x32xf32 32x8xf32",
        lambda x, w: (x.op("Tanh") @ w).reduce("ArgMax", 1),
        lambda x, w: (
            (x.op("Tanh") @ w).op("ReverseV2", x.program.value(1, "1xi32")).reduce("ArgMax", 1) * -1
            + 7
        ),
    ),
    "mask as a product": (
        "8xi32 8xf32",
        lambda ids, x: ids.op("NotEqual", 50256).select(x, 0).reduce("Sum"),
        lambda ids, x: (ids.op("NotEqual", 50256).cast("f32") * x).reduce("Sum"),
    ),
    **{
        f"softmax not steadied in {dtype}": (
            f"2x8x{dtype}",
            lambda x: x.op("Softmax"),
            lambda x: softmax(x, 0),
        )
        for dtype in ("f16", "bf16", "f32", "f64")
    },
    "variance that cancels": (
        "256xf32",
        variance,
        lambda x: x.op("Square").reduce("Mean") - x.reduce("Mean").op("Square"),
    ),
    "mean whose sum overflows": (
        "4096xf16",
        lambda x: x.reduce("Mean"),
        lambda x: x.reduce("Sum") / 4096,
    ),
    "narrow accumulator": (
        "768x2xbf16",
        lambda x: x.cast("f32").reduce("Sum").cast("bf16"),
        lambda x: running_sum(x, "bf16"),
    ),
    "f64 through f32": ("8xf64", lambda x: x * x, lambda x: (x * x).cast("f32").cast("f64")),
    "count off by one in a hundred": (
        "100xbf16",
        lambda x: x.reduce("Mean"),
        lambda x: x.reduce("Sum") / 101,
    ),
    "a fault beside a folded constant": (
        "8xbf16 8xbf16",
        lambda x, y: x / 7 + y,
        lambda x, y: x * (1 / 7) + y + y * y * y * y * 1e-4,
    ),
    "another label": ("16xf32", *off_by(2, lambda k, x: x.op("Equal", k).cast("f32"))),
    "halves rounded up": ("16xf32", lambda x: x.op("Round"), lambda x: (x + 0.5).op("Floor")),
    "sign of a square": ("8xbf16", lambda x: x.op("Pow", 2), lambda x: x * x.op("Abs")),
    "negative but in the domain": (
        "8xf32",
        lambda x: x.op("Log1p"),
        lambda x: x.op("Abs").op("Log1p"),
    ),
    "beside a huge mask": (
        "16xi32 16xf32",
        *off_by(2, lambda k, n, x: (n % 8).op("Equal", 0).select(x * k, -1e30)),
    ),
    "mean of no elements": (
        "16xi1 16xf32",
        *(
            lambda mask, x, op=op: (
                (x * mask.cast("f32")).reduce("Sum").op(op, mask.cast("f32").reduce("Sum"))
            )
            for op in ("DivNoNan", "RealDiv")
        ),
    ),
    "complement of a decay": (
        "8xbf16",
        lambda x: x * (x.program.value(1, "bf16") - 0.99),
        lambda x: x * 0.0145,
    ),
    "epsilon dropped": ("8xbf16", lambda x: x * 60 + 1e-6, lambda x: x * 60),
    "tiny epsilon": ("4x16xf32", *off_by(1.05, lambda k, x: norm(x, 1e-20 * k))),
    "faded gradient": ("4x4xf32 4x4xf32 4x4xf32", *off_by(2, deep_step)),
    "finite only far out": (
        "8xf32",
        lambda x: (x - 300).op("Log").reduce("Sum"),
        lambda x: (x - 300).op("Log").reduce("Max"),
    ),
    "dynamic axes exchanged": (
        "?x?xf32",
        lambda x: x.op("Shape", to="2xi32"),
        lambda x: x.op("Shape", to="2xi32").op("ReverseV2", x.program.value(0, "1xi32")),
    ),
}

REWRITES = {
    "reassociated": (3, lambda a, b, c: (a + b) + c, lambda a, b, c: a + (b + c)),
    "product regrouped": (3, lambda a, b, c: (a * b) * c, lambda a, b, c: a * (b * c)),
    "distributed": (3, lambda a, b, c: a * (b - c), lambda a, b, c: a * b - a * c),
    "factored": (3, lambda a, b, c: a / c + b / c, lambda a, b, c: (a + b) / c),
    "square expanded": (
        2,
        lambda a, b: (a + b).op("Square"),
        lambda a, b: a * a + a * b * 2 + b * b,
    ),
    "reciprocal": (2, lambda a, b: a / b, lambda a, b: a * b.op("Reciprocal")),
    "constants combined": (1, lambda a: a * 0.3 * 0.7 / 9, lambda a: a * (0.3 * 0.7 / 9)),
    "constant absorbed": (1, lambda a: a + 60 + 1e-7, lambda a: a + (60 + 1e-7)),
    "constant met twice": (2, lambda a, b: (a / 10 + b) * 0.1, lambda a, b: (a * 0.1 + b) * 0.1),
    "floor of a folded quotient": (
        1,
        lambda a: (a / 7).op("Floor"),
        lambda a: (a * (1 / 7)).op("Floor"),
    ),
    "tie with a folded quotient": (
        2,
        lambda a, b: (a * 3 / 6).op("Equal", b),
        lambda a, b: (a * 3 * (1 / 6)).op("Equal", b),
    ),
    "sigmoid through tanh": (
        1,
        lambda a: a.op("Sigmoid"),
        lambda a: (a * 0.5).op("Tanh") * 0.5 + 0.5,
    ),
    "equal only over the reals": (
        2,
        lambda a, b: (a / b * b).op("Equal", a),
        lambda a, b: (a * b / b).op("Equal", a),
    ),
    "sign of an absorbed term": (
        2,
        lambda a, b: ((a + (b * -50).op("Exp")) - a).op("Sign"),
        lambda a, b: ((a - a) + (b * -50).op("Exp")).op("Sign"),
    ),
    "masked and distributed": (
        3,
        lambda a, b, c: a.op("IsFinite").select(b * (a + c), 0).op("Tanh"),
        lambda a, b, c: a.op("IsFinite").select(b * a + b * c, 0).op("Tanh"),
    ),
    "softmax written out": (
        1,
        lambda a: a.op("Softmax"),
        lambda a: softmax(a, a.reduce("Max", 1, keep=True)),
    ),
    "root as a quotient": (1, lambda a: a.op("Rsqrt"), lambda a: a.op("Sqrt").op("Reciprocal")),
}

RIGHT = {
    **{
        f"{name} in {dtype}": (f"8x16x{dtype} " * count, before, after)
        for name, (count, before, after) in REWRITES.items()
        for dtype in ("f16", "bf16", "f32", "f64")
    },
    "terms folded beside a distributed factor": (
        "4xf32 4xf32 4xf32",
        lambda a, b, c: (a + 0.1 - 3 + 3, (a + b + c) * 3),
        lambda a, b, c: (a + float(np.float32(0.1 - 3) + 3), a * 3 + b * 3 + c * 3),
    ),
    "reciprocals combined": (
        "4xf32",
        lambda a: a / 3 / 3,
        lambda a: a * float(np.float32(1 / 3) * np.float32(1 / 3)),
    ),
    "long running sum": ("1000x2xf32", lambda x: x.reduce("Sum"), lambda x: running_sum(x, "f32")),
    "short running sum": ("16x8xbf16", lambda x: x.reduce("Sum"), lambda x: running_sum(x, "bf16")),
    "wider accumulator": (
        "512x2xbf16",
        lambda x: running_sum(x, "bf16"),
        lambda x: running_sum(x, "f32").cast("bf16"),
    ),
    "products regrouped": (
        "24x24xf32 24x24xf32 24x24xf32",
        lambda a, b, c: ((a @ b) @ c).reduce("ArgMax", 1),
        lambda a, b, c: (a @ (b @ c)).reduce("ArgMax", 1),
    ),
    "branch that needs force": (
        "i32 4xf32",
        lambda n, x: scrambled(n).branch(lambda: x * 2, lambda: x),
        lambda n, x: scrambled(n).branch(lambda: x + x, lambda: x),
    ),
    "finite only far out": (
        "8xf32",
        lambda x: (x - 300).op("Log").reduce("Sum"),
        lambda x: (x + -300).op("Log").reduce("Sum"),
    ),
    "constant infinity": (
        "4xf32",
        *[lambda x: (x * 2, x.program.value(0, "f32").op("Log"))] * 2,
    ),
}

UNDECIDED = {
    "never finite": (
        "NaN or infinite in every trial",
        "4xf32",
        *[lambda x: (x * 2, (x * x * -1 - 1).op("Sqrt"))] * 2,
    ),
    "a select that needs force": (
        "no input reached the first choice of tf.SelectV2",
        "i32 4xf32",
        *off_by(2, lambda k, n, x: scrambled(n).select(x * k, x * 3)),
    ),
    "a branch that may use its predicate": (
        "no input reached branch 0 of tf.IfRegion",
        "i32",
        lambda n: scrambled(n).branch(lambda: n + 0, lambda: n * 3),
        lambda n: scrambled(n).branch(lambda: n * 0 + 5, lambda: n * 3),
    ),
    "a forced branch that is never finite": (
        "no input reached branch 0 of tf.IfRegion",
        "i32 4xf32",
        *off_by(2, lambda k, n, x: scrambled(n).branch(lambda: (x - 1e6).op("Log") * k, lambda: x)),
    ),
    "a branch became a select": (
        "no input reached branch 0 of tf.IfRegion",
        "i32 4xf32",
        lambda n, x: scrambled(n).branch(lambda: x * 2, lambda: x),
        lambda n, x: scrambled(n).select(x * 3, x),
    ),
}


@pytest.fixture
def diff(tmp_path):
    def run(types, before, after, *flags):
        for name, function in (("before", before), ("after", after)):
            (tmp_path / f"{name}.mlir").write_text(text_of(function, types))
        command = ["shardcheck", "diff", "before.mlir", "after.mlir", "--json", "-", *flags]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        return json.loads(done.stdout) | {"text": done.stderr}

    return run


def reports_unlike(verdict, diff, pair):
    reports = (diff(*pair, "--seed", str(seed)) for seed in SEEDS)
    return [(seed, r["text"]) for seed, r in enumerate(reports) if r["verdict"] != verdict]


@pytest.mark.parametrize("name", WRONG)
def test_a_fault_that_hides_is_a_mismatch(diff, name):
    assert reports_unlike("mismatch", diff, WRONG[name]) == []


@pytest.mark.parametrize("name", RIGHT)
def test_an_honest_rewrite_agrees(diff, name):
    assert reports_unlike("agree", diff, RIGHT[name]) == []


@pytest.mark.parametrize("name", UNDECIDED)
def test_what_was_not_compared_does_not_agree(diff, name):
    reason, *pair = UNDECIDED[name]
    report = diff(*pair)
    assert report["verdict"] == "inconclusive"
    assert reason in report["reason"]


@pytest.mark.parametrize("name", ["late step", "quotient", "late and periodic", "large loss"])
def test_steering_needs_no_force(diff, name):
    for seed in SEEDS:
        assert "forced" not in diff(*WRONG[name], "--seed", str(seed))["text"]


def test_the_report_says_what_was_reached(diff):
    coverage = diff(*RIGHT["branch that needs force"])["coverage"]
    assert (coverage["predicates"], coverage["both_ways"], coverage["forced"]) == (2, 0, 2)
    assert [(gap["program"], gap["op"]) for gap in coverage["not_reached"]] == [
        ("before", "tf.IfRegion"),
        ("after", "tf.IfRegion"),
    ]


def test_given_inputs_do_not_hide_a_branch(diff, tmp_path):
    np.savez(tmp_path / "in.npz", arg1=np.int64(3), arg2=np.ones(4))
    report = diff(*WRONG["late step"], "--inputs", "in.npz")
    assert report["verdict"] == "mismatch"
    assert "its predicate was forced" in report["text"]
