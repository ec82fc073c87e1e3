"""Holds our two TPU passes against those of TensorFlow 2.10, which must be the one installed.

Both get generated programs, of which every fourth is damaged by one edit. Where both accept a
program, their outputs are run and compared. `--record` keeps TensorFlow's answers for tpu_test.cc.
"""

import argparse
import multiprocessing
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from multiprocessing.connection import Connection
from pathlib import Path

os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"

import tensorflow as tf
from tensorflow.python import pywrap_mlir

REORDER = "tf-tpu-reorder-replicate-partitioned-inputs"
CLUSTER = "tf-tpu-cluster-formation"
MARKS = r' \{(_replication_info = "\w+", )?_xla_compile_device_type = "TPU"\}'

# Each is a pattern and its replacement.
DAMAGES = [
    (MARKS + r"(?= : \(tensor)", ""),
    (r"num_replicas = \d", "num_replicas = 2"),
    (r"num_replicas = \d", "num_replicas = 0"),
    (r"num_cores_per_replica = \d", "num_cores_per_replica = 2"),
    (r'.*"tf.TPUReplicateMetadata".*\n', ""),
    (r'.*"tf.TPUReplicateMetadata".*\n', r"\g<0>\g<0>"),
    (r', _xla_compile_device_type = "TPU"', ""),
    (r'_replication_info = "\w+", ', ""),
    (r'_replication_info = "\w+"', '_replication_info = ""'),
    (r'_replication_info = "\w+"', '_replication_info = "cluster1"'),
    (r'device_type = "TPU"', 'device_type = "CPU"'),
    (r'device_type = "TPU"', 'device_type = "XPU"'),
    (r"is_mirrored_variable", "index = 0, is_mirrored_variable"),
    (r"is_packed = false", "is_packed = true"),
    (r"is_packed = true", "is_packed = false"),
    (r"partition_dim = -1", "partition_dim = 1"),
    (r"<\{partition_dim = [^}]*\}>", r'\g<0> {_XlaSharding = "other"}'),
]

SAME = "both accept, and the outputs agree"
BOTH_REFUSE = "both refuse"
NO_MEANING = "both accept a program that has a cycle or does not run"
THEY_ERR = "we keep the meaning, and TensorFlow changes it"
THEY_REFUSE = "we keep the meaning, and TensorFlow refuses"
NO_ANSWER = "we keep the meaning, and TensorFlow crashes or does not end"
NOT_OUR_FAULT = {SAME, BOTH_REFUSE, NO_MEANING, THEY_ERR, THEY_REFUSE, NO_ANSWER}


def generated(tools: Path, count: int, seed: int) -> dict[str, str]:
    """Programs by name; a tenth are unreplicated. TensorFlow 2.10 lacks the V2 ops."""
    programs = {}
    for form, number in ("replicated", count - count // 10), ("unreplicated", count // 10):
        flags = ["--filter", f"/{form}/", "--instances", str(number), "--seed", str(seed)]
        words = [str(tools / "shardcheck"), "conform", "tpu", "--print", *flags]
        for case in subprocess.check_output(words, text=True).split("// -----\n"):
            name, text = case.split("\n", 1)
            programs[name.removeprefix("// tpu/").replace("/", "-")] = text
    return programs


def damaged(text: str, pick: random.Random) -> str:
    while True:
        pattern, replacement = pick.choice(DAMAGES)
        if matches := list(re.finditer(pattern, text)):
            match = pick.choice(matches)
            edited = text[: match.start()] + match.expand(replacement) + text[match.end() :]
            if edited != text:
                return edited


def in_old_spelling(text: str) -> str:
    """Moves the attributes in `<{...}>` among the others."""
    conditional = r"<\{(is_stateless = \w+)\}> (\(\{\n.*?\n *\}\))(?: \{([^}]*)\})?"
    text = re.sub(
        conditional,
        lambda match: f"{match[2]} {{{', '.join(filter(None, [match[1], match[3]]))}}}",
        text,
        flags=re.S,
    )
    return text.replace("}> {", ", ").replace("<{", "{").replace("}>", "}")


def answer(text: str, parent: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (2, 2))
    pipeline = f"func.func({REORDER}),{CLUSTER}"
    try:
        parent.send((True, pywrap_mlir.experimental_run_pass_pipeline(text, pipeline, False)))
    except tf.errors.OpError as error:
        parent.send((False, error.message))


def by_tensorflow(text: str) -> tuple[bool, str]:
    """Whether it accepts a program, and its output or complaint. It may crash or spin."""
    processes = multiprocessing.get_context("fork")
    here, there = processes.Pipe()
    child = processes.Process(target=answer, args=(text, there))
    child.start()
    there.close()
    try:
        accepted, output = here.recv()
    except EOFError:
        accepted, output = False, NO_ANSWER
    child.join()
    return accepted, output


def run(*words: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run(list(map(str, words)), capture_output=True, text=True, check=False)


def compare(tools: Path, folder: Path, text: str, is_valid: bool) -> str:
    """Leaves the program and both answers in the folder, and names the outcome."""
    program, theirs, ours = (folder / f"{name}.mlir" for name in ("program", "theirs", "ours"))
    program.write_text(in_old_spelling(text))
    they_accept, output = by_tensorflow(program.read_text())
    theirs.write_text(output)
    done = run(tools / "shardcheck-opt", f"-{REORDER}", f"-{CLUSTER}", program)
    ours.write_text(done.stdout or done.stderr)
    if done.returncode != 0:
        return "only we refuse" if they_accept else BOTH_REFUSE

    def agree(before: Path, after: Path) -> bool:
        return run(tools / "shardcheck", "diff", before, after, "--trials", 2).returncode == 0

    # The program itself, if it runs and has no cycle, says which side is right.
    has_meaning = is_valid or (agree(program, program) and "cyclic" not in done.stderr)
    if has_meaning and not agree(program, ours):
        return "we change the meaning"
    if not they_accept:
        if not has_meaning:
            return "only TensorFlow refuses a program that has no meaning"
        return NO_ANSWER if output == NO_ANSWER else THEY_REFUSE
    if agree(theirs, ours):
        return SAME
    return THEY_ERR if has_meaning else NO_MEANING


def record(folder: Path, outcome: str) -> str:
    """A program with TensorFlow's output or complaint, where that is what we must give too."""
    program, theirs = ((folder / f"{name}.mlir").read_text() for name in ("program", "theirs"))
    if outcome == BOTH_REFUSE:
        theirs = f"// refused: {theirs.splitlines()[0]}\n"
    return f"{program}// ----- TensorFlow {tf.__version__}\n{theirs}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tools", type=Path, default=Path("build/bin"))
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="keep each program and both answers here")
    parser.add_argument("--record", type=Path, help="write a file here for each answer to replay")
    arguments = parser.parse_args()
    if not tf.__version__.startswith("2.10."):
        sys.exit(f"this needs TensorFlow 2.10, not {tf.__version__}")

    outcomes: Counter[tuple[str, str]] = Counter()
    programs = generated(arguments.tools, arguments.count, arguments.seed)
    with tempfile.TemporaryDirectory() as scratch:
        for number, (name, text) in enumerate(programs.items()):
            is_valid = number % 4 != 3
            folder = (arguments.out or Path(scratch)) / name
            folder.mkdir(parents=True, exist_ok=True)
            program = text if is_valid else damaged(text, random.Random(f"{arguments.seed} {name}"))
            outcome = compare(arguments.tools, folder, program, is_valid)
            outcomes["valid" if is_valid else "damaged", outcome] += 1
            if outcome not in (SAME, BOTH_REFUSE):
                print(f"{name}: {outcome}", flush=True)
            elif arguments.record:
                arguments.record.mkdir(parents=True, exist_ok=True)
                (arguments.record / f"{name}.mlir").write_text(record(folder, outcome))
    for (kind, outcome), count in sorted(outcomes.items()):
        print(f"{count:5} {kind}: {outcome}")
    return 0 if all(outcome in NOT_OUR_FAULT for _, outcome in outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
