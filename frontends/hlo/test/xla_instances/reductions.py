"""The ops that apply a computation: reductions, windows and maps."""

import math
from dataclasses import dataclass

import numpy as np

from .instance import (
    COMPLEXES,
    DTYPES,
    INTEGERS,
    ORDERED,
    REALS,
    Array,
    Draw,
    Instance,
    Recipe,
    Shape,
    computation,
    listed,
    one_op,
    type_of,
    typed,
)


@dataclass
class Reducer:
    """The computation `@f`, whose result does not depend on the order of the elements."""

    dtypes: list[str]
    identities: list[Array]
    text: str
    tolerance: str = "exact"

    def inputs(self, draw: Draw, shape: Shape) -> list[Array]:
        if len(self.dtypes) > 1:
            return [draw.array("s8", shape, edges=False).astype(DTYPES[t]) for t in self.dtypes]
        edges = self.tolerance == "exact" or self.dtypes[0] in INTEGERS
        return [draw.array(self.dtypes[0], shape, edges, scale=1.5)]

    def types(self, shape: Shape) -> list[str]:
        return [typed(dtype, shape) for dtype in self.dtypes]


def extreme(dtype: str, largest: bool) -> float | int:
    if dtype in INTEGERS:
        limits = np.iinfo(DTYPES[dtype])
        return limits.max if largest else limits.min
    return largest if dtype == "pred" else math.inf * (1 if largest else -1)


def argmax(dtype: str) -> Reducer:
    text = computation(
        "f",
        [dtype, "s32", dtype, "s32"],
        "above = pred[] compare(p0, p2), direction=GT",
        "equal = pred[] compare(p0, p2), direction=EQ",
        "earlier = pred[] compare(p1, p3), direction=LT",
        "tie = pred[] and(equal, earlier)",
        "keeps = pred[] or(above, tie)",
        f"value = {dtype}[] select(keeps, p0, p2)",
        "index = s32[] select(keeps, p1, p3)",
        f"both = ({dtype}[], s32[]) tuple(value, index)",
    )
    identities = [np.array(extreme(dtype, False), DTYPES[dtype]), np.array(99, np.int32)]
    return Reducer([dtype, "s32"], identities, text)


def reducer(draw: Draw) -> Reducer:
    kind = draw.in_turn(["add", "argmax", "maximum", "multiply", "minimum", "bits", "add", "norm"])
    if kind == "argmax":
        return argmax(draw.pick([*REALS, "s32"]))
    if kind == "bits":
        kind, dtype = draw.pick(["and", "or", "xor"]), draw.pick(["pred", "pred", "u8", "s32"])
    else:
        # Many roundings in half precision would call for a tolerance that hides a lost term.
        wide = ["f32", "f64", *COMPLEXES, *INTEGERS]
        dtype = draw.pick(
            {"add": wide, "multiply": wide, "norm": ["f32", "f64"]}.get(kind, ORDERED)
        )
    identity = {"multiply": 1, "and": -1}.get(kind, 0)
    if kind in ("maximum", "minimum"):
        identities = [np.array(extreme(dtype, kind == "minimum"), DTYPES[dtype])]
    else:
        identities = [np.array(identity).astype(DTYPES[dtype])]
    t = f"{dtype}[]"
    lines = [f"r = {t} {kind}({draw.pick(['p0, p1', 'p1, p0'])})"]
    if kind == "norm":
        lines = [
            f"a = {t} multiply(p0, p0)",
            f"b = {t} multiply(p1, p1)",
            f"s = {t} add(a, b)",
            f"r = {t} sqrt(s)",
        ]
    elif dtype == "f32" and draw.chance():
        lines = [
            "a = f64[] convert(p0)",
            "b = f64[] convert(p1)",
            f"s = f64[] {kind}(a, b)",
            "r = f32[] convert(s)",
        ]
    text = computation("f", [dtype] * 2, *lines)
    if draw.chance(0.2):
        text = text.replace("@f", "@g") + computation(
            "f", [dtype] * 2, f"r = {t} call(p0, p1), to_apply=@g"
        )
    if kind == "norm":
        return Norm([dtype], identities, text, "largest")
    return Reducer([dtype], identities, text, "largest" if kind in ("add", "multiply") else "exact")


class Norm(Reducer):
    """Zero is its identity only among numbers that are not negative."""

    def inputs(self, draw: Draw, shape: Shape) -> list[Array]:
        return [np.asarray(np.abs(x)) for x in super().inputs(draw, shape)]


def without_negative_zeros(arrays: list[Array]) -> list[Array]:
    """Which of two zeros a maximum keeps depends on the order of the elements."""
    return [np.where(x == 0, np.zeros_like(x), x) for x in arrays]


def reduce(draw: Draw) -> Instance:
    f, shape = reducer(draw), draw.shape()
    axes = draw.shuffled(draw.some(range(len(shape)), 0.6))
    kept = [size for axis, size in enumerate(shape) if axis not in axes]
    inputs = without_negative_zeros(f.inputs(draw, shape)) + f.identities
    return one_op(
        "reduce",
        inputs,
        f.types(kept),
        f"dimensions={listed(axes)}",
        "to_apply=@f",
        computations=f.text,
        tolerance=f.tolerance,
    )


def window(
    draw: Draw, shape: Shape, dilates: bool = True, crops: bool = True
) -> tuple[list[int], list[int], str]:
    """The window's sizes, the output's, and the attribute without its closing brace."""
    fields: dict[str, list[object]] = {
        key: [] for key in ["size", "stride", "pad", "lhs_dilate", "rhs_dilate"]
    }
    sizes, output = [], []
    for length in shape:
        size, stride = draw.between(1, 3), draw.pick([1, 1, 2, 3])
        spread, dilation = (draw.pick([1, 1, 2, 3]) if dilates else 1 for _ in range(2))
        low, high = (draw.between(-1 if crops and length > 2 else 0, 2) for _ in range(2))
        padded = low + max((length - 1) * spread + 1, 0) + high
        sizes.append(size)
        output.append(max((padded - (size - 1) * dilation - 1) // stride + 1, 0))
        for values, value in zip(
            fields.values(), [size, stride, f"{low}_{high}", spread, dilation], strict=True
        ):
            values.append(value)
    parts = [f"{key}={'x'.join(map(str, values))}" for key, values in fields.items() if values]
    return sizes, output, "window={" + " ".join(parts)


def reduce_window(draw: Draw) -> Instance:
    f, shape = reducer(draw), draw.shape(1, 3)
    _, output, text = window(draw, shape)
    if draw.chance(0.25) and all(shape):
        # A running sum, as JAX spells it.
        along, output = draw.between(0, len(shape) - 1), shape
        sizes = [size if axis == along else 1 for axis, size in enumerate(shape)]
        side = draw.pick(["{}_0", "0_{}"])
        pads = "x".join(side.format(size - 1) for size in sizes)
        text = f"window={{size={'x'.join(map(str, sizes))} pad={pads}"
    inputs = without_negative_zeros(f.inputs(draw, shape)) + f.identities
    return one_op(
        "reduce-window",
        inputs,
        f.types(output),
        text + "}",
        "to_apply=@f",
        computations=f.text,
        tolerance=f.tolerance,
    )


def select_and_scatter(draw: Draw) -> Instance:
    dtype, shape = (
        draw.in_turn([*REALS, "s32", "u8"]),
        [draw.between(2, 5) for _ in range(draw.between(1, 3))],
    )
    _, output, text = window(draw, shape, dilates=False, crops=False)
    x, source = (
        draw.array("s8", sizes, edges=False).astype(DTYPES[dtype]) for sizes in (shape, output)
    )
    direction = draw.pick(["GE", "GE", "LE", "GT"])
    computations = computation(
        "s", [dtype] * 2, f"r = pred[] compare(p0, p1), direction={direction}"
    )
    computations += computation(
        "f", [dtype] * 2, f"r = {dtype}[] {draw.pick(['add', 'add', 'maximum'])}(p0, p1)"
    )
    return one_op(
        "select-and-scatter",
        [x, source, np.zeros((), x.dtype)],
        type_of(x),
        text + "}",
        "select=@s",
        "scatter=@f",
        computations=computations,
    )


def map_(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(["f32", "f64", "s32", "u8"]), draw.shape()
    t = f"{dtype}[]"
    text = computation("a", [dtype], f"r = {t} negate(p0)") + computation(
        "b", [dtype], f"r = {t} add(p0, p0)"
    )
    branch = f"r = {t} conditional(below, p0, p1), true_computation=@a, false_computation=@b"
    lines = draw.pick(
        [
            ["below = pred[] compare(p0, p1), direction=LT", branch],
            [f"c = {t} constant(3)", f"m = {t} maximum(p0, c)", f"r = {t} subtract(m, p1)"],
            [
                f"v = {dtype}[1] reshape(p1)",
                f"s = {t} reshape(v)",
                f"c = {t} call(s), to_apply=@a",
                f"r = {t} add(c, p0)",
            ],
            [f"r = {t} constant(7)"],
        ]
    )
    text += computation("f", [dtype] * 2, *lines)
    inputs = [draw.array(dtype, shape) for _ in range(2)]
    return one_op(
        "map",
        inputs,
        typed(dtype, shape),
        f"dimensions={listed(range(len(shape)))}",
        "to_apply=@f",
        computations=text,
        tolerance="each",
    )


RECIPES: dict[str, Recipe] = {
    "map": map_,
    "reduce": reduce,
    "reduce-window": reduce_window,
    "select-and-scatter": select_and_scatter,
}
