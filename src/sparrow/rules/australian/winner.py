"""The winner's score: the best of its ordinary readings and its special hands."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from sparrow.engine.state import SELF_DRAWN, Line, Score, Source
from sparrow.patterns.mixed_chows import rejoined
from sparrow.patterns.search import Reading
from sparrow.rules.australian.catalogue import Catalogue, Place
from sparrow.rules.australian.count import Count
from sparrow.rules.australian.settings import GoingOut, OrdinaryHand, Settings, SpecialHand
from sparrow.rules.australian.shares import points_of
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import JOKER, Tile

_RANKS = {"set": 3, "pung": 3, "chow": 2}


class Win(NamedTuple):
    tile: Tile | None  # None for a hand as dealt, which wins on whichever tile scores best
    source: Source = "wall"
    last: bool = False


class WinScorer:
    def __init__(self, settings: Settings, catalogue: Catalogue, count: Count) -> None:
        self._limit = settings.payment.limit
        self._catalogue = catalogue
        self._count = count
        self._every_way = {
            key: hand for key, hand in catalogue.hands.items() if isinstance(hand, GoingOut)
        }
        self.ways_out = cache(self._find_ways)
        self.sources = {source for way in self._every_way.values() for source in way.sources}
        self._ordinary = {
            k for k, hand in catalogue.hands.items() if isinstance(hand, OrdinaryHand)
        }
        self._going_out = cache(count.going_out)
        self._listed = {key: place for place, key in enumerate(catalogue.hands)}

    def score(self, hand: Hand, win: Win, place: Place) -> Score | None:
        fits = self._fits(hand, win, place)
        if not fits:
            return None
        hands = self._catalogue.hands
        ordinary = [key for key in fits if key in self._ordinary]
        specials, value = self._specials(fits, hand) if len(ordinary) < len(fits) else ((), 0)
        if ordinary and value < self._limit:
            readings = dict.fromkeys([reading for key in ordinary for reading in fits[key]])
            counts = list(self._counts(hand, win, place, list(readings)))
            if len(counts) > 1:
                counts.sort(key=lambda counted: -self._count.total(counted[0]))
            lines, reading, tile = counts[0]
            counted, shown = self._count.cut(lines)
            if counted > value or not specials:
                kind = min(ordinary, key=self._listed.__getitem__)
                return Score(
                    counted, shown, _as_held(reading, hand), None, tile, specials, (), kind
                )
        name = hands[specials[0]].name
        groups = _as_held(rejoined(fits[specials[0]][0]), hand)
        tile = win.tile or hand.held[-1]
        return Score(
            value, (Line(name, value, "value"),), groups, name, tile, specials, (), specials[0]
        )

    def rank(self, hand: Hand, win: Win, place: Place) -> int:
        """How a claim to go out ranks: by the best group that any reading gives its tile."""
        fits = self._fits(hand, win, place)
        return max(
            _RANKS.get(group.kind, 1)
            for readings in fits.values()
            for reading in readings
            for group in reading
            if win.tile in group.tiles
        )

    def _specials(self, fits: Iterable[str], hand: Hand) -> tuple[tuple[str, ...], int]:
        """Those that have a fixed value, best first, and the best value."""
        percents = {
            key: each.percent(hand.concealed) if isinstance(each, SpecialHand) else each.value
            for key in fits
            if isinstance(each := self._catalogue.hands[key], SpecialHand | GoingOut)
        }
        # Of equal values, the hand that is listed first gives its name.
        specials = tuple(sorted(percents, key=lambda key: (-percents[key], self._listed[key])))
        return specials, points_of(percents[specials[0]], self._limit)

    def _fits(self, hand: Hand, win: Win, place: Place) -> dict[str, list[Reading]]:
        """The readings of each hand that wins, by the hand's id."""
        ways = self.ways_out(*win, place.goulash)
        finished = self._catalogue.finished(hand, place, bool(ways))
        if not finished:
            return {}
        hands = self._catalogue.hands
        fits: dict[str, list[Reading]] = {}
        for target, readings in finished.items():
            key = target.id
            if hands[key].fully_concealed and win.source not in SELF_DRAWN:
                continue
            if key in ways or key not in self._every_way:
                fits[key] = readings
        if not ways:
            return fits
        # A way of going out also crowns any hand that wins by itself.
        winning = [readings for key, readings in fits.items() if key not in ways]
        for key in ways if winning else ():
            if not hands[key].fully_concealed or (hand.concealed and win.source in SELF_DRAWN):
                fits.setdefault(key, winning[0])
        return fits

    def _find_ways(self, tile: Tile | None, source: Source, last: bool, goulash: bool) -> list[str]:
        win = Win(tile, source, last)
        return [key for key, way in self._every_way.items() if _goes_out_so(way, win, goulash)]

    def _counts(
        self, hand: Hand, win: Win, place: Place, readings: list[Reading]
    ) -> Iterator[tuple[list[Line], Reading, Tile]]:
        """The lines of each reading, with the winning tile in each group that it can be in."""
        count = self._count
        table, out = count.on_table(hand, place), self._going_out(win.source, win.last)
        fully_concealed = win.source in SELF_DRAWN and hand.concealed
        for reading in readings:
            whole = count.whole_hand(hand, reading, place, fully_concealed)
            if win.tile is None or win.tile == JOKER:
                every = Counter(tile for group in reading for tile in group.tiles)
                tiles = list(every - Counter(hand.held) if win.tile else every)
            else:
                tiles = [win.tile]
            for at, group in enumerate(reading):
                for tile in tiles:
                    if tile in group.tiles:
                        others = count.of_groups(reading[:at] + reading[at + 1 :], place)
                        own = count.completing(group, tile, win.source, place)
                        shown = win.tile or (tile if tile in hand.held else JOKER)
                        yield [*table, *others, *own, *out, *whole], reading, shown


def _goes_out_so(way: GoingOut, win: Win, goulash: bool) -> bool:
    return (
        win.source in way.sources
        and way.tile in (None, win.tile)
        and (win.last or not way.last)
        and (way.in_goulash or not goulash)
    )


def _as_held(reading: Reading, hand: Hand) -> tuple[tuple[Tile, ...], ...]:
    """The reading's groups, with a joker wherever the hand lacks the real tile."""
    if JOKER not in hand.held:
        return tuple([group.tiles for group in reading])
    left = list(hand.held)
    return tuple(
        [
            tuple([left.pop(left.index(tile if tile in left else JOKER)) for tile in group.tiles])
            for group in reading
        ]
    )
