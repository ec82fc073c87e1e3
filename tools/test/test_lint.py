"""The scripts of ci/lint, on small projects that break one rule each."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

CI = Path(__file__).parents[2] / "ci"


def run(root, script, files, *arguments):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    command = [sys.executable, CI / script, *arguments]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)


def layering(root, path, text):
    files = {"ir/hlo/opcodes.cc": '{"add all-reduce", {"to_apply"}}', path: f"\n{text}\n"}
    return run(root, "layering.py", files, path)


@pytest.mark.parametrize(
    ("path", "header"),
    [
        ("support/a.cc", "ir/layout.h"),
        ("ir/hlo/a.cc", "reference/tensor/tensor.h"),
        ("passes/a.cc", "reference/tensor/tensor.h"),
        ("reference/mesh/a.cc", "ir/layout.h"),
        ("reference/interpreter/a.h", "frontends/front_end.h"),
        ("reference/tensor/a.cc", "reference/mesh/placement.h"),
        ("reference/math/a.cc", "reference/interpreter/plan.h"),
        ("frontends/a.cc", "conformance/check/oracle.h"),
        ("frontends/a.h", "ir/layout.h"),
        ("frontends/a.h", "frontends/hlo/dumps.h"),
        ("frontends/tensorflow/a.cc", "passes/passes.h"),
        ("frontends/tensorflow/a.cc", "frontends/hlo/dumps.h"),
        ("frontends/hlo/kernels/a.cc", "frontends/tensorflow/kernel.h"),
        ("conformance/a.cc", "frontends/hlo/dumps.h"),
        ("conformance/a.cc", "ir/reader.h"),
        ("conformance/check/checker.cc", "passes/passes.h"),
        ("conformance/check/compiler.cc", "passes/support/pins.h"),
        ("conformance/a.cc", "shardcheck/ir/reader.h"),
        ("conformance/a.cc", "../ir/reader.h"),
        ("include/shardcheck/conformance/a.h", "ir/reader.h"),
    ],
)
def test_forbidden_include(tmp_path, path, header):
    result = layering(tmp_path, path, f'#include "{header}"')
    assert result.returncode == 1
    assert result.stdout.startswith(f"{path}:2: ")


@pytest.mark.parametrize("path", ["reference/a.cc", "conformance/a.h"])
@pytest.mark.parametrize(
    "text",
    [
        'is("tf.Sum");',
        'find("tf." + name);',
        "// As in tf_device.cluster",
        "/* hlo.add */",
        "TfOp op;",
        'return "an all-reduce of";',
        'c == \'"\' ? "all-reduce" : "";',
        'R"x(" all-reduce)x"',
    ],
)
def test_op_name(tmp_path, path, text):
    result = layering(tmp_path, path, text)
    assert result.returncode == 1
    assert result.stdout.startswith(f"{path}:2: ")


def test_unknown_folder(tmp_path):
    assert "not in the table" in layering(tmp_path, "other/a.cc", "").stdout


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("conformance/check/compiler.cc", '#include "passes/passes.h"'),
        ("conformance/a.cc", '#include "shardcheck/frontends/front_end.h"\n#include <vector>'),
        ("conformance/a.cc", '// An "all-reduce" in prose.\n"add a well-known thing";'),
        ("conformance/test/a_test.cc", '#include "ir/tf_op.h"\n"tf.Sum"'),
        ("frontends/a.cc", '#include "frontends/hlo/dumps.h"\n"tf.Sum"'),
        ("tools/a.cc", '#include "passes/passes.h"'),
    ],
)
def test_allowed(tmp_path, path, text):
    result = layering(tmp_path, path, text)
    assert (result.returncode, result.stdout) == (0, "")


def test_each_source_is_in_a_unit(tmp_path):
    units = ["Unity/u.cxx", "../main.cc", "empty.cc"]
    files = {
        "build/compile_commands.json": json.dumps(
            [{"directory": str(tmp_path / "build"), "file": unit} for unit in units]
        ),
        "build/Unity/u.cxx": f'#include "{tmp_path}/a.cc"\n#include "{tmp_path}/b.cc"\n',
    }
    sources = ["a.cc", "b.cc", "main.cc", "examples/e.cc"]
    files |= dict.fromkeys(sources, "")
    found = run(tmp_path, "tidy_units.py", files, "build", *sources).stdout.split("\0")[:-1]
    assert sorted(Path(unit).name for unit in found) == ["e.cc", "main.cc", "u.cxx"]

    result = run(tmp_path, "tidy_units.py", {"lost.cc": ""}, "build", *sources, "lost.cc")
    assert result.returncode == 1
    assert "lost.cc" in result.stderr
