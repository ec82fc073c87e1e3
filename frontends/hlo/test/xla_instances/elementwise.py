"""Arithmetic, functions, comparisons and conversions."""

import math
from collections.abc import Callable

import jax
import numpy as np

from .instance import (
    ALL,
    COMPLEXES,
    DTYPES,
    FLOATS,
    INTEGERS,
    NUMBERS,
    ORDERED,
    PARTS,
    REALS,
    SIGNED,
    Draw,
    Instance,
    Recipe,
    one_op,
    type_of,
    typed,
)

BITS = [*INTEGERS, "pred"]


def in_f64(function: Callable[..., jax.Array]) -> Callable[..., jax.Array]:
    return lambda *xs: function(*(x.astype("float64") for x in xs)).astype(xs[0].dtype)


NEWER = {
    "exp2": in_f64(lambda x: 2.0**x),
    "fma": in_f64(lambda a, b, c: a * b + c),
    "log2": in_f64(jax.numpy.log2),
}


def plain(dtypes: list[str], arity: int = 1, tolerance: str = "exact", result: str = "") -> Recipe:
    def recipe(draw: Draw) -> Instance:
        dtype, shape = draw.in_turn(dtypes), draw.shape()
        # C leaves much open about complex numbers that are not finite.
        edges = dtype not in COMPLEXES or tolerance == "exact"
        inputs = [draw.array(dtype, shape, edges) for _ in range(arity)]
        results = {"": dtype, "part": PARTS.get(dtype, dtype)}.get(result, result)
        instance = one_op(draw.name, inputs, typed(results, shape), tolerance=tolerance)
        # No importer takes these opcodes, so XLA gets the expansions that JAX would give it.
        if draw.name in ("acos", "acosh", "asin", "asinh", "atanh", "cosh", "sinh", "mulhi"):
            instance.equivalent = getattr(jax.lax, draw.name)
        # These are newer than the XLA that answers.
        elif draw.name in NEWER:
            instance.equivalent = NEWER[draw.name]
        return instance

    return recipe


def power(draw: Draw) -> Instance:
    instance = plain(NUMBERS, 2, "each")(draw)
    dtype, shape = draw.in_turn(NUMBERS), instance.inputs[0].shape
    if dtype in INTEGERS:
        # The CPU reads only the six lowest bits of an exponent.
        least = -3 if dtype in SIGNED else 0
        instance.inputs[1] = draw.filled(
            dtype, shape, lambda: draw.between(least, draw.pick([4, 63]))
        )
    return instance


def shift(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(INTEGERS), draw.shape()
    counts = draw.indices(dtype, shape, 8 * DTYPES[dtype].itemsize)
    return one_op(draw.name, [draw.array(dtype, shape), counts], typed(dtype, shape))


def complex_(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(COMPLEXES), draw.shape()
    parts = [draw.array(PARTS[dtype], shape) for _ in range(2)]
    return one_op("complex", parts, typed(dtype, shape))


def compare(draw: Draw) -> Instance:
    is_total = draw.number % 3 == 0
    dtype, shape = draw.in_turn(REALS if is_total else ALL), draw.shape(1)
    x, y = draw.array(dtype, shape), draw.array(dtype, shape)
    y = np.where(draw.array("pred", shape), x, y)
    if is_total:
        y = np.where(draw.array("pred", shape), -y, y)
    directions = ["EQ", "NE"] if dtype in COMPLEXES else ["EQ", "NE", "LT", "LE", "GT", "GE"]
    attributes = [f"direction={draw.pick(directions)}"] + ["type=TOTALORDER"] * is_total
    return one_op("compare", [x, y], typed("pred", shape), *attributes)


def select(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(ALL), draw.shape()
    flags = draw.array("pred", [] if draw.chance(0.2) else shape)
    inputs = [flags, draw.array(dtype, shape), draw.array(dtype, shape)]
    return one_op("select", inputs, typed(dtype, shape))


def clamp(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(REALS + INTEGERS), draw.shape()
    low, high = (draw.array(dtype, [] if draw.chance(0.3) else shape) for _ in range(2))
    return one_op("clamp", [low, draw.array(dtype, shape), high], typed(dtype, shape))


def convert(draw: Draw) -> Instance:
    source = draw.in_turn(ALL)
    # The way into XLA crashes on a conversion from complex to pred.
    target = draw.pick(NUMBERS if source in COMPLEXES else ALL)
    x = draw.array(
        source, draw.shape(), scale=draw.pick([3, 300, 6e4 if source == "f16" else 3e19])
    )
    return one_op("convert", [x], typed(target, x.shape))


def bitcast_convert(draw: Draw) -> Instance:
    source, target = draw.pick(REALS + INTEGERS), draw.in_turn(REALS + INTEGERS)
    shape, have, want = draw.shape(0, 3), DTYPES[source].itemsize, DTYPES[target].itemsize
    x = draw.array(source, shape + [want // have] * (want > have))
    return one_op("bitcast-convert", [x], typed(target, shape + [have // want] * (have > want)))


def reduce_precision(draw: Draw) -> Instance:
    x = draw.array(draw.in_turn(REALS), draw.shape(1), scale=draw.pick([0.1, 3, 300]))
    exponent, mantissa = draw.pick([1, 2, 3, 4, 5, 8, 11]), draw.pick([0, 1, 2, 3, 7, 10, 23, 60])
    return one_op(
        "reduce-precision",
        [x],
        type_of(x),
        f"exponent_bits={exponent}",
        f"mantissa_bits={mantissa}",
    )


def stochastic_convert(draw: Draw) -> Instance:
    dtype = draw.in_turn(["f32", "f64", "f16"])
    x = draw.array(dtype, draw.shape(), scale=draw.pick([3, 300]))
    width = 8 * x.itemsize
    bits = draw.filled(f"u{width}", x.shape, lambda: math.floor(draw.source.random() * 2**width))
    return one_op("stochastic-convert", [x, bits], typed(draw.pick(SIGNED), x.shape))


FUNCTIONS = """acos acosh asin asinh atanh cosh cosine exponential exponential-minus-one log
log-plus-one rsqrt sine sinh sqrt tan tanh"""

RECIPES: dict[str, Recipe] = {
    **dict.fromkeys(FUNCTIONS.split(), plain(FLOATS, 1, "each")),
    **dict.fromkeys(["cbrt", "erf", "exp2", "log2"], plain(REALS, 1, "each")),
    **dict.fromkeys(["ceil", "floor", "round-nearest-afz", "round-nearest-even"], plain(REALS)),
    **dict.fromkeys(["add", "multiply"], plain(ALL, 2, "each")),
    **dict.fromkeys(["subtract", "divide"], plain(NUMBERS, 2, "each")),
    **dict.fromkeys(["maximum", "minimum"], plain(ORDERED, 2)),
    **dict.fromkeys(["and", "or", "xor"], plain(BITS, 2)),
    **dict.fromkeys(["count-leading-zeros", "popcnt"], plain(INTEGERS)),
    **dict.fromkeys(["real", "imag"], plain(FLOATS, result="part")),
    **dict.fromkeys(["shift-left", "shift-right-arithmetic", "shift-right-logical"], shift),
    "abs": plain(FLOATS + SIGNED, 1, "each", "part"),
    "atan2": plain(REALS, 2, "each"),
    "bitcast-convert": bitcast_convert,
    "clamp": clamp,
    "compare": compare,
    "complex": complex_,
    "convert": convert,
    "fma": plain(REALS, 3, "each"),
    "is-finite": plain(REALS, result="pred"),
    "logistic": plain(FLOATS, 1, "each"),
    "mulhi": plain(INTEGERS, 2),
    "negate": plain(NUMBERS),
    "not": plain(BITS),
    "power": power,
    "reduce-precision": reduce_precision,
    "remainder": plain(REALS + INTEGERS, 2),
    "select": select,
    "sign": plain(FLOATS + SIGNED, 1, "each"),
    "stochastic-convert": stochastic_convert,
}
