"""Writes small global programs from Python functions."""

import re
from dataclasses import dataclass


@dataclass
class Value:
    program: "Program"
    name: str
    type: str

    @property
    def dtype(self):
        return self.type.split("x")[-1]

    def like(self, dtype):
        return self.type.removesuffix(self.dtype) + dtype

    def op(self, name, *others, to=None, attributes=""):
        """The result has the type of the operand of the highest rank, unless `to` gives one."""
        operands = [self, *(self.program.value(other, self.dtype) for other in others)]
        widest = max(operands, key=lambda operand: operand.type.count("x"))
        compares = re.match("Less|Greater|Equal|NotEqual|Is", name)
        result = to or (widest.like("i1") if compares else widest.type)
        return self.program.add(name, operands, result, attributes)

    def cast(self, dtype):
        return self.op("Cast", to=self.like(dtype))

    def reduce(self, name, axis=0, keep=False):
        *sizes, dtype = self.type.split("x")
        sizes[axis : axis + 1] = ["1"] * keep
        return self.op(
            name,
            self.program.value(axis, "i32"),
            to="x".join([*sizes, "i64" if name == "ArgMax" else dtype]),
            attributes="{keep_dims = true}" * keep,
        )

    def select(self, if_true, if_false):
        return self.op(
            "SelectV2", if_true, self.program.value(if_false, if_true.dtype), to=if_true.type
        )

    def branch(self, then, otherwise):
        (first, result), (second, _) = self.program.region(then), self.program.region(otherwise)
        regions = f"({first}, {second}) {{is_stateless = true}}"
        return self.program.add("IfRegion", [self], result[0].type, regions)

    def loop(self, start, step):
        """`step(turn, carried)`, as many times as this value says."""
        zero = self.program.value(0, self.dtype)
        test, _ = self.program.region(lambda turn, _: turn.op("Less", self), zero, start)
        body, _ = self.program.region(lambda turn, x: (turn + 1, step(turn, x)), zero, start)
        name, types = self.program.new_name(), f"(tensor<{zero.type}>, tensor<{start.type}>)"
        self.program.lines.append(
            f'{name}:2 = "tf.WhileRegion"({zero.name}, {start.name}) ({test}, {body})'
            f" {{is_stateless = true}} : {types} -> {types}"
        )
        return Value(self.program, name + "#1", start.type)

    def __add__(self, other):
        return self.op("AddV2", other)

    def __sub__(self, other):
        return self.op("Sub", other)

    def __mul__(self, other):
        return self.op("Mul", other)

    def __truediv__(self, other):
        return self.op("RealDiv", other)

    def __mod__(self, other):
        return self.op("FloorMod", other)

    def __matmul__(self, other):
        rows, columns = self.type.split("x")[0], other.type.split("x", 1)[1]
        return self.op("MatMul", other, to=f"{rows}x{columns}")


def listed(values):
    names, types = (value.name for value in values), (f"tensor<{value.type}>" for value in values)
    return ", ".join(names), ", ".join(types)


class Program:
    def __init__(self):
        self.lines, self.count = [], 0

    def new_name(self):
        self.count += 1
        return f"%{self.count}"

    def add(self, op, operands, result, attributes=""):
        name, (names, types) = self.new_name(), listed(operands)
        self.lines.append(
            f'{name} = "tf.{op}"({names}) {attributes} : ({types}) -> tensor<{result}>'
        )
        return Value(self, name, result)

    def value(self, given, dtype):
        if isinstance(given, Value):
            return given
        number = f"{given:.17e}" if "f" in dtype else given
        return self.add("Const", [], dtype, f"{{value = dense<{number}> : tensor<{dtype}>}}")

    def call(self, function, types):
        arguments = [Value(self, f"%in{self.new_name()[1:]}", type_) for type_ in types]
        results = function(*arguments)
        declared = ", ".join(f"{value.name}: tensor<{value.type}>" for value in arguments)
        return declared, results if isinstance(results, tuple) else (results,)

    def region(self, function, *like):
        outer, self.lines = self.lines, []
        declared, results = self.call(function, [value.type for value in like])
        names, types = listed(results)
        body, self.lines = "\n".join(self.lines), outer
        return f'{{\n^bb0({declared}):\n{body}\n"tf.Yield"({names}) : ({types}) -> ()\n}}', results


def text_of(function, types):
    """`types` are those of the arguments, as in `4x8xf32 i32`."""
    program = Program()
    declared, results = program.call(function, types.split())
    names, result_types = listed(results)
    head = f"func.func @main(%id: tensor<i32>, {declared}) -> ({result_types}) {{"
    return "\n".join([head, *program.lines, f"return {names} : {result_types}", "}"])
