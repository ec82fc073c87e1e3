"""Trains the fixed model for a few steps. Run `shardcheck audit -- python train.py`."""

from typing import Any

import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from model import SPECS, Mlp, on_mesh, shard_fixed

jax.config.update("jax_num_cpu_devices", 4)
mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("data", "model"))


@jax.jit
def step(variables: Any, x: jax.Array) -> tuple[Any, jax.Array]:
    def loss(variables: Any) -> Any:
        return ((on_mesh(shard_fixed, mesh)(variables, x) - x) ** 2).mean()

    value, gradients = jax.value_and_grad(loss)(variables)
    return jax.tree.map(lambda weight, slope: weight - 0.1 * slope, variables, gradients), value


x = jax.device_put(np.linspace(-1, 1, 12, dtype="f").reshape(4, 3), NamedSharding(mesh, P("data")))
variables = jax.device_put(
    jax.jit(Mlp(hidden=8).init)(jax.random.key(0), np.asarray(x)),
    jax.tree.map(lambda spec: NamedSharding(mesh, spec), SPECS),
)
for _ in range(3):
    variables, value = step(variables, x)
    print(f"loss {value:.4f}")
