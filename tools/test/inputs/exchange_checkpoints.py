"""Saves with shardcheck and reads with TensorFlow, and the other way round, in this folder."""

import subprocess

import devices
import numpy as np
import tensorflow as tf
from tensorflow.experimental import dtensor

TYPES = {
    "i1": tf.bool,
    "i8": tf.int8,
    "i16": tf.int16,
    "i32": tf.int32,
    "i64": tf.int64,
    "ui8": tf.uint8,
    "ui16": tf.uint16,
    "ui32": tf.uint32,
    "ui64": tf.uint64,
    "f16": tf.float16,
    "bf16": tf.bfloat16,
    "f32": tf.float32,
    "f64": tf.float64,
    "complex<f32>": tf.complex64,
    "complex<f64>": tf.complex128,
    "!tf_type.string": tf.string,
}
STRING = "tensor<!tf_type.string>"


def sample(dtype):
    counts = np.arange(24).reshape(4, 6)
    if dtype == tf.string:
        return np.array([b"ab" * (n * n) for n in counts.flat]).reshape(4, 6)
    if dtype == tf.bool:
        return counts % 3 == 0
    if dtype.is_integer:
        return dtype.max - counts.astype(dtype.as_numpy_dtype)
    return (counts / -4 + (counts * 1j if dtype.is_complex else 0)).astype(dtype.as_numpy_dtype)


def portable(value):
    value = np.asarray(value)
    if value.dtype == object:
        return value.astype(bytes)
    return value.astype("f4") if value.dtype == tf.bfloat16.as_numpy_dtype else value


def run(kinds, layout, body, **inputs):
    """Shards a program whose arguments are a variable of each kind, and gives their last values."""
    arguments = "".join(
        f', %v{i}: {handle(kind)} {{tf._layout = "sharding_specs:{layout}"}}'
        for i, kind in enumerate(kinds)
    )
    text = f"func.func @main(%id: tensor<i32>{arguments}) {{\n{body}\nreturn\n}}"
    lowered = subprocess.check_output(["shardcheck-opt", "-dtensor-pipeline"], input=text.encode())
    np.savez("in", **inputs)
    words = ["shardcheck", "run", "-", "--inputs", "in.npz", "--outputs", "out.npz"]
    subprocess.run(words, input=lowered, check=True)
    return np.load("out.npz")


def handle(kind):
    return f"tensor<!tf_type.resource<tensor<4x6x{kind}>>>"


def naming(prefix, kinds):
    strings = f"tensor<{len(kinds)}x!tf_type.string>"
    names = ", ".join(f'"{TYPES[kind].name}"' for kind in kinds)
    text = f"""
      %prefix = "tf.Const"() {{value = dense<"{prefix}"> : {STRING}}} : () -> {STRING}
      %names = "tf.Const"() {{value = dense<[{names}]> : {strings}}} : () -> {strings}
      %slices = "tf.Const"() {{value = dense<""> : {strings}}} : () -> {strings}
    """
    return text, f"{STRING}, {strings}, {strings}"


def save(prefix, kinds, layout):
    body, types = naming(prefix, kinds)
    for i, kind in enumerate(kinds):
        body += f'%t{i} = "tf.ReadVariableOp"(%v{i}) : ({handle(kind)}) -> tensor<4x6x{kind}>\n'
        types += f", tensor<4x6x{kind}>"
    one = "tensor<1x!tf_type.string>"
    body += f"""
      "tf.SaveV2"(%prefix, %names, %slices, {", ".join(f"%t{i}" for i in range(len(kinds)))})
          : ({types}) -> ()
      %all = "tf.Const"() {{value = dense<"{prefix}"> : {one}}} : () -> {one}
      "tf.MergeV2Checkpoints"(%all, %prefix) : ({one}, {STRING}) -> ()"""
    run(
        kinds,
        layout,
        body,
        **{f"arg{i}": portable(sample(TYPES[k])) for i, k in enumerate(kinds, 1)},
    )


def restore_and_compare(prefix, kinds, layout):
    body, types = naming(prefix, kinds)
    body += f"""%t:{len(kinds)} = "tf.RestoreV2"(%prefix, %names, %slices)
        : ({types}) -> ({", ".join(f"tensor<*x{kind}>" for kind in kinds)})\n"""
    for i, kind in enumerate(kinds):
        body += f'"tf.AssignVariableOp"(%v{i}, %t#{i}) : ({handle(kind)}, tensor<*x{kind}>) -> ()\n'
    samples = {f"arg{i}": portable(sample(TYPES[k])) for i, k in enumerate(kinds, 1)}
    restored = run(kinds, layout, body, **{k: np.zeros_like(v) for k, v in samples.items()})
    for name, expected in samples.items():
        np.testing.assert_array_equal(restored[name], expected, err_msg=f"{prefix}: {name}")


# TensorFlow's reader cannot put slices of these together, whoever saved them.
NOT_SLICED = {"f16", "ui16", "ui32", "ui64", "!tf_type.string"}

save("whole", list(TYPES), "unsharded,unsharded, mesh:|x=2|*CPU")
save("sliced", list(TYPES), "y,x, mesh:|x=3,y=2|*CPU")
for prefix, kinds in {"whole": set(TYPES), "sliced": set(TYPES) - NOT_SLICED}.items():
    reader = tf.train.load_checkpoint(prefix)
    assert reader.get_variable_to_dtype_map() == {dtype.name: dtype for dtype in TYPES.values()}
    for dtype in map(TYPES.get, kinds):
        np.testing.assert_array_equal(
            portable(reader.get_tensor(dtype.name)), portable(sample(dtype))
        )

tf.raw_ops.SaveV2(
    prefix="plain",
    tensor_names=[dtype.name for dtype in TYPES.values()],
    shape_and_slices=[""] * len(TYPES),
    tensors=[tf.constant(sample(dtype), dtype) for dtype in TYPES.values()],
)
restore_and_compare("plain", list(TYPES), "x,y, mesh:|x=4,y=3|*CPU")

mesh = devices.mesh(x=2, y=2)
kinds = ["f32", "i64", "bf16"]
tensors = {TYPES[k].name: devices.shard(sample(TYPES[k]), mesh, "x", "y") for k in kinds}
dtensor.name_based_save(mesh, "dtensor", tensors)
restore_and_compare("dtensor", kinds, "unsharded,x, mesh:|x=3|*CPU")
