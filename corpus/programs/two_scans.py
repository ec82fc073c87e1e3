"""XLA 0.10.2 pads the halo of the second scan with the identity of the first."""

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

jax.config.update("jax_num_cpu_devices", 2)
rows = NamedSharding(Mesh(jax.devices(), "x"), PartitionSpec("x"))


@jax.jit
def step(growth: jax.Array) -> tuple[jax.Array, jax.Array]:
    peak = jax.lax.cummax(growth, 0)
    total = jnp.cumprod(growth)
    return peak, total


print(step(jax.device_put(np.arange(1, 5, dtype="f"), rows))[1])
