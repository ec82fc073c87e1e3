"""`prove` on what real XLA makes of programs that are far too large to run."""

import re
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

MESH = Mesh(np.reshape(jax.devices(), (2, 4)), ("data", "model"))
WIDE = 1 << 16


def array(shape, *spec, dtype=jnp.float32):
    return jax.ShapeDtypeStruct(shape, dtype, sharding=NamedSharding(MESH, P(*spec)))


def pin(x, *spec):
    return lax.with_sharding_constraint(x, NamedSharding(MESH, P(*spec)))


def compiled(tool, function, *args, passes="spmd-partitioning"):
    """The folder of the dumps, and the files from before and after the partitioner."""
    folder = tool.folder / "dump"
    options = {
        "xla_dump_to": str(folder),
        "xla_dump_hlo_as_text": True,
        "xla_dump_hlo_pass_re": passes,
        "xla_dump_large_constants": True,
        "xla_backend_optimization_level": 0,
    }
    jax.jit(function).lower(*args).compile(options)
    [before], [after] = (folder.glob(f"*{when}_spmd-partitioning*") for when in ("before", "after"))
    return folder, before, after


def layers(weights, x):
    def layer(x, w):
        return pin(x + jnp.tanh(x @ w[0]) @ w[1], "data"), None

    return (lax.scan(layer, x, weights)[0] ** 2).mean()


LAYERS = (
    (
        array((40, WIDE, WIDE), None, "data", "model"),
        array((40, WIDE, WIDE), None, "model", "data"),
    ),
    array((WIDE, WIDE), "data"),
)


def pooled(kernel, x):
    x = lax.conv_general_dilated(x, kernel, (1, 1), "SAME", None, None, ("NHWC", "HWIO", "NHWC"))
    return lax.reduce_window(x, -jnp.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME").var()


def ring(x):
    def step(state, _):
        total, passed = state
        passed = lax.ppermute(passed, "model", [(i, (i + 1) % 4) for i in range(4)])
        return (total + x @ passed.T, passed), None

    return lax.scan(step, (x @ x.T, x), length=3)[0][0]


def decoded(cache, row, position):
    def step(state):
        cache, position = state
        at = jnp.clip(position, 0, WIDE - 1)
        return pin(
            lax.dynamic_update_slice(cache, row, (at, jnp.zeros_like(at))), "model"
        ), position + 1

    return lax.while_loop(lambda state: state[1] < 100, step, (cache, position))


SQUARE = array((WIDE, WIDE), "data", "model")
MODELS = {
    "stacked layers": (jax.grad(layers), *LAYERS),
    "embedding": (
        jax.value_and_grad(lambda table, ids: (pin(table[ids], "data") ** 2).sum()),
        array((1 << 24, 256), "model"),
        array((64, 4096), "data", dtype=jnp.int32),
    ),
    "uneven softmax": (lambda x: jax.nn.softmax(pin(x[1:, 3:], "data", "model")).max(0), SQUARE),
    "halos": (
        jax.grad(pooled, 1),
        array((3, 3, 64, 64)),
        array((64, 1024, 1024, 64), "data", "model"),
    ),
    "all-to-all": (
        lambda x: pin(jnp.exp(pin(x, "model")).T, "model"),
        array((WIDE, WIDE), "model"),
    ),
    "reshape across shards": (lambda x: pin(jnp.roll(x, 5, 1).reshape(-1, 128), "model"), SQUARE),
    "argmax": (lambda x: x.argmax(1), SQUARE),
    "branches": (lambda x: lax.cond(x.sum() > 0, jnp.cos, lambda x: x / x.max(0), x), SQUARE),
    "cache": (decoded, array((WIDE, WIDE), "model"), array((1, WIDE)), array((), dtype=jnp.int32)),
    "by hand": (jax.shard_map(ring, mesh=MESH, in_specs=P("model"), out_specs=P("model")), SQUARE),
}


@pytest.mark.parametrize("name", MODELS)
def test_a_right_partitioning_is_proved_at_any_size(name, tool):
    folder, _, _ = compiled(tool, *MODELS[name])
    report = tool.report("prove", folder)
    assert report["proved"], report["text"]
    assert (report["verdict"], report["too_large_to_run"]) == ("agree", True)


def without_sums(text):
    for found in re.finditer(r" all-reduce\((%[\w.-]+)\).*", text):
        yield text.replace(found[0], f" copy({found[1]})")


def with_other_sources(text):
    for found in re.finditer(r"source_target_pairs=\{\{(\d+),(\d+)\},\{(\d+),(\d+)\}", text):
        swapped = f"source_target_pairs={{{{{found[3]},{found[2]}}},{{{found[1]},{found[4]}}}"
        yield text[: found.start()] + swapped + text[found.end() :]


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        *((name, without_sums) for name in ("stacked layers", "embedding", "branches")),
        *((name, with_other_sources) for name in ("by hand", "reshape across shards")),
    ],
)
def test_a_damaged_partitioning_is_not(name, damage, tool):
    _, before, after = compiled(tool, *MODELS[name])
    texts = list(damage(after.read_text()))
    assert texts
    for text in texts:
        report = tool.report("prove", before, tool.file("damaged.txt", text))
        assert (report["verdict"], report["proved"]) == ("inconclusive", False)
        assert report["stuck_at"]["op"]


def test_a_stuck_proof_names_the_op_the_line_and_the_axis(tool):
    def project(x, w):
        return jnp.tanh(x @ w)

    _, before, after = compiled(tool, project, SQUARE, array((WIDE, 8), "model"))
    [text] = without_sums(after.read_text())
    stuck = tool.report("prove", before, tool.file("damaged.txt", text))["stuck_at"]
    assert stuck["op"] == "dot"
    assert stuck["source"].endswith(f"test_prove.py:{project.__code__.co_firstlineno + 1}")
    assert "still a partial sum over `model` when tanh" in stuck["reason"]


def test_an_audit_of_what_cannot_run_says_which_stages_are_proved(tool):
    folder, _, _ = compiled(tool, jax.grad(layers), *LAYERS, passes=".*")
    report = tool.report("audit", folder)
    stages = report["compilations"][0]["stages"]
    assert all(stage["proved"] for stage in stages if stage["pass"] == "spmd-partitioning")
    unchecked = [stage for stage in stages[1:] if not stage["proved"]]
    assert all(stage["verdict"] == "inconclusive" for stage in unchecked if stage["reason"])
    assert report["verdict"] == ("inconclusive" if any(s["reason"] for s in stages) else "agree")
    assert "the partitioning is proved" in report["text"]


def test_the_solver_finds_the_one_input_that_trials_miss(tool):
    def scrambled(x):
        return jnp.where((x % 1009 == 500) & (x // 1009 % 1013 == 700), 0, x)

    x = jax.ShapeDtypeStruct((2,), jnp.int32)
    files = [
        tool.file(f"{number}.txt", jax.jit(function).lower(x).as_text("hlo"))
        for number, function in enumerate([lambda x: x + 0, scrambled])
    ]
    for command in ("prove", "diff"):
        assert tool.report(command, *files)["verdict"] == "mismatch"


def test_a_command_is_proved_and_a_fault_of_xla_is_confirmed(tool):
    # XLA 0.10.2 sums the gradient of a strided kernel over its replicas too.
    script = tool.file(
        "train.py",
        """\
import jax, numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec as P
jax.config.update("jax_num_cpu_devices", 8)
mesh = Mesh(np.reshape(jax.devices(), (2, 2, 2)), ("data", "rows", "model"))
def pin(x, *spec):
    return jax.lax.with_sharding_constraint(x, NamedSharding(mesh, P(*spec)))
def loss(kernel, x):
    y = jax.lax.conv_general_dilated(
        pin(x, "data", "rows"), kernel, (2, 2), "SAME", None, None, ("NHWC", "HWIO", "NHWC"))
    return (pin(y, "data", "rows") ** 2).sum()
args = np.ones((1, 1, 2, 2), "f"), np.ones((4, 16, 16, 2), "f")
jax.jit(loss)(*args)
assert np.all(np.asarray(jax.jit(lambda *args: pin(jax.grad(loss)(*args)))(*args)) == 2 * 1024)
""",
    )
    report = tool.report("prove", "--", sys.executable, script)
    assert [part["verdict"] for part in report["compilations"]] == ["agree", "mismatch"]
    assert (report["proved"], report["findings"][0]["op"]) == (False, "convolution")
