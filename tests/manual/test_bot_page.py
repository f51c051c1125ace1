"""The page on writing a bot, followed in a folder that holds its files."""

import doctest
import re
import shlex
import sys

import pytest

from sparrow.pettingzoo import sparrow_v0
from tests.cli.running import sparrow
from tests.manual.pages import PAGES, blocks, commands

PAGE = "docs/writing-a-bot.md"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    names = re.findall(r"`(\w+\.py)`", PAGES[PAGE])
    for name, source in zip(names, blocks(PAGE, "python"), strict=True):
        (tmp_path / name).write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("my_bot", None)


def test_its_commands_print_what_is_shown(folder):
    assert len(commands(PAGE)) == 2
    for command, shown in commands(PAGE):
        ran = sparrow(*shlex.split(command))
        printed = re.sub(r"(?m)^ +[~^]+\n", "", ran.out + ran.err)  # Pythons underline differently
        form = ".*".join(map(re.escape, re.split(r"\.\.\.|\d+\.\d s", shown)))  # or the time
        assert re.fullmatch(form, printed, re.DOTALL), printed


def test_its_python_runs_as_shown(folder):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(PAGE, "pycon")), {}, PAGE, "", 0
    )
    failed, tried = doctest.DocTestRunner().run(examples)
    assert not failed and tried > 10


def test_its_bot_plays_a_goulash(folder):
    from my_bot import MyBot

    env = sparrow_v0.raw_env(goulash=True)
    env.reset(seed=1)
    while not env.terminations[env.agent_selection]:
        env.step(MyBot().choose(env.view(env.agent_selection)))
    assert env.view("player_0").phase == "over"


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_it_explains_every_section_of_an_observation(rules):
    table = PAGES[PAGE].partition("| Section |")[2]
    assert [name for name in sparrow_v0.raw_env(rules).sections if f"`{name}`" not in table] == []
