"""Compiles a training step of Llama's shape at 405 billion parameters, for 2,048 devices.

It allocates no tensor, and needs no accelerator. Run `shardcheck prove -- python llama_405b.py`.
"""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

LAYERS, WIDTH, HIDDEN, WORDS = 126, 16384, 53248, 128256
GROUPS, HEADS_OF_GROUP, HEAD = 8, 16, 128
BATCH, LENGTH = 2048, 8192

jax.config.update("jax_num_cpu_devices", 2048)
mesh = Mesh(np.reshape(jax.devices(), (256, 8)), ("data", "model"))


def sharded(shape: tuple[int, ...], *spec: str | None, dtype: str = "bfloat16") -> Any:
    return jax.ShapeDtypeStruct(shape, dtype, sharding=NamedSharding(mesh, P(*spec)))


def by_sequence(x: jax.Array) -> Any:
    return jax.lax.with_sharding_constraint(x, NamedSharding(mesh, P("data")))


def normalized(x: jax.Array, scale: jax.Array) -> jax.Array:
    return x * jax.lax.rsqrt(jnp.square(x).mean(-1, keepdims=True) + 1e-5) * scale


def rotated(x: jax.Array) -> jax.Array:
    angles = jnp.outer(jnp.arange(LENGTH), 500000 ** (-jnp.arange(0, HEAD, 2) / HEAD))
    cos, sin = jnp.cos(angles).astype(x.dtype), jnp.sin(angles).astype(x.dtype)
    left, right = jnp.split(x, 2, -1)
    return jnp.concatenate([left * cos - right * sin, left * sin + right * cos], -1)


@jax.checkpoint
def layer(x: jax.Array, w: dict[str, jax.Array]) -> tuple[jax.Array, None]:
    y = normalized(x, w["attention_scale"])
    q = rotated(jnp.einsum("btd,dghk->bghtk", y, w["query"]))
    k = rotated(jnp.einsum("btd,dgk->bgtk", y, w["key"]))
    v = jnp.einsum("btd,dgk->bgtk", y, w["value"])
    scores = jnp.einsum("bghtk,bgsk->bghts", q, k) / HEAD**0.5
    attention = jax.nn.softmax(jnp.where(jnp.tri(LENGTH, dtype=bool), scores, -1e30))
    heads = jnp.einsum("bghts,bgsk->bghtk", attention, v)
    x = by_sequence(x + jnp.einsum("bghtk,ghkd->btd", heads, w["merge"]))
    y = normalized(x, w["mlp_scale"])
    return by_sequence(x + (jax.nn.silu(y @ w["gate"]) * (y @ w["up"])) @ w["down"]), None


def loss(weights: Any, tokens: jax.Array, targets: jax.Array) -> jax.Array:
    x, _ = jax.lax.scan(layer, by_sequence(weights["words"][tokens]), weights["layers"])
    logits = (normalized(x, weights["scale"]) @ weights["output"]).astype("float32")
    return -(jax.nn.log_softmax(logits) * jax.nn.one_hot(targets, WORDS)).sum(-1).mean()


def step(weights: Any, tokens: jax.Array, targets: jax.Array) -> Any:
    gradients = jax.grad(loss)(weights, tokens, targets)
    return jax.tree.map(lambda w, g: w - 1e-4 * g, weights, gradients)


# Each matrix is split along "data" for FSDP, and along "model" for tensor parallelism.
weights = {
    "words": sharded((WORDS, WIDTH), "model", "data"),
    "layers": {
        "attention_scale": sharded((LAYERS, WIDTH)),
        "query": sharded((LAYERS, WIDTH, GROUPS, HEADS_OF_GROUP, HEAD), None, "data", "model"),
        "key": sharded((LAYERS, WIDTH, GROUPS, HEAD), None, "data", "model"),
        "value": sharded((LAYERS, WIDTH, GROUPS, HEAD), None, "data", "model"),
        "merge": sharded(
            (LAYERS, GROUPS, HEADS_OF_GROUP, HEAD, WIDTH), None, "model", None, None, "data"
        ),
        "mlp_scale": sharded((LAYERS, WIDTH)),
        "gate": sharded((LAYERS, WIDTH, HIDDEN), None, "data", "model"),
        "up": sharded((LAYERS, WIDTH, HIDDEN), None, "data", "model"),
        "down": sharded((LAYERS, HIDDEN, WIDTH), None, "model", "data"),
    },
    "scale": sharded((WIDTH,)),
    "output": sharded((WIDTH, WORDS), "data", "model"),
}
tokens = sharded((BATCH, LENGTH), "data", dtype="int32")
print(f"{sum(w.size for w in jax.tree.leaves(weights)):,} parameters")
shardings = jax.tree.map(lambda w: w.sharding, weights)
jax.jit(step, out_shardings=shardings).lower(weights, tokens, tokens).compile()
