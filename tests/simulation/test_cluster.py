import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from sparrow.bots.arena import Tally
from sparrow.simulation import cluster as playing
from sparrow.simulation.pool import Worker
from tests.cli.running import sparrow
from tests.simulation.matches import figures, simulate


@contextmanager
def local_cluster(home):
    with psutil.Popen(
        [sys.executable, "-P", Path(__file__).with_name("cluster.py")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=home,
        env={**os.environ, "DASK_TEMPORARY_DIRECTORY": str(home)},
    ) as process:
        process.address = process.stdout.readline().strip()
        assert {each.laddr.ip for each in process.net_connections()} == {"127.0.0.1"}
        yield process


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with local_cluster(tmp_path_factory.mktemp("cluster")) as process:
        yield process


@pytest.fixture
def address(cluster, monkeypatch):
    monkeypatch.setattr(playing, "_PATIENCE", 60)  # the tests share a busy machine
    yield cluster.address
    assert not cluster.children(), "A match left its processes behind."


def test_a_cluster_gives_the_local_figures_for_an_own_bot_and_house_rules(folder, address):
    assert figures("mine:Chancy", "--scheduler", address) == figures("mine:Chancy", "--jobs", 1)


def test_a_cluster_sends_back_the_records_of_its_goulashes(folder, address):
    args = ("simulate", "--goulash", "--only", 2, "--records")
    assert (
        sparrow(*args, "far", "--scheduler", address).status == sparrow(*args, "near").status == 0
    )
    far, near = ((folder / name / "deal-000002.json").read_text() for name in ("far", "near"))
    assert far == near and '"goulash": true' in far


def test_a_cluster_reports_a_failure_as_a_local_run_does(folder, address):
    ran = simulate("mine:Unlucky", "--scheduler", address, deals=40)
    assert ran == simulate("mine:Unlucky", deals=40) and "To repeat it" in ran.err


def test_ctrl_c_stops_the_clusters_work(folder, address, monkeypatch):
    add = Tally.add

    def add_then_interrupt(self, wall):
        add(self, wall)
        raise KeyboardInterrupt

    monkeypatch.setattr(Tally, "add", add_then_interrupt)
    ran = simulate("steady", "--scheduler", address, "--json", deals=2000)
    assert (ran.status, ran.json["deals"]) == (130, 4)


@pytest.mark.parametrize(
    ("name", "message"),
    [("Sparrow", "has a different Sparrow"), ("mine:Chancy", "copy of mine:Chancy differs")],
)
def test_a_worker_with_other_code_is_refused(folder, address, monkeypatch, name, message):
    code = Worker.code
    monkeypatch.setattr(Worker, "code", lambda self: code(self) | {name: "edited since"})
    ran = simulate("mine:Chancy", "--scheduler", address, deals=4)
    assert ran.status == 2 and message in ran.err and "Install the same" in ran.err


# In a process of its own, where Dask's logging is set up as it is for a user.
LOSING = """
import sys, psutil
from sparrow.bots.arena import Tally
from sparrow.cli import main
add, cluster = Tally.add, psutil.Process(int(sys.argv[1]))
Tally.add = lambda *args: (add(*args), cluster.kill())
main(["simulate", "--rules", "monster", "--deals", "100000", "--scheduler", sys.argv[2]])
"""


def test_a_lost_cluster_leaves_the_figures_so_far(tmp_path):
    with local_cluster(tmp_path) as cluster:
        command = [sys.executable, "-c", LOSING, str(cluster.pid), cluster.address]
        ran = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    told = r"Error: The connection to the Dask cluster was lost.\nStopped after (\d+) of .*\n"
    deals = re.fullmatch(told, ran.stderr)[1]
    assert ran.returncode == 2 and ran.stdout.startswith(f"{deals} deals in")


def test_a_scheduler_that_does_not_answer_is_named(folder, monkeypatch):
    monkeypatch.setattr(playing, "_PATIENCE", 0.2)
    with socket.socket() as closed:  # bound, so that it is ours, and not listening
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        ran = simulate("steady", "--scheduler", address)
    assert ran.status == 2 and ran.err.startswith(
        f'Error: No Dask scheduler answers at "{address}"'
    )


def test_an_address_needs_a_port(folder):
    assert "is not a scheduler's address" in simulate("steady", "--scheduler", "127.0.0.1").err


def test_without_the_extra_it_says_what_to_install(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = simulate("steady", "--scheduler", "127.0.0.1")
    assert ran.status == 2 and 'pip install ".[dask]"' in ran.err
