"""Records what XLA dumps for programs/two_scans.py, into dumps/two_scans.

Run it with a Python that has JAX 0.10.2, and with `shardcheck` on the path.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CORPUS = Path(__file__).resolve().parent


def main() -> None:
    target = CORPUS / "dumps" / "two_scans"
    # Source lines then start at the project's root.
    settings = {"JAX_HLO_SOURCE_FILE_CANONICALIZATION_REGEX": f"^{re.escape(str(CORPUS.parent))}/"}
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, str(CORPUS / "programs" / "two_scans.py")]
        audit = ["shardcheck", "audit", "--keep-dumps", scratch, "--", *command]
        if subprocess.run(audit, env=os.environ | settings, check=False).returncode != 1:
            sys.exit("this XLA does not get two_scans.py wrong")
        shutil.rmtree(target, ignore_errors=True)
        target.mkdir()
        for pattern in ("*/*.after_*.txt", "*/*_optimizations.txt"):
            for file in Path(scratch).glob(pattern):
                shutil.copy(file, target)


if __name__ == "__main__":
    main()
