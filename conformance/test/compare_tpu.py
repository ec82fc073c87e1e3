"""Holds our two TPU passes against those of TensorFlow 2.10, which must be the one installed.

Both get generated programs, of which every fourth is damaged by one edit. Where both accept a
program, their outputs are run and compared. `--record` keeps TensorFlow's answers for tpu_test.cc.
"""

import argparse
import dataclasses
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

# The warnings of its passes show only in this log.
os.environ["TF_CPP_VMODULE"] = "error_util=1"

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
NUMBERED = "only we refuse an input with an index"
FALSE_CYCLE = "TensorFlow fails after it warns of a cycle that there is not"
REORDERED = "TensorFlow silently reorders computations that share a variable"
UNDEFINED = "TensorFlow puts a computation before one whose result it uses"
CRASH = "TensorFlow crashes or does not end"
KNOWN = {SAME, BOTH_REFUSE, NO_MEANING, NUMBERED, FALSE_CYCLE, REORDERED, UNDEFINED, CRASH}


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


@dataclasses.dataclass(frozen=True)
class Answer:
    accepted: bool
    text: str
    """The output, or the complaint."""
    sees_cycle: bool


def send_answer(text: str, parent: Connection, log: int) -> None:
    os.dup2(log, sys.stderr.fileno())
    resource.setrlimit(resource.RLIMIT_CPU, (2, 2))
    pipeline = f"func.func({REORDER}),{CLUSTER}"
    try:
        parent.send((True, pywrap_mlir.experimental_run_pass_pipeline(text, pipeline, False)))
    except tf.errors.OpError as error:
        parent.send((False, error.message))


def by_tensorflow(text: str) -> Answer:
    """In a child, since it may crash or spin."""
    processes = multiprocessing.get_context("fork")
    here, there = processes.Pipe()
    with tempfile.TemporaryFile() as log:
        child = processes.Process(target=send_answer, args=(text, there, log.fileno()))
        child.start()
        there.close()
        try:
            accepted, output = here.recv()
        except EOFError:
            accepted, output = False, CRASH
        child.join()
        log.seek(0)
        return Answer(accepted, output, b"cyclic dependency" in log.read())


def run(*words: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run(list(map(str, words)), capture_output=True, text=True, check=False)


def compare(tools: Path, folder: Path, text: str, is_valid: bool) -> str:
    """Leaves the program and both answers in the folder, and names the outcome."""
    program, theirs, ours = (folder / f"{name}.mlir" for name in ("program", "theirs", "ours"))
    program.write_text(in_old_spelling(text))
    answer = by_tensorflow(program.read_text())
    theirs.write_text(answer.text)
    done = run(tools / "shardcheck-opt", f"-{REORDER}", f"-{CLUSTER}", program)
    ours.write_text(done.stdout or done.stderr)
    if done.returncode != 0:
        if not answer.accepted:
            return BOTH_REFUSE
        return NUMBERED if "unsupported index" in done.stderr else "only we refuse"

    def agree(before: Path, after: Path) -> bool:
        return run(tools / "shardcheck", "diff", before, after, "--trials", 2).returncode == 0

    # The program itself, if it runs and has no cycle, says which side is right.
    has_meaning = is_valid or (agree(program, program) and "cyclic" not in done.stderr)
    if has_meaning and not agree(program, ours):
        return "we change the meaning"
    if answer.accepted and agree(theirs, ours):
        return SAME
    if answer.accepted and not has_meaning:
        return NO_MEANING
    if answer.text == CRASH:
        return CRASH
    if answer.sees_cycle and "cyclic" not in done.stderr:
        return FALSE_CYCLE
    if text.count("tf.TPUReplicateMetadata") > 1:
        if "does not dominate" in answer.text:
            return UNDEFINED
        # It must get the program right once nothing is written.
        reading, retried = folder / "reading.mlir", folder / "retried.mlir"
        reading.write_text(re.sub(r'.*"tf.Assign.*', "", program.read_text()))
        retried.write_text(by_tensorflow(reading.read_text()).text)
        if answer.accepted and agree(reading, retried):
            return REORDERED
    return "TensorFlow fails, for no known cause"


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
    return 0 if all(outcome in KNOWN for _, outcome in outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
