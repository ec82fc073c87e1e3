"""Holds the kernel of each HLO opcode and custom call against real XLA on the CPU.

SHARDCHECK_XLA_SEED draws other instances.
"""

import os
import subprocess
from pathlib import Path

import jax
import ml_dtypes
import numpy as np
import pytest
from jaxlib import _jax, lapack, xla_client
from xla_instances import RECIPES, corpus_text, instances_of
from xla_instances.instance import module_of

jax.config.update("jax_enable_x64", True)
jax.config.update("jax_platforms", "cpu")

SEED = int(os.environ.get("SHARDCHECK_XLA_SEED", "0"))
# The ops with the widest signatures get more.
COUNTS = dict.fromkeys(
    ["compare", "convert", "convolution", "gather", "reduce-window", "scatter"], 48
)
LEAST_ANSWERED = 20
# How many rounding errors a float of so many bits may be off. XLA's log1p is that poor in f64.
ROUNDINGS = {16: 2, 32: 16, 64: 256}
# Compiling takes nearly all the time, and a third as much with the older emitters.
OPTIONS = {
    "xla_backend_optimization_level": 0,
    "xla_llvm_disable_expensive_passes": True,
    "xla_cpu_use_fusion_emitters": False,
    "xla_cpu_parallel_codegen_split_count": 1,
}
# Here the older ones differ: on negative powers of -1, and on a NaN without mantissa bits.
DEFAULT_EMITTERS = ["power", "reduce-precision"]


def inputs_of(instances):
    return [array for instance in instances for array in instance.inputs]


def compiled(instances):
    # JAX loads LAPACK only when it lowers a call of it.
    lapack.prepare_lapack_call("potrf_ffi", np.float32)
    module = xla_client.hlo.hlo_module_from_text(module_of(instances, for_xla=True))
    text = _jax.mlir.hlo_to_stablehlo(module.as_serialized_hlo_module_proto())
    options = xla_client.CompileOptions()
    needs_default = any(f" {name}(" in instances[0].text for name in DEFAULT_EMITTERS)
    overrides = OPTIONS | {"xla_cpu_use_fusion_emitters": needs_default}
    options.env_option_overrides = list(overrides.items())
    devices = jax.devices()[:1]
    return devices[0].client.compile_and_load(text, devices, options)


def run_in_xla(instances):
    if not callable(instances[0].equivalent):
        results = compiled(instances).execute([jax.device_put(x) for x in inputs_of(instances)])
    else:

        def run_all(inputs):
            return [each.equivalent(*own) for each, own in zip(instances, inputs, strict=True)]

        results = jax.jit(run_all, compiler_options=OPTIONS)([each.inputs for each in instances])
    return [np.asarray(result) for result in results]


def answered_by_xla(instances):
    """The instances that XLA takes, and their results. It refuses a whole module for one."""
    try:
        return instances, run_in_xla(instances)
    except jax.errors.JaxRuntimeError as error:
        if len(instances) == 1:
            print(f"XLA refuses {instances[0].text}: {error}")
            return [], []
    half = len(instances) // 2
    first, second = answered_by_xla(instances[:half]), answered_by_xla(instances[half:])
    return first[0] + second[0], first[1] + second[1]


def storable(array):
    return array.astype(np.float32) if array.dtype == ml_dtypes.bfloat16 else array


def run_in_shardcheck(text, inputs, folder):
    (folder / "module.txt").write_text(text)
    np.savez(folder / "in.npz", **{f"arg{i}": storable(x) for i, x in enumerate(inputs)})
    command = ["shardcheck", "run", "module.txt", "--inputs", "in.npz", "--outputs", "out.npz"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    with np.load(folder / "out.npz") as results:
        return [results[f"result{i}"] for i in range(len(results))]


def differing(instance, ours, theirs):
    """Where the elements are further apart than the instance allows."""
    if theirs.dtype.kind in "biu":
        return ours != theirs
    limits = ml_dtypes.finfo(theirs.dtype)
    ours, theirs = ours.astype(np.complex128), theirs.astype(np.complex128)
    same = np.ones(ours.shape, bool)
    for a, b in [(ours.real, theirs.real), (ours.imag, theirs.imag)]:
        same &= (np.isnan(a) & np.isnan(b)) | ((a == b) & (np.signbit(a) == np.signbit(b)))
    if instance.tolerance == "exact":
        return ~same
    # XLA rounds each step inside an op, and flushes subnormal results. We round only the result.
    size, roundings = np.abs(theirs), ROUNDINGS[limits.bits]
    if instance.tolerance == "largest":
        floats = [x.astype(np.complex128) for x in instance.inputs if x.dtype.kind not in "biu"]
        size, roundings = max(np.abs(x).max(initial=0) for x in [theirs, *floats]), 2 * roundings
    allowed = roundings * float(limits.eps) * size + float(limits.tiny)
    return ~same & ~((np.abs(ours - theirs) <= allowed) & np.isfinite(theirs))


def assert_agreement(instances, ours, theirs):
    owners = [instance for instance in instances for _ in instance.results]
    complaints = []
    for instance, mine, expected in zip(owners, ours, theirs, strict=True):
        assert (mine.shape, mine.dtype) == (expected.shape, storable(expected).dtype), instance.text
        with np.errstate(all="ignore"):
            wrong = differing(instance, mine, expected)
        if wrong.any():
            inputs = [x[wrong][:4] if x.shape == wrong.shape else x.shape for x in instance.inputs]
            complaints.append(
                f"{instance.text}\n  of {inputs} is {mine[wrong][:4]}, not {expected[wrong][:4]}"
            )
    if complaints:
        pytest.fail("\n".join(complaints), pytrace=False)


@pytest.mark.parametrize("name", sorted(RECIPES))
def test_kernel_agrees_with_xla(name, tmp_path):
    instances, expected = answered_by_xla(instances_of(name, COUNTS.get(name, 24), SEED))
    assert len(instances) >= LEAST_ANSWERED
    ours = run_in_shardcheck(module_of(instances), inputs_of(instances), tmp_path)
    assert_agreement(instances, ours, expected)


def test_the_bitcasts_that_xla_makes_keep_its_results(tmp_path):
    instances = instances_of("bitcast", 48, SEED)
    executable, inputs = compiled(instances), inputs_of(instances)
    optimized = executable.hlo_modules()[0].to_string()
    assert optimized.count(" bitcast(") >= LEAST_ANSWERED
    expected = [np.asarray(x) for x in executable.execute([jax.device_put(x) for x in inputs])]
    assert_agreement(instances, run_in_shardcheck(optimized, inputs, tmp_path), expected)


def test_the_corpus_is_what_the_recipes_give():
    """A test in C++ finds each kernel in the corpus, so each has a recipe and is tested above."""
    corpus = Path(__file__).parents[3] / "corpus/hlo_kernels/instances.txt"
    is_current = corpus.read_text() == corpus_text()
    assert is_current, f"in {Path(__file__).parent}, run: python -m xla_instances > {corpus}"
