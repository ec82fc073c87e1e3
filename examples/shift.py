"""Shifts a vector by one place, as for a language model's targets. XLA forgets to shift it.

Run `shardcheck audit -- python shift.py`.
"""

import jax
import jax.numpy as jnp
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

jax.config.update("jax_num_cpu_devices", 2)
mesh = Mesh(jax.devices(), "x")


def shift(tokens: jax.Array) -> jax.Array:
    return jax.lax.pad(tokens, 0, [(1, -1, 0)])


tokens = jax.device_put(jnp.array([1, 2, 3, 4]), NamedSharding(mesh, P()))
shifted = jax.jit(shift, out_shardings=NamedSharding(mesh, P("x")))(tokens)
print(tokens, "shifted is", shifted)
