"""Campaigns on real Dask processes, held against one `fuzz` over the same runs."""

import contextlib
import http.client
import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

# A compiler that takes a maximum for each sum across devices.
FAULTY = """shardcheck-opt -dtensor-pipeline=lower=false | sed 's/op = "Add"/op = "Max"/'"""
RUNS = ["--seed", "5", "--runs", "3000"]
CAMPAIGN = ["shardcheck", "campaign", "--python", sys.executable]

pytestmark = pytest.mark.usefixtures("nothing_is_left_behind")


def report_of(words, folder):
    done = subprocess.run([*words, "--json", "-"], cwd=folder, stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout)


def totals(report):
    return [report[key] for key in ("verdict", "counts", "outcomes", "reached", "next_run")]


def wait_for(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.05)
    pytest.fail("it never happened")


def runs_done(folder):
    state = folder / "shardcheck-findings" / "campaign.json"
    return json.loads(state.read_text())["next"] if state.exists() else 0


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def busy_worker(driver):
    """The Dask worker of some range that is under way."""
    try:
        for process in psutil.Process(driver.pid).children(recursive=True):
            if "fuzz" in process.cmdline() and "fuzz" not in process.parent().cmdline():
                return process.parent()
    except psutil.NoSuchProcess:
        pass
    return None


def test_no_run_is_lost_or_doubled_when_a_worker_and_the_driver_are_killed(tmp_path):
    expected = report_of(["shardcheck", "fuzz", *RUNS, "--out", "alone"], tmp_path)
    words = [*CAMPAIGN, *RUNS, "--jobs", "2", "--range", "100"]
    with subprocess.Popen(words, cwd=tmp_path) as driver:
        wait_for(lambda: busy_worker(driver)).kill()
        wait_for(lambda: runs_done(tmp_path) >= 600)
        cluster = psutil.Process(driver.pid).children(recursive=True)
        driver.kill()
    assert runs_done(tmp_path) < 3000
    wait_for(lambda: all(map(is_gone, cluster)))
    assert totals(report_of([*words, "--resume"], tmp_path)) == totals(expected)
    assert sum(expected["counts"].values()) == 3000


def test_findings_from_a_schedulers_workers_are_merged_by_cause(tmp_path):
    runs = ["--seed", "2", "--runs", "24", "--opt", FAULTY]
    with LocalCluster(
        n_workers=2, threads_per_worker=1, dashboard_address=None, local_directory=tmp_path
    ) as cluster:
        words = [*CAMPAIGN, *runs, "--range", "6", "--scheduler", cluster.scheduler_address]
        report = report_of([*words, "--out", "it's here"], tmp_path)
    assert totals(report) == totals(report_of(["shardcheck", "fuzz", *runs], tmp_path))
    groups = report["groups"]
    assert len({group["cause"] for group in groups}) == len(groups) > 0
    assert sum(group["count"] for group in groups) == report["counts"]["mismatch"]
    for group in groups:
        replay = group["findings"][0]["replay"]
        assert replay in Path(tmp_path, group["name"], "report.txt").read_text()
        assert subprocess.run(replay, shell=True, cwd=tmp_path, check=False).returncode == 1


@pytest.mark.parametrize("is_asked", [False, True])
def test_a_local_cluster_serves_a_dashboard_only_if_asked(is_asked, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--dashboard", str(port)] if is_asked else []
    with subprocess.Popen([*CAMPAIGN, "--jobs", "1", *flags], cwd=tmp_path) as driver:
        try:
            wait_for(lambda: busy_worker(driver))
            cluster = {each.pid for each in psutil.Process(driver.pid).children(recursive=True)}
            listening = [
                each.laddr
                for each in psutil.net_connections()
                if each.pid in cluster and each.status == psutil.CONN_LISTEN
            ]
            # The scheduler, the worker and its nanny speak Dask's own protocol.
            assert [address.ip for address in listening] == ["127.0.0.1"] * (3 + is_asked)
            if is_asked:
                with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as page:
                    page.request("GET", "/health")
                    assert page.getresponse().status == 200
        finally:
            driver.terminate()


def test_a_dashboard_on_a_port_in_use_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        report = report_of([*CAMPAIGN, "--jobs", "1", "--runs", "1", "--dashboard", port], tmp_path)
    assert f"cannot have port {port}" in report["reason"]


def test_a_scheduler_that_does_not_answer_is_refused(tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*silent.getsockname())
        report = report_of([*CAMPAIGN, "--scheduler", address, "--connect-timeout", "1"], tmp_path)
    assert report["verdict"] == "refused"
    assert address in report["reason"]


def test_a_missing_dask_gets_a_hint(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    report = report_of(["shardcheck", "campaign", "--python", "bare/bin/python"], tmp_path)
    assert "pip install 'dask[distributed]'" in report["reason"]
