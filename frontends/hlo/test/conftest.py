import dataclasses
import json
import os
import subprocess
import sys

import jax
import numpy as np
import pytest

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_num_cpu_devices", 8)


@dataclasses.dataclass
class Tool:
    folder: object

    def call(self, *words):
        return subprocess.run(
            ["shardcheck", *map(str, words)],
            cwd=self.folder,
            env=os.environ | {"SHARDCHECK_PYTHON": sys.executable, "TMPDIR": str(self.folder)},
            capture_output=True,
            text=True,
            check=False,
        )

    def file(self, name, text):
        (self.folder / name).write_bytes(text.encode())
        return self.folder / name

    def run(self, program, *inputs):
        """The results of a program, by their positions."""
        np.savez(self.folder / "in.npz", **{f"arg{i}": x for i, x in enumerate(inputs)})
        done = self.call("run", program, "--inputs", "in.npz", "--outputs", "out.npz")
        assert done.returncode == 0, done.stderr
        with np.load(self.folder / "out.npz") as results:
            return [results[f"result{i}"] for i in range(len(results))]

    def report(self, command, *words):
        """The JSON of a command, with what it printed under `text`."""
        done = self.call(command, "--json", "-", *words)
        return json.loads(done.stdout) | {"text": done.stderr}

    def dump(self, function, *args, name="dump"):
        """Compiles in this process, and gives the folder of the dumps and XLA's results."""
        options = {
            "xla_dump_to": str(self.folder / name),
            "xla_dump_hlo_as_text": True,
            "xla_dump_hlo_pass_re": ".*",
            "xla_dump_large_constants": True,
            "xla_backend_optimization_level": 0,
        }
        results = jax.jit(function).lower(*args).compile(options)(*args)
        return self.folder / name, [np.asarray(x) for x in jax.tree.leaves(results)]


@pytest.fixture
def tool(tmp_path):
    return Tool(tmp_path)
