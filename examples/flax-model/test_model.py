"""Run `pytest test_model.py`. The test of the mistake fails, and shows where it is."""

import jax
import numpy as np
import pytest
from jax.sharding import Mesh
from model import Mlp, on_mesh, shard_fixed, shard_with_mistake

import shardcheck

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("data", "model"))
mlp = Mlp(hidden=8)
x = jax.random.normal(jax.random.key(0), (4, 3))
variables = mlp.init(jax.random.key(1), x)


def test_comparing_outputs_misses_the_mistake():
    sharded = on_mesh(shard_with_mistake, mesh)
    np.testing.assert_allclose(sharded(variables, x), mlp.apply(variables, x), atol=1e-6)


@pytest.mark.parametrize("shard", [shard_with_mistake, shard_fixed])
def test_sharding(shard):
    shardcheck.assert_sharding_agrees(on_mesh(shard, mesh), variables, x, reference=mlp.apply)
