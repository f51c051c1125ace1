"""What the editor says of a hand as it is built."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import Any

from sparrow.app.games import ADAPTERS
from sparrow.app.protocol import AskBuilder, BuiltHand
from sparrow.app.protocol.hands import hand_filing
from sparrow.errors import RulesError, SparrowError, quoted
from sparrow.patterns.binding import Binding, Group, bind
from sparrow.patterns.language import parse_shape
from sparrow.rulebook.shapes import describe
from sparrow.rules.checking import doubts
from sparrow.rules.examples import example
from sparrow.rules.loading import DEFAULT_PRESET, load_preset, rules_from_data

_EXAMPLES = 3
_SKETCHES = 200
SWITCHED_OFF = "That hand is not played under these rules."


def built(asked: AskBuilder) -> BuiltHand:
    # A draft of no known game is sketched as the default, and loading it then names the mistake.
    game = next((name for name in ADAPTERS if name == asked.data.get("game")), DEFAULT_PRESET)
    table, preset = ADAPTERS[game].editor.HAND_TABLE, load_preset(game)
    rng, wanted = Random(asked.seed), preset.hand_size + 1
    shape = _shape_of(asked.data, table, asked.hand)
    parts: list[list[Group]] = []
    size, words, problem, examples, notes = 0, "", "", [], []
    filing = None
    try:
        bindings = list(islice(bind(parse_shape(shape)[0], preset.tiles), _SKETCHES))
        if not bindings:
            raise RulesError("The shape asks for more suits than the game has.")
        sketches = (_sketch(rng.choice(bindings), rng) for _ in range(20))
        parts = min(sketches, key=_repeats)
        size = sum(len(g.tiles) - (g.kind == "kong") for groups in parts for g in groups)
        if size == wanted:
            rules = rules_from_data(asked.data)
            notes = doubts(rules, asked.hand) + rules.payment_warnings(asked.hand)
            if asked.hand not in rules.hand_names:
                raise RulesError(notes.pop() if notes else SWITCHED_OFF)
            drawn = [example(rules, asked.hand, rng).groups for _ in range(_EXAMPLES)]
            examples = [[list(group) for group in each] for each in dict.fromkeys(drawn)]
            words = describe(shape, rules.tiles, rules.mixes_suits(asked.hand))
            filing = hand_filing(rules, asked.hand)
    except SparrowError as error:
        # The player never sees the key, so "This hand" takes its place.
        problem = str(error).replace(f'"{table}.{asked.hand}.shape"', "This hand")
    return BuiltHand(
        tiles=size,
        wanted=wanted,
        parts=[[list(group.tiles) for group in groups] for groups in parts],
        examples=examples,
        words=words,
        problem=problem,
        filing=filing,
        overlaps=[note.replace('"concealed_value"', "worth if concealed") for note in notes],
    )


def _shape_of(data: Mapping[str, Any], table: str, hand: str) -> str:
    try:
        shape = data[table][hand]["shape"]
    except (KeyError, TypeError):
        shape = None
    if not isinstance(shape, str):
        raise RulesError(f"These rules have no hand called {quoted(hand)} with a shape.")
    return shape


def _sketch(binding: Binding, rng: Random) -> list[list[Group]]:
    """Groups for each part, even where there are too few tiles for them all."""
    used: Counter[str] = Counter()
    parts = []
    for pick in binding.picks:
        groups = []
        for _ in range(pick.times):
            choices = rng.sample(pick.choices, len(pick.choices))
            groups.append(min(choices, key=lambda g: sum(used[tile] for tile in g.tiles)))
            used.update(groups[-1].tiles)
        parts.append(sorted(groups, key=pick.choices.index))
    return parts


def _repeats(parts: list[list[Group]]) -> int:
    kinds = [tile for groups in parts for group in groups for tile in set(group.tiles)]
    return len(kinds) - len(set(kinds))
