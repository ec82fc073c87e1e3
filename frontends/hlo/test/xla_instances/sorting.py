"""Sorts, and the largest elements."""

from .instance import (
    ALL,
    FLOATS,
    INTEGERS,
    ORDERED,
    REALS,
    Draw,
    Instance,
    Recipe,
    computation,
    one_op,
    type_of,
    typed,
)


def sort(draw: Draw) -> Instance:
    shape = draw.shape(1, 3)
    axis = draw.between(0, len(shape) - 1)
    shape[axis] *= draw.pick([1, 9])
    dtypes = [draw.in_turn(ORDERED)] + [draw.pick(ALL) for _ in range(draw.between(0, 2))]
    order = ", type=TOTALORDER" * (dtypes[0] in REALS)
    lines = [f"first = pred[] compare(p0, p1), direction={draw.pick(['LT', 'GT'])}{order}"]
    if len(dtypes) > 1 and dtypes[1] not in FLOATS and draw.chance():
        lines += [
            f"equal = pred[] compare(p0, p1), direction=EQ{order}",
            "second = pred[] compare(p2, p3), direction=LT",
            "tie = pred[] and(equal, second)",
            "r = pred[] or(first, tie)",
        ]
    inputs = [draw.array(dtype, shape) for dtype in dtypes]
    text = computation("f", [dtype for dtype in dtypes for _ in range(2)], *lines)
    return one_op(
        "sort",
        inputs,
        [type_of(x) for x in inputs],
        f"dimensions={{{axis}}}",
        "is_stable=true",
        "to_apply=@f",
        computations=text,
    )


def topk(draw: Draw) -> Instance:
    dtype, shape = draw.in_turn(REALS + INTEGERS), [*draw.shape(0, 2), draw.between(1, 20)]
    k = draw.between(1, shape[-1])
    results = [typed(t, [*shape[:-1], k]) for t in (dtype, "s32")]
    return one_op(
        "topk",
        [draw.array(dtype, shape)],
        results,
        f"k={k}",
        f"largest={draw.pick(['true', 'false'])}",
    )


def top_k_call(draw: Draw) -> Instance:
    shape = [draw.between(1, 4)] * draw.between(0, 1) + [draw.between(1, 20)]
    k = draw.between(1, shape[-1])
    text = computation(
        "f",
        ["f32", "f32", "s32", "s32"],
        "r = pred[] compare(p0, p1), direction=GT, type=TOTALORDER",
    )
    results = [typed(t, [*shape[:-1], k]) for t in ("f32", "s32")]
    return one_op(
        "custom-call",
        [draw.array("f32", shape)],
        results,
        'custom_call_target="TopK"',
        "called_computations={@f}",
        computations=text,
    )


RECIPES: dict[str, Recipe] = {"TopK": top_k_call, "sort": sort, "topk": topk}
