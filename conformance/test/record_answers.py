"""Records what unsharded TensorFlow gives for instances of each op's recipe.

    record_answers.py SCRIPTS OUT [--keep N]

SCRIPTS is a folder from `shardcheck conform ops --write-scripts`. OUT gets a file for each op: its
programs, each with its inputs and TensorFlow's outputs as attributes. The test `RecordedAnswers`
holds the interpreter against them.
"""

import argparse
import os
import runpy
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

# oneDNN replaces some of TensorFlow's kernels, on some processors only.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"

import numpy as np
import tensorflow as tf

ELEMENT_TYPES = {
    "bool": "i1",
    "bfloat16": "bf16",
    "complex64": "complex<f32>",
    "complex128": "complex<f64>",
    "string": "!tf_type.string",
}


def element_type(name: str) -> str:
    return ELEMENT_TYPES.get(name, name.replace("float", "f").replace("int", "i"))


def element_text(element: object) -> str:
    if isinstance(element, list):
        return "[" + ", ".join(map(element_text, element)) + "]"
    if isinstance(element, bytes):
        return '"' + "".join(f"\\{byte:02X}" for byte in element) + '"'
    return str(element).lower()


def attribute(tensor: Any) -> str:
    """A tensor in MLIR's syntax. Floats are written as their bytes."""
    array = np.asarray(tensor.numpy(), tensor.dtype.as_numpy_dtype)
    if array.size == 0:
        elements = ""
    elif tensor.dtype.is_floating or tensor.dtype.is_complex:
        elements = f'"0x{array.tobytes().hex().upper()}"'
    else:
        elements = element_text(array.tolist())
    shape = "".join(f"{size}x" for size in array.shape)
    return f"dense<{elements}> : tensor<{shape}{element_type(tensor.dtype.name)}>"


def by_sizes(op: Callable[..., Any], operand: str) -> Callable[..., Any]:
    """An op that takes a tensor for its shape alone, from the one that takes the sizes."""

    def stand_in(**arguments: Any) -> Any:
        arguments[f"{operand}_sizes"] = tf.shape(arguments.pop(operand))
        return op(**arguments)

    return stand_in


def channels_last(op: Callable[..., Any]) -> Callable[..., Any]:
    """A pooling op for both formats, from a kernel that wants the channels last."""

    def stand_in(**arguments: Any) -> Any:
        if not arguments.pop("data_format", "").startswith("NC"):
            return op(**arguments)
        rank = len(arguments["ksize"])
        order = [0, *range(2, rank), 1]
        for name, value in arguments.items():
            if tf.is_tensor(value) and value.shape.rank == rank:
                arguments[name] = tf.transpose(value, order)
            elif not isinstance(value, str):
                arguments[name] = np.reshape(value, (rank, -1))[order].ravel().tolist()
        return tf.transpose(op(**arguments), np.argsort(order))

    return stand_in


def replace_ops_without_kernels() -> None:
    ops = tf.raw_ops
    # XLA would take these, but breaks ties and counts padding in ways of its own.
    for name in dir(ops):
        if name.startswith(("AvgPool", "MaxPool")):
            setattr(ops, name, channels_last(getattr(ops, name)))
    # TensorFlow defines these four by their other versions, and runs only those.
    ops.Conv2DBackpropFilterV2 = by_sizes(ops.Conv2DBackpropFilter, "filter")
    ops.Conv2DBackpropInputV2 = by_sizes(ops.Conv2DBackpropInput, "input")
    ops.Conv3DBackpropFilter = by_sizes(ops.Conv3DBackpropFilterV2, "filter")
    ops.Conv3DBackpropInput = by_sizes(ops.Conv3DBackpropInputV2, "input")


def outputs_of(run: Callable[..., list[Any]]) -> list[Any]:
    try:
        return run()
    except tf.errors.OpError:
        # On a CPU, some ops and formats have a kernel in XLA only.
        return run(lambda function: tf.function(function, jit_compile=True, autograph=False))


def record(script: Path) -> str:
    module = runpy.run_path(str(script))
    inputs = ", ".join(attribute(row[0]) for row in module["inputs"]())
    outputs = ", ".join(map(attribute, outputs_of(module["run_unsharded"])))
    answers = f"recorded.inputs = [{inputs}],\n  recorded.outputs = [{outputs}],\n  "
    program = script.with_suffix(".mlir").read_text()
    start = "module attributes {"
    return program.replace(start, f"{start}\n  {answers}", 1).rstrip() + "\n"


def compact(records: list[str], count: int) -> list[str]:
    """Some of the smaller half of the records, without the very smallest, which show little."""
    ordered = sorted(records, key=lambda text: ("dense<>" in text, len(text)))
    return ordered[2 :: max(1, len(ordered) // (2 * count))][:count]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scripts", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--keep", type=int, help="write only so many small instances of each op")
    parser.add_argument("--at-least", type=int, default=20, help="instances that each op needs")
    arguments = parser.parse_args()

    arguments.out.mkdir(parents=True, exist_ok=True)
    replace_ops_without_kernels()
    total = 0
    lacking = []
    for folder in sorted((arguments.scripts / "ops").iterdir()):
        records = []
        for script in sorted(folder.glob("*.py")):
            try:
                records.append(f"// {folder.name}/{script.stem}\n{record(script)}")
            except (tf.errors.OpError, TypeError, ValueError) as error:
                print(f"TensorFlow refuses {folder.name}/{script.stem}: {str(error)[:300]!r}")
        total += len(records)
        if len(records) < arguments.at_least:
            lacking.append(folder.name)
        kept = compact(records, arguments.keep) if arguments.keep else records
        (arguments.out / f"{folder.name}.mlir").write_text("// -----\n".join(kept))
    print(f"TensorFlow {tf.__version__} answered {total} programs")
    if lacking:
        print(f"fewer than {arguments.at_least} instances of: {', '.join(lacking)}")
    return 1 if lacking else 0


if __name__ == "__main__":
    sys.exit(main())
