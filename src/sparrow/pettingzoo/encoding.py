"""Actions and views as numbers. Trained models depend on it: a change needs a new version."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Source
from sparrow.engine.view import View
from sparrow.tiles.kinds import FLOWERS, JOKER, SEASONS, SUITS, WINDS, Tile

_BONUS = FLOWERS + SEASONS
_PHASES = ("exchange", "turn", "claims", "over")
_SOURCES = get_args(Source)
_SETS = {"pung": 3, "kong": 4, "concealed-kong": 4, "added-kong": 4}


class Layout(NamedTuple):
    """What one game adds to the actions and the observation that all games have."""

    tiles: tuple[Tile, ...]
    actions: list[Action]
    sections: dict[str, int]  # the number of cells in each


class Encoding:
    """The same for all rules of one game, so that a model can move between them."""

    def __init__(self, rules: RuleSet) -> None:
        layout = LAYOUTS[rules.game](rules.tiles.kinds)
        self.tiles = layout.tiles
        self.actions = (PASS, WIN, *_each("discard", self.tiles), *layout.actions)
        self.numbers = {action: number for number, action in enumerate(self.actions)}
        self._columns = {tile: column for column, tile in enumerate(self.tiles)}

        row = len(self.tiles)
        sizes = {
            **dict.fromkeys(("hand", "drawn", "offer", "pool"), row),
            "melds": 4 * row,
            **dict.fromkeys(("held", "wind", "turn", "phase"), 4),
            "source": len(_SOURCES),
            "wall": 1,
            **layout.sections,
        }
        ends = dict(zip(sizes, accumulate(sizes.values()), strict=True))
        self.sections = {name: slice(end - sizes[name], end) for name, end in ends.items()}
        self.size = sum(sizes.values())

    def observe(self, view: View, passing: Sequence[Tile]) -> NDArray[np.int8]:
        """`passing` is what the seat has so far picked for an exchange."""
        assert view.seat is not None
        cells = bytearray(self.size)

        def put(name: str, place: int = 0, amount: int = 1) -> None:
            if name in self.sections:
                cells[self.sections[name].start + place] += amount

        def count(name: str, tiles: Iterable[Tile | None], row: int = 0) -> None:
            for tile in filter(None, tiles):
                put(name, row * len(self.tiles) + self._columns[tile])

        count("hand", view.hand.held)
        count("drawn", [view.drawn])
        count("offer", [view.offer and view.offer.tile])
        count("pool", view.pool)
        count("dora", [view.dora])
        count("passing", passing)
        put("wind", WINDS.index(view.wind))
        put("round_wind", WINDS.index(view.round_wind))
        put("phase", _PHASES.index(view.phase))
        put("wall", amount=view.wall)
        put("goulash", amount=view.goulash)
        put("exchange", amount=view.exchange or 0)
        put("first_discard_set", amount=view.first_discard_set)
        if view.turn is not None:
            put("turn", (view.turn - view.seat) % 4)
        if source := view.offer.source if view.offer else view.source:
            put("source", _SOURCES.index(source))

        for row in range(4):
            seat = view.seats[(view.seat + row) % 4]
            put("held", row, seat.held)
            put("flower_count", row, seat.flower_count)
            put("riichi", row, 0 if seat.riichi is None else seat.riichi + 1)
            for flower in seat.flowers:
                put("flowers", row * len(_BONUS) + _BONUS.index(flower))
            for meld in seat.melds:
                first = meld.tiles[:1]
                count("melds", meld.tiles, row)
                count("chows", first * (meld.kind == "chow"), row)
                count("concealed_kongs", first * (not meld.claimed), row)
                count("jokers", first * meld.jokers, row)
            count("discards", seat.discards, row)
            for tile, place in {t: n for n, t in enumerate(seat.discards, 1)}.items():
                put("discard_order", row * len(self.tiles) + self._columns[tile], place)
        return np.frombuffer(cells, np.int8)


def _each(kind: str, tiles: Iterable[Tile]) -> list[Action]:
    return [Action(kind, (tile,)) for tile in tiles]


def _monster(kinds: Sequence[Tile]) -> Layout:
    row = len(kinds)
    return Layout(
        tuple(kinds),
        [*(Action("pung", (tile,) * 3) for tile in kinds), *_each("riichi", kinds)],
        {"dora": row, "discards": 4 * row, "discard_order": 4 * row, "riichi": 4},
    )


def _australian(kinds: Sequence[Tile]) -> Layout:
    chows = [Action("chow", suit[low : low + 3]) for suit in SUITS.values() for low in range(7)]
    sets = [
        Action(kind, (tile,) * (size - jokers) + (JOKER,) * jokers)
        for kind, size in _SETS.items()
        for jokers in range(size)
        for tile in kinds
    ]
    tiles = (*kinds, JOKER)
    sections = dict.fromkeys(("chows", "concealed_kongs", "jokers"), 4 * len(tiles))
    sections |= {"flowers": 4 * len(_BONUS), "flower_count": 4, "round_wind": 4}
    sections |= {"first_discard_set": 1, "goulash": 1, "exchange": 1, "passing": len(tiles)}
    actions = [*chows, *sets, *_each("swap", kinds), *_each("exchange", kinds)]
    return Layout(tiles, actions, sections)


LAYOUTS = {"australian": _australian, "monster": _monster}
