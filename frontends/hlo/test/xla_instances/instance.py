"""What an instance of an op is, how its parts are drawn, and how many become one module."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import ml_dtypes
import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]
Shape = Sequence[int]
T = TypeVar("T")

SIGNED = ["s8", "s16", "s32", "s64"]
UNSIGNED = ["u8", "u16", "u32", "u64"]
INTEGERS = SIGNED + UNSIGNED
REALS = ["f32", "f64", "bf16", "f16"]
COMPLEXES = ["c64", "c128"]
FLOATS = REALS + COMPLEXES
NUMBERS = FLOATS + INTEGERS
ORDERED = [*REALS, *INTEGERS, "pred"]
ALL = [*NUMBERS, "pred"]

DTYPES: dict[str, np.dtype[Any]] = {
    "pred": np.dtype(bool),
    "bf16": np.dtype(ml_dtypes.bfloat16),
    **{name: np.dtype(f"i{int(name[1:]) // 8}") for name in SIGNED},
    **{
        name: np.dtype(f"{name[0]}{int(name[1:]) // 8}")
        for name in [*UNSIGNED, "f16", "f32", "f64", *COMPLEXES]
    },
}
NAMES = {dtype: name for name, dtype in DTYPES.items()}
PARTS = {"c64": "f32", "c128": "f64"}


def listed(values: Iterable[object]) -> str:
    return "{" + ",".join(map(str, values)) + "}"


def typed(dtype: str, shape: Shape) -> str:
    return f"{dtype}[{','.join(map(str, shape))}]"


def type_of(array: Array) -> str:
    return typed(NAMES[array.dtype], array.shape)


def tupled(types: Sequence[str]) -> str:
    return types[0] if len(types) == 1 else f"({', '.join(types)})"


@dataclass
class Instance:
    """In its texts, `$N` is input N, `@` makes a name unique, and `@r` holds the results."""

    inputs: list[Array]
    results: list[str]
    text: str
    computations: str = ""
    # "exact"; or a few roundings of "each" element, or of the "largest" input or result.
    tolerance: str = "exact"
    # Where the CPU's compiler does not take the op, the same in other HLO, or as a JAX function.
    equivalent: str | Callable[..., Any] | None = None


def one_op(
    opcode: str,
    inputs: Sequence[Array],
    results: str | Sequence[str],
    *attributes: str,
    computations: str = "",
    tolerance: str = "exact",
) -> Instance:
    types = [results] if isinstance(results, str) else list(results)
    operands = ", ".join(f"${i}" for i in range(len(inputs)))
    text = ", ".join([f"@r = {tupled(types)} {opcode}({operands})", *attributes])
    return Instance(list(inputs), types, text, computations, tolerance)


def computation(name: str, parameters: Sequence[str], *lines: str) -> str:
    """Its parameters are scalars named p0, p1 and so on, and its last line is the root."""
    head = [f"p{i} = {dtype}[] parameter({i})" for i, dtype in enumerate(parameters)]
    body = "".join(f"  {line}\n" for line in [*head, *lines[:-1], "ROOT " + lines[-1]])
    return f"@{name} {{\n{body}}}\n"


def module_of(instances: Sequence[Instance], for_xla: bool = False) -> str:
    """Takes all their inputs in order, and gives all their results as one flat tuple."""
    computations, lines, names = [], [], []
    first = 0
    for number, instance in enumerate(instances):
        text = instance.text
        if for_xla and isinstance(instance.equivalent, str):
            text = instance.equivalent
        for i, array in enumerate(instance.inputs):
            lines.append(f"a{first + i} = {type_of(array)} parameter({first + i})")
        for i in reversed(range(len(instance.inputs))):
            text = text.replace(f"${i}", f"a{first + i}")
        first += len(instance.inputs)
        prefix = f"i{number}_"
        computations.append(instance.computations.replace("@", prefix))
        lines += text.replace("@", prefix).splitlines()
        if len(instance.results) == 1:
            names.append(f"{prefix}r")
            continue
        for i, result in enumerate(instance.results):
            names.append(f"{prefix}r{i}")
            lines.append(f"{names[-1]} = {result} get-tuple-element({prefix}r), index={i}")
    types = ", ".join(result for instance in instances for result in instance.results)
    lines.append(f"ROOT results = ({types}) tuple({', '.join(names)})")
    body = "".join(f"  {line}\n" for line in lines)
    return f"HloModule instances\n\n{''.join(computations)}\nENTRY main {{\n{body}}}\n"


@dataclass
class Draw:
    """The choices of one instance. Python's generator gives the same ones in every version."""

    name: str
    number: int
    seed: int
    source: random.Random = field(init=False)

    def __post_init__(self) -> None:
        self.source = random.Random(f"{self.name} {self.number} {self.seed}")

    def between(self, low: int, high: int) -> int:
        return low + int(self.source.random() * (high - low + 1))

    def chance(self, probability: float = 0.5) -> bool:
        return self.source.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def in_turn(self, options: Sequence[T]) -> T:
        """Consecutive instances cover all the options."""
        return options[(self.number + self.seed) % len(options)]

    def shuffled(self, values: Iterable[T]) -> list[T]:
        return sorted(values, key=lambda _: self.source.random())

    def some(self, values: Iterable[T], probability: float = 0.5) -> list[T]:
        return [value for value in values if self.chance(probability)]

    def size(self, largest: int = 5) -> int:
        return 0 if self.chance(0.04) else self.between(1, largest)

    def shape(self, min_rank: int = 0, max_rank: int = 4) -> list[int]:
        return [self.size() for _ in range(self.between(min_rank, max_rank))]

    def filled(self, dtype: str, shape: Shape, element: Callable[[], object]) -> Array:
        return np.array([element() for _ in range(math.prod(shape))], DTYPES[dtype]).reshape(shape)

    def array(self, dtype: str, shape: Shape, edges: bool = True, scale: float = 3) -> Array:
        """With `edges`: NaN, infinities, zeros, ties and extreme integers. The CPU flushes
        subnormal numbers, so there are none."""

        def real() -> float:
            if edges and self.chance(0.3):
                return self.pick([math.nan, math.inf, -math.inf, 0.0, -0.0, 1, -1, 0.5, -2.5, 2])
            return (2 * self.source.random() - 1) * scale

        def integer() -> int:
            limits = np.iinfo(DTYPES[dtype])
            if edges and self.chance(0.3):
                return self.pick([limits.min, limits.max, limits.min + 1, max(limits.min, -1), 0])
            if edges and self.chance(0.3):
                return min(self.between(limits.min, limits.max), limits.max)
            return self.between(max(limits.min, -9), 9)

        if dtype in COMPLEXES:
            return self.filled(dtype, shape, lambda: complex(real(), real()))
        if dtype == "pred":
            return self.filled(dtype, shape, self.chance)
        return self.filled(dtype, shape, real if dtype in REALS else integer)

    def indices(self, dtype: str, shape: Shape, bound: int) -> Array:
        """Mostly below the bound, but also just outside and far outside."""
        limits = np.iinfo(DTYPES[dtype])

        def index() -> int:
            if self.chance(0.2):
                return self.pick([limits.min, limits.max, max(limits.min, -1), bound, bound + 1])
            return self.between(0, max(bound - 1, 0))

        return self.filled(dtype, shape, index)


Recipe = Callable[[Draw], Instance]
