import os
import re
import shlex
import subprocess
import sys

import psutil
import pytest

from sparrow import Game, SparrowError, make_bot
from sparrow.simulation.custom import CustomBot, find_class
from tests.cli.running import sparrow
from tests.simulation.matches import figures, simulate


def test_the_seed_alone_decides_the_figures_of_a_bot_that_takes_chances(folder):
    before = psutil.Process().children()
    one = figures("mine:Chancy", "--jobs", 1)
    assert one == figures("mine:Chancy", "--jobs", 3)
    assert one["bots"][0]["name"] == "mine:Chancy" and one["bots"][0]["wins"]
    assert set(psutil.Process().children()) <= set(before)


def test_an_own_bot_is_measured_as_one_of_sparrows_is(folder):
    (folder / "kit").mkdir()
    (folder / "kit" / "same.py").write_text("from sparrow.bots.steady import Steady as Same")
    own, built_in = figures("kit.same:Same", deals=10), figures("steady", deals=10)
    own["bots"][0]["name"] = "steady"
    assert own == built_in


def test_what_a_bot_prints_stays_out_of_the_json(folder, capfd):
    figures("mine:Chatty", deals=1)
    printed = capfd.readouterr()
    assert not printed.out and "thinking\nin C\n" in printed.err


def test_the_first_failure_is_reported_with_a_command_that_repeats_it(folder):
    ran = simulate("mine:Unlucky", "--seed", 2, "--jobs", 2, "--json", deals=60)
    assert ran.status == 2 and ran.err == f"Error: {ran.json['error']}\n"
    report, number, command = re.fullmatch(
        r"(.*)\n\nThat was deal (\d+) of seed 2. To repeat it:\n  sparrow (.*)\n",
        ran.err,
        re.DOTALL,
    ).groups()
    assert int(number) > 20  # past the first batch
    assert re.findall(r'File ".*?(\w+\.py)"', report) == ["mine.py"]
    assert "LookupError: 0.0" in report and "It saw:\n  Seat" in report
    assert sparrow(*shlex.split(command)).err == f"{report}\n"
    figures("mine:Unlucky", "--seed", 2, deals=int(number) - 1)


def test_no_command_is_promised_for_a_failure_that_would_not_repeat(folder):
    ran = simulate("mine:Tiring", "--jobs", 1)
    assert ran.status == 2 and "That was deal 3 of seed 0." in ran.err
    assert "remembers earlier deals" in ran.err and "--only" not in ran.err


def test_a_bot_that_takes_its_process_down_is_reported(folder):
    ran = simulate("mine:Crashing")
    assert ran.status == 2 and "playing mine:Crashing died, with exit status 7" in ran.err
    assert ran.err.endswith("--seed 0 --only 1\n")


def test_a_bot_that_cannot_be_loaded_blames_no_deal(folder):
    assert simulate("mien:Chancy").err == (
        f'Error: There is no module "mien" in {folder} or among the installed packages. '
        'Did you mean "mine"?\n'
    )


@pytest.mark.parametrize("name", ["mine", "mine.py:Chancy", "./mine:Chancy", "mine:", ":Chancy"])
def test_a_name_of_the_wrong_form_is_shown_the_right_one(folder, name):
    ran = simulate(name)
    assert ran.status == 2 and "as module:Class, such as my_bot:MyBot" in ran.err


def choosing(body):
    return f"import sparrow, sys\nclass Bot:\n def choose(self, view):\n  {body}"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("class Bott: pass", 'no class "Bot" in .*slip.py. Did you mean "Bott"'),
        ("class Bot(:", '(?s)Importing slip raised.*slip.py", line 1.*SyntaxError'),
        ("import absent", "(?s)Importing slip raised.*No module named 'absent'"),
        ("def Bot(view): pass", "slip:Bot is not a class"),
        ("class Bot: pass", r"slip:Bot has no method choose\(self, view\)"),
        (choosing("pass\n def __init__(self, depth): pass"), "give each a default.*'depth'"),
        (choosing("pass\n def __init__(self): 1 / 0"), "(?s)Making slip:Bot.*ZeroDivisionError"),
        ("class Bot:\n def choose(view): pass", r"should have choose\(self, view\)"),
        (choosing("pass"), 'returned None. Return one of view.options.\n.*slip.py", line 3'),
        (choosing("return 'pass'"), r'returned the text "pass".*Action.read\(text\)'),
        (choosing("return sparrow.Action('pass')"), "not one of view.options.\n"),
        (choosing("return sparrow.Action('discard', '5p')"), "Its tiles are a tuple"),
        (choosing("return sparrow.Action('discard', 5)"), "not one of view.options"),
        (choosing("len(5)"), '(?s)slip:Bot raised an error.*slip.py", line 4.*TypeError'),
        (choosing("sys.exit()"), "slip:Bot called sys.exit"),
    ],
)
def test_each_likely_mistake_is_named(tmp_path, monkeypatch, source, message):
    (tmp_path / "slip.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    game = Game("monster", seed=1)
    try:
        with pytest.raises(SparrowError, match=message) as raised:
            CustomBot("slip:Bot").choose(game.view(game.waiting[0]))
    finally:
        sys.modules.pop("slip", None)
        find_class.cache_clear()
    assert "custom.py" not in str(raised.value) and "importlib" not in str(raised.value)


def test_the_bots_that_the_server_makes_are_never_imported_by_name(folder, monkeypatch):
    monkeypatch.syspath_prepend(folder)
    with pytest.raises(SparrowError, match="There is no bot called"):
        make_bot("mine:Chancy")
    assert "mine" not in sys.modules


# Once a batch has been counted, Ctrl-C comes as from a terminal, with the bot stuck in a loop.
STUCK = """
import os, pathlib, signal, time
from mine import Chancy
class Stuck(Chancy):
    deals = 0
    def __init__(self):
        Stuck.deals += 1
        if Stuck.deals > 20:
            for _ in range(1200):
                if pathlib.Path("counted").exists():
                    os.killpg(0, signal.SIGINT)
                    time.sleep(120)
                time.sleep(0.1)
"""
COUNTING = """
import pathlib, signal
from rich.progress import Progress
from sparrow.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
advance = Progress.advance
Progress.advance = lambda *args: (advance(*args), pathlib.Path("counted").touch())
main("simulate --rules monster --jobs 1 --bots stuck:Stuck,steady,steady,steady".split())
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
def test_ctrl_c_stops_a_stuck_bot_and_the_progress_bar_and_gives_the_figures_so_far(folder):
    (folder / "stuck.py").write_text(STUCK)
    terminal = {**os.environ, "FORCE_COLOR": "1", "TTY_COMPATIBLE": "1", "TERM": "xterm"}
    ran = subprocess.run(  # it reads until the worker, too, has let go of standard error
        [sys.executable, "-c", COUNTING],
        capture_output=True,
        text=True,
        env=terminal | {"NO_COLOR": ""},
        start_new_session=True,
        timeout=100,
        check=False,
    )
    assert ran.returncode == 130 and ran.stdout.startswith("20 deals in")
    assert re.search(r"Playing.* 5%", ran.stderr) and "Traceback" not in ran.stderr
    assert ran.stderr.endswith("Stopped after 20 of 400 deals.\n")
