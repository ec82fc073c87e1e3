"""TensorFlow's side of each comparison, in CPU seconds of all its threads."""

import contextlib
import math
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
import tensorflow as tf
from measure import seconds
from programs import WITH_WEIGHT, Chain
from tensorflow.experimental import dtensor

warnings.filterwarnings("ignore", module="tensorflow")
tf.get_logger().setLevel("ERROR")
tf.config.set_logical_device_configuration(
    tf.config.list_physical_devices("CPU")[0], [tf.config.LogicalDeviceConfiguration()] * 8
)
random = np.random.default_rng(0)


def mesh_of(**sizes: int) -> Any:
    devices = [f"CPU:{number}" for number in range(math.prod(sizes.values()))]
    return dtensor.create_mesh(list(sizes.items()), devices=devices)


def sharded(value: Any, mesh: Any, specs: tuple[str | None, ...]) -> Any:
    layout = dtensor.Layout([spec or dtensor.UNSHARDED for spec in specs], mesh)
    return dtensor.relayout(tf.constant(value), layout)


def check_chain(chain: Chain) -> float | None:
    """Traces, compiles and runs it sharded, and runs it plain. None if DTensor refuses it."""

    def function(value: Any, weight: Any) -> Any:
        for op in chain.ops:
            raw = getattr(tf.raw_ops, op)
            keys = ("a", "b") if op == "MatMul" else ("x", "y")
            if op not in WITH_WEIGHT:
                keys = ({"Relu": "features", "Softmax": "logits"}.get(op, "x"), "")
            value = raw(**{k: v for k, v in zip(keys, (value, weight), strict=True) if k})
        return value

    mesh = mesh_of(x=chain.side, y=chain.side)
    value, weight = random.uniform(-1, 1, (2, chain.size, chain.size)).astype("f4")
    arguments = sharded(value, mesh, chain.value), sharded(weight, mesh, chain.weight)

    def both() -> None:
        for shard in dtensor.unpack(tf.function(function, autograph=False)(*arguments)):
            shard.numpy()
        function(tf.constant(value), tf.constant(weight)).numpy()

    with contextlib.suppress(tf.errors.OpError):
        return seconds(both)
    return None


def transformer_step(
    place: Callable[[Any, tuple[str | None, ...]], Any], variable: Any, dtype: str = "f4"
) -> Any:
    """A training step of two layers of width 512, on 4 sequences of 64 tokens."""
    kinds = [
        *[((512, 8, 64), (None, "model", None))] * 3,
        ((8, 64, 512), ("model", None, None)),
        ((512, 2048), (None, "model")),
        ((2048, 512), ("model", None)),
    ]

    def normal(shape: tuple[int, ...], specs: tuple[str | None, ...]) -> Any:
        return place(random.normal(0, 0.04, shape).astype(dtype), specs)

    layers = [[variable(normal(*kind)) for kind in kinds] for _ in range(2)]
    batch = [normal((4, 64, 512), ("batch", None, None)) for _ in range(2)]

    def normalize(x: Any) -> Any:
        x -= tf.reduce_mean(x, -1, keepdims=True)
        return x * tf.math.rsqrt(tf.reduce_mean(tf.square(x), -1, keepdims=True) + 1e-5)

    @tf.function(autograph=False)
    def step(x: Any, target: Any) -> Any:
        with tf.GradientTape() as tape:
            for *projections, merge, widen, narrow in layers:
                q, k, v = (tf.einsum("btd,dhk->bthk", x, w) for w in projections)
                attention = tf.nn.softmax(tf.einsum("bthk,bshk->bhts", q, k) / 8)
                heads = tf.einsum("bhts,bshk->bthk", attention, v)
                x = normalize(x + tf.einsum("bthk,hkd->btd", heads, merge))
                hidden = tf.nn.relu(tf.einsum("btd,df->btf", x, widen))
                x = normalize(x + tf.einsum("btf,fd->btd", hidden, narrow))
            loss = tf.reduce_mean(tf.square(x - target))
        weights = [weight for layer in layers for weight in layer]
        for weight, gradient in zip(weights, tape.gradient(loss, weights), strict=True):
            weight.assign_sub(0.1 * gradient)
        return loss

    return lambda: step(*batch).numpy()


def plain_transformer(dtype: str) -> float:
    step = transformer_step(lambda value, _: tf.constant(value), tf.Variable, dtype)
    return min(seconds(step) for _ in range(5))


def train_transformer() -> None:
    """One step on 8 devices."""
    mesh = mesh_of(batch=2, model=4)
    transformer_step(lambda value, specs: sharded(value, mesh, specs), dtensor.DVariable)()


if __name__ == "__main__":
    train_transformer()
