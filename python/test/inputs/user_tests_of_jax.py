"""Tests as a user of JAX would write them. Those named `test_fails_*` must fail."""

import functools

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest
from flax import nnx
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

import shardcheck

jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(jax.devices(), "data")
batch = jax.device_put(np.arange(12, dtype="f").reshape(4, 3) / 8, NamedSharding(mesh, P("data")))


def two_scans(x):
    """XLA 0.10.2 pads the halo of the second with the identity of the first."""
    return jax.lax.cummax(x, 0), jnp.cumprod(x, 0)


def column_sums(reduce):
    def local(x):
        return reduce(x.sum(0), "data")

    return jax.shard_map(local, in_specs=P("data"), out_specs=P())


def test_flax_and_optax():
    model, optimizer = (
        nn.Sequential([nn.Dense(4), nn.relu, nn.Dropout(0.5, deterministic=False)]),
        optax.adam(0.1),
    )
    params = model.init(jax.random.key(0), batch)

    @functools.partial(jax.jit, static_argnums=0, donate_argnums=2)
    def step(scale, params, state, key, unused, x):
        loss, grads = jax.value_and_grad(lambda p: model.apply(p, x, rngs=key).mean() * scale)(
            params
        )
        updates, state = optimizer.update(grads, state)
        return optax.apply_updates(params, updates), state, loss

    args = 2, params, optimizer.init(params), jax.random.key(1), 0.5, batch
    _, state, _ = shardcheck.assert_sharding_agrees(step, *args)
    assert state[0].count == 1


def test_nnx():
    model = nnx.Linear(3, 2, rngs=nnx.Rngs(0))
    result = shardcheck.assert_sharding_agrees(lambda model, x: model(x).sum(), model, batch)
    np.testing.assert_allclose(result, model(batch).sum(), rtol=1e-5)


def test_reference():
    with jax.set_mesh(mesh):
        step = column_sums(jax.lax.psum)
        shardcheck.assert_sharding_agrees(step, batch, reference=lambda x: x.sum(0))


def test_a_pod_without_devices():
    params = {"w": jax.ShapeDtypeStruct((8, 16), "float32")}
    result = shardcheck.assert_sharding_agrees(
        lambda params, x: (x @ params["w"]).sum(0),
        params,
        jax.ShapeDtypeStruct((16, 8), "float32"),
        mesh={"data": 16, "model": 4},
        specs=(P(None, "model"), P("data")),
    )
    assert result.shape == (16,)


def test_a_pod_at_its_real_size():
    side = 1 << 17
    square = jax.ShapeDtypeStruct((side, side), "float32")
    result = shardcheck.assert_sharding_agrees(
        lambda w, x: jnp.tanh(x @ w).sum(0),
        square,
        square,
        mesh={"data": 32, "model": 8},
        specs=(P("model"), P("data", "model")),
    )
    assert result.shape == (side,)


@pytest.mark.shardcheck
def test_marked():
    jax.jit(jnp.sum)(batch)


@pytest.mark.shardcheck
def test_marked_and_compiled_before():
    jax.jit(jnp.sum)(batch)


def test_fails_wrong():
    shardcheck.assert_sharding_agrees(two_scans, batch)


def test_fails_against_its_reference():
    with jax.set_mesh(mesh):
        step = column_sums(jax.lax.pmean)
        shardcheck.assert_sharding_agrees(step, batch, reference=lambda x: x.sum(0))


def test_results_are_paired_by_their_keys():
    with pytest.raises(shardcheck.Mismatch, match="the reference returns"):
        shardcheck.assert_sharding_agrees(lambda x: {"a": x}, batch, reference=lambda x: {"b": x})


def test_only_own_values():
    with pytest.raises(shardcheck.Mismatch, match=r"(?s)arg0 \(rows\).*Your own values agree"):
        shardcheck.assert_sharding_agrees(jnp.abs, batch, reference=lambda rows: rows)
    shardcheck.assert_sharding_agrees(jnp.abs, batch, reference=lambda x: x, made_up_inputs=False)


def test_fails_on_a_pod():
    shardcheck.assert_sharding_agrees(two_scans, batch, mesh={"data": 4}, specs=P("data"))


@pytest.mark.shardcheck
def test_fails_marked_and_wrong():
    jax.jit(two_scans)(batch)


@pytest.mark.shardcheck
def test_fails_with_nothing_compiled():
    pass
