"""What a reader sees of a report, on its own page and in a notebook."""

import json
import os
import subprocess
import sys
from pathlib import Path

from browser import evaluate

ROOT = Path(__file__).resolve().parents[2]
MANY_COMPILATIONS = """
import jax, jax.numpy as jnp, numpy as np
jax.config.update("jax_num_cpu_devices", 2)
rows = jax.NamedSharding(jax.sharding.Mesh(jax.devices(), "x"), jax.P("x"))
x = jax.device_put(np.ones(4, "f"), rows)
def scans(x): return jax.lax.cummax(x, 0), jnp.cumprod(x)
for f in (jnp.sum, jnp.flip, jnp.sin, scans, jnp.cos):
    jax.jit(f)(x)
"""
TILES = """all(".tiles tr").map(row => all("th,td", row).map(cell => ({
    text: cell.innerText, kind: cell.className, wrong: all("b", cell).map(b => +b.innerText),
    width: cell.offsetWidth, height: cell.offsetHeight})))"""


def page_of(command, *words, folder):
    words = ["shardcheck", command, "--html", "page.html", *words]
    assert subprocess.run(words, cwd=folder, check=False).returncode == 1
    return (folder / "page.html").read_text()


def tiles_with_a_wrong_device(whole, sharding, shard, devices, wrong, folder):
    """Of an identity function that one device gets wrong."""
    header = f"HloModule m, num_partitions={devices}\nENTRY main {{\n"
    (folder / "before.hlo").write_text(f"""{header}
        x = f32{whole} parameter(0), sharding={sharding}
        ROOT y = f32{whole} copy(x), sharding={sharding}
    }}""")
    (folder / "after.hlo").write_text(f"""{header}
        x = f32{shard} parameter(0)
        id = u32[] partition-id()
        chosen = u32[] constant({wrong})
        is_chosen = pred[] compare(id, chosen), direction=EQ
        mask = pred{shard} broadcast(is_chosen), dimensions={{}}
        negated = f32{shard} negate(x)
        ROOT y = f32{shard} select(mask, negated, x)
    }}""")
    return evaluate(page_of("diff", "before.hlo", "after.hlo", folder=folder), TILES, folder)


def texts(rows):
    return [[cell["text"] for cell in row] for row in rows]


def test_an_audit_of_many_compilations_leads_to_the_wrong_one(tmp_path):
    words = ["--keep-dumps", "dumps", "--", sys.executable, "-c", MANY_COMPILATIONS]
    page = page_of("audit", *words, folder=tmp_path)
    seen = """{
        links: all("a").map(a => document.querySelector(a.hash).innerText),
        shown: all("h2").filter(h => h.checkVisibility()).map(h => h.innerText),
        parts: all("h2").length,
        guiltyStageAt: all("li.mismatch")[0].getBoundingClientRect().bottom}"""
    seen = evaluate(page, seen, tmp_path)
    assert seen["links"] == seen["shown"] == ["mismatch jit_scans"]
    assert seen["parts"] == 5
    assert "reduce-window(" in page and "metadata=" not in page
    assert seen["guiltyStageAt"] < 700


def test_uneven_tiles_are_drawn_to_scale(tmp_path):
    rows = tiles_with_a_wrong_device([5, 7], "{devices=[4,2]<=[8]}", [2, 4], 8, 5, tmp_path)
    assert texts(rows) == [
        ["", "0:4", "4:7"],
        ["0:2", "device 0", "device 1"],
        ["2:4", "device 2", "device 3"],
        ["4:5", "device 4", "device 5"],
        ["5:5", "device 6: only padding", "device 7: only padding"],
    ]
    assert [cell["text"] for row in rows for cell in row if cell["kind"] == "wrong"] == ["device 5"]
    assert abs(rows[1][1]["width"] / rows[1][2]["width"] - 4 / 3) < 0.1
    assert abs(rows[1][1]["height"] / rows[3][1]["height"] - 2) < 0.2


def test_tiles_of_several_axes_list_their_replicas_in_any_order(tmp_path):
    sharding = "{devices=[2,2,2,2]<=[2,8]T(1,0) last_tile_dim_replicate}"
    rows = tiles_with_a_wrong_device([2, 4, 6], sharding, [1, 2, 3], 16, 11, tmp_path)
    assert texts(rows) == [
        ["", "0:3", "3:6"],
        ["0:1, 0:2", "devices 0 8", "devices 1 9"],
        ["0:1, 2:4", "devices 2 10", "devices 11 3"],
        ["1:2, 0:2", "devices 4 12", "devices 5 13"],
        ["1:2, 2:4", "devices 6 14", "devices 7 15"],
    ]
    assert [device for row in rows for cell in row for device in cell["wrong"]] == [11]


def test_of_many_tiles_the_wrong_one_is_drawn(tmp_path):
    rows = tiles_with_a_wrong_device([128], "{devices=[64]<=[64]}", [2], 64, 50, tmp_path)
    assert [cell["wrong"] for cell in rows[1][1:]] == [[], [], [50]] + [[]] * 13


def test_reports_show_in_a_notebook_and_leave_the_rest_of_it_alone(tmp_path):
    script = """
import json, sys, shardcheck
print(json.dumps([shardcheck.audit(folder)._repr_html_() for folder in sys.argv[1:]]))
"""
    words = [sys.executable, "-B", "-c", script, "corpus/dumps/reverse", "corpus/dumps/two_scans"]
    printed = subprocess.check_output(words, cwd=ROOT, env=os.environ | {"PYTHONPATH": "python"})
    notebook = "<!DOCTYPE html><body><pre>a cell</pre>" + "".join(json.loads(printed))
    seen = """{
        guilty: all("li.mismatch").map(li => [li.innerText, getComputedStyle(li).backgroundColor]),
        cell: getComputedStyle(all("pre")[0]).backgroundColor,
        ids: all("[id]").map(element => element.id)}"""
    seen = evaluate(notebook, seen, tmp_path)
    red = "rgb(198, 40, 40)"
    assert seen["guilty"] == [["DTensorSPMDExpansion", red], ["spmd-partitioning", red]]
    assert seen["cell"] == "rgba(0, 0, 0, 0)"
    assert len(set(seen["ids"])) == 2
