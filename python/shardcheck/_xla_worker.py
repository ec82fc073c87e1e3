"""Lets JAX's XLA compile and run HLO for `--against xla`. The `shardcheck` program has it built in.

XLA aborts its process on a failed check. So this process only imports JAX, and a forked child does
the work until it dies. Each message is a line of JSON:

    out, once   {"release": TEXT}, or {"error": TEXT} without JAX
    in          {"task": TASK, "text": HLO, "partitions": N, "shardy": FLAG, "seconds": N, ...}
    out         {"failure": KIND, "message": TEXT, "pass": NAME, "silent": FLAG}, {"error": TEXT},
                or the task's answer

    task      takes                                     gives
    compile                                             "folder", with a dump of each pass
    run       "arguments", and "without": a pass        "results"
    script    "title", "outcome" and arrays             "script"

Arguments and results are lists by run, by position and by device, of arrays of the form
{"element": "f32", "shape": [N], "bytes": HEX}.
"""

import contextlib
import json
import os
import re
import select
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn

Message = dict[str, Any]

# Enough for every generated program, so that one child serves them all.
USUAL_DEVICES = 16
# A compilation that never ends may also take memory without end.
MOST_BYTES = 4 << 30
STOPPED = "stopped before machine code"


class NotTakenError(Exception):
    """The text is refused before any pass of XLA has seen it."""


@contextlib.contextmanager
def stablehlo_of(request: Message, for_shardy: bool) -> Iterator[Any]:
    from jax.interpreters import mlir
    from jaxlib.mlir import ir, passmanager

    from shardcheck import _shardy, _xla_tool

    text = request["text"]
    # Only Shardy has partial sums in a global program, where they change no value.
    if not for_shardy:
        text = text.replace("last_tile_dims={unreduced}", "last_tile_dim_replicate")
        text = text.replace("={unreduced}", "={replicated}")
    with mlir.make_ir_context(), ir.Location.unknown():
        try:
            module = ir.Module.parse(_xla_tool.to_stablehlo(text))
            passmanager.PassManager.parse("builtin.module(symbol-dce)").run(module.operation)
            if for_shardy and not _xla_tool.is_for_shardy(text):
                _shardy.respell(module, request["partitions"])
        except _shardy.NoSpellingError as error:
            raise NotTakenError(f"{error}; try --partitioner gspmd") from error
        except (RuntimeError, ValueError, ir.MLIRError) as error:
            raise NotTakenError(str(error)) from error
        yield module


def uses_shardy(request: Message) -> bool:
    from shardcheck._xla_tool import is_for_shardy

    return bool(request["partitions"] > 1 and (request["shardy"] or is_for_shardy(request["text"])))


def decode(array: Message) -> Any:
    import numpy as np

    from shardcheck._lax_calls import dtype_of

    flat = np.frombuffer(bytes.fromhex(array["bytes"]), dtype_of(array["element"]))
    return flat.reshape(array["shape"])


class Xla:
    """Lives in the child."""

    def __init__(self, devices: int, folder: Path) -> None:
        import jax

        jax.config.update("jax_num_cpu_devices", devices)
        jax.config.update("jax_enable_x64", True)
        self.devices = jax.devices()
        self.folder = folder
        self.stops = False
        # Machine code takes five times as long as all passes. Older releases cannot skip it.
        with contextlib.suppress(ImportError, AttributeError):
            from jax.extend import xla

            xla.register_hlo_module_transformation(
                self.after_last_pass, name="stop", stage=xla.PipelineStage.POST_SCHEDULER
            )

    def after_last_pass(self, _module: bytes) -> None:
        if self.stops:
            raise RuntimeError(STOPPED)

    def build(self, request: Message, flags: list[tuple[str, Any]]) -> Any:
        from shardcheck import _jax_script, _xla_tool

        count = request["partitions"]
        shardy = uses_shardy(request)
        with stablehlo_of(request, shardy) as module:
            text = str(module)
        options = _xla_tool.compile_options(1, count, shardy, flags)
        build = options.executable_build_options
        build.allow_spmd_sharding_propagation_to_output = [_jax_script.leaves_results_open(text)]
        return self.devices[0].client.compile_and_load(text, self.devices[:count], options)

    def compile(self, request: Message) -> Message:
        from shardcheck import _xla_tool

        self.stops = True
        try:
            self.build(request, _xla_tool.dump_flags(str(self.folder), request.get("passes", ".*")))
        except RuntimeError as error:
            if STOPPED not in str(error):
                raise
        return {"folder": str(self.folder)}

    def run(self, request: Message) -> Message:
        import jax
        import numpy as np

        self.stops = False
        without = [("xla_disable_hlo_passes", request["without"])] if request["without"] else []
        executable = self.build(request, without)
        devices = self.devices[: request["partitions"]]
        # The executable takes whatever buffer each device holds.
        anywhere = jax.NamedSharding(jax.sharding.Mesh(devices, "x"), jax.sharding.PartitionSpec())

        def place(buffers: list[Message]) -> Any:
            arrays = [decode(each) for each in buffers] * (len(devices) // len(buffers))
            shards = list(map(jax.device_put, arrays, devices))
            return jax.make_array_from_single_device_arrays(arrays[0].shape, anywhere, shards)

        def encode(shard: Any) -> Message:
            array = np.asarray(shard)
            return {"shape": array.shape, "bytes": array.tobytes().hex()}

        results = []
        for arguments in request["arguments"]:
            done = executable.execute_sharded(list(map(place, arguments)))
            results.append(
                [list(map(encode, each)) for each in done.disassemble_into_single_device_arrays()]
            )
        return {"results": results}

    def script(self, request: Message) -> Message:
        from shardcheck import _jax_script, _shardy

        case = _jax_script.Case(
            title=request["title"],
            outcome=request["outcome"],
            devices=request["partitions"],
            shardy=uses_shardy(request),
            arguments=list(map(decode, request["arguments"])),
            expected=list(map(decode, request["expected"])),
            buffers=[list(map(decode, each)) for each in request["argument_buffers"]],
            shards=[list(map(decode, each)) for each in request["expected_shards"]],
        )
        scripts = []
        with (
            contextlib.suppress(NotTakenError, _shardy.NoSpellingError),
            stablehlo_of(request, for_shardy=True) as module,
        ):
            scripts.append(_jax_script.in_lax(module, case))
        with stablehlo_of(request, case.shardy) as module:
            scripts.append(_jax_script.as_text(module, case))
        return {"scripts": scripts}

    def answer(self, request: Message) -> Message:
        tasks = {"compile": self.compile, "run": self.run, "script": self.script}
        try:
            return tasks[request["task"]](request)
        except NotTakenError as error:
            return {"failure": "not-taken", "message": str(error)}
        except Exception as error:
            if re.match(r"[A-Z_]+: ", str(error)):
                return describe_error(str(error))
            return {"error": f"the worker for XLA failed: {traceback.format_exc()}"}


def describe_error(text: str) -> Message:
    """The first line keeps what is the same for all programs with one cause."""
    first = text.strip().split("\n")[0]
    if re.search(r"^UNIMPLEMENTED|not (yet )?(supported|implemented)|unsupported", first, re.I):
        return {"failure": "unsupported", "message": first}
    gist = re.sub(r"^[A-Z_]+: (during context \[.*?\]: )?|\(\S+\.(cc|h):\d+\) ", "", first)
    # The verifier shows the instruction on the next line.
    if culprit := re.search(r":\n%?\S+ = .*? ([a-z-]+)\(", text):
        gist = f"{culprit[1]}: {gist}"
    after = re.search(r"Failed after ([\w-]+)", text)
    return {
        "failure": "refused",
        "message": gist[:600].rstrip(": "),
        "pass": after[1] if after else "",
    }


def describe_death(status: int, log: str) -> Message:
    check = re.search(r"^F\d+ [^\]]*?([\w.]+):\d+\] (.*)", log, re.M)
    if (code := os.waitstatus_to_exitcode(status)) >= 0:
        return {"error": f"the worker for XLA failed: {log[-2000:]}"}
    if not check:
        how = signal.Signals(-code).name
        return {"failure": "crashed", "message": f"XLA died of {how}", "silent": True}
    if "not supported" in check[2]:
        return {"failure": "unsupported", "message": check[2]}
    # A failed check in a common helper says more with the partitioner's function that called it.
    frames = re.findall(r"@ +0x\w+ +xla::spmd::(?:\(anonymous namespace\)::|\w+::)*(\w+)", log)
    place = frames[0] if frames else check[1]
    message = f"{place}: {check[2].strip()[:600]}"
    if frames[1:]:
        message += "\ncalled from " + ", ".join(list(dict.fromkeys(frames))[1:5])
    return {"failure": "crashed", "message": message}


class Child:
    """A forked process, with a file for all that it prints."""

    def __init__(self, work: Callable[[int, int], None], log: Path) -> None:
        their_input, self.requests = os.pipe()
        self.answers, their_output = os.pipe()
        self.log = log
        log.write_text("")
        self.pid = os.fork()
        if self.pid == 0:
            os.close(self.requests)
            os.close(self.answers)
            self.live(lambda: work(their_input, their_output))
        os.close(their_input)
        os.close(their_output)

    def live(self, work: Callable[[], None]) -> NoReturn:
        status = 1
        try:
            for stream in (0, 1, 2):
                os.dup2(os.open(self.log, os.O_RDWR | os.O_APPEND), stream)
            work()
            status = 0
        except SystemExit as stop:
            print(stop.code)
        except BaseException:
            traceback.print_exc()
        finally:
            sys.stdout.flush()
            os._exit(status)

    def read_line(self, seconds: float) -> bytes | None:
        """Empty if the child has ended, and None if it takes too long or too much memory."""
        line, deadline = b"", time.monotonic() + seconds
        while not line.endswith(b"\n"):
            if select.select([self.answers], [], [], 0.5)[0]:
                if not (more := os.read(self.answers, 1 << 16)):
                    return b""
                line += more
                continue
            pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
            if time.monotonic() > deadline or pages * os.sysconf("SC_PAGE_SIZE") > MOST_BYTES:
                return None
        return line

    def end(self) -> int:
        os.close(self.requests)
        os.close(self.answers)
        # One that is ending by itself keeps its own status.
        os.kill(self.pid, signal.SIGKILL)
        return os.waitpid(self.pid, 0)[1]


class Server:
    def __init__(self, folder: Path) -> None:
        self.dumps = folder / "dumps"
        self.log = folder / "log"
        self.child: Child | None = None
        self.devices = USUAL_DEVICES

    def serve(self, requests: int, answers: int) -> None:
        xla = Xla(self.devices, self.dumps)
        with open(requests) as lines, open(answers, "w") as out:
            for line in lines:
                print(json.dumps(xla.answer(json.loads(line))), file=out, flush=True)

    def ask(self, request: Message) -> Message:
        if self.child and request["partitions"] > self.devices:
            self.child.end()
            self.child = None
        self.devices = max(self.devices, request["partitions"])
        child = self.child = self.child or Child(self.serve, self.log)
        if request["task"] == "compile":
            shutil.rmtree(self.dumps, ignore_errors=True)
        self.log.write_text("")
        with contextlib.suppress(BrokenPipeError), open(child.requests, "w", closefd=False) as out:
            print(json.dumps(request), file=out)
        if line := child.read_line(request["seconds"]):
            return dict(json.loads(line))
        status, self.child = child.end(), None
        if line is None:
            return {"failure": "hung", "message": "XLA gave no answer", "silent": True}
        return describe_death(status, self.log.read_text(errors="replace"))

    def next_pass(self) -> str:
        names = sorted(path.name for path in self.dumps.glob("*.after_*.before_*.txt"))
        if names and ".spmd-cleanup." in names[-1]:
            return "spmd-partitioning"
        return names[-1].removesuffix(".txt").rpartition(".before_")[2] if names else ""

    def compile(self, request: Message) -> Message:
        answer = self.ask(request)
        if answer.get("pass") == "pipeline-start":
            return answer | {"failure": "not-taken"}
        if answer.get("failure") in ("refused", "crashed", "hung") and not answer.get("pass"):
            # A pass that changes nothing leaves no dump, unless the pattern is another than ".*".
            if self.next_pass() != "spmd-partitioning" and answer["failure"] != "hung":
                self.ask(request | {"passes": ".+"})
            answer["pass"] = self.next_pass()
            if not answer["pass"] and answer["failure"] == "refused":
                answer["failure"] = "not-taken"
        return answer

    def shows(self, script: str, outcome: str, seconds: int) -> bool:
        def run(_requests: int, _answers: int) -> None:
            exec(compile(script, "reproduce.py", "exec"), {"__name__": "__main__"})

        child = Child(run, self.log.with_name("script-log"))
        child.read_line(seconds + 70)
        child.end()
        return bool(re.search(rf"^{outcome}: ", child.log.read_text(errors="replace"), re.M))

    def script(self, request: Message) -> Message:
        answer = self.ask(request)
        for script in answer.get("scripts", []):
            if self.shows(script, request["outcome"], request["seconds"]):
                return {"script": script}
        return {"error": answer.get("error", "no script shows the failure")}

    def answer(self, request: Message) -> Message:
        tasks = {"compile": self.compile, "script": self.script}
        return tasks.get(request["task"], self.ask)(request)


def main() -> None:
    # Whatever JAX prints must not get among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # The user's flags could redirect the dumps, or change what is compiled.
    os.environ.pop("XLA_FLAGS", None)
    os.environ.update(JAX_PLATFORMS="cpu", TF_CPP_MIN_LOG_LEVEL="2", OPENBLAS_NUM_THREADS="1")
    try:
        import jax
        import jax.extend
    except ImportError as error:
        hint = f"this needs JAX ({error}): pip install 'shardcheck[jax]'"
        print(json.dumps({"error": hint}), file=answers, flush=True)
        return
    print(json.dumps({"release": jax.__version__}), file=answers, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        for line in sys.stdin.buffer:
            print(json.dumps(server.answer(json.loads(line))), file=answers, flush=True)
