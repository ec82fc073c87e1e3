"""`audit`, `diff` and `check` on what real JAX compiles."""

import sys
import textwrap

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

MESH = Mesh(np.reshape(jax.devices()[:4], (2, 2)), ("x", "y"))

# As many scripts do, it overwrites XLA_FLAGS.
PRELUDE = """\
import os
os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"
import jax, jax.numpy as jnp, numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec as P
x = jax.device_put(np.ones((4, 3), "f"), NamedSharding(Mesh(jax.devices(), "x"), P("x")))
"""


def placed(shape, *spec, dtype=jnp.float32):
    values = np.random.default_rng(0).normal(size=shape) * 3
    return jax.device_put(values.astype(dtype), NamedSharding(MESH, P(*spec)))


def audit_script(tool, body, *flags):
    script = tool.file("train.py", PRELUDE + textwrap.dedent(body))
    return tool.report("audit", *flags, "--", sys.executable, script)


def test_a_fault_is_blamed_on_its_pass_op_line_and_parameter(tool):
    # XLA 0.10.2 pads the halo of the second scan with the identity of the first.
    report = audit_script(
        tool,
        """\
        @jax.jit
        def step(params):
            peak = jax.lax.cummax(params["w"], 0)
            return peak, jnp.cumprod(params["w"], 0)
        assert np.isinf(step({"w": x})[1]).any()
        """,
    )
    [finding] = report["findings"]
    assert (finding["pass"], finding["op"]) == ("spmd-partitioning", "reduce-window")
    assert finding["source"].endswith("train.py:9")
    assert finding["inputs"][0].startswith("arg0 (params['w']) = ")
    assert "reduce-window of f32[4,3] sharded (x,*) on mesh x=2" in report["text"]
    assert tool.call(*finding["replay"].split()[1:]).returncode == 1


def test_tiny_and_unsharded_modules_do_not_drown_the_report(tool):
    report = audit_script(
        tool,
        """\
        jax.random.normal(jax.random.key(0), (3,))
        print(x + 1, x * 2, jnp.sin(x), jax.jit(lambda x: jax.nn.softmax(x, 0) @ x.T)(x))
        """,
    )
    assert report["verdict"] == "agree"
    assert report["stages_checked"] == report["stages_total"]
    assert report["unsharded_compilations"] >= 2
    assert "3 tiny compilations: agree" in report["text"]


def test_neither_a_cache_nor_another_process_hides_a_compilation(tool):
    body = """\
        import subprocess, sys
        jax.config.update("jax_compilation_cache_dir", "cache")
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
        jax.jit(lambda x: x.sum())(x)
        if len(sys.argv) == 1:
            subprocess.run([sys.executable, __file__, "child"], check=True)
        """
    report = audit_script(tool, body)
    assert [part["verdict"] for part in report["compilations"]] == ["agree", "agree"]


def test_a_process_that_loses_the_hook_is_noticed(tool):
    body = """\
        import subprocess, sys
        jax.jit(lambda x: x.sum())(x)
        if len(sys.argv) == 1:
            subprocess.run([sys.executable, "-E", __file__, "child"], check=True)
        """
    report = audit_script(tool, body)
    assert report["verdict"] == "inconclusive"
    assert "its PYTHONPATH was replaced" in report["reason"]


def test_dumps_of_two_runs_in_one_folder_blame_no_pass(tool):
    folder, _ = tool.dump(lambda x: x.sum(), placed((4, 4), "x"))
    [file] = folder.glob("*after_spmd-partitioning*")
    file.with_name(file.name.replace("before_", "before_another-")).write_text("stale")
    report = tool.report("audit", folder)
    assert report["verdict"] == "inconclusive"
    assert "mixes the dumps of several runs" in report["reason"]


def test_a_compilation_that_broke_off_never_agrees(tool):
    folder, _ = tool.dump(lambda x: x.sum(), placed((4, 4), "x"))
    stages = sorted(folder.glob("*.after_*.txt"))
    last = next(i for i, file in enumerate(stages) if "after_spmd-partitioning" in file.name)
    for file in [*stages[last + 1 :], *folder.glob("*after_optimizations.txt")]:
        file.unlink()
    report = tool.report("audit", folder)
    assert report["verdict"] == "inconclusive"
    assert "XLA stopped after spmd-partitioning" in report["reason"]


def shrink(x):
    return lax.while_loop(lambda s: jnp.abs(s).max() > 0.1, lambda s: s / 3, x)


def lookups(x):
    ids = x[0].astype(jnp.int32)
    return jnp.bincount(ids, length=7), x[ids % 8] + x[jnp.clip(ids, 0, 7)] + x[jnp.argsort(ids)]


HONEST = {
    "reciprocal that exists already": jax.value_and_grad(lambda x: (x**2).mean()),
    "threshold after a division": shrink,
    "choices that cannot be reached": lookups,
    "sort of computed keys": lambda x: (jnp.argsort(jnp.tanh(x).ravel()), lax.top_k(x @ x.T, 3)),
    "normalisation": jax.grad(lambda x: (jax.nn.standardize(jax.nn.gelu(x / 3)) ** 3).sum()),
    "mask that becomes a select": lambda x: (x > 1) * jnp.log(x - 1),
    "debug print": lambda x: (jax.debug.print("{}", x.sum()), x * 2)[1],
}


@pytest.mark.parametrize("dtype", [jnp.float32, jnp.bfloat16])
@pytest.mark.parametrize("name", HONEST)
def test_honest_rewrites_are_no_alarm(name, dtype, tool):
    folder, _ = tool.dump(HONEST[name], placed((8, 6), "x", "y", dtype=dtype))
    ends = [next(folder.glob(f"*{end}_optimizations.txt")) for end in ("before", "after")]
    for report in (tool.report("audit", folder), tool.report("diff", *ends)):
        assert report["verdict"] == "agree", report["text"]


def by_hand(body, in_specs, out_specs):
    return jax.shard_map(body, mesh=MESH, in_specs=in_specs, out_specs=out_specs, check_vma=False)


def masked_mean(x, w):
    mask = x > 0
    return (x * mask).sum() / mask.sum()


SPLIT_SUM = (P(None, "x"), P("x"))
PAIRS = {
    "psum": (jnp.dot, by_hand(lambda x, w: lax.psum(x @ w, "x"), SPLIT_SUM, P()), "agree"),
    "missing psum": (jnp.dot, by_hand(jnp.dot, SPLIT_SUM, P()), "mismatch"),
    "psum over the wrong axis": (
        jnp.dot,
        by_hand(lambda x, w: lax.psum(x @ w, "y"), SPLIT_SUM, P()),
        "mismatch",
    ),
    "mean of means": (
        masked_mean,
        by_hand(lambda x, w: lax.pmean(masked_mean(x, w), "x"), (P("x"), P()), P()),
        "mismatch",
    ),
}


@pytest.mark.parametrize("name", PAIRS)
def test_diff_holds_sharding_by_hand_against_the_plain_program(name, tool):
    *functions, verdict = PAIRS[name]
    shapes = [jax.ShapeDtypeStruct(shape, jnp.float32) for shape in [(4, 6), (6, 2)]]
    files = [
        tool.file(f"{i}.mlir", jax.jit(f, keep_unused=True).lower(*shapes).as_text())
        for i, f in enumerate(functions)
    ]
    report = tool.report("diff", *files)
    assert report["verdict"] == verdict, report["text"]


def logistic_map(x):
    return lax.fori_loop(0, 60, lambda _, y: 3.9 * y * (1 - y), jax.nn.sigmoid(x))


@pytest.mark.parametrize(
    ("dtype", "scramble"),
    [(jnp.bfloat16, lambda x: x.view(jnp.uint16)), (jnp.float32, logistic_map)],
)
def test_a_fault_does_not_hide_behind_what_rounding_scrambles(dtype, scramble, tool):
    wrong = by_hand(lambda x: scramble(lax.psum(x.mean(0), "x")), P("x"), P())
    x = jax.ShapeDtypeStruct((6, 12), dtype)
    files = [
        tool.file(f"{i}.txt", jax.jit(f).lower(x).as_text("hlo"))
        for i, f in enumerate([lambda x: scramble(x.mean(0)), wrong])
    ]
    assert tool.report("diff", *files)["verdict"] in ("mismatch", "inconclusive")


def test_hlo_from_before_compilation_need_not_count_its_partitions(tool):
    shapes = [jax.ShapeDtypeStruct(shape, jnp.float32) for shape in [(4, 6), (6, 2)]]
    texts = [jax.jit(f).lower(*shapes).as_text("hlo") for f in PAIRS["psum"][:2]]
    assert "num_partitions" not in texts[1]
    files = [tool.file(f"{i}.txt", text) for i, text in enumerate(texts)]
    assert tool.report("diff", *files)["verdict"] == "agree"


def test_replicas_that_were_promised_equal_are_checked_without_a_reference(tool):
    step = by_hand(lambda x, w: x @ w, SPLIT_SUM, P())
    folder, _ = tool.dump(step, placed((4, 6), None, "x"), placed((6, 2), "x"))
    [finding] = tool.report("audit", folder)["findings"]
    assert (finding["kind"], finding["pass"]) == ("replica", None)
    assert "test_audit_jax.py" in finding["source"]


def test_replicas_may_differ_by_the_order_of_their_terms(tool):
    def around_the_ring(x):
        total = x
        for _ in range(3):
            x = lax.ppermute(x, ("x", "y"), [(i, (i + 1) % 4) for i in range(4)])
            total += x
        return total

    step = by_hand(lambda x: around_the_ring(jnp.exp(x)), P(("x", "y")), P())
    folder, _ = tool.dump(step, placed((8, 6), ("x", "y")))
    assert tool.report("audit", folder)["verdict"] == "agree"


def test_stablehlo_is_run_checked_and_explained(tool):
    x = placed((4, 6), "x", "y")
    file = tool.file("step.mlir", jax.jit(lambda x: x.sum(0)).lower(x).as_text())
    np.testing.assert_allclose(tool.run(file, np.asarray(x))[0], x.sum(0), rtol=1e-5)
    assert tool.report("check", file)["verdict"] == "agree"
    assert "(x,y)" in tool.call("explain", file).stdout


def test_stablehlo_that_is_broken_gets_its_place(tool):
    file = tool.file("step.mlir", "func.func @main() {\n  %0 = stablehlo.add %1\n}\n")
    report = tool.report("diff", file, file)
    assert report["verdict"] == "refused"
    assert "cannot read it as StableHLO" in report["reason"]
    assert ":2:" in report["reason"] or ":3:" in report["reason"]
