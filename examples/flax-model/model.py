"""A Flax MLP, and its tensor-parallel form: once with a common mistake, and once without.

Each device holds some of the hidden units, so its second product is a partial sum.
"""

from collections.abc import Callable
from typing import Any

import flax.linen as nn
import jax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P

SPECS = {
    "params": {
        "up": {"kernel": P(None, "model"), "bias": P("model")},
        "down": {"kernel": P("model", None), "bias": P()},
    }
}


class Mlp(nn.Module):
    hidden: int

    @nn.compact
    def __call__(self, x: jax.Array) -> jax.Array:
        hidden = nn.relu(nn.Dense(self.hidden, name="up")(x))
        return nn.Dense(x.shape[-1], name="down")(hidden)


def shard_with_mistake(variables: Any, x: jax.Array) -> Any:
    """Every device adds the bias, so the sum has it several times. At first it is zero."""
    up, down = variables["params"]["up"], variables["params"]["down"]
    hidden = nn.relu(x @ up["kernel"] + up["bias"])
    return jax.lax.psum(hidden @ down["kernel"] + down["bias"], "model")


def shard_fixed(variables: Any, x: jax.Array) -> Any:
    """The bias is added once, after the sum."""
    up, down = variables["params"]["up"], variables["params"]["down"]
    hidden = nn.relu(x @ up["kernel"] + up["bias"])
    return jax.lax.psum(hidden @ down["kernel"], "model") + down["bias"]


def on_mesh(shard: Callable[..., Any], mesh: Mesh) -> Callable[..., Any]:
    return jax.shard_map(shard, mesh=mesh, in_specs=(SPECS, P("data")), out_specs=P("data"))
