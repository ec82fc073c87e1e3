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


def replicated(ops: int, clusters: int = 200) -> str:
    """TPU computations that take turns through one block. Each updates a variable of each of its
    two replicas, and between their ops the host adds up their values in one chain."""
    handle = "tensor<!tf_type.resource<tensor<f32>>>"
    marks = '_xla_compile_device_type = "TPU", _replication_info = "c{}"'.format
    lines = []
    for c in range(clusters):
        lines += [
            f'"tf.TPUReplicateMetadata"() {{{marks(c)}, num_replicas = 2}} : () -> ()',
            f'%own{c} = "tf.TPUReplicatedInput"(%v{2 * c}, %v{2 * c + 1}) : (!v, !v) -> !v',
        ]
    steps = (ops - len(lines)) // 5
    for i in range(steps):
        own, mark = f"%own{i % clusters}", marks(i % clusters)
        lines += [
            f'%a{i} = "tf.ReadVariableOp"({own}) {{{mark}}} : (!v) -> !t',
            f'%b{i} = "tf.Tanh"(%a{i}) {{{mark}}} : (!t) -> !t',
            f'"tf.AssignAddVariableOp"({own}, %b{i}) {{{mark}}} : (!v, !t) -> ()',
            f'%c{i}:2 = "tf.TPUReplicatedOutput"(%b{i}) : (!t) -> (!t, !t)',
            f'%sum{i + 1} = "tf.AddV2"(%sum{i}, %c{i}#1) : (!t, !t) -> !t',
        ]
    variables = ", ".join(f"%v{number}: !v" for number in range(2 * clusters))
    body = "\n".join(lines)
    return f"""!t = tensor<f32>
        !v = {handle}
        func.func @main(%id: tensor<i32>, %sum0: !t, {variables}) -> !t {{
          {body}
          return %sum{steps} : !t
        }}"""


def tensor_parallel(layers: int, side: int) -> tuple[str, str]:
    """HLO before and after partitioning, with square weights of 65,536, on side x side devices."""
    wide, devices = 1 << 16, side * side
    part = wide // side
    grid = f"<=[{side},{side}]T(1,0) last_tile_dim_replicate}}"
    rows = f"sharding={{devices=[{side},1,{side}]<=[{devices}] last_tile_dim_replicate}}"
    shardings = [rows, f"sharding={{devices=[1,{side},{side}]{grid}"]
    shardings.append(f"sharding={{devices=[{side},1,{side}]{grid}")
    inner = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
    among = f"replica_groups=[{side},{side}]<=[{devices}], use_global_device_ids=true"

    def module(name: str, size: int) -> str:
        x, hidden = f"f32[{size},{wide}]", f"f32[{size},{size}]"
        shapes = {"x0": x, "up": f"f32[{wide},{size}]", "down": x}
        lines = [
            f"{value} = {shape} parameter({number})" + f", {shardings[number]}" * (size == wide)
            for number, (value, shape) in enumerate(shapes.items())
        ]
        for i in range(layers):
            total = f"all-reduce(p{i}), channel_id=1, {among}, to_apply=plus"
            lines += [
                f"h{i} = {hidden} dot(x{i}, up), {inner}",
                f"t{i} = {hidden} tanh(h{i})",
                f"p{i} = {x} dot(t{i}, down), {inner}",
                f"x{i + 1} = {x} " + (f"copy(p{i}), {rows}" if size == wide else total),
            ]
        body = "\n".join([*lines[:-1], f"ROOT {lines[-1]}"])
        return f"""HloModule step, num_partitions={devices}
            plus {{ a = f32[] parameter(0) b = f32[] parameter(1) ROOT c = f32[] add(a, b) }}
            ENTRY {name} {{\n{body}\n}}"""

    return module("main", wide), module("main_spmd", part)
