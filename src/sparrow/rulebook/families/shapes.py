"""The families of a hand, worked out from its shape, so that a club's own hands have them too."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from sparrow.errors import RulesError
from sparrow.patterns.binding import Group, Pick, bind, suit_letters
from sparrow.patterns.language import Branch, parse_shape
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import CHINESE

Family = Literal[
    "Ordinary",
    "Runs",
    "Chows",
    "Pairs",
    "Sets",
    "Winds",
    "Dragons",
    "Colours",
    "Honours and terminals",
    "Numbers",
    "Others",
    "Ways of going out",
]
FAMILIES: tuple[Family, ...] = get_args(Family)  # in the order of a list of hands

_WINDS, _DRAGONS, _SUITED, _TERMINALS = (
    frozenset(CHINESE.classes[name]) for name in ("winds", "dragons", "suits", "terminals")
)
_COLOUR_WORDS = {"green-bamboos", "red-bamboos"}


class Filing(NamedTuple):
    """What a list of hands is grouped and filtered by."""

    families: tuple[Family, ...]  # it is listed under the first, and found under any
    values: tuple[int, ...]  # in points; none if it is counted
    claimable: bool  # whether anything may be claimed before the winning tile
    elsewhere: tuple[str, ...] = ()  # other books' names for it, or for a hand much like it


@lru_cache(maxsize=1024)
def families_of(shape: str) -> tuple[Family, ...]:
    """The families of a special hand, the most telling first."""
    try:
        found = [family for branch in parse_shape(shape) for family in _families(branch)]
    except RulesError:
        found = []
    return tuple(dict.fromkeys(found)) or ("Others",)


def _families(branch: Branch) -> list[Family]:
    # Which suits and numbers the letters stand for makes no difference, so one choice will do.
    binding = next(bind(branch, CHINESE), None)
    if binding is None:
        return []
    picks = binding.picks
    winds, dragons = _tiles_from(picks, _WINDS), _tiles_from(picks, _DRAGONS)
    terminals = _tiles_from(picks, _TERMINALS)
    possible = {tile for pick in picks for group in pick.choices for tile in group.tiles}
    lettered = any(suit_letters(phrase) for phrase in branch)
    pairs = _groups(picks, lambda group: group.kind == "pair")
    runs = _groups(picks, _is_run) > 0
    chows = _groups(picks, _is_chow) >= (1 if runs else 2)
    coloured = any(_COLOUR_WORDS.intersection(phrase.terms) for phrase in branch)
    one_named_suit = not lettered and len({tile[1] for tile in possible & _SUITED}) == 1
    colours = coloured or (one_named_suit and dragons > 0)
    major = not lettered and possible & _SUITED <= _TERMINALS
    numbered = [pick for pick in picks if _is_numbered(pick)]
    numbers = _tiles_from(numbered, _SUITED) >= 8 and not (runs or colours)
    # A family that comes twice leads the list on strong evidence, and follows on weak.
    tests: list[tuple[Family, bool]] = [
        ("Runs", runs),
        ("Chows", chows),
        ("Pairs", pairs >= 5),
        ("Honours and terminals", major and min(winds, dragons, terminals) >= 3),
        ("Pairs", pairs >= 3 and not major),
        ("Colours", colours),
        ("Dragons", dragons >= 3 and dragons > winds),
        ("Winds", winds >= 3),
        ("Dragons", dragons >= 3),
        ("Honours and terminals", major),
        ("Numbers", numbers),
        ("Pairs", _groups(picks, lambda group: len(group.tiles) == 2) >= 3),  # knitted ones too
        ("Sets", _groups(picks, lambda group: group.kind in ("set", "pung", "kong")) >= 4),
    ]
    return [family for family, holds in tests if holds]


def _groups(picks: Iterable[Pick], test: Callable[[Group], bool]) -> int:
    """How many groups are sure to pass the test."""
    return sum(pick.times for pick in picks if all(map(test, pick.choices)))


def _tiles_from(picks: Iterable[Pick], kinds: frozenset[Tile]) -> int:
    """How many tiles are sure to be of these kinds."""
    return sum(
        pick.times * min(sum(tile in kinds for tile in group.tiles) for group in pick.choices)
        for pick in picks
    )


def _numbers(group: Group) -> set[int]:
    return {int(tile[0]) for tile in group.tiles if tile in _SUITED}


def _is_run(group: Group) -> bool:
    """Four or more numbers in a row, in one suit."""
    tiles = set(group.tiles)
    return any(tiles.issuperset(suit[low : low + 4]) for suit in CHINESE.suits for low in range(6))


def _is_chow(group: Group) -> bool:
    """Three numbers in a row, in one suit or mixed."""
    numbers = _numbers(group)
    return len(group.tiles) == len(numbers) == 3 and max(numbers) - min(numbers) == 2


def _is_numbered(pick: Pick) -> bool:
    """Whether it is the numbers that matter: a knit, or only some of the nine."""
    numbers = set().union(*map(_numbers, pick.choices))
    knit = all(group.kind == "knit" and len(_numbers(group)) == 1 for group in pick.choices)
    return knit or len(numbers) <= 5
