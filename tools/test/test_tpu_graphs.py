"""Graphs that TensorFlow's own `tpu.replicate` builds go through the TPU passes, and run."""

import subprocess

import numpy as np
import pytest
import tensorflow as tf
from tensorflow.python import pywrap_mlir

v1 = tf.compat.v1
BOTH = [[0, 1]]
A = np.array([[1, -2], [3, 4]], np.float32)
B = np.array([[-5, 6], [-7, 0.5]], np.float32)
AS_FUNCTION = "func.func(tf-executor-to-functional-conversion)"
TPU_PASSES = [
    "-tf-executor-to-functional-conversion",
    "-tf-tpu-reorder-replicate-partitioned-inputs",
    "-tf-tpu-cluster-formation",
]


def summed(x):
    return v1.tpu.cross_replica_sum(x, BOTH)


def on_two_replicas(computation):
    return lambda a, b: v1.tpu.replicate(computation, [[a], [b]])


def branching(x):
    return tf.cond(tf.reduce_sum(x) > 0, lambda: x * 2, lambda: -x)


def looping(x):
    return tf.while_loop(lambda i, _: i < 3, lambda i, y: (i + 1, summed(y)), [0, x])[1]


def gradient(x):
    return summed(tf.gradients(tf.reduce_sum(x * x), x)[0])


def swapping(x):
    return tf.raw_ops.CollectivePermute(input=x, source_target_pairs=[[0, 1], [1, 0]])


def with_variable(a, b):
    handle = tf.raw_ops.VarHandleOp(dtype=tf.float32, shape=[2, 2], shared_name="weights")
    assignment = tf.raw_ops.AssignVariableOp(resource=handle, value=a + b)

    def scaled(x):
        return tf.raw_ops.ReadVariableOp(resource=handle, dtype=tf.float32) * x

    with tf.control_dependencies([assignment]):
        return v1.tpu.replicate(scaled, [[tf.identity(a)], [tf.identity(b)]])


def one_after_another(a, b):
    return v1.tpu.replicate(summed, v1.tpu.replicate(tf.square, [[a], [b]]))


def sharded(a, b):
    return v1.tpu.batch_parallel(lambda x: x - summed(x), [tf.concat([a, b], 0)], num_shards=2)


GRAPHS = {
    "sum": (on_two_replicas(lambda x: summed(x * x)), [A * A + B * B] * 2),
    "branch": (on_two_replicas(branching), [A * 2, -B]),
    "loop": (on_two_replicas(looping), [4 * (A + B)] * 2),
    "gradient": (on_two_replicas(gradient), [2 * (A + B)] * 2),
    "permute": (on_two_replicas(swapping), [B, A]),
    "variable": (with_variable, [(A + B) * A, (A + B) * B]),
    "two computations": (one_after_another, [A * A + B * B] * 2),
    "batch_parallel": (sharded, [np.concatenate([-B, -A])]),
    "rewrite": (lambda a, b: v1.tpu.rewrite(tf.matmul, [a, b]), [A @ B]),
}


def imported(build, pipeline):
    with tf.Graph().as_default() as graph:
        inputs = [v1.placeholder(tf.float32, [2, 2], name) for name in "ab"]
        outputs = [output.name for output in tf.nest.flatten(build(*inputs))]
    return pywrap_mlir.import_graphdef(
        graph.as_graph_def(), pipeline, False, ["a", "b"], ["DT_FLOAT"] * 2, ["2,2"] * 2, outputs
    )


@pytest.mark.parametrize("pipeline", ["", AS_FUNCTION], ids=["islands", "function"])
@pytest.mark.parametrize("name", GRAPHS)
def test_a_graph_gives_the_same_values_before_and_after_the_passes(name, pipeline, tmp_path):
    def run(*words):
        done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    build, expected = GRAPHS[name]
    (tmp_path / "before.mlir").write_text(imported(build, pipeline))
    assert ": agree" in run("shardcheck", "check", "before.mlir")

    run("shardcheck-opt", *TPU_PASSES, "before.mlir", "-o", "after.mlir")
    assert "TPUReplicateMetadata" not in (tmp_path / "after.mlir").read_text()
    np.savez(tmp_path / "inputs.npz", arg0=A, arg1=B)
    for program in "before.mlir", "after.mlir":
        run("shardcheck", "run", program, "--inputs", "inputs.npz", "--outputs", "outputs.npz")
        with np.load(tmp_path / "outputs.npz") as outputs:
            for index, value in enumerate(expected):
                np.testing.assert_array_equal(outputs[f"result{index}"], value)
