"""The lemmas of collectives, against the interpreter, on random instances."""

import itertools
import random

import numpy as np
import pytest

DEVICES = 6
SHARD = (6, 2)
ROWS = "sharding={devices=[6,1]<=[6]}"
REDUCERS = "".join(
    f"{name} {{\n a = s32[] parameter(0)\n b = s32[] parameter(1)\n"
    f" ROOT c = s32[] {name}(a, b)\n}}\n"
    for name in ("add", "maximum", "multiply")
)
AMONG_ALL = "channel_id=1, use_global_device_ids=true"


def braces(lists):
    return str([list(each) for each in lists]).translate(str.maketrans("[]", "{}", " "))


def typed(shape):
    return f"s32[{','.join(map(str, shape))}]"


def module(name, *lines):
    body = "\n ".join(lines)
    return f"HloModule m, num_partitions={DEVICES}\n{REDUCERS}ENTRY {name} {{\n {body}\n}}\n"


def random_groups(draw):
    size = draw.choice([2, 3, 6])
    order = draw.sample(range(DEVICES), DEVICES) if draw.random() < 0.6 else range(DEVICES)
    return [order[first : first + size] for first in range(0, DEVICES, size)]


def random_move(draw, operand, shape):
    """The text of a collective that only moves elements, and the shape that it gives."""
    groups = random_groups(draw)
    kind = draw.choice(["all-gather", "all-to-all", "collective-permute"])
    if kind == "collective-permute":
        pairs = zip(*(draw.sample(range(DEVICES), 5) for _ in "st"), strict=True)
        return f"{kind}({operand}), channel_id=1, source_target_pairs={braces(pairs)}", shape
    text = f"{kind}({operand}), replica_groups={braces(groups)}"
    if kind == "all-to-all":
        return f"{text}, channel_id=1, dimensions={{0}}", shape
    axis = draw.randrange(2)
    grown = tuple(size * (len(groups[0]) if at == axis else 1) for at, size in enumerate(shape))
    return f"{text}, {AMONG_ALL}, dimensions={{{axis}}}", grown


def picking(positions):
    """A global program that takes its argument's elements, counted from 1, and gives 0 for 0."""
    count = positions.size
    return module(
        "main",
        f"x = s32[36,2] parameter(0), {ROWS}",
        "flat = s32[72] reshape(x)",
        "zero = s32[] constant(0)",
        "padded = s32[73] pad(flat, zero), padding=1_0",
        f"at = s32[{count}] constant({braces([positions.ravel().tolist()])[1:-1]})",
        f"picked = s32[{count}] gather(padded, at), offset_dims={{}}, collapsed_slice_dims={{0}},"
        " start_index_map={0}, index_vector_dim=1, slice_sizes={1}",
        f"ROOT y = {typed(positions.shape)} reshape(picked), {ROWS}",
    )


@pytest.mark.parametrize("seed", range(30))
def test_elements_go_where_the_interpreter_puts_them(seed, tool):
    draw = random.Random(seed)
    first, shape = random_move(draw, "x", SHARD)
    second, shape = random_move(draw, "y", shape) if shape == SHARD else ("copy(y)", shape)
    between = SHARD if "(y), " in second else shape
    after = module(
        "main_spmd",
        f"x = {typed(SHARD)} parameter(0)",
        f"y = {typed(between)} {first}",
        f"ROOT z = {typed(shape)} {second}",
    )
    whole = (shape[0] * DEVICES, shape[1])
    before = tool.file("module_0000.m.before_optimizations.txt", picking(np.zeros(whole, int)))
    after = tool.file("module_0000.m.cpu_after_optimizations.txt", after)
    [positions] = tool.run(after, np.arange(1, 73, dtype=np.int32).reshape(36, 2))

    before.write_text(picking(positions))
    assert tool.report("prove", before, after)["proved"]
    positions.flat[draw.randrange(positions.size)] += draw.choice([1, 2])
    before.write_text(picking(positions % 73))
    assert tool.report("prove", before, after)["verdict"] == "mismatch"


def test_a_reduction_is_proved_just_if_the_interpreter_finds_no_difference(tool):
    draw = random.Random(0)
    verdicts = set()
    starts = {"add": 0, "maximum": -(2**31), "multiply": 1}
    for reducer, size, _ in itertools.product(starts, (2, 3, 6), range(6)):
        # Each device ends with the total of its block of rows.
        blocks = DEVICES // size
        start = f"start = s32[] constant({starts[reducer]})"
        before = module(
            "main",
            f"x = s32[36,2] parameter(0), {ROWS}",
            f"blocks = s32[{blocks},{6 * size},2] reshape(x)",
            start,
            f"y = s32[{blocks},2] reduce(blocks, start), dimensions={{1}}, to_apply={reducer}",
            f"each = s32[{blocks},{size},2] broadcast(y), dimensions={{0,2}}",
            f"ROOT z = s32[6,2] reshape(each), {ROWS}",
        )
        groups = [draw.sample(range(at, at + size), size) for at in range(0, DEVICES, size)]
        groups = groups if draw.random() < 0.5 else random_groups(draw)
        across = reducer if draw.random() < 0.8 else draw.choice(list(starts))
        among = f"replica_groups={braces(groups)}, {AMONG_ALL}, to_apply={across}"
        copies = len(groups[0]) if draw.random() < 0.5 else 1
        after = module(
            "main_spmd",
            f"x = {typed(SHARD)} parameter(0)",
            start,
            f"y = s32[2] reduce(x, start), dimensions={{0}}, to_apply={reducer}",
            f"each = s32[{copies},2] broadcast(y), dimensions={{1}}",
            f"ROOT z = s32[1,2] all-reduce(each), {among}"
            if copies == 1
            else f"ROOT z = s32[1,2] reduce-scatter(each), dimensions={{0}}, {among}",
        )
        report = tool.report("diff", tool.file("a.txt", before), tool.file("b.txt", after))
        assert "false_proof" not in report, after
        assert report["proved"] == (report["verdict"] == "agree"), after
        verdicts.add(report["verdict"])
    assert verdicts == {"agree", "mismatch"}
