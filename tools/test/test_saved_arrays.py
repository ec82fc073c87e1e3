"""Arrays of bf16 and of text, as NumPy, JAX and TensorFlow's users save them."""

import subprocess

import jax.numpy as jnp
import numpy as np
import pytest

NUMBERS = [[1.5, -2.0, 2.0**100], [0.0, 2.0**-100, np.inf]]
WORDS = [["", "größe", "形状"], ["\ufeffmark", "a b", "😀"]]
BF16 = jnp.array(NUMBERS, jnp.bfloat16)


@pytest.fixture
def through_identity(tmp_path):
    """Gives the array as the program saw it, or the message that refused it."""

    def run(element, array, save=np.savez):
        tensor = f"tensor<2x3x{element}>"
        (tmp_path / "identity.mlir").write_text(
            f"func.func @main(%id: tensor<i32>, %a: {tensor}) -> {tensor}{{ return %a : {tensor} }}"
        )
        save(tmp_path / "in.npz", arg1=array)
        words = ["shardcheck", "run", "identity.mlir", "--inputs=in.npz", "--outputs=out.npz"]
        done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)
        if done.returncode == 2:
            return done.stderr
        return np.load(tmp_path / "out.npz")["result0"].tolist()

    return run


@pytest.mark.parametrize("element", ["bf16", "f32"])
@pytest.mark.parametrize(
    ("array", "save"),
    [
        (BF16, jnp.savez),
        (np.asarray(BF16), np.savez_compressed),
        (np.asfortranarray(BF16), np.savez),
        # What numpy.load gives back for bf16.
        (np.asarray(BF16).view("V2"), np.savez),
    ],
)
def test_bf16(element, array, save, through_identity):
    assert through_identity(element, array, save) == NUMBERS


@pytest.mark.parametrize(
    "array",
    [
        np.array(WORDS),
        np.array(WORDS, ">U9"),
        np.asfortranarray(WORDS),
        np.char.encode(WORDS, "utf-8"),
    ],
)
def test_text(array, through_identity):
    assert through_identity("!tf_type.string", array) == np.char.encode(WORDS, "utf-8").tolist()


@pytest.mark.parametrize(
    ("element", "array", "message"),
    [
        ("!tf_type.string", np.array(WORDS, object), "save text as numpy.array(array.tolist())"),
        ("f32", np.ones((2, 3), jnp.float8_e4m3fn), "save array.astype('float32')"),
        ("f32", np.ones((2, 3), jnp.float8_e5m2), "save array.astype('float32')"),
        ("f32", np.ones((2, 3), [("a", "f4")]), "save each field by itself"),
        ("f32", np.array(WORDS), "must be tensor<2x3xf32>"),
        ("bf16", np.asarray(BF16).view("u2"), "must be tensor<2x3xbf16>"),
    ],
)
def test_what_cannot_be_read_is_named(element, array, message, through_identity):
    refusal = through_identity(element, array)
    assert "in.npz: arg1" in refusal
    assert message in refusal
