"""All the winning hands of one set of rules, and a search for each way that a player may stand."""

from collections.abc import Iterable
from typing import NamedTuple

from sparrow.patterns.compiler import Alternative
from sparrow.patterns.finished import Reader, Reading
from sparrow.patterns.memo import Memo
from sparrow.patterns.search import Open, Search, Target
from sparrow.patterns.specs import Spec
from sparrow.patterns.table import RULED_OUT, Layout
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import Block, TileSet


class Outlook(NamedTuple):
    """All that decides which alternatives are open to a hand."""

    targets: tuple[Target, ...]
    melds: tuple[Meld, ...] = ()
    own_wind: Tile = "E"
    round_wind: Tile = "E"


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
            copies = tuple(tiles.copies[tile] for tile in block.kinds)
            asked.setdefault(copies, {})[block] = [each.specs[place] for each in numbers]
        layouts = [Layout(specs, copies, tiles.width) for copies, specs in asked.items()]
        self._layouts = {block: layout for layout in layouts for block in layout.spec_of}
        self._knitted = {number: each.knits for each, number in numbers.items() if each.knits}
        self._reader = Reader(tiles, self._alternatives, self._layouts)
        self._open = Memo(self._find_open, 512)
        self._jokers_read: Memo[object, dict[int, list[Reading]]] = Memo(lambda _: {}, 2)
        self._specs = Memo(self._find_specs, 64)
        self.searches: Memo[Outlook, Search] = Memo(self._search, 512)

    def finished(self, outlook: Outlook, counts: int) -> dict[Target, list[Reading]]:
        """The targets that a full hand is, each with its readings."""
        open_ = self._open_to(outlook)
        if counts >> self.tiles.joker_shift:
            complete = self._read_with_jokers(outlook, counts)
        else:
            complete = list(self._reader.read(counts, outlook.melds, open_.bits))
        found: dict[Target, list[Reading]] = {}
        for number, readings in complete:
            for target in open_.targets_of[number]:
                found.setdefault(target, []).extend(readings)
        return found

    def _read_with_jokers(self, outlook: Outlook, counts: int) -> list[tuple[int, list[Reading]]]:
        """The scorer asks about one hand again and again, under different winds."""
        search, known = self.searches[outlook], self._jokers_read[outlook.melds, counts]
        numbers = search.at(counts, 0)
        known.update({n: list(search.readings(n, counts)) for n in numbers if n not in known})
        return [(number, known[number]) for number in numbers]

    def _search(self, outlook: Outlook) -> Search:
        open_ = self._open_to(outlook)
        return Search(self.tiles, self._layouts, self._knitted, outlook.melds, open_)

    def _open_to(self, outlook: Outlook) -> Open:
        targets, melds, own_wind, round_wind = outlook
        allowed: tuple[str, ...] = (
            ("any", "concealed-kongs") if melds else ("any", "concealed-kongs", "none")
        )
        if any(meld.claimed for meld in melds):
            allowed = ("any",)
        return self._open[targets, allowed, own_wind, round_wind]

    def _find_open(self, key: tuple[tuple[Target, ...], tuple[str, ...], Tile, Tile]) -> Open:
        targets, allowed, own_wind, round_wind = key
        targets_of: dict[int, list[Target]] = {}
        numbers_of: dict[Target, list[int]] = {}
        for target in targets:
            for number in self._numbers[target] if target.declares in allowed else ():
                each = self._alternatives[number]
                if each.own_wind in (None, own_wind) and each.round_wind in (None, round_wind):
                    targets_of.setdefault(number, []).append(target)
                    numbers_of.setdefault(target, []).append(number)
        closed, bits = bytearray([RULED_OUT]) * len(self._alternatives), 0
        for number in targets_of:
            closed[number] = 0
            bits |= 1 << number
        specs = self._specs[targets, allowed]
        return Open(bytes(closed), targets_of, numbers_of, bits, specs)

    def _find_specs(
        self, key: tuple[tuple[Target, ...], tuple[str, ...]]
    ) -> dict[Layout, frozenset[int]]:
        targets, allowed = key
        numbers = [n for t in targets if t.declares in allowed for n in self._numbers[t]]
        return {
            layout: frozenset(spec_of[n] for spec_of in layout.spec_of.values() for n in numbers)
            for layout in set(self._layouts.values())
        }
