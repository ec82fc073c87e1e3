"""The programs that are timed."""

import dataclasses
import json
import random

WITH_WEIGHT = ("MatMul", "AddV2", "Sub", "Mul", "Maximum")
ALONE = ("Relu", "Tanh", "Softmax")
Specs = tuple[str | None, str | None]
SHARDED: list[Specs] = [("x", None), (None, "y"), ("x", "y")]


def layout(specs: Specs, side: int) -> str:
    names = "".join(f"{spec or 'unsharded'}," for spec in specs)
    return f'{{tf._layout = "sharding_specs:{names} mesh:|x={side},y={side}|*CPU"}}'


@dataclasses.dataclass(frozen=True)
class Chain:
    """Ops one after the other on a square matrix; those of two operands take a weight too."""

    ops: list[str]
    value: Specs = ("x", None)
    weight: Specs = (None, "y")
    size: int = 8
    side: int = 2

    @staticmethod
    def short(seed: int) -> "Chain":
        draw = random.Random(seed)
        ops = [draw.choice(WITH_WEIGHT + ALONE) for _ in range(10)]
        return Chain(ops, draw.choice(SHARDED), draw.choice([*SHARDED, (None, None)]))

    @staticmethod
    def layers(ops: int, size: int = 8, side: int = 2) -> "Chain":
        return Chain((["MatMul", "AddV2", "Tanh"] * ops)[:ops], size=size, side=side)

    def text(self) -> str:
        matrix = f"tensor<{self.size}x{self.size}xf32>"
        body = ""
        for number, op in enumerate(self.ops):
            names = [f"%v{number}"] + ["%weight"] * (op in WITH_WEIGHT)
            types = ", ".join(matrix for _ in names)
            body += f'%v{number + 1} = "tf.{op}"({", ".join(names)}) : ({types}) -> {matrix}\n'
        return f"""func.func @main(%id: tensor<i32>, %v0: {matrix} {layout(self.value, self.side)},
                %weight: {matrix} {layout(self.weight, self.side)}) -> {matrix} {{
            {body}return %v{len(self.ops)} : {matrix}
        }}"""


def save_and_restore(tensors: int, side: int) -> str:
    """Saves matrices that have a 2 x 2 shard on each device, merges them, and restores them."""
    matrix = f"tensor<{2 * side}x{2 * side}xf32>"
    string, one, many = (f"tensor<{shape}!tf_type.string>" for shape in ("", "1x", f"{tensors}x"))
    names = ", ".join(f'"w{number}"' for number in range(tensors))
    matrices = ", ".join([matrix] * tensors)
    transposed = f"sharding_specs:y,x, mesh:|x={side},y={side}|*CPU"
    shape = f"#tf_type.shape<{2 * side}x{2 * side}>"
    return f"""func.func @main(%id: tensor<i32>, %w: {matrix} {layout(("x", "y"), side)})
        -> ({matrices}) {{
      %prefix = "tf.Const"() {{value = dense<"saved"> : {string}}} : () -> {string}
      %parts = "tf.Const"() {{value = dense<"saved"> : {one}}} : () -> {one}
      %names = "tf.Const"() {{value = dense<[{names}]> : {many}}} : () -> {many}
      %slices = "tf.Const"() {{value = dense<""> : {many}}} : () -> {many}
      "tf.SaveV2"(%prefix, %names, %slices, {", ".join(["%w"] * tensors)})
          : ({string}, {many}, {many}, {matrices}) -> ()
      "tf.MergeV2Checkpoints"(%parts, %prefix) : ({one}, {string}) -> ()
      %all:{tensors} = "tf.DTensorRestoreV2"(%prefix, %names, %slices) {{
          input_layouts = [{", ".join([json.dumps(transposed)] * tensors)}],
          input_shapes = [{", ".join([shape] * tensors)}]}}
          : ({string}, {many}, {many}) -> ({matrices})
      return {", ".join(f"%all#{number}" for number in range(tensors))} : {matrices}
    }}"""
