"""Runs commands on Dask workers for `shardcheck campaign`, which has this file built in.

The arguments are the scheduler's address (empty for a local cluster), the number of local workers,
the seconds to wait for a scheduler with a worker, and the port of a local cluster's dashboard (0
for none). Each message is a line of JSON:

    out, once   {"workers": N}; {"error": TEXT} without Dask; {"failure": TEXT} without a cluster
    in          {"id": N, "words": [COMMAND...]}
    out         {"id": N, "workers": N, "files": {PATH: HEX}, "status": N, "errors": TEXT}
                or {"id": N, "error": TEXT}

Tasks travel by value, so a worker needs only Dask and the command.
"""

import ctypes
import json
import logging
import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any, TextIO

PR_SET_PDEATHSIG = 1
# Dask starts a web server in each worker and in the scheduler even with the dashboard off, and has
# no setting against that. A worker runs this text before it starts.
WITHOUT_WEB_SERVER = """
import distributed
distributed.Worker.start_http_server = lambda *args, **kwargs: None
"""


def run_command(words: list[str]) -> dict[str, Any]:
    """Runs on a worker, with `--out` an empty folder, and gives all files that were left there."""
    import distributed

    # A killed worker takes the command with it, and Dask clears up the folders of dead workers.
    prctl = ctypes.CDLL(None).prctl
    workers_folder = distributed.get_worker().local_directory
    with (
        tempfile.TemporaryDirectory(prefix="shardcheck-range-", dir=workers_folder) as folder,
        tempfile.TemporaryDirectory(dir=workers_folder) as scratch,
    ):
        done = subprocess.run(
            [*words, "--out", folder],
            env={**os.environ, "TMPDIR": scratch},
            preexec_fn=lambda: prctl(PR_SET_PDEATHSIG, signal.SIGKILL),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode < 0:
            raise RuntimeError(f"the command was killed by signal {-done.returncode}")
        files = {
            file.relative_to(folder).as_posix(): file.read_bytes().hex()
            for file in Path(folder).rglob("*")
            if file.is_file()
        }
    return {"status": done.returncode, "errors": done.stderr[-2000:], "files": files}


def start_local_cluster(workers: int, dashboard_port: int) -> Any:
    import distributed

    if not dashboard_port:
        distributed.Scheduler.start_http_server = lambda *args, **kwargs: None
    client = distributed.Client(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=f"127.0.0.1:{dashboard_port}" if dashboard_port else None,
        preload=[WITHOUT_WEB_SERVER],
        silence_logs=logging.CRITICAL,
    )
    # Dask takes any free port if it cannot have that one.
    if dashboard_port and client.cluster.scheduler.http_server.port != dashboard_port:
        client.close()
        raise OSError(f"the dashboard cannot have port {dashboard_port}; name a free one")
    return client


def connect(address: str, seconds: int) -> Any:
    import distributed

    client = distributed.Client(address, timeout=seconds)
    client.wait_for_workers(1, timeout=seconds)
    return client


def serve(client: Any, answers: TextIO) -> None:
    lock = threading.Lock()
    # Dask cancels a task whose future is dropped.
    running: dict[int, Any] = {}

    def answer(**fields: Any) -> None:
        with lock:
            print(json.dumps(fields), file=answers, flush=True)

    def finish(number: int) -> None:
        try:
            result = running.pop(number).result()
            answer(id=number, workers=sum(client.nthreads().values()), **result)
        except BaseException as error:
            answer(id=number, error=f"{type(error).__name__}: {error}")

    answer(workers=sum(client.nthreads().values()))
    for line in sys.stdin:
        request = json.loads(line)
        number = request["id"]
        # Early ranges first, since results are merged in order. A retry covers a killed command.
        running[number] = client.submit(
            run_command, request["words"], pure=False, priority=-number, retries=2
        )
        running[number].add_done_callback(lambda _, number=number: finish(number))


def main() -> None:
    # Whatever Dask or its workers print must not get among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w", closefd=False)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    address = sys.argv[1]
    workers, seconds, port = map(int, sys.argv[2:])
    try:
        client = connect(address, seconds) if address else start_local_cluster(workers, port)
    except ImportError:
        hint = "campaigns need Dask; pip install 'dask[distributed]'"
        print(json.dumps({"error": hint}), file=answers, flush=True)
        return
    except (RuntimeError, OSError, ValueError) as error:
        print(json.dumps({"failure": str(error)}), file=answers, flush=True)
        return
    with client:
        serve(client, answers)


if __name__ == "__main__":
    main()
