"""Writes the ops of a StableHLO module with Shardy's shardings as calls of `jax.lax`."""

import itertools
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from shardcheck._shardy import NoSpellingError

# The ops whose function in `lax` has another name. Those in `SAME` keep theirs.
RENAMED = {
    "and": "bitwise_and",
    "cosine": "cos",
    "count_leading_zeros": "clz",
    "divide": "div",
    "exponential": "exp",
    "exponential_minus_one": "expm1",
    "log_plus_one": "log1p",
    "maximum": "max",
    "minimum": "min",
    "multiply": "mul",
    "negate": "neg",
    "not": "bitwise_not",
    "or": "bitwise_or",
    "popcnt": "population_count",
    "power": "pow",
    "remainder": "rem",
    "round_nearest_afz": "round",
    "sine": "sin",
    "subtract": "sub",
    "xor": "bitwise_xor",
}
SAME = """abs add atan2 cbrt ceil clamp complex floor imag is_finite log logistic real rsqrt select
    shift_left shift_right_arithmetic shift_right_logical sign sqrt tan tanh"""
FUNCTIONS = RENAMED | {name: name for name in SAME.split()}


def dtype_of(element: str) -> Any:
    """Of an element type as HLO or MLIR spells it."""
    import ml_dtypes

    rare = {"pred": "bool", "i1": "bool", "complex<f32>": "c8", "complex<f64>": "c16"}
    if element == "bf16" or element in rare:
        return np.dtype(rare.get(element, ml_dtypes.bfloat16))
    found = re.fullmatch(r"([a-z]+)(\d+)", element)
    if not found:
        raise NoSpellingError(f"NumPy has no {element}")
    return np.dtype(f"{'i' if found[1] == 's' else found[1][0]}{int(found[2]) // 8}")


def dtype_text(dtype: Any) -> str:
    return "jax.numpy.bfloat16" if dtype.name == "bfloat16" else f"np.{dtype.type.__name__}"


def literal(array: Any) -> str:
    array = np.asarray(array)
    values = array.astype(np.float32) if array.dtype.name == "bfloat16" else array
    text = re.sub(
        r"\b(inf|nan)(j?)\b", lambda m: f"np.{m[1]}" + " * 1j" * len(m[2]), repr(values.tolist())
    )
    if array.size == 0:
        return f"np.zeros({array.shape}, {dtype_text(array.dtype)})"
    return f"np.array({text}, {dtype_text(array.dtype)})"


def specs_in(attribute: Any) -> list[str]:
    """The `PartitionSpec` of each sharding in an attribute."""
    specs = []
    for mesh, dimensions, rest in re.findall(r"<@(\w+), \[(.*?)\](.*?)>", str(attribute)):
        if mesh != "mesh" or rest:
            raise NoSpellingError("JAX has one order of devices, and no partial sums in `jit`")
        entries = []
        for dimension in re.findall(r"{(.*?)}", dimensions):
            names = re.findall(r'"\w+"', dimension)
            listed = names[0] if len(names) == 1 else f"({', '.join(names)})"
            entries.append(listed if names else "P.UNCONSTRAINED" if dimension else "None")
        specs.append(f"P({', '.join(entries)})")
    return specs


def tuple_text(items: list[str]) -> str:
    return f"({', '.join(items)}{',' * (len(items) == 1)})"


class Call:
    """One op, with the Python for its operands."""

    def __init__(self, writer: "Writer", op: Any) -> None:
        self.writer, self.op = writer, op
        self.x = [writer.names[operand] for operand in op.operands]

    def text(self, key: str) -> str:
        return str(self.op.attributes[key]) if key in self.op.attributes else ""

    def number(self, key: str) -> int:
        return int(self.op.attributes[key].value)

    def numbers(self, key: str, default: int = 1, count: int = 0) -> tuple[int, ...]:
        return tuple(self.op.attributes[key]) if self.text(key) else (default,) * count

    def field(self, key: str, name: str) -> tuple[int, ...]:
        found = re.search(rf"\b{name} = (\[.*?\]|\d+)", self.text(key))
        return tuple(map(int, re.findall(r"\d+", found[1]))) if found else ()

    def padding(self, count: int) -> tuple[tuple[int, ...], ...]:
        if not self.text("padding"):
            return ((0, 0),) * count
        return tuple(map(tuple, np.array(self.op.attributes["padding"]).tolist()))

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.op.results[0].type.shape)

    @property
    def dtype(self) -> str:
        return dtype_text(dtype_of(str(self.op.results[0].type.element_type)))

    def sole_op(self, region: int = 0) -> str:
        """The function of `lax` that is all that a region does with its first two arguments."""
        block = self.op.regions[region].blocks[0]
        first, *rest = block.operations
        if len(rest) != 1 or list(first.operands) != list(block.arguments)[:2]:
            return ""
        return function_of(first.operation)

    def reduction(self, function: str, rest: str) -> str:
        count = len(self.op.results)
        if count == 1:
            combine = self.sole_op() or self.writer.define(self.op.regions[0].blocks[0])
            return f"lax.{function}({self.x[0]}, {self.x[1]}, {combine}, {rest})"
        combine = f"lambda a, b: {self.writer.define(self.op.regions[0].blocks[0])}(*a, *b)"
        arrays, inits = tuple_text(self.x[:count]), tuple_text(self.x[count:])
        return f"lax.{function}({arrays}, {inits}, {combine}, {rest})"

    def indices(self, key: str) -> str:
        """`lax` wants the index vector last."""
        axis = (*self.field(key, "index_vector_dim"), 0)[0]
        rank = len(self.op.operands[1].type.shape)
        if axis < rank - 1:
            return f"jax.numpy.moveaxis({self.x[1]}, {axis}, -1)"
        return self.x[1] + "[..., None]" * (axis == rank)

    def dimension_numbers(self, key: str, names: str) -> str:
        *fields, batching = (self.field(key, name) for name in names.split())
        vector = (*self.field(key, "index_vector_dim"), 0)[0]
        fields.append(tuple(axis - (axis > vector) for axis in batching))
        return ", ".join(map(str, fields if batching else fields[:3]))


def function_of(op: Any) -> str:
    name = op.name.removeprefix("stablehlo.")
    if name == "compare":
        direction = re.findall(r"direction (\w+)", str(op.attributes["comparison_direction"]))[0]
        return f"lax.{direction.lower()}"
    return f"lax.{FUNCTIONS[name]}" if name in FUNCTIONS else ""


def _gather(c: Call) -> str:
    key = "dimension_numbers"
    names = "offset_dims collapsed_slice_dims start_index_map operand_batching_dims"
    numbers = c.dimension_numbers(key, names + " start_indices_batching_dims")
    return (
        f"lax.gather({c.x[0]}, {c.indices(key)}, lax.GatherDimensionNumbers({numbers}), "
        f'{c.numbers("slice_sizes")}, mode="clip")'
    )


def _scatter(c: Call) -> str:
    key = "scatter_dimension_numbers"
    names = "update_window_dims inserted_window_dims scatter_dims_to_operand_dims"
    numbers = c.dimension_numbers(key, names + " input_batching_dims scatter_indices_batching_dims")
    overwrites = len(c.op.regions[0].blocks[0].operations) == 1
    kind = "" if overwrites else c.sole_op().replace("lax.", "_")
    if len(c.x) != 3 or kind not in (("",) if overwrites else ("_add", "_mul", "_min", "_max")):
        raise NoSpellingError("`lax` has no such scatter")
    unique = ", unique_indices=True" * (c.text("unique_indices") == "true")
    return (
        f"lax.scatter{kind}({c.x[0]}, {c.indices(key)}, {c.x[2]}, "
        f'lax.ScatterDimensionNumbers({numbers}), mode="drop"{unique})'
    )


def _reduce_window(c: Call) -> str:
    rank = len(c.shape)
    keys = ("window_dimensions", "window_strides", "base_dilations", "window_dilations")
    size, strides, *dilations = (c.numbers(key, 1, rank) for key in keys)
    if dilations == [(1,) * rank] * 2:
        dilations = []
    return c.reduction(
        "reduce_window", ", ".join(map(str, [size, strides, c.padding(rank), *dilations]))
    )


def _select_and_scatter(c: Call) -> str:
    if not c.sole_op(0) or c.sole_op(1) != "lax.add":
        raise NoSpellingError("`lax` has no such select-and-scatter")
    rank = len(c.shape)
    return (
        f"lax.select_and_scatter_add_p.bind({c.x[1]}, {c.x[0]}, select_prim={c.sole_op(0)}_p, "
        f"window_dimensions={c.numbers('window_dimensions')}, "
        f"window_strides={c.numbers('window_strides', 1, rank)}, padding={c.padding(rank)})"
    )


def _convolution(c: Call) -> str:
    if any(c.numbers("window_reversal")):
        raise NoSpellingError("`lax` reverses no window")
    letters = str.maketrans("bfoi012", "NCOIHWD", ", ")
    labels = [
        each.translate(letters) for each in re.findall(r"\[(.*?)\]", c.text("dimension_numbers"))
    ]
    rank = len(c.shape) - 2
    strides, *dilations = (
        c.numbers(key, 1, rank) for key in ("window_strides", "lhs_dilation", "rhs_dilation")
    )
    groups = [
        f"{key}={c.number(key)}"
        for key in ("feature_group_count", "batch_group_count")
        if c.number(key) > 1
    ]
    words = [
        *c.x,
        strides,
        c.padding(rank),
        *dilations,
        tuple_text([f'"{each}"' for each in labels]),
        *groups,
    ]
    return f"lax.conv_general_dilated({', '.join(map(str, words))})"


def _dot(c: Call) -> str:
    numbers = tuple(
        tuple(
            c.field("dot_dimension_numbers", f"{side}_{kind}_dimensions") for side in ("lhs", "rhs")
        )
        for kind in ("contracting", "batching")
    )
    return f"lax.dot_general({c.x[0]}, {c.x[1]}, {numbers}, preferred_element_type={c.dtype})"


def _sort(c: Call) -> str:
    if c.sole_op() != "lax.lt":
        raise NoSpellingError("`lax` sorts only upwards")
    return f"lax.sort({c.x[0] if len(c.x) == 1 else tuple_text(c.x)}, {c.number('dimension')})"


def _while(c: Call) -> str:
    condition, body = (c.writer.define(region.blocks[0]) for region in c.op.regions)
    return f"lax.while_loop(lambda s: {condition}(*s), lambda s: {body}(*s), {tuple_text(c.x)})"


def _case(c: Call) -> str:
    branches = [c.writer.define(region.blocks[0]) for region in c.op.regions]
    return f"lax.switch({c.x[0]}, [{', '.join(branches)}])"


def _manual(c: Call) -> str:
    c.writer.has_regions = True
    body = c.writer.define(c.op.regions[0].blocks[0])
    results = specs_in(c.op.attributes["out_shardings"])
    axes = re.findall(r"{.*}", c.text("manual_axes"))[0]
    return (
        f"jax.shard_map({body}, in_specs={tuple_text(specs_in(c.op.attributes['in_shardings']))}, "
        f"out_specs={results[0] if len(results) == 1 else tuple_text(results)}, "
        f"axis_names={axes}, check_vma=False)({', '.join(c.x)})"
    )


def _pad(c: Call) -> str:
    keys = ("edge_padding_low", "edge_padding_high", "interior_padding")
    return f"lax.pad({c.x[0]}, {c.x[1]}, {list(zip(*map(c.numbers, keys), strict=True))})"


def _slice(c: Call) -> str:
    bounds = map(c.numbers, ("start_indices", "limit_indices", "strides"))
    return f"lax.slice({c.x[0]}, {', '.join(map(str, bounds))})"


def _fft(c: Call) -> str:
    kind = re.findall(r"fft_type (\w+)", c.text("fft_type"))[0]
    return f"lax.fft({c.x[0]}, lax.FftType.{kind}, {c.numbers('fft_length')})"


def _top_k(c: Call) -> str:
    return f"lax.top_k({c.x[0]}, {c.shape[-1]})"


WRITERS: dict[str, Callable[[Call], str]] = {
    "bitcast_convert": lambda c: f"lax.bitcast_convert_type({c.x[0]}, {c.dtype})",
    "broadcast_in_dim": lambda c: (
        f"lax.broadcast_in_dim({c.x[0]}, {c.shape}, {c.numbers('broadcast_dimensions')})"
    ),
    "call": lambda c: f"jax.jit({c.writer.callee(c.op)})({', '.join(c.x)})",
    "case": _case,
    "concatenate": lambda c: f"lax.concatenate([{', '.join(c.x)}], {c.number('dimension')})",
    "convert": lambda c: f"lax.convert_element_type({c.x[0]}, {c.dtype})",
    "convolution": _convolution,
    "dot_general": _dot,
    "dynamic_slice": lambda c: f"lax.dynamic_slice_p.bind({', '.join(c.x)}, slice_sizes={c.shape})",
    "dynamic_update_slice": lambda c: f"lax.dynamic_update_slice_p.bind({', '.join(c.x)})",
    "fft": _fft,
    "gather": _gather,
    "iota": lambda c: f"lax.broadcasted_iota({c.dtype}, {c.shape}, {c.number('iota_dimension')})",
    "manual_computation": _manual,
    "pad": _pad,
    "reduce": lambda c: c.reduction("reduce", str(c.numbers("dimensions"))),
    "reduce_window": _reduce_window,
    "reshape": lambda c: f"lax.reshape({c.x[0]}, {c.shape})",
    "reverse": lambda c: f"lax.rev({c.x[0]}, {c.numbers('dimensions')})",
    "scatter": _scatter,
    "select_and_scatter": _select_and_scatter,
    "sharding_constraint": lambda c: (
        f"constrain({c.x[0]}, {specs_in(c.op.attributes['sharding'])[0]})"
    ),
    "slice": _slice,
    "sort": _sort,
    "topk": _top_k,
    "transpose": lambda c: f"lax.transpose({c.x[0]}, {c.numbers('permutation')})",
    "while": _while,
}


class Writer:
    """Collects the lines of one Python function, with a nested one for each region."""

    def __init__(self, functions: dict[str, Any]) -> None:
        self.functions = functions
        self.lines: list[str] = []
        self.names: dict[Any, str] = {}
        self.numbers = itertools.count()
        self.depth = 0
        self.has_regions = False

    def add(self, line: str) -> None:
        self.lines.append("    " * self.depth + line)

    def name_all(self, values: Any) -> str:
        self.names.update((value, f"v{next(self.numbers)}") for value in values)
        return ", ".join(self.names[value] for value in values)

    def callee(self, op: Any) -> str:
        return self.define(self.functions[op.attributes["callee"].value].regions[0].blocks[0])

    def define(self, block: Any, name: str = "") -> str:
        """A function with a name gives a tuple, even of one result."""
        function = name or f"f{next(self.numbers)}"
        self.add(f"def {function}({self.name_all(block.arguments)}):")
        self.depth += 1
        *ops, last = block.operations
        for op in ops:
            self.write(op.operation)
        results = [self.names[value] for value in last.operands]
        self.add(f"return {tuple_text(results) if name else ', '.join(results)}")
        self.depth -= 1
        return function

    def write(self, op: Any) -> None:
        name = op.name.partition(".")[2]
        if name == "constant":
            try:
                self.names[op.result] = literal(np.array(op.attributes["value"]))
            except (TypeError, ValueError, BufferError) as error:
                raise NoSpellingError("NumPy cannot read a constant") from error
            return
        call = Call(self, op)
        if name in WRITERS:
            text = WRITERS[name](call)
        elif function := function_of(op):
            text = f"{function}({', '.join(call.x)})"
        else:
            raise NoSpellingError(f"`lax` has no {op.name}")
        self.add(f"{self.name_all(op.results)} = {text}")
