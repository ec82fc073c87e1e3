"""JAX's side of each comparison. As a script, it runs one training step of a GPT of some size."""

import sys
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from measure import seconds

random = np.random.default_rng(0)
# Layers, width, words, sequences and their length.
GPTS = {"small": (4, 256, 8192, 4, 128), "gpt2": (12, 768, 50258, 2, 64)}


def plain_transformer() -> float:
    """CPU seconds of the step of `in_tensorflow.transformer_step`, in f64 on one device."""
    jax.config.update("jax_enable_x64", True)
    shapes = [*[(512, 8, 64)] * 3, (8, 64, 512), (512, 2048), (2048, 512)]
    layers = [[jnp.array(random.normal(0, 0.04, shape)) for shape in shapes] for _ in range(2)]
    batch = jnp.array(random.normal(0, 0.04, (2, 4, 64, 512)))

    def loss(layers: Any, x: Any, target: Any) -> Any:
        for *projections, merge, widen, narrow in layers:
            q, k, v = (jnp.einsum("btd,dhk->bthk", x, w) for w in projections)
            attention = jax.nn.softmax(jnp.einsum("bthk,bshk->bhts", q, k) / 8)
            heads = jnp.einsum("bhts,bshk->bthk", attention, v)
            x = jax.nn.standardize(x + jnp.einsum("bthk,hkd->btd", heads, merge))
            x = jax.nn.standardize(x + jax.nn.relu(x @ widen) @ narrow)
        return jnp.square(x - target).mean()

    @jax.jit
    def step(layers: Any, batch: Any) -> Any:
        return jax.tree.map(lambda w, g: w - 0.1 * g, layers, jax.grad(loss)(layers, *batch))

    return min(seconds(lambda: jax.block_until_ready(step(layers, batch))) for _ in range(5))


def train_gpt(layers: int, width: int, words: int, sequences: int, length: int) -> None:
    """One step of Adam, with data and tensor parallelism on four devices."""
    jax.config.update("jax_num_cpu_devices", 4)
    mesh = Mesh(np.reshape(jax.devices(), (2, 2)), ("data", "model"))

    def placed(value: Any, *spec: str | None) -> Any:
        return jax.device_put(value, NamedSharding(mesh, PartitionSpec(*spec)))

    def weight(shape: tuple[int, ...], *spec: str | None) -> Any:
        return placed(0.02 * random.standard_normal(shape, np.float32), *spec)

    def block() -> list[Any]:
        return [
            *(weight((width, width // 64, 64), None, "model") for _ in "qkv"),
            weight((width // 64, 64, width), "model"),
            weight((width, 4 * width), None, "model"),
            weight((4 * width, width), "model"),
        ]

    def loss(weights: Any, tokens: Any) -> Any:
        table, places, blocks = weights
        x = table[tokens[:, :length]] + places[:length]
        for *projections, merge, widen, narrow in blocks:
            q, k, v = (jnp.tensordot(jax.nn.standardize(x), w, 1) for w in projections)
            x += jnp.tensordot(jax.nn.dot_product_attention(q, k, v, is_causal=True), merge, 2)
            x += jax.nn.gelu(jax.nn.standardize(x) @ widen) @ narrow
        logits = jax.nn.standardize(x) @ table.T
        wanted = jnp.take_along_axis(logits, tokens[:, 1:, None], -1)[..., 0]
        return (jax.nn.logsumexp(logits, -1) - wanted).mean()

    @jax.jit
    def step(weights: Any, means: Any, squares: Any, tokens: Any) -> Any:
        gradients = jax.grad(loss)(weights, tokens)
        means = jax.tree.map(lambda old, g: old + 0.1 * (g - old), means, gradients)
        squares = jax.tree.map(lambda old, g: old + 0.001 * (g * g - old), squares, gradients)
        moves = jax.tree.map(lambda m, s: 0.001 * m / (jnp.sqrt(s) + 1e-8), means, squares)
        return jax.tree.map(jnp.subtract, weights, moves), means, squares

    table, places = weight((words, width), "model"), weight((1024, width))
    weights = table, places, [block() for _ in range(layers)]
    zeros = jax.tree.map(lambda w: jax.device_put(np.zeros(w.shape, "f"), w.sharding), weights)
    tokens = placed(random.integers(words, size=(sequences, length + 1), dtype="i4"), "data")
    jax.block_until_ready(step(weights, zeros, zeros, tokens))


if __name__ == "__main__":
    train_gpt(*GPTS[sys.argv[1]])
