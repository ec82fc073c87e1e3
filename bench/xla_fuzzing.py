"""Says how many programs `shardcheck fuzz --against xla` checks in a CPU second.

Further arguments go to `fuzz`. Python, XLA and all their restarts count.
"""

import contextlib
import ctypes
import json
import os
import resource
import subprocess
import sys
import tempfile

PR_SET_CHILD_SUBREAPER = 36


def main() -> None:
    # A process that outlives its parent then becomes our child, so that its time is counted too.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    with tempfile.TemporaryDirectory() as folder:
        words = ["fuzz", "--against", "xla", "--python", sys.executable, "--json", "-"]
        done = subprocess.run(
            ["shardcheck", *words, *(sys.argv[1:] or ["--runs", "1000", "--skip-known"])],
            cwd=folder,
            stdout=subprocess.PIPE,
            check=False,
        )
        with contextlib.suppress(ChildProcessError):
            while True:
                os.wait()
    programs = sum(json.loads(done.stdout).get("outcomes", {}).values())
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = usage.ru_utime + usage.ru_stime
    print(f"{programs} programs in {seconds:.0f} CPU seconds: {programs / seconds:.1f} a second")


if __name__ == "__main__":
    main()
