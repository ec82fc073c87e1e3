"""Tests as a user writes them. Those named `fails_...` must fail."""

import functools

import devices
import numpy as np
import pytest
import tensorflow as tf
from tensorflow.experimental import dtensor

import shardcheck

mesh = devices.mesh(x=2, y=2)
vector = devices.shard([1.0, 2.0, 3.0, 4.0], mesh, "x")


@tf.function
def total(a):
    return tf.reduce_sum(a)


@tf.function
def reverse(a):
    return a[::-1]


def test_gives_the_result_even_of_a_cached_function():
    total(vector)
    for _ in range(2):
        assert shardcheck.assert_sharding_agrees(total, vector).numpy() == 10


def test_runs_a_step_once_with_variables_and_nested_arguments():
    weights = dtensor.DVariable(devices.shard(np.ones((4, 2), "f4"), mesh, None, "y"))
    offset = devices.shard([1.0, 2.0], mesh, "y")

    def step(batch, state, repeats, *, rate):
        rows = tf.gather(state, batch["ids"]) * batch["scale"] + offset
        state.assign_add(tf.broadcast_to(tf.reduce_sum(rows, 0), [4, 2]) * rate * repeats)
        return {"rows": rows}

    batch = {"scale": devices.shard(2.0, mesh), "ids": devices.shard([3, 0], mesh, "x")}
    batch["scale"] = tf.cast(batch["scale"], tf.float32)
    offset = tf.cast(offset, tf.float32)
    result = shardcheck.assert_sharding_agrees(functools.partial(step, rate=0.5), batch, weights, 2)
    assert result["rows"].shape == (2, 2)
    assert dtensor.unpack(weights.read_value())[0].numpy()[0, 0] == 7


def test_reports_a_miscompile_on_the_users_values():
    with pytest.raises(shardcheck.Mismatch, match="after DTensorSPMDExpansion") as raised:
        shardcheck.assert_sharding_agrees(reverse, vector)
    [finding] = raised.value.report.data["findings"]
    assert finding["source"].endswith("user_tests.py:24")
    assert finding["inputs"] == ["arg1 (a) = [1, 2, 3, 4]"]


def test_finds_a_miscompile_that_the_users_values_hide():
    with pytest.raises(shardcheck.Mismatch):
        shardcheck.assert_sharding_agrees(reverse, devices.shard([1.0] * 4, mesh, "x"))


def test_plain_tensors_are_no_pass():
    with pytest.raises(shardcheck.Inconclusive, match="nothing was compiled"):
        shardcheck.assert_sharding_agrees(total, tf.ones(4))


@pytest.mark.shardcheck(seed=3)
def test_marked_and_right():
    tf.function(lambda a: a * 2)(vector)


@pytest.mark.shardcheck
def test_marked_and_checked_within():
    shardcheck.assert_sharding_agrees(total, vector)


def test_unmarked_and_wrong():
    tf.function(lambda a: a[::-1] + 1)(vector)


@pytest.mark.shardcheck
def test_fails_marked_and_wrong():
    tf.function(lambda a: a[::-1] + 2)(vector)


@pytest.mark.shardcheck(eager=True)
def test_fails_eager_and_wrong():
    vector[::-1]


@pytest.mark.shardcheck
def test_fails_cached():
    total(vector)


@pytest.mark.shardcheck
def test_fails_by_itself():
    assert dtensor.unpack(tf.function(lambda a: a[::-1] * 1.5)(vector))[0].numpy()[0] == 6
