"""Holds collectives, manual regions and control flow against real XLA on eight CPU devices."""

import random

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

INSTANCES = 24
AXES = ["x", "y", ("x", "y"), ("y", "x")]
MESH = Mesh(np.reshape(jax.devices(), (2, 4)), ("x", "y"))


def groups(dice, axis):
    """All devices along the axis, or two halves of them in any order."""
    if axis != "y" or dice.random() < 0.3:
        return None
    order = dice.sample(range(4), 4)
    return [order[:2], order[2:]]


def all_reduce(dice, x, axis):
    return dice.choice([lax.psum, lax.pmax, lax.pmin])(
        x, axis, axis_index_groups=groups(dice, axis)
    )


def all_gather(dice, x, axis):
    options = {"axis": dice.randrange(2), "tiled": dice.random() < 0.5}
    return lax.all_gather(x, axis, axis_index_groups=groups(dice, axis), **options)


def reduce_scatter(dice, x, axis):
    options = {"scatter_dimension": dice.randrange(2), "axis_index_groups": groups(dice, axis)}
    return lax.psum_scatter(x, axis, tiled=True, **options)


def all_to_all(dice, x, axis):
    split, concat = dice.randrange(2), dice.randrange(2)
    return lax.all_to_all(x, axis, split, concat, tiled=True, axis_index_groups=groups(dice, axis))


def collective_permute(dice, x, axis):
    size = lax.axis_size(axis)
    count = dice.randint(1, size)
    pairs = zip(dice.sample(range(size), count), dice.sample(range(size), count), strict=True)
    return lax.ppermute(x, axis, list(pairs))


def partition_id(dice, x, axis):
    return x * dice.randint(1, 9) + lax.axis_index(axis)


def conditional(dice, x, axis):
    shift = dice.randint(-2, 2)
    branches = [lambda: x + 1, lambda: -x.T, lambda: x * x]
    if shift == 0:
        return lax.cond(x[0, 0] > 0, *branches[:2])
    return lax.switch(lax.axis_index(axis) + shift, branches)


def loop(dice, x, axis):
    return lax.fori_loop(0, dice.randint(0, 3) + x[0, 0] % 3, lambda i, y: y.T + i, x)


RECIPES = {
    "all-reduce": all_reduce,
    "all-gather": all_gather,
    "reduce-scatter": reduce_scatter,
    "all-to-all": all_to_all,
    "collective-permute": collective_permute,
    "partition-id": partition_id,
    "conditional": conditional,
    "while": loop,
}


@pytest.fixture(params=["shardy", "gspmd"])
def partitioner(request):
    jax.config.update("jax_use_shardy_partitioner", request.param == "shardy")
    yield
    jax.config.update("jax_use_shardy_partitioner", True)


@pytest.mark.parametrize("opcode", RECIPES)
def test_the_first_and_the_last_dump_give_what_xla_does(opcode, partitioner, tool):
    def on_each_device(x):
        dice = random.Random(opcode)
        return [RECIPES[opcode](dice, x, dice.choice(AXES)) for _ in range(INSTANCES)]

    values = np.random.default_rng(0).integers(-99, 99, (16, 32), np.int32)
    spec = P("x", "y")
    step = jax.shard_map(on_each_device, mesh=MESH, in_specs=spec, out_specs=spec, check_vma=False)
    folder, expected = tool.dump(step, jax.device_put(values, NamedSharding(MESH, spec)))
    for stage in ("before_optimizations", "after_optimizations"):
        [file] = folder.glob(f"*{stage}.txt")
        assert f" {opcode}(" in file.read_text()
        for ours, theirs in zip(tool.run(file, values), expected, strict=True):
            np.testing.assert_array_equal(ours, theirs)


def test_each_stage_of_a_partly_manual_region_gives_what_xla_does(partitioner, tool):
    def inner(x):
        return lax.with_sharding_constraint(lax.psum(x * x, "x"), P(None, "y"))

    step = jax.shard_map(inner, mesh=MESH, in_specs=P("x"), out_specs=P(), axis_names={"x"})
    values = np.arange(32, dtype=np.int32).reshape(4, 8)
    placed = jax.device_put(values, NamedSharding(MESH, P("x", "y")))
    with jax.set_mesh(MESH):
        folder, [expected] = tool.dump(lambda x: jnp.cumsum(step(x), 1, np.int32), placed)
    stages = [*folder.glob("*.after_*.txt"), *folder.glob("*_optimizations.txt")]
    assert len(stages) > 20
    for file in stages:
        np.testing.assert_array_equal(tool.run(file, values)[0], expected, file.name)
