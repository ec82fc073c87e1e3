"""Dots, convolutions and batch normalization."""

import functools

import jax
import numpy as np

from .instance import Draw, Instance, Recipe, listed, one_op, type_of, typed
from .reductions import window

# The dtypes of the operands and of the result.
SIGNATURES = [
    *[(dtype, dtype) for dtype in ["f32", "f64", "c64", "c128", "s32", "u8", "s64", "bf16", "f16"]],
    ("bf16", "f32"),
    ("s8", "s32"),
]


def dot(draw: Draw) -> Instance:
    dtype, result = draw.in_turn([*SIGNATURES, ("pred", "pred")])
    batch, summed, rows, columns = (
        [f"{kind}{i}" for i in range(draw.between(0, 2))] for kind in "bsrc"
    )
    sizes = {label: draw.size(3) for label in batch + summed + rows + columns}
    left, right = draw.shuffled(batch + summed + rows), draw.shuffled(batch + summed + columns)
    labels = batch + [x for x in left if x in rows] + [x for x in right if x in columns]
    inputs = [draw.array(dtype, [sizes[x] for x in side], edges=False) for side in (left, right)]
    attributes = [
        f"{name}_{role}_dims={listed(map(side.index, group))}"
        for name, side in [("lhs", left), ("rhs", right)]
        for role, group in [("batch", batch), ("contracting", summed)]
    ]
    return one_op(
        "dot", inputs, typed(result, [sizes[x] for x in labels]), *attributes, tolerance="largest"
    )


def ragged_dot(draw: Draw) -> Instance:
    """The CPU's compiler does not take it, so XLA gets JAX's expansion."""
    dtype, mode = draw.pick(["f32", "f64", "s32"]), draw.in_turn(["free", "summed", "batch"])
    groups, m, k, n = (draw.between(1, 5) for _ in range(4))
    batch = [draw.between(1, 3)] * (mode == "batch" or draw.chance(0.3))
    b, has_groups = len(batch), mode == "free"
    left = draw.array(dtype, [*batch, m, k], edges=False)
    right = draw.array(dtype, [*batch, *[groups] * has_groups, k, n], edges=False)
    ragged = {"free": b, "summed": b + 1, "batch": 0}[mode]
    length = left.shape[ragged]
    ends = draw.filled("s32", [*batch * (mode != "batch"), groups], lambda: draw.between(0, length))
    ends.sort()
    if mode == "batch":
        ends[-1] = length
    sizes = np.diff(ends, prepend=0).astype(np.int32)
    summed, batched, grouped = ([b + 1], [b + has_groups]), [0] * b, [b] * has_groups
    instance = one_op(
        "ragged-dot",
        [left, right, sizes],
        typed(dtype, [*[groups] * (mode == "summed"), *batch, m, n]),
        f"lhs_batch_dims={listed(batched)}, rhs_batch_dims={listed(batched)}",
        f"lhs_contracting_dims={listed(summed[0])}, rhs_contracting_dims={listed(summed[1])}",
        f"lhs_ragged_dims={{{ragged}}}, rhs_group_dims={listed(grouped)}",
        tolerance="largest",
    )
    numbers = jax.lax.RaggedDotDimensionNumbers((summed, (batched, batched)), [ragged], grouped)
    instance.equivalent = functools.partial(
        jax.lax.ragged_dot_general, ragged_dot_dimension_numbers=numbers
    )
    return instance


def convolution(draw: Draw) -> Instance:
    dtype, result = draw.in_turn(SIGNATURES)
    spatial = [draw.between(2, 6) for _ in range(draw.pick([0, 1, 1, 2, 2, 2, 3]))]
    sizes, output, text = window(draw, spatial)
    if spatial and draw.chance(0.4):
        text += " rhs_reversal=" + "x".join(str(draw.between(0, 1)) for _ in spatial)
    feature_groups, batch_groups = draw.pick([(1, 1), (1, 1), (2, 1), (3, 1), (1, 2), (1, 3)])
    batch, channels = draw.size(2), draw.between(1, 3)
    features = draw.between(1, 2) * feature_groups * batch_groups

    def arranged(letters: str, shape: list[int]) -> tuple[str, list[int]]:
        pairs = draw.shuffled(zip(letters + "012", shape, strict=False))
        return "".join(label for label, _ in pairs), [size for _, size in pairs]

    input_labels, input_shape = arranged(
        "bf", [batch * batch_groups, channels * feature_groups, *spatial]
    )
    kernel_labels, kernel_shape = arranged("io", [channels, features, *sizes])
    output_labels, output_shape = arranged("bf", [batch, features, *output])
    return one_op(
        "convolution",
        [draw.array(dtype, shape, edges=False) for shape in (input_shape, kernel_shape)],
        typed(result, output_shape),
        text + "}",
        f"dim_labels={input_labels}_{kernel_labels}->{output_labels}",
        f"feature_group_count={feature_groups}, batch_group_count={batch_groups}",
        tolerance="largest",
    )


def batch_norm(draw: Draw) -> Instance:
    dtype = draw.in_turn(["f32", "f64"])
    shape = [draw.between(2, 4) for _ in range(draw.between(2, 4))]
    axis = draw.between(0, len(shape) - 1)
    x, gradient = (draw.array(dtype, shape, edges=False) for _ in range(2))
    scale, offset, mean, root = (draw.array(dtype, [shape[axis]], edges=False) for _ in range(4))
    inputs, results = {
        "batch-norm-training": ([x, scale, offset], [x, mean, mean]),
        "batch-norm-inference": ([x, scale, offset, mean, root * root], [x]),
        "batch-norm-grad": ([x, scale, mean, root * root, gradient], [x, mean, mean]),
    }[draw.name]
    return one_op(
        draw.name,
        inputs,
        [type_of(result) for result in results],
        f"epsilon={draw.pick([0.01, 0.125])}, feature_index={axis}",
        tolerance="largest",
    )


RECIPES: dict[str, Recipe] = {
    **dict.fromkeys(["batch-norm-grad", "batch-norm-inference", "batch-norm-training"], batch_norm),
    "convolution": convolution,
    "dot": dot,
    "ragged-dot": ragged_dot,
}
