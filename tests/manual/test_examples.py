"""The README and the page on the command line show what really happens."""

import doctest
import re
import shlex

import pytest
from typer.main import get_command

from sparrow.app.copies import packing
from sparrow.cli import app
from tests.cli.running import sparrow
from tests.formats.shapes import formats
from tests.manual.pages import PAGES, blocks, commands

COMMAND_LINE = "docs/command-line.md"


def all_commands(command, words=()):
    for name, inner in getattr(command, "commands", {}).items():
        yield from all_commands(inner, (*words, name))
    if not hasattr(command, "commands"):
        yield " ".join(words), {flag for each in command.params for flag in each.opts}


COMMANDS = dict(all_commands(get_command(app)))


@pytest.mark.parametrize("page", ["README.md", COMMAND_LINE])
def test_commands_print_what_is_shown(page):
    assert commands(page)
    for command, output in commands(page):
        ran = sparrow(*shlex.split(command))
        assert ran.out + ran.err == output, command


def test_the_readmes_python_runs_as_shown():
    text = "\n".join(blocks("README.md", "pycon"))
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "README.md", None, 0)
    )
    assert results.attempted and not results.failed


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_flag_is_in_the_manual(name):
    page = PAGES[COMMAND_LINE]
    assert f"`sparrow {name}" in page
    for flag in (flag for flag in COMMANDS[name] if flag.startswith("--")):
        assert flag in page or f"`{flag[2:].replace('-', '_')}`" in page, flag


def test_every_command_in_the_manual_has_the_flags_that_it_is_given():
    shown = re.findall(r"^(?:\$ )?sparrow (\w+)(.*)", "\n".join(PAGES.values()), re.MULTILINE)
    assert len(shown) > 10
    for name, rest in shown:
        name = f"{name} {rest.split()[0]}" if name == "rules" else name  # noqa: PLW2901
        assert set(re.findall(r"--[a-z-]+", rest)) <= COMMANDS[name], (name, rest)


def test_the_versions_of_the_stored_formats_are_as_listed():
    section = PAGES["docs/records.md"].partition("## Stored formats")[2]
    listed = re.findall(r"^\| [^|]+ \| (\d+) \|", section, re.MULTILINE)
    versions = [each["version"] for each in formats().values()]
    assert list(map(int, listed)) == [*versions, packing.VERSION]
