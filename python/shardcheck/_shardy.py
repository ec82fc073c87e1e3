"""Respells a module's shardings for Shardy, as JAX would have written them.

HLO lists the devices of each sharding. Shardy names the axes of a mesh, so a mesh is looked for on
which as many of the shardings as possible can be named.
"""

import dataclasses
import itertools
import math
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

ENTER, LEAVE = "SPMDFullToShardShape", "SPMDShardToFullShape"

# The mesh axes of each dimension of a tile assignment, major first.
Axes = list[list[int]]


class NoSpellingError(ValueError):
    """The module has something that cannot be written in the other form."""


@dataclasses.dataclass(frozen=True)
class Tiling:
    """The owners of an array's tiles. Its last dimensions are the subgroups that `kinds` names."""

    grid: tuple[int, ...] = ()
    devices: tuple[int, ...] = ()
    kinds: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str, count: int) -> "Tiling":
        def numbers(words: str | None) -> tuple[int, ...]:
            return tuple(map(int, re.findall(r"\d+", words or "")))

        text = re.sub(r" metadata={.*}(?=}$)", "", text)
        if (word := text.strip("{} ")) in ("replicated", "manual", "unreduced"):
            return Tiling((count,), tuple(range(count)), (word,))
        found = re.match(r"{devices=\[(.*?)\](?:<=\[(.*?)\](?:T\((.*?)\))?|([\d,]+))", text)
        if not found:
            raise NoSpellingError(f"the sharding {text} has no mesh")
        devices = numbers(found[4])
        if not devices:
            iota = np.arange(math.prod(numbers(found[2]))).reshape(numbers(found[2]))
            devices = tuple(iota.transpose(numbers(found[3]) or None).ravel().tolist())
        kinds = re.findall(r"replicate|manual|unreduced", text)
        names = tuple("replicated" if kind == "replicate" else kind for kind in kinds)
        return Tiling(numbers(found[1]), devices, names)

    def axes_on(self, sizes: tuple[int, ...]) -> Axes | None:
        """None unless a mesh of these sizes, with the devices in their own order, gives it."""
        if sorted(self.devices) != list(range(math.prod(sizes))):
            return None
        indices = np.unravel_index(np.argsort(self.devices), self.grid)
        coordinates = np.unravel_index(np.arange(len(self.devices)), sizes)
        strides = [math.prod(sizes[axis + 1 :]) for axis in range(len(sizes))]
        kinds = [""] * (len(self.grid) - len(self.kinds)) + list(self.kinds)
        all_axes: Axes = []
        for index, kind in zip(indices, kinds, strict=True):
            steps = {axis: index[at] for axis, at in enumerate(strides) if index[at]}
            axes = [] if kind == "replicated" else sorted(steps, key=lambda axis: -steps[axis])
            rebuilt = np.zeros_like(index)
            for axis in axes:
                rebuilt = rebuilt * sizes[axis] + coordinates[axis]
            if kind != "replicated" and not np.array_equal(rebuilt, index):
                return None
            all_axes.append(axes)
        return all_axes


def _factorings(count: int) -> Iterator[tuple[int, ...]]:
    if count > 1:
        yield (count,)
    for first in range(2, count):
        if count % first == 0:
            yield from ((first, *rest) for rest in _factorings(count // first))


def find_mesh(tilings: set[Tiling], count: int) -> tuple[int, ...]:
    """The sizes of the fewest axes that name the most shardings."""
    best: tuple[int, ...] = (count,)
    most = -1
    for sizes in sorted(_factorings(count), key=len):
        fitting = sum(tiling.axes_on(sizes) is not None for tiling in tilings)
        if fitting > most:
            best, most = sizes, fitting
        if most == len(tilings):
            break
    return best


def axis_name(axis: int) -> str:
    return "xyzw"[axis] if axis < 4 else f"axis{axis}"


def walk(op: Any) -> Iterator[Any]:
    for region in op.regions:
        for block in region.blocks:
            for inner in list(block.operations):
                yield inner.operation
                yield from walk(inner.operation)


def _target(op: Any) -> str:
    is_call = getattr(op, "name", "") == "stablehlo.custom_call"
    return str(op.attributes["call_target_name"].value) if is_call else ""


def _owner(value: Any) -> Any:
    return getattr(value.owner, "operation", None)


def _only_user(value: Any) -> Any:
    users = [use.owner.operation for use in value.uses]
    if len(users) != 1:
        raise NoSpellingError("a manual region is not one call between its borders")
    return users[0]


class _Respelling:
    def __init__(self, module: Any, count: int) -> None:
        from jaxlib.mlir import ir

        self.ir: Any = ir
        self.module = module
        self.count = count
        texts = re.findall(r"{devices=[^{}]*(?:{[^{}]*}[^{}]*)*}", str(module))
        sizes = find_mesh({Tiling.parse(text, count) for text in set(texts)}, count)
        # By their sizes and their order of devices.
        self.meshes: dict[tuple[tuple[int, ...], tuple[int, ...]], str] = {(sizes, ()): "mesh"}
        self.sizes = sizes

    def place(self, tiling: Tiling) -> tuple[str, Axes]:
        """A sharding in another order of devices gets a mesh of its own."""
        if (axes := tiling.axes_on(self.sizes)) is not None:
            return "mesh", axes
        numbers = itertools.count()
        axes = [[next(numbers)] if size > 1 else [] for size in tiling.grid]
        order = () if list(tiling.devices) == sorted(tiling.devices) else tiling.devices
        key = (tuple(size for size in tiling.grid if size > 1), order)
        return self.meshes.setdefault(key, f"mesh{len(self.meshes)}"), axes

    def subgroup(self, text: str, kind: str) -> str:
        tiling = Tiling.parse(text, self.count)
        if kind not in tiling.kinds:
            return ""
        axes = self.place(tiling)[1][tiling.kinds.index(kind) - len(tiling.kinds)]
        return ", ".join(f'"{axis_name(axis)}"' for axis in sorted(axes))

    def spell(self, text: str, value: Any, open_dimensions: tuple[int, ...] = ()) -> str:
        tiling = Tiling.parse(text, self.count)
        mesh, axes = self.place(tiling)
        axes = axes[: len(axes) - len(tiling.kinds)] or [[]] * len(value.type.shape)
        dimensions = [
            [f'"{axis_name(axis)}"' for axis in cut] + ["?"] * (dimension in open_dimensions)
            for dimension, cut in enumerate(axes)
        ]
        listed = ", ".join("{" + ", ".join(names) + "}" for names in dimensions)
        unreduced = self.subgroup(text, "unreduced")
        return f"<@{mesh}, [{listed}]" + (f", unreduced={{{unreduced}}}>" if unreduced else ">")

    def per_value(self, spellings: list[str]) -> Any:
        return self.ir.Attribute.parse(f"#sdy.sharding_per_value<[{', '.join(spellings)}]>")

    @staticmethod
    def text_of(op: Any) -> str:
        if op is None or "mhlo.sharding" not in op.attributes:
            raise NoSpellingError("the border of a manual region has no sharding")
        return str(op.attributes["mhlo.sharding"].value)

    def respell_region(self, call: Any, functions: dict[str, Any]) -> None:
        ir = self.ir
        entries = [_owner(operand) for operand in call.operands]
        if any(_target(entry) != ENTER for entry in entries):
            raise NoSpellingError("a manual region takes a value from outside its borders")
        marks = [_only_user(result) for result in call.results]
        exits = [_only_user(mark.result) for mark in marks]
        cuts = [_owner(entry.operands[0]) for entry in entries]
        manual = self.subgroup(self.text_of(entries[0]), "manual")
        region = ir.Operation.create(
            "sdy.manual_computation",
            results=[each.result.type for each in exits],
            operands=[cut.operands[0] for cut in cuts],
            attributes={
                "in_shardings": self.per_value([self.spell_op(cut) for cut in cuts]),
                "out_shardings": self.per_value([self.spell_op(each) for each in exits]),
                "manual_axes": ir.Attribute.parse(f"#sdy<manual_axes{{{manual}}}>"),
            },
            regions=1,
            ip=ir.InsertionPoint(call),
        )
        callee = functions[call.attributes["callee"].value]
        callee.regions[0].blocks[0].append_to(region.regions[0])
        *_, last = region.regions[0].blocks[0].operations
        ir.Operation.create("sdy.return", operands=list(last.operands), ip=ir.InsertionPoint(last))
        for old, new in zip(exits, region.results, strict=True):
            old.result.replace_all_uses_with(new)
        for op in [last.operation, callee, *exits, *marks, call, *entries]:
            op.erase()
        for cut in set(cuts):
            if not list(cut.result.uses):
                cut.erase()

    def spell_op(self, op: Any) -> str:
        text = self.text_of(op)
        config = str(op.attributes["backend_config"]) if "backend_config" in op.attributes else ""
        unspecified = re.findall(r"\d+", config) if "unspecified_dims" in config else []
        return self.spell(text, op.result, tuple(map(int, unspecified)))

    def respell_op(self, op: Any) -> None:
        if _target(op) in (ENTER, LEAVE):
            raise NoSpellingError("a manual region is not one call between its borders")
        if _target(op) == "Sharding":
            sharding = self.ir.Attribute.parse("#sdy.sharding" + self.spell_op(op))
            constraint = self.ir.Operation.create(
                "sdy.sharding_constraint",
                results=[op.result.type],
                operands=list(op.operands),
                attributes={"sharding": sharding},
                ip=self.ir.InsertionPoint(op),
            )
            op.result.replace_all_uses_with(constraint.result)
            op.erase()
            return
        texts = re.findall(r"{[a-z][^{}]*(?:{[^{}]*}[^{}]*)*}", self.text_of(op))
        del op.attributes["mhlo.sharding"]
        if len(texts) == len(op.results):
            op.attributes["sdy.sharding"] = self.per_value(list(map(self.spell, texts, op.results)))

    def respell_ports(self, function: Any) -> None:
        ir = self.ir
        block = function.regions[0].blocks[0]
        *_, last = block.operations
        for key, values in (("arg_attrs", block.arguments), ("res_attrs", last.operands)):
            if key not in function.attributes:
                continue
            ports = []
            for given, value in zip(function.attributes[key], values, strict=True):
                port = {given[index].name: given[index].attr for index in range(len(given))}
                if (text := port.pop("mhlo.sharding", None)) is not None:
                    spelling = "#sdy.sharding" + self.spell(text.value, value)
                    port["sdy.sharding"] = ir.Attribute.parse(spelling)
                ports.append(ir.DictAttr.get(port))
            function.attributes[key] = ir.ArrayAttr.get(ports)

    def run(self) -> None:
        ir = self.ir
        top = self.module.operation
        functions = {op.attributes["sym_name"].value: op.operation for op in self.module.body}
        for function in functions.values():
            self.respell_ports(function)
        calls = [op for op in walk(top) if op.name == "func.call" and len(op.operands) > 0]
        for call in calls:
            if _target(_owner(call.operands[0])) == ENTER:
                self.respell_region(call, functions)
        for op in [op for op in walk(top) if "mhlo.sharding" in op.attributes]:
            self.respell_op(op)
        for (sizes, order), name in reversed(self.meshes.items()):
            axes = ", ".join(f'"{axis_name(axis)}"={size}' for axis, size in enumerate(sizes))
            ids = f", device_ids={list(order)}" if order else ""
            attributes = {
                "sym_name": ir.StringAttr.get(name),
                "mesh": ir.Attribute.parse(f"#sdy.mesh<[{axes}]{ids}>"),
            }
            start = ir.InsertionPoint.at_block_begin(self.module.body)
            ir.Operation.create("sdy.mesh", attributes=attributes, ip=start)


def respell(module: Any, count: int) -> None:
    """Changes a StableHLO module for so many devices, under its context and a location."""
    _Respelling(module, count).run()
    module.operation.verify()
