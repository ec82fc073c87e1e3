"""Fourier transforms and matrix decompositions, with the calls of LAPACK."""

import numpy as np

from .instance import (
    COMPLEXES,
    DTYPES,
    PARTS,
    Array,
    Draw,
    Instance,
    Recipe,
    listed,
    one_op,
    type_of,
    typed,
)

LETTERS = {"s": "f32", "d": "f64", "c": "c64", "z": "c128"}


def fft(draw: Draw) -> Instance:
    kind, dtype = draw.in_turn(["FFT", "IFFT", "RFFT", "IRFFT"]), draw.pick(COMPLEXES)
    lengths = [draw.between(1, 7) for _ in range(draw.between(1, 3))]
    whole = draw.shape(0, 1) + lengths
    half = [*whole[:-1], whole[-1] // 2 + 1]
    x = draw.array(
        PARTS[dtype] if kind == "RFFT" else dtype, half if kind == "IRFFT" else whole, edges=False
    )
    result = typed(PARTS[dtype] if kind == "IRFFT" else dtype, half if kind == "RFFT" else whole)
    return one_op(
        "fft", [x], result, f"fft_type={kind}", f"fft_length={listed(lengths)}", tolerance="largest"
    )


def dtype_and_batch(draw: Draw) -> tuple[str, list[int]]:
    is_call = draw.name.startswith("lapack_")
    dtype = LETTERS[draw.name[7]] if is_call else draw.in_turn(list(LETTERS.values()))
    return dtype, [draw.between(1, 3) for _ in range(draw.between(0, 2))]


def dominant(draw: Draw, dtype: str, batch: list[int], size: int) -> Array:
    """Its triangles differ, and either makes a positive definite matrix."""
    off = draw.array(dtype, [*batch, size, size], edges=False, scale=0.7) * (1 - np.eye(size))
    diagonal = size + 1 + draw.array("f32", [*batch, size, 1], edges=False, scale=0.5)
    return np.asarray(off + np.eye(size) * diagonal, DTYPES[dtype])


def system(draw: Draw, on_left: bool) -> list[Array]:
    (dtype, batch), size, other = dtype_and_batch(draw), draw.between(1, 5), draw.between(1, 4)
    sides = [size, other] if on_left else [other, size]
    return [dominant(draw, dtype, batch, size), draw.array(dtype, batch + sides, edges=False)]


def cholesky(draw: Draw) -> Instance:
    a = dominant(draw, *dtype_and_batch(draw), draw.between(1, 5))
    if draw.chance(0.4):
        a[..., -1, -1] = draw.pick([-1, np.nan])
    return one_op(
        "cholesky", [a], type_of(a), f"lower={draw.pick(['true', 'false'])}", tolerance="largest"
    )


def triangular_solve(draw: Draw) -> Instance:
    flags = {key: draw.chance() for key in ["left_side", "lower", "unit_diagonal"]}
    a, b = system(draw, flags["left_side"])
    return one_op(
        "triangular-solve",
        [a, b],
        type_of(b),
        *[f"{key}={str(value).lower()}" for key, value in flags.items()],
        f"transpose_a={draw.pick(['NO_TRANSPOSE', 'TRANSPOSE', 'ADJOINT'])}",
        tolerance="largest",
    )


def lapack(
    draw: Draw, inputs: list[Array], matrix: Array, others: list[str], **options: str
) -> Instance:
    """Its first result is like `matrix`. LAPACK wants matrices by columns."""
    rank = matrix.ndim

    def laid_out(array: Array) -> str:
        order = list(reversed(range(array.ndim)))
        return type_of(array) + listed(
            [order[1], order[0], *order[2:]] if array.ndim == rank else order
        )

    config = ", ".join(f"{key} = {ord(letter)} : ui8" for key, letter in sorted(options.items()))
    results = [type_of(matrix), *others]
    instance = one_op(
        "custom-call",
        inputs,
        [laid_out(matrix), *others],
        f'custom_call_target="{draw.name}"',
        f"operand_layout_constraints={listed(map(laid_out, inputs))}",
        f"api_version=API_VERSION_TYPED_FFI, backend_config={{{config}}}",
        tolerance="largest",
    )
    instance.results = results
    return instance


def potrf(draw: Draw) -> Instance:
    dtype, batch = dtype_and_batch(draw)
    a = dominant(draw, dtype, batch, draw.between(1, 5))
    return lapack(draw, [a], a, [typed("s32", batch)], uplo=draw.pick("LU"))


def trsm(draw: Draw) -> Instance:
    side = draw.pick("LR")
    a, b = system(draw, side == "L")
    return lapack(
        draw,
        [a, b],
        b,
        [],
        side=side,
        uplo=draw.pick("LU"),
        trans_x=draw.pick("NTC"),
        diag=draw.pick("NU"),
    )


def getrf(draw: Draw) -> Instance:
    (dtype, batch), rows, columns = dtype_and_batch(draw), draw.between(1, 5), draw.between(1, 5)
    a = draw.array(dtype, [*batch, rows, columns], edges=False)
    if draw.chance(0.2):
        a[..., draw.between(0, columns - 1)] = 0
    return lapack(draw, [a], a, [typed("s32", [*batch, min(rows, columns)]), typed("s32", batch)])


def geqrf(draw: Draw) -> Instance:
    (dtype, batch), rows, columns = dtype_and_batch(draw), draw.between(1, 5), draw.between(1, 5)
    a = draw.array(dtype, [*batch, rows, columns], edges=False)
    return lapack(draw, [a], a, [typed(dtype, [*batch, min(rows, columns)])])


def orgqr(draw: Draw) -> Instance:
    dtype, batch = dtype_and_batch(draw)
    steps, columns, rows = sorted(draw.between(1, 5) for _ in range(3))
    a = draw.array(dtype, [*batch, rows, columns], edges=False, scale=1)
    return lapack(draw, [a, draw.array(dtype, [*batch, steps], edges=False, scale=1)], a, [])


RECIPES: dict[str, Recipe] = {
    "cholesky": cholesky,
    "fft": fft,
    "triangular-solve": triangular_solve,
    **{
        f"lapack_{letter}{recipe.__name__}_ffi": recipe
        for letter in LETTERS
        for recipe in (geqrf, getrf, potrf, trsm)
    },
    **{f"lapack_{name}gqr_ffi": orgqr for name in ["sor", "dor", "cun", "zun"]},
}
