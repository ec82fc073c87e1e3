"""`run`, `diff` and `check` on HLO that is written here. Expected values are by definition."""

import numpy as np
import pytest

ADD = "add { a = s32[] parameter(0)\n b = s32[] parameter(1)\n ROOT c = s32[] add(a, b) }\n"

UNEVEN_SUM = f"""HloModule sum, num_partitions=4
{ADD}
ENTRY main {{
  x = s32[5] parameter(0), sharding={{devices=[4]3,1,0,2}}
  zero = s32[] constant(0)
  ROOT sum = s32[] reduce(x, zero), dimensions={{0}}, to_apply=add, sharding={{replicated}}
}}
"""

PARTITIONED_SUM = f"""HloModule sum, num_partitions=4
{ADD}
ENTRY main_spmd {{
  x = s32[2] parameter(0)
  zero = s32[] constant(0)
  id = u32[] partition-id()
  lengths = s32[4] constant({{1, 2, 0, 2}})
  length = s32[1] dynamic-slice(lengths, id), dynamic_slice_sizes={{1}}
  scalar = s32[] reshape(length)
  limit = s32[2] broadcast(scalar), dimensions={{}}
  index = s32[2] iota(), iota_dimension=0
  inside = pred[2] compare(index, limit), direction=LT
  zeros = s32[2] broadcast(zero), dimensions={{}}
  masked = s32[2] select(inside, x, zeros)
  part = s32[] reduce(masked, zero), dimensions={{0}}, to_apply=add
  ROOT sum = s32[] all-reduce(part), channel_id=1, replica_groups={{{{0,1,2,3}}}},
      use_global_device_ids=true, to_apply=add
}}
"""


def on_replicas(body):
    return f"HloModule m, replica_count=2, num_partitions=1\n{ADD}ENTRY main {{\n{body}\n}}"


def test_padding_that_is_masked_is_harmless(tool):
    files = tool.file("a.txt", UNEVEN_SUM), tool.file("b.txt", PARTITIONED_SUM)
    assert tool.report("diff", *files)["verdict"] == "agree"


@pytest.mark.parametrize("lengths", ["2, 2, 0, 2", "1, 2, 1, 2"])
def test_padding_that_reaches_a_result_is_caught(lengths, tool):
    leaky = tool.file("b.txt", PARTITIONED_SUM.replace("1, 2, 0, 2", lengths))
    [finding] = tool.report("diff", tool.file("a.txt", UNEVEN_SUM), leaky)["findings"]
    assert (finding["op"], finding["output"]) == ("reduce", "result0")


def test_xla_partitions_an_uneven_sum_rightly(tool):
    report = tool.report("check", tool.file("a.txt", UNEVEN_SUM))
    assert report["verdict"] == "agree"
    assert "spmd-partitioning" in [stage["pass"] for stage in report["files"][0]["stages"]]


def test_a_partitioned_module_alone_is_not_guessed_at(tool):
    done = tool.call("run", tool.file("b.txt", PARTITIONED_SUM))
    assert done.returncode == 3
    assert "does not say how its arguments and results are sharded" in done.stderr


def test_an_argument_that_is_moved_breaks_the_contract(tool):
    moved = PARTITIONED_SUM.replace(
        "[2] parameter(0)", "[2] parameter(0), sharding={devices=[4]<=[4]}"
    )
    moved = moved.replace("1, 2, 0, 2", "2, 2, 1, 0")
    report = tool.report("diff", tool.file("a.txt", UNEVEN_SUM), tool.file("b.txt", moved))
    assert [(f["kind"], f["output"]) for f in report["findings"]] == [("layout", "arg0")]


@pytest.mark.parametrize(
    ("op", "expected"),
    [
        ("y = s32[2] all-reduce(x), replica_groups={}, to_apply=add", [[4, 6], [4, 6]]),
        ("y = s32[4] all-gather(x), replica_groups={{1,0}}, dimensions={0}", [[3, 4, 1, 2]] * 2),
        ("y = s32[2] collective-permute(x), source_target_pairs={{0,1}}", [[0, 0], [1, 2]]),
        ("y = s32[2] collective-broadcast(x), replica_groups={{1,0}}", [[3, 4], [3, 4]]),
        ("y = u32[] replica-id()", [0, 1]),
        (
            "s = (s32[2], s32[4]) all-gather-start(x), dimensions={0}\n"
            "y = s32[4] all-gather-done(s)",
            [[1, 2, 3, 4]] * 2,
        ),
        (
            "s = s32[2] all-reduce-start(x), to_apply=add\ny = s32[2] all-reduce-done(s)",
            [[4, 6], [4, 6]],
        ),
        (
            "s = (s32[2], s32[2], u32[], u32[]) collective-permute-start(x), "
            "source_target_pairs={{0,1},{1,0}}\ny = s32[2] collective-permute-done(s)",
            [[3, 4], [1, 2]],
        ),
    ],
)
def test_replicas_are_stacked_along_a_first_axis(op, expected, tool):
    file = tool.file("m.txt", on_replicas(f"x = s32[2] parameter(0)\n{op}"))
    assert tool.run(file, np.int32([[1, 2], [3, 4]]))[0].tolist() == expected


def test_a_channel_without_global_ids_joins_all_partitions_of_its_replicas(tool):
    text = f"""HloModule m, replica_count=2, num_partitions=2
{ADD}ENTRY main {{
  x = s32[1] parameter(0), sharding={{devices=[2]<=[2]}}
  ROOT y = s32[1] all-reduce(x), channel_id=1, replica_groups={{{{0}},{{1}}}}, to_apply=add
}}"""
    assert tool.run(tool.file("m.txt", text), np.int32([[1, 2], [4, 8]]))[0].tolist() == [[3], [12]]


@pytest.mark.parametrize(
    ("instruction", "named"),
    [
        ("big = f32[64] constant({...})", "big"),
        ('y = f32[] custom-call(), custom_call_target="my_kernel"', '"my_kernel"'),
        ("y = f32[] made-up-opcode()", "made-up-opcode"),
        ("y = f8e4m3fn[] constant(1)", "f8E4M3FN"),
    ],
)
def test_what_cannot_be_run_is_inconclusive_and_named(instruction, named, tool):
    file = tool.file("m.txt", f"HloModule m\nENTRY main {{\n  {instruction}\n}}")
    report = tool.report("diff", file, file)
    assert report["verdict"] == "inconclusive"
    assert named in report["reason"]
    assert "m.txt:3:3" in report["reason"]


def test_devices_that_wait_at_different_collectives_are_a_deadlock(tool):
    text = f"""HloModule m, replica_count=2
{ADD}
waits {{ x = s32[] parameter(0)\n ROOT y = s32[] all-reduce(x), to_apply=add }}
leaves {{ ROOT x = s32[] parameter(0) }}
ENTRY main {{
  id = u32[] replica-id()
  index = s32[] convert(id)
  ROOT y = s32[] conditional(index, index, index), branch_computations={{waits, leaves}}
}}"""
    done = tool.call("run", tool.file("m.txt", text))
    assert done.returncode == 1
    assert "waits in all-reduce" in done.stderr


def test_a_file_as_windows_saves_it_gives_the_same(tool):
    file = tool.file("a.txt", "\ufeff" + UNEVEN_SUM.replace("\n", "\r\n"))
    assert tool.run(file, np.int32([1, 2, 3, 4, 5])) == [15]


@pytest.mark.parametrize(
    ("flag", "value"), [("--max-devices", 2), ("--max-tensor-bytes", 16), ("--max-file-bytes", 64)]
)
def test_the_limits_hold(flag, value, tool):
    file = tool.file("a.txt", UNEVEN_SUM)
    done = tool.call("run", file, flag, value)
    assert done.returncode == 2
    assert f"raise it with {flag}" in done.stderr
