"""A game is known by name only in its own folders and in the tables of docs/adding-a-game.md."""

import re
from pathlib import Path
from typing import get_args

import pytest

import sparrow
from sparrow.app.games import ADAPTERS
from sparrow.app.protocol import GameKind
from sparrow.bots.club.games import _GAMES
from sparrow.bots.coach.appraisal import _HANDS
from sparrow.bots.expert import _EVALUATORS
from sparrow.pettingzoo.encoding import LAYOUTS
from sparrow.rulebook.book import WRITERS
from sparrow.rulebook.families import _FILERS
from sparrow.rulebook.glossary import VOCABULARIES
from sparrow.rules.loading import GAMES, load_preset

SOURCE = Path(sparrow.__file__).parent
REGISTRIES = {
    "rules/loading.py": GAMES,
    "bots/expert/__init__.py": _EVALUATORS,
    "bots/coach/appraisal.py": _HANDS,
    "bots/club/games.py": _GAMES,
    "rulebook/book.py": WRITERS,
    "rulebook/families/__init__.py": _FILERS,
    "rulebook/glossary/__init__.py": VOCABULARIES,
    "pettingzoo/encoding.py": LAYOUTS,
    "app/protocol/play.py": get_args(GameKind),
    "app/games/__init__.py": ADAPTERS,
}
NAMES = "|".join(GAMES)
CLASSES = "|".join(rules.__name__ for rules in GAMES.values())
COMPARES = re.compile(
    rf"""([=!]=|\bin|\bcase) [(\[{{]?["']({NAMES})["']|["']({NAMES})["'] [=!]="""
    rf"|(isinstance|cast)\(.*({CLASSES})"
)
IMPORTS = re.compile(rf"(from|import) sparrow\S*(\.| import (.*, )?)({NAMES})\b")


def shared_lines():
    for path in sorted(SOURCE.rglob("*.py")):
        inside = path.relative_to(SOURCE)
        if not GAMES.keys() & inside.with_suffix("").parts:
            yield from ((inside.as_posix(), line) for line in path.read_text("utf-8").splitlines())


@pytest.mark.parametrize("path", REGISTRIES)
def test_every_game_is_in_every_registry(path):
    assert set(REGISTRIES[path]) == set(GAMES)
    assert f"`{path}`" in (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_preset_of_its_name(game):
    assert type(load_preset(game)) is GAMES[game]


def test_shared_code_does_not_ask_which_game_it_is():
    assert [(path, line) for path, line in shared_lines() if COMPARES.search(line)] == []


def test_only_registries_import_a_games_own_modules():
    importing = {path for path, line in shared_lines() if IMPORTS.search(line)}
    assert importing - REGISTRIES.keys() == set()


@pytest.mark.parametrize(
    "line",
    [
        'if rules.game == "monster":',
        'data.get("game") != "australian"',
        'game in ("monster", "other")',
        "isinstance(rules, MonsterRules)",
        "cast(AustralianRules, view.rules)",
        "from sparrow.rules.australian.shares import points_of",
        "from sparrow.rules import base, monster",
    ],
)
def test_the_search_finds_each_way_of_asking(line):
    assert COMPARES.search(line) or IMPORTS.search(line)
