"""Measures each figure of docs/performance.md as a ratio, both sides in one run."""

import argparse
import contextlib
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import Cost, cost, once, saved
from programs import Chain, replicated, save_and_restore, tensor_parallel

CHECK = ("shardcheck", "check", "--trials", "1")
Lines = Iterator[str]


def against_dtensor(chains: list[Chain]) -> Lines:
    import in_tensorflow

    in_tensorflow.check_chain(Chain.layers(3))
    taken = [(chain, t) for chain in chains if (t := in_tensorflow.check_chain(chain)) is not None]
    theirs = sum(seconds for _, seconds in taken)
    ours = cost(*CHECK, *(saved(f"{i}.mlir", chain.text()) for i, (chain, _) in enumerate(taken)))
    yield (
        f"{theirs / ours.cpu:.0f} times TensorFlow's rate: {ours.cpu:.3f} s against "
        f"{theirs:.1f} s, for the {len(taken)} of {len(chains)} programs that it takes"
    )


def growth(what: str, small: Cost, large: Cost) -> str:
    return (
        f"{what}: {large.cpu / small.cpu:.1f} times the time ({large.cpu:.2f} s), "
        f"{large.megabytes / small.megabytes:.1f} times the memory ({large.megabytes:.0f} MB)"
    )


def scale() -> Lines:
    files = [saved(f"{ops}.mlir", Chain.layers(ops).text()) for ops in (10_000, 100_000)]
    costs = [cost("shardcheck-opt", "-dtensor-pipeline", file) for file in files]
    yield growth("compiling 10 times the ops", *costs)
    yield growth("checking 10 times the ops", *(cost(*CHECK, file, repeats=1) for file in files))
    files = [saved(f"{side}.mlir", Chain.layers(30, 64, side).text()) for side in (8, 32)]
    yield growth("checking on 16 times the devices", *(cost(*CHECK, file) for file in files))


def checkpoints() -> Lines:
    def of(tensors: int, side: int) -> Cost:
        return cost(*CHECK, saved("checkpoint.mlir", save_and_restore(tensors, side)))

    yield growth("10 times the tensors", of(1000, 2), of(10_000, 2))
    yield growth("16 times the devices", of(100, 4), of(100, 16))


def tpu() -> Lines:
    flags = ("-tf-tpu-reorder-replicate-partitioned-inputs", "-tf-tpu-cluster-formation")
    files = [saved(f"{ops}.mlir", replicated(ops)) for ops in (10_000, 100_000)]
    yield growth("10 times the ops", *(cost("shardcheck-opt", *flags, file) for file in files))


def proofs() -> Lines:
    def of(layers: int, side: int) -> Cost:
        before, after = tensor_parallel(layers, side)
        return cost("shardcheck", "prove", saved("before.txt", before), saved("after.txt", after))

    small = of(500, 8)
    yield growth("10 times the ops", small, of(5000, 8))
    yield growth("64 times the devices", small, of(500, 64))


def jobs() -> Lines:
    for words in (("fuzz", "--runs", "10000"), ("conform", "ops")):
        one, two = (cost("shardcheck", *words, "--jobs", count) for count in "12")
        if one.output != two.output:
            raise SystemExit(f"the results of {words[0]} depend on the number of jobs")
        yield f"{words[0]}: {one.wall / two.wall:.2f} times the rate of one job ({one.wall:.1f} s)"


def transformer() -> Lines:
    import in_jax
    import in_tensorflow

    dumping = {"TF_DUMP_GRAPH_PREFIX": "dumps", "TF_CPP_VMODULE": "dtensor_mlir_passes=1"}
    subprocess.run([sys.executable, in_tensorflow.__file__], env=os.environ | dumping, check=True)
    program = max(Path("dumps").glob("*PropagateDefaultLayout*step*"))
    ours = cost(*CHECK, program, "--json", "report.json")
    trial = ours.cpu / json.loads(Path("report.json").read_text())["trials"]
    yield f"a trial takes {trial:.2f} s, and the whole check {ours.megabytes:.0f} MB"
    for what, theirs in {
        "TensorFlow's step in f64": in_tensorflow.plain_transformer("f8"),
        "XLA's step in f64": in_jax.plain_transformer(),
        "TensorFlow's step in f32": in_tensorflow.plain_transformer("f4"),
    }.items():
        yield f"{trial / theirs:.1f} times {what} ({theirs:.2f} s)"


def audited(script: str, *arguments: str) -> Lines:
    words = (sys.executable, str(Path(__file__).with_name(script)), *arguments)
    alone, audit = once(words), once(("shardcheck", "audit", "--", *words))
    yield growth(f"{' '.join([script, *arguments])} under audit, against itself", alone, audit)


def memory() -> Lines:
    # A finding does not spoil the measurement, and is shown with the counts.
    few, many = (
        once(("shardcheck", "fuzz", "--seed", "1729", "--runs", runs, "--jobs", "2"), (0, 1, 2))
        for runs in ("10000", "1000000")
    )
    [counts] = re.findall(r"^1000000 programs: .*", many.output, re.M)
    yield growth("100 times the programs", few, many)
    yield counts


ROWS: dict[str, Callable[[], Lines]] = {
    "small": lambda: against_dtensor([Chain.short(seed) for seed in range(150)]),
    "chain": lambda: against_dtensor([Chain.layers(1000)]),
    "scale": scale,
    "checkpoints": checkpoints,
    "tpu": tpu,
    "proofs": proofs,
    "jobs": jobs,
    "transformer": transformer,
    "audit": lambda: itertools.chain(audited("in_jax.py", "small"), audited("in_tensorflow.py")),
    "gpt2": lambda: audited("in_jax.py", "gpt2"),
    "memory": memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"some of {', '.join(ROWS)}; without any, all")
    rows = parser.parse_args().rows or list(ROWS)
    if unknown := set(rows) - set(ROWS):
        parser.error(f"there is no row {', '.join(sorted(unknown))}")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    for row in rows:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(Path(folder)):
            for line in ROWS[row]():
                print(f"{row}: {line}", flush=True)


if __name__ == "__main__":
    main()
