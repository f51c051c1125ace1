import os
import signal
import statistics
import subprocess
import sys

import pytest

from sparrow.bots.arena import Played, Tally
from tests.cli.running import sparrow


def figures(*args):
    found = sparrow("simulate", "--json", *args).json
    assert found.pop("seconds") > 0
    return found


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_the_seed_alone_decides_the_figures(rules):
    args = ("--rules", rules, "--deals", 42, "--bots", "steady,random,steady,random")
    one = figures(*args, "--seed", 7, "--jobs", 1)
    assert one == figures(*args, "--seed", 7, "--jobs", 2)
    assert one != figures(*args, "--seed", 8, "--jobs", 1)
    wins = [bot["wins"] for bot in one["bots"]]
    assert one["deals"] == 42 == one["drawn"] + sum(wins)
    assert sum(one["hands"].values()) == sum(wins)
    assert min(wins[::2]) > max(wins[1::2])


def test_four_like_bots_come_out_exactly_level_on_duplicate_walls():
    for bot in figures("--deals", 16, "--jobs", 1)["bots"]:
        assert (bot["mean"], bot["ci95"]) == (0, [0, 0])


def test_a_wall_is_one_sample():
    means = [100, -50, 300, 0, 250, 75, -125, 400, 25, 150]
    tally = Tally(("a", "b", "c", "d"))
    for mean in means:
        tally.add([Played(0, "ordinary", (mean + d, -mean - d, 0, 0)) for d in (-900, 900, 5, -5)])
    margin = 2.262 * statistics.stdev(means) / 10**0.5
    assert tally.figures()["bots"][0]["ci95"] == pytest.approx(
        [112.5 - margin, 112.5 + margin], abs=0.1
    )


# Ctrl-C goes to the whole group, as from a terminal, once the first wall has been counted.
INTERRUPTED = """
import os, signal
from sparrow.bots.arena import Tally
from sparrow.cli import main
add = Tally.add
def add_then_interrupt(self, wall):
    add(self, wall)
    os.killpg(0, signal.SIGINT) if hasattr(os, "killpg") else signal.raise_signal(signal.SIGINT)
Tally.add = add_then_interrupt
main("simulate --rules monster --deals 1000000 --jobs 2".split())
"""


def test_ctrl_c_gives_the_figures_so_far():
    restore = None if os.name == "nt" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ran = subprocess.run(
        [sys.executable, "-c", INTERRUPTED],
        capture_output=True,
        text=True,
        start_new_session=True,
        preexec_fn=restore,
        timeout=120,
        check=False,
    )
    assert (ran.returncode, ran.stderr) == (130, "Stopped after 4 of 1,000,000 deals.\n")
    assert ran.stdout.startswith("4 deals in")


def test_one_deal_is_shown_without_an_interval():
    shown = sparrow("simulate", "--rules", "monster", "--only", 3).out
    assert shown.startswith("1 deal in") and "Points a deal" in shown and " to " not in shown


def test_goulashes_are_saved_as_records_that_add_up_to_the_figures(tmp_path):
    args = ("--goulash", "--bots", "steady,random,steady,random", "--records")
    found = figures(*args, tmp_path / "all", "--deals", 3)
    files = sorted((tmp_path / "all").iterdir())
    assert len(files) == 3 and "Goulash" in sparrow("replay", files[0]).out
    replays = [sparrow("replay", file, "--json").json for file in files]
    for place, bot in enumerate(found["bots"], 1):
        nets = [
            r["deals"][0]["net"][r["players"].index(f"{bot['name']} #{place}")] for r in replays
        ]
        assert any(nets) and round(statistics.mean(nets), 2) == bot["mean"]
    figures(*args, tmp_path / "one", "--only", 3)
    assert (tmp_path / "one" / "deal-000003.json").read_text() == files[2].read_text()
    for folder, why in ((tmp_path / "all", "already holds"), (files[0], "is a file")):
        assert why in sparrow("simulate", "--records", folder).err


def test_rules_with_no_goulash_cannot_play_one():
    ran = sparrow("simulate", "--rules", "monster", "--goulash")
    assert ran.status == 2 and "has no Goulash" in ran.err
