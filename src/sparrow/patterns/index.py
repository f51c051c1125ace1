"""All the winning hands of one set of rules, and a search for each way that a player may stand."""

from collections.abc import Iterable
from typing import NamedTuple

from sparrow.patterns.compiler import Alternative
from sparrow.patterns.distances import RULED_OUT, Layout
from sparrow.patterns.finished import Reader, Reading
from sparrow.patterns.memo import Memo
from sparrow.patterns.search import OpenAlternatives, Search, Target
from sparrow.patterns.specs import Spec
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import Block, TileSet


class SearchKey(NamedTuple):
    """All that decides which alternatives are open to a hand."""

    targets: tuple[Target, ...]
    melds: tuple[Meld, ...] = ()
    own_wind: Tile = "E"
    round_wind: Tile = "E"


class _Aims(NamedTuple):
    """The targets that a player's declared sets leave open, whatever the winds."""

    targets: list[Target]
    targets_of: dict[int, list[Target]]
    specs: dict[Layout, frozenset[int]]


class Index:
    """The alternatives of all a rule set's targets. Targets share those they have in common."""

    def __init__(self, tiles: TileSet, targets: Iterable[Target]) -> None:
        self.tiles = tiles
        numbers: dict[Alternative, int] = {}
        self._numbers = {
            target: [numbers.setdefault(each, len(numbers)) for each in target.alternatives]
            for target in targets
        }
        self._alternatives = list(numbers)
        asked: dict[tuple[int, ...], dict[Block, list[Spec]]] = {}
        for place, block in enumerate(tiles.blocks):
            copies = tiles.copies_in(block)
            asked.setdefault(copies, {})[block] = [each.specs[place] for each in numbers]
        layouts = [Layout(specs, copies, tiles.width) for copies, specs in asked.items()]
        self._layouts = {block: layout for layout in layouts for block in layout.spec_of}
        self._knitted = {number: each.knits for each, number in numbers.items() if each.knits}
        self._reader = Reader(tiles, self._alternatives, self._layouts)
        self._open = Memo(self._find_open, 512)
        self._jokers_read: Memo[object, dict[int, list[Reading]]] = Memo(lambda _: {}, 2)
        self._aims = Memo(self._find_aims, 64)
        self.searches: Memo[SearchKey, Search] = Memo(self._search, 512)

    def finished(self, key: SearchKey, counts: int) -> dict[Target, list[Reading]]:
        """The targets that a full hand is, each with its readings."""
        open_ = self._open_to(key)
        if counts >> self.tiles.joker_shift:
            complete = self._read_with_jokers(key, counts)
        else:
            complete = list(self._reader.read(counts, key.melds, open_.bits))
        found: dict[Target, list[Reading]] = {}
        for number, readings in complete:
            for target in open_.targets_of[number]:
                found.setdefault(target, []).extend(readings)
        return found

    def _read_with_jokers(self, key: SearchKey, counts: int) -> list[tuple[int, list[Reading]]]:
        """The scorer asks about one hand again and again, under different winds."""
        search, known = self.searches[key], self._jokers_read[key.melds, counts]
        numbers = search.at(counts, 0)
        known.update({n: list(search.readings(n, counts)) for n in numbers if n not in known})
        return [(number, known[number]) for number in numbers]

    def _search(self, key: SearchKey) -> Search:
        open_ = self._open_to(key)
        return Search(self.tiles, self._layouts, self._knitted, key.melds, open_)

    def _open_to(self, key: SearchKey) -> OpenAlternatives:
        targets, melds, own_wind, round_wind = key
        allowed: tuple[str, ...] = (
            ("any", "concealed-kongs") if melds else ("any", "concealed-kongs", "none")
        )
        if any(meld.claimed for meld in melds):
            allowed = ("any",)
        return self._open[targets, allowed, own_wind, round_wind]

    def _find_open(
        self, key: tuple[tuple[Target, ...], tuple[str, ...], Tile, Tile]
    ) -> OpenAlternatives:
        targets, allowed, own_wind, round_wind = key
        aims = self._aims[targets, allowed]
        targets_of = {
            number: found
            for number, found in aims.targets_of.items()
            if self._alternatives[number].holds_for(own_wind, round_wind)
        }
        numbers_of = {
            target: numbers
            for target in aims.targets
            if (numbers := [number for number in self._numbers[target] if number in targets_of])
        }
        closed, bits = bytearray([RULED_OUT]) * len(self._alternatives), 0
        for number in targets_of:
            closed[number] = 0
            bits |= 1 << number
        return OpenAlternatives(bytes(closed), targets_of, numbers_of, bits, aims.specs)

    def _find_aims(self, key: tuple[tuple[Target, ...], tuple[str, ...]]) -> _Aims:
        every, allowed = key
        targets = [target for target in every if target.declares in allowed]
        targets_of: dict[int, list[Target]] = {}
        for target in targets:
            for number in self._numbers[target]:
                targets_of.setdefault(number, []).append(target)
        specs = {
            layout: frozenset(spec_of[n] for spec_of in layout.spec_of.values() for n in targets_of)
            for layout in set(self._layouts.values())
        }
        return _Aims(targets, targets_of, specs)
