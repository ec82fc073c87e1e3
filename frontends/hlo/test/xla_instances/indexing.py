"""The ops that take their positions from operands."""

from dataclasses import dataclass

import numpy as np

from .instance import (
    ALL,
    INTEGERS,
    Array,
    Draw,
    Instance,
    Recipe,
    computation,
    listed,
    one_op,
    type_of,
    typed,
)
from .reductions import reducer, without_negative_zeros


def block_in(draw: Draw) -> tuple[str, Array, list[int], list[Array]]:
    dtype, index = draw.in_turn(ALL), draw.pick(INTEGERS)
    x = draw.array(dtype, draw.shape(1))
    sizes = [min(draw.size(3), size) for size in x.shape]
    return dtype, x, sizes, [draw.indices(index, [], size) for size in x.shape]


def dynamic_slice(draw: Draw) -> Instance:
    dtype, x, sizes, starts = block_in(draw)
    return one_op(
        "dynamic-slice", [x, *starts], typed(dtype, sizes), f"dynamic_slice_sizes={listed(sizes)}"
    )


def dynamic_update_slice(draw: Draw) -> Instance:
    dtype, x, sizes, starts = block_in(draw)
    return one_op("dynamic-update-slice", [x, draw.array(dtype, sizes), *starts], type_of(x))


@dataclass
class Blocks:
    """What a gather and a scatter have in common."""

    operand: list[int]
    sizes: list[int]
    indices: Array
    shape: list[int]
    lists: list[list[int]]
    vector_axis: int

    def attributes(self, *keys: str) -> list[str]:
        named = [f"{key}={listed(axes)}" for key, axes in zip(keys, self.lists, strict=True)]
        return [*named, f"index_vector_dim={self.vector_axis}"]


def blocks(draw: Draw, single: bool = False) -> Blocks:
    operand = [draw.between(1, 5) for _ in range(draw.between(1, 4))]
    axes = range(len(operand))
    batching = draw.some(axes[1:] if draw.chance() else axes[:-1], 0.3)
    others = [axis for axis in axes if axis not in batching]
    indexed = draw.shuffled(draw.some(others, 0.6) or others[:1])
    dropped = draw.some(others, 0.4)
    kept = [axis for axis in others if axis not in dropped]
    sizes = [
        draw.pick([size, draw.between(1, size), 1]) if axis in kept else 1
        for axis, size in enumerate(operand)
    ]
    free = [None] * (0 if single else draw.between(0, 2))
    roles: list[int | None] = draw.shuffled([*batching, *free])
    batch = [draw.size(4) if role is None else operand[role] for role in roles]
    vector_axis = draw.between(0, len(batch))
    dtype = draw.pick(INTEGERS)
    columns = [draw.indices(dtype, batch, operand[axis] - sizes[axis] + 1) for axis in indexed]
    indices = np.stack(columns, vector_axis)
    if len(indexed) == 1 and draw.chance():
        indices, vector_axis = columns[0], len(batch)
    paired = [roles.index(axis) + (roles.index(axis) >= vector_axis) for axis in batching]
    block_axes = sorted(draw.shuffled(range(len(batch) + len(kept)))[: len(kept)])
    shape = list(batch)
    for position, axis in zip(block_axes, kept, strict=True):
        shape.insert(position, sizes[axis])
    return Blocks(
        operand,
        sizes,
        indices,
        shape,
        [block_axes, dropped, indexed, batching, paired],
        vector_axis,
    )


def gather(draw: Draw) -> Instance:
    dtype, b = draw.in_turn(ALL), blocks(draw)
    attributes = b.attributes(
        "offset_dims",
        "collapsed_slice_dims",
        "start_index_map",
        "operand_batching_dims",
        "start_indices_batching_dims",
    )
    return one_op(
        "gather",
        [draw.array(dtype, b.operand), b.indices],
        typed(dtype, b.shape),
        *attributes,
        f"slice_sizes={listed(b.sizes)}",
    )


def scatter(draw: Draw) -> Instance:
    f = reducer(draw)
    # These depend on the order of updates, so no two blocks may meet.
    is_ordered = len(f.dtypes) == 1 and f.dtypes[0] != "pred" and draw.chance(0.3)
    if is_ordered:
        line = draw.pick(["copy(p1)", "subtract(p0, p1)"])
        f.text = computation("f", f.dtypes * 2, f"r = {f.dtypes[0]}[] {line}")
        f.tolerance = "largest"
    b = blocks(draw, single=is_ordered)
    operands, updates = (
        without_negative_zeros(f.inputs(draw, shape)) for shape in (b.operand, b.shape)
    )
    attributes = b.attributes(
        "update_window_dims",
        "inserted_window_dims",
        "scatter_dims_to_operand_dims",
        "input_batching_dims",
        "scatter_indices_batching_dims",
    )
    return one_op(
        "scatter",
        [*operands, b.indices, *updates],
        f.types(b.operand),
        *attributes,
        "to_apply=@f",
        computations=f.text,
        tolerance=f.tolerance,
    )


RECIPES: dict[str, Recipe] = {
    "dynamic-slice": dynamic_slice,
    "dynamic-update-slice": dynamic_update_slice,
    "gather": gather,
    "scatter": scatter,
}
