"""The ops that make, copy or rearrange elements."""

import math
from typing import Any

from .instance import (
    ALL,
    COMPLEXES,
    DTYPES,
    INTEGERS,
    NUMBERS,
    REALS,
    UNSIGNED,
    Array,
    Draw,
    Instance,
    Recipe,
    listed,
    one_op,
    tupled,
    type_of,
    typed,
)


def operand(draw: Draw, min_rank: int = 0) -> tuple[str, Array]:
    dtype = draw.in_turn(ALL)
    return dtype, draw.array(dtype, draw.shape(min_rank))


def literal(value: Any) -> str:
    if isinstance(value, list):
        return listed(map(literal, value))
    if isinstance(value, complex):
        return f"({value.real}, {value.imag})"
    return str(value).lower()


def constant(draw: Draw) -> Instance:
    # XLA reads the complex literal (nan, 1) as (nan, nan).
    dtype = draw.in_turn(ALL)
    x = draw.array(dtype, draw.shape(), edges=dtype not in COMPLEXES)
    return Instance([], [type_of(x)], f"@r = {type_of(x)} constant({literal(x.tolist())})")


def iota(draw: Draw) -> Instance:
    shape = draw.shape(1) if draw.chance(0.8) else [300]
    axis = draw.between(0, len(shape) - 1)
    return one_op("iota", [], typed(draw.in_turn(NUMBERS), shape), f"iota_dimension={axis}")


def copy(draw: Draw) -> Instance:
    _, x = operand(draw)
    return one_op("copy", [x], type_of(x))


def opt_barrier(draw: Draw) -> Instance:
    x, y = operand(draw)[1], operand(draw)[1]
    types = [type_of(x), type_of(y)]
    text = f"@t = {tupled(types)} tuple($0, $1)\n@r = {tupled(types)} opt-barrier(@t)"
    return Instance([x, y], types, text)


def domain(draw: Draw) -> Instance:
    _, x = operand(draw)
    kind = 'domain={kind="sharding", entry={replicated}, exit={replicated}}'
    return one_op("domain", [x], type_of(x), kind)


def dependency(draw: Draw) -> Instance:
    _, x = operand(draw)
    text = "@t = token[] after-all()\n@u = token[] after-all(@t, @t)\n"
    return Instance([x], [type_of(x)], text + f"@r = {type_of(x)} add-dependency($0, @u)")


def asynchronous_copy(draw: Draw) -> Instance:
    _, x = operand(draw)
    own = type_of(x)
    text = f"@s = ({own}, {own}, u32[]) copy-start($0)\n@r = {own} copy-done(@s)"
    return Instance([x], [own], text, equivalent=f"@r = {own} copy($0)")


def get_dimension_size(draw: Draw) -> Instance:
    _, x = operand(draw, 1)
    axis = draw.between(0, x.ndim - 1)
    return one_op("get-dimension-size", [x], "s32[]", f"dimensions={{{axis}}}")


def regrouped(draw: Draw, shape: tuple[int, ...]) -> list[int]:
    """Another shape with as many elements."""
    sizes = [1] * draw.between(math.prod(shape) != 1, 4)
    for size in shape if sizes else ():
        for factor in [2, 2] if size == 4 else [size]:
            sizes[draw.between(0, len(sizes) - 1)] *= factor
    return sizes


def reshape(draw: Draw) -> Instance:
    dtype, x = operand(draw)
    return one_op("reshape", [x], typed(dtype, regrouped(draw, x.shape)))


def bitcast(draw: Draw) -> Instance:
    """XLA takes none before it has assigned layouts, so it gets the definition."""
    dtype, x = operand(draw)
    target = dtype
    if dtype in REALS + INTEGERS and draw.chance(0.3):
        target = draw.pick([t for t in INTEGERS if DTYPES[t].itemsize == x.itemsize])
    shape = regrouped(draw, x.shape)
    # From major to minor.
    before, after = draw.shuffled(range(x.ndim)), draw.shuffled(range(len(shape)))
    result = typed(target, shape)
    text = f"""@c = {type_of(x)}{listed(reversed(before))} copy($0)
@b = {result}{listed(reversed(after))} bitcast(@c)
@r = {result} copy(@b)"""
    stored = [shape[axis] for axis in after]
    equivalent = f"""@t = {typed(dtype, [x.shape[axis] for axis in before])} transpose($0), \
dimensions={listed(before)}
@m = {typed(dtype, stored)} reshape(@t)
@b = {typed(target, stored)} {"copy" if target == dtype else "bitcast-convert"}(@m)
@r = {result} transpose(@b), dimensions={listed(map(after.index, range(len(shape))))}"""
    return Instance([x], [result], text, equivalent=equivalent)


def broadcast(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(ALL), draw.shape()
    axes = draw.some(range(len(shape)), 0.6)
    axes = draw.shuffled(axes) if draw.chance(0.3) else axes
    x = draw.array(dtype, [shape[axis] for axis in axes])
    return one_op("broadcast", [x], typed(dtype, shape), f"dimensions={listed(axes)}")


def transpose(draw: Draw) -> Instance:
    dtype, x = operand(draw)
    axes = draw.shuffled(range(x.ndim))
    return one_op(
        "transpose",
        [x],
        typed(dtype, [x.shape[axis] for axis in axes]),
        f"dimensions={listed(axes)}",
    )


def reverse(draw: Draw) -> Instance:
    _, x = operand(draw)
    return one_op(
        "reverse", [x], type_of(x), f"dimensions={listed(draw.shuffled(draw.some(range(x.ndim))))}"
    )


def slice_(draw: Draw) -> Instance:
    dtype, x = operand(draw, 1)
    ranges = [
        range(
            draw.between(0, size // 2), draw.between((size + 1) // 2, size), draw.pick([1, 1, 2, 3])
        )
        for size in x.shape
    ]
    bounds = listed(f"[{r.start}:{r.stop}:{r.step}]" for r in ranges)
    return one_op("slice", [x], typed(dtype, [len(r) for r in ranges]), f"slice={bounds}")


def concatenate(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(ALL), draw.shape(1)
    axis = draw.between(0, len(shape) - 1)
    sizes = [draw.between(0, 3) for _ in range(draw.between(1, 4))]
    parts = [draw.array(dtype, [*shape[:axis], size, *shape[axis + 1 :]]) for size in sizes]
    shape[axis] = sum(sizes)
    return one_op("concatenate", parts, typed(dtype, shape), f"dimensions={{{axis}}}")


def pad(draw: Draw) -> Instance:
    dtype, x = operand(draw, 1)
    shape, paddings = [], []
    for size in x.shape:
        interior = draw.pick([0, 0, 1, 2])
        spread = size + max(size - 1, 0) * interior
        low = draw.between(-min(spread, 3), 2)
        high = draw.between(-min(spread + min(low, 0), 3), 2)
        shape.append(low + spread + high)
        paddings.append(f"{low}_{high}_{interior}")
    return one_op(
        "pad", [x, draw.array(dtype, [])], typed(dtype, shape), f"padding={'x'.join(paddings)}"
    )


def rng_bit_generator(draw: Draw) -> Instance:
    algorithm = draw.in_turn(["rng_three_fry", "rng_philox", "rng_default"])
    state = draw.array("u64", [2 if algorithm == "rng_three_fry" else draw.between(2, 3)])
    bits = typed(draw.pick(UNSIGNED), [draw.between(1, 5) for _ in range(draw.between(0, 3))])
    return one_op("rng-bit-generator", [state], [type_of(state), bits], f"algorithm={algorithm}")


RECIPES: dict[str, Recipe] = {
    **dict.fromkeys(["add-dependency", "after-all"], dependency),
    **dict.fromkeys(["copy-done", "copy-start"], asynchronous_copy),
    "bitcast": bitcast,
    "broadcast": broadcast,
    "concatenate": concatenate,
    "constant": constant,
    "copy": copy,
    "domain": domain,
    "get-dimension-size": get_dimension_size,
    "iota": iota,
    "opt-barrier": opt_barrier,
    "pad": pad,
    "reshape": reshape,
    "reverse": reverse,
    "rng-bit-generator": rng_bit_generator,
    "slice": slice_,
    "transpose": transpose,
}
