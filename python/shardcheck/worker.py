"""Runs exported scripts in TensorFlow, for `--against tensorflow`.

Each line of standard input is a request, `{"script": ..., "way": ..., "seconds": ...}`, where the
way is "unsharded" or "sharded". It gets one line of standard output, which is either
`{"outcome": "ran", "outputs": [...]}` or `{"outcome": ..., "message": ...}`, with "refused",
"untraceable", "crashed" or "hung". With `--dumps`, a request leaves the IR after each pass in the
folder that the first line of output names.

This process only imports TensorFlow. A forked child runs it, so replacing one that has died takes a
fraction of a second. The `shardcheck` program carries a copy of this file, which therefore imports
nothing of the package.
"""

import ctypes
import json
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import IO, Any

# oneDNN replaces some of TensorFlow's kernels, on some processors only.
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")

Answer = dict[str, Any]

DEVICES = 48
PR_SET_PDEATHSIG = 1
# TensorFlow keeps every function that it has compiled.
SCRIPTS_PER_CHILD = 1000
# Devices that wait for each other all sleep, which tells a deadlock from a slow or busy machine.
GLANCE_SECONDS = 0.1
GLANCES_OF_A_DEADLOCK = 30


def encoded(tensor: Any) -> dict[str, Any]:
    import numpy as np

    array = np.asarray(tensor.numpy(), tensor.dtype.as_numpy_dtype)
    parts = array.ravel().tolist() if tensor.dtype.name == "string" else [array.tobytes()]
    return {
        "dtype": f"tf.{tensor.dtype.name}",
        "shape": list(array.shape),
        "data": [part.hex() for part in parts],
    }


def unsharded(module: dict[str, Any]) -> list[Answer]:
    return [{"shards": [encoded(tensor)]} for tensor in module["run_unsharded"]()]


def sharded(module: dict[str, Any]) -> list[Answer]:
    from tensorflow.experimental import dtensor

    return [
        {
            "layout": dtensor.fetch_layout(tensor).to_string(),
            "shards": [encoded(shard) for shard in dtensor.unpack(tensor)],
        }
        for tensor in module["run_sharded"]()
    ]


def attempt(run: Callable[[dict[str, Any]], list[Answer]], module: dict[str, Any]) -> Answer:
    try:
        return {"outcome": "ran", "outputs": run(module)}
    except Exception as error:  # Whatever TensorFlow raises is its answer.
        # The checks of `tf.function` come before DTensor's, and are stricter than eager mode's.
        outcome = "untraceable" if type(error) in (ValueError, TypeError) else "refused"
        return {"outcome": outcome, "message": str(getattr(error, "message", error))}


def serve(connection: Connection, log: IO[bytes]) -> None:
    import tensorflow as tf

    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # An orphan would keep the pipe of answers open, and hide that the worker has died.
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    os.dup2(log.fileno(), sys.stderr.fileno())
    tf.config.set_logical_device_configuration(
        tf.config.list_physical_devices("CPU")[0],
        [tf.config.LogicalDeviceConfiguration()] * DEVICES,
    )
    module: dict[str, Any] = {}
    program = None
    while True:
        request = connection.recv()
        latest: dict[str, Any] = {"__name__": "exported"}
        exec(request["script"], latest)
        # The same program on other inputs need not be compiled again, unless that is to be dumped.
        previous, program = program, request["script"].partition("\ndef inputs():")[0]
        if program == previous and "--dumps" not in sys.argv:
            module["inputs"] = latest["inputs"]
        else:
            module = latest
        connection.send(attempt(sharded if request["way"] == "sharded" else unsharded, module))


class Child:
    """A process in which TensorFlow is running."""

    def __init__(self) -> None:
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 - closed by `stop`
        self.connection, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.get_context("fork").Process(
            target=serve, args=(theirs, self.log), daemon=True
        )
        self.process.start()
        theirs.close()
        self.scripts = 0

    def answer(self, seconds: float) -> Answer:
        deadline = time.monotonic() + seconds
        asleep = 0
        while not self.connection.poll(GLANCE_SECONDS):
            asleep = asleep + 1 if self.is_asleep() else 0
            if asleep == GLANCES_OF_A_DEADLOCK:
                return {"outcome": "hung", "message": "no answer, and every thread is waiting"}
            if time.monotonic() > deadline:
                return {"outcome": "hung", "message": f"no answer in {seconds} s"}
        try:
            answer: Answer = self.connection.recv()
        except (EOFError, ConnectionError):
            return {"outcome": "crashed", "message": self.cause_of_death()}
        return answer

    def is_asleep(self) -> bool:
        try:
            stats = [p.read_text() for p in Path(f"/proc/{self.process.pid}/task").glob("*/stat")]
        except OSError:  # A thread has just ended.
            return False
        return {stat.rpartition(") ")[2][:1] for stat in stats} == {"S"}

    def cause_of_death(self) -> str:
        self.process.join()
        status = self.process.exitcode or 0
        cause = signal.strsignal(-status) if status < 0 else f"Exit status {status}"
        self.log.seek(0)
        lines = self.log.read().decode(errors="replace").splitlines()
        fatal = [line.split("] ", 1)[-1] for line in lines if " F " in line or line[:2] == "F0"]
        return ": ".join([str(cause), *fatal[:1]])

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.log.close()


def leaves_no_trace(way: str, answer: Answer) -> bool:
    """After a failure at run time, collectives may stay aborted. One in a pass does no harm."""
    return answer["outcome"] in ("ran", "untraceable") or (
        answer["outcome"] == "refused" and (way == "unsharded" or "error: " in answer["message"])
    )


def empty(folder: Path) -> None:
    for path in folder.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def answer_requests(answers: IO[str]) -> None:
    child = Child()
    try:
        for line in sys.stdin:
            request = json.loads(line)
            for _ in range(2):
                empty(Path.cwd())
                child.connection.send(request)
                child.scripts += request["way"] == "sharded"
                answer = child.answer(request["seconds"])
                is_spoilt = not leaves_no_trace(request["way"], answer)
                # An earlier program may be to blame: it can leave threads blocked, memory corrupt,
                # or compiled loops of the same name.
                deserves_retry = is_spoilt and child.scripts > 1
                if is_spoilt or child.scripts == SCRIPTS_PER_CHILD:
                    child.stop()
                    child = Child()
                if not deserves_retry:
                    break
            print(json.dumps(answer), file=answers)
    finally:
        child.stop()


def main() -> int:
    # Whatever TensorFlow prints must not get between the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", buffering=1)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with tempfile.TemporaryDirectory(prefix="shardcheck-worker-") as folder:
        os.chdir(folder)
        if "--dumps" in sys.argv:
            os.environ.update(TF_DUMP_GRAPH_PREFIX=folder, TF_CPP_VMODULE="dtensor_mlir_passes=5")
        try:
            import tensorflow as tf
        except ImportError:
            hint = "it has no TensorFlow: pip install tensorflow-cpu"
            print(json.dumps({"error": hint}), file=answers)
            return 1
        print(json.dumps({"version": tf.__version__, "folder": folder}), file=answers)
        answer_requests(answers)
    return 0


if __name__ == "__main__":
    sys.exit(main())
