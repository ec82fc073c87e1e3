"""interrupt.py FILE COMMAND...: sends Ctrl-C once the file names a finding; expects status 1."""

import signal
import subprocess
import sys
import time
from pathlib import Path

state = Path(sys.argv[1])
with subprocess.Popen(sys.argv[2:]) as process:
    while process.poll() is None and not (state.exists() and '"cause"' in state.read_text()):
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
sys.exit(process.returncode != 1)
