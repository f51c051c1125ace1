"""`sparrow rules`, and the examples in its page of the manual."""

import re
import shlex
from pathlib import Path

import pytest

from sparrow.rules.loading import PRESETS, load_preset, load_rules, read_rules
from tests.cli.running import sparrow
from tests.rules.test_options import Australian, Monster, settings_of
from tests.support.house import house

PAGE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
FILES = dict(re.findall(r"```toml\n# (\S+\.toml)\n(.*?)```", PAGE, re.DOTALL))
RUNS = re.findall(r"^\$ sparrow (.*)\n((?:[^$`].*\n)*)", PAGE, re.MULTILINE)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(f"# {name}\n{text}", "utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_list_names_each_preset():
    assert [line.split()[0] for line in sparrow("rules", "list").out.splitlines()] == [*PRESETS]


@pytest.mark.parametrize("name", [*PRESETS, "tuesday.toml", "full-moon.toml"])
def test_export_then_check_gives_the_same_rules(name, folder):
    (folder / "copy.toml").write_text(sparrow("rules", "export", name).out, "utf-8")
    checked = sparrow("rules", "check", "copy.toml")
    assert checked == sparrow("rules", "check", name) and checked.status == 0
    assert "Warning" not in checked.out
    assert load_rules("copy.toml").to_data() == load_rules(name).to_data()
    assert list(load_rules("copy.toml").hand_names) == list(load_rules(name).hand_names)


def test_export_keeps_the_order_of_hands_since_it_settles_ties(folder):
    text = sparrow("rules", "export", "australian").out
    first = re.search(r"\[hands.four-kongs].*?\n\n", text, re.DOTALL)[0]
    (folder / "moved.toml").write_text(f"{text.replace(first, '')}\n{first}", "utf-8")
    again = read_rules(sparrow("rules", "export", "moved.toml").out.encode())
    assert list(again.settings.hands)[-1] == "four-kongs"


@pytest.mark.parametrize("name", PRESETS)
def test_show_has_every_hand(name):
    shown = sparrow("rules", "show", name).out
    assert all(f"  {hand}  " in shown for hand in load_preset(name).hand_names.values())
    assert re.search(r"Starting points +\d+,000 +table.starting_points", shown)


def test_show_says_how_a_file_differs(folder):
    shown = sparrow("rules", "show", "tuesday.toml").out
    assert "Knitting is not played." in shown and "7 knit(a b)" not in shown
    assert "41 special hands" not in shown


def test_check_warns_once_of_a_repeat_and_still_passes(folder):
    twins = [f'hands.{k} = {{name = "{k}", value = 50, shape = "7 pair(any)"}}' for k in "AB"]
    (folder / "twins.toml").write_text("\n".join(['extends = "australian"', *twins]))
    ran = sparrow("rules", "check", "twins.toml")
    assert ran.status == 0 and ran.out.count("Warning: A and B have the same tiles.") == 1


@pytest.mark.parametrize("command", ["show", "check", "export"])
def test_bad_rules_are_an_error(command, folder):
    for name in ("slip.toml", "nothing.toml", "."):
        ran = sparrow("rules", command, name)
        assert (ran.status, ran.out) == (2, "") and ran.err.startswith("Error: ")


@pytest.mark.parametrize(("command", "output"), RUNS, ids=[command for command, _ in RUNS])
def test_the_manuals_commands_print_what_it_shows(command, output, folder):
    ran = sparrow(*shlex.split(command))
    assert ran.out + ran.err == output


def test_the_manuals_shapes_take_its_example_hands():
    rows = re.findall(r"^\| [^|]+ \| `([^`]+)` \| `([^`]+)` \|$", PAGE, re.MULTILINE)
    assert len(rows) >= 6
    for escaped, hand in rows:
        shape = escaped.replace("\\|", "|")
        rules = house(f'hands.new = {{name = "New", value = 900, shape = "{shape}"}}')
        win = rules.read_hand(hand).held[0]
        assert rules.judge({"hand": hand, "win": win}).score.title == "New", shape


def test_the_manual_names_every_setting():
    keys = {
        key.removesuffix(".*").split(".")[-1]
        for k in (Australian, Monster)
        for key in settings_of(k)
    }
    assert [key for key in keys if f"`{key}`" not in PAGE and f"`[{key}]`" not in PAGE] == []
