"""The table of points and doubles, as lines of a score."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from sparrow.engine.state import SELF_DRAWN, Line, Source
from sparrow.patterns.binding import Group
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.settings import Settings
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import (
    DRAGONS,
    FLOWERS,
    HONOURS,
    JOKER,
    SEASONS,
    SUITED,
    TERMINALS,
    WINDS,
    Tile,
    tile_name,
)

PUNG_HAND = "Pung hand"
_MAJORS = frozenset(TERMINALS + HONOURS)
_SUIT_OF = {tile: tile[1] for tile in SUITED} | dict.fromkeys(HONOURS, "")


class Count:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._points, self._doubles = settings.points, settings.doubles
        self.of_set = cache(self._of_set)
        self.of_pair = cache(self._of_pair)
        self._flowers = lru_cache(maxsize=2048)(self._of_flowers)

    def total(self, lines: Iterable[Line]) -> int:
        """Points times doubles, before the cut to the limit."""
        points = doubles = 0
        for line in lines:
            if line.unit == "points":
                points += line.amount
            else:
                doubles += line.amount
        return points << doubles

    def cut(self, lines: Sequence[Line]) -> tuple[int, tuple[Line, ...]]:
        """The count within the limit, and its lines as shown: points, then doubles."""
        total, limit = self.total(lines), self._settings.payment.limit
        shown = [line for line in lines if line.amount and line.unit == "points"]
        shown += [line for line in lines if line.amount and line.unit != "points"]
        if total > limit:
            shown.append(Line(f"{total:,} is cut to the limit of {limit:,}", 0, "note"))
        return min(total, limit), tuple(shown)

    def on_table(self, hand: Hand, place: Place) -> list[Line]:
        """For the declared sets, flowers and seasons."""
        lines: list[Line] = []
        for meld in hand.melds:
            if meld.kind != "chow":
                lines += self.of_set(meld.tiles, meld.claimed, place.seat, place.round)
        if place.first_discard_set:
            lines.append(self.first_discard())
        if hand.flowers:
            lines += self._flowers(hand.flowers, place.seat)
        return lines

    def first_discard(self) -> Line:
        return Line("Set made with East's first discard", self._points.first_discard, "points")

    def of_groups(self, groups: Iterable[Group], place: Place) -> list[Line]:
        """For groups that are held in the hand."""
        lines: list[Line] = []
        for kind, tiles in groups:
            if kind in ("set", "pung"):
                lines += self.of_set(tiles, False, place.seat, place.round)
            elif kind == "pair":
                lines += self.of_pair(tiles[0], place.seat, place.round)
        return lines

    def plain(self, hand: Hand, place: Place) -> list[Line]:
        """For a hand as it lies: three or four alike are a pung, and two alike a pair."""
        groups = [
            Group("pair", (tile,) * 2) if count == 2 else Group("pung", (tile,) * 3)
            for tile, count in Counter(hand.held).items()
            if count > 1 and tile != JOKER
        ]
        return self.on_table(hand, place) + self.of_groups(groups, place)

    def whole_hand(
        self, hand: Hand, reading: Sequence[Group], place: Place, fully_concealed: bool
    ) -> list[Line]:
        doubles = self._doubles
        kinds = {tile for group in reading for tile in group.tiles}
        kinds.update([tile for meld in hand.melds for tile in meld.tiles])
        chows = chows_in(hand, reading)
        lines = []
        if fully_concealed:
            lines.append(Line("Fully concealed hand", doubles.fully_concealed, "doubles"))
            if chows == 4 and not self.total(self.of_groups(reading, place)):
                lines.append(Line("Chow hand", self._points.chow_hand, "points"))
        if kinds <= _MAJORS:
            label = "All terminals and honours"
            lines.append(Line(label, doubles.terminals_and_honours, "doubles"))
        elif not chows and len(hand.melds) + len(reading) == 5:  # house rules may count pairs
            worth = self._settings.goulash.pung_hand if place.goulash else doubles.pung_hand
            lines.append(Line(PUNG_HAND, worth, "doubles"))
        suits = set(map(_SUIT_OF.__getitem__, kinds))
        if len(suits) == 2 and "" in suits:
            lines.append(Line("One suit with honours", doubles.one_suit_with_honours, "doubles"))
        elif len(suits) == 1 and "" not in suits:
            lines.append(Line(self._settings.one_suit_only, doubles.one_suit_only, "doubles"))
        return lines

    def going_out(self, source: Source, last: bool) -> list[Line]:
        points, doubles = self._points, self._doubles
        lines = [Line("Going out", points.going_out, "points")]
        if source in SELF_DRAWN:
            lines.append(Line("Self-drawn", points.self_drawn, "points"))
            if last:
                lines.append(Line("Last tile of the wall", doubles.last_tile, "doubles"))
        if source == "supplement":
            lines.append(Line("Out on a supplement", doubles.supplement, "doubles"))
        if source == "robbed":
            lines.append(Line("Robbing a kong", doubles.robbed, "doubles"))
        return lines

    def completing(self, group: Group, tile: Tile, source: Source, place: Place) -> list[Line]:
        """For the group that the winning tile completes."""
        kind, tiles = group
        if kind in ("set", "pung"):
            lines = list(self.of_set(tiles, source not in SELF_DRAWN, place.seat, place.round))
            return [*lines, self.first_discard()] if source == "first-discard" else lines
        lines = self.of_groups([group], place)
        if kind == "pair":
            lines.append(Line("Completing the pair", self._points.completing_pair, "points", tiles))
        elif kind == "chow" and (tiles.index(tile), tile[0]) not in _TWO_CHANCES:
            lines.append(Line("One-chance chow", self._points.one_chance_chow, "points", tiles))
        return lines

    def _of_set(
        self, tiles: tuple[Tile, ...], claimed: bool, seat: Tile, round_wind: Tile
    ) -> tuple[Line, ...]:
        tile, doubles = tiles[0], self._doubles
        how, kind = "claimed" if claimed else "concealed", "kong" if len(tiles) == 4 else "pung"
        points = getattr(self._points, f"{'major_' if tile in _MAJORS else ''}{how}_{kind}")
        lines = [Line(f"{how.title()} {kind} of {tile_name(tile)}", points, "points", tiles)]
        if tile in DRAGONS:
            lines.append(Line("Set of dragons", doubles.dragon_set, "doubles", tiles))
        if tile == seat:
            lines.append(Line("Set of the own wind", doubles.own_wind_set, "doubles", tiles))
        if tile == round_wind:
            lines.append(Line("Set of the round wind", doubles.round_wind_set, "doubles", tiles))
        return tuple(lines)

    def _of_pair(self, tile: Tile, seat: Tile, round_wind: Tile) -> tuple[Line, ...]:
        points = self._points
        items = (
            (tile in DRAGONS, "Pair of dragons", points.dragon_pair),
            (tile == seat, "Pair of the own wind", points.own_wind_pair),
            (tile == round_wind, "Pair of the round wind", points.round_wind_pair),
        )
        return tuple(Line(label, n, "points", (tile, tile)) for holds, label, n in items if holds)

    def _of_flowers(self, flowers: tuple[Tile, ...], seat: Tile) -> list[Line]:
        doubles = self._doubles
        lines = [Line("Flowers and seasons", self._points.flower * len(flowers), "points", flowers)]
        for name, four in (("flower", FLOWERS), ("season", SEASONS)):
            own = four[WINDS.index(seat)]
            if all(tile in flowers for tile in four):
                lines.append(Line(f"All four {name}s", doubles.all_flowers, "doubles", four))
            elif own in flowers:
                lines.append(Line(f"Own {name}", doubles.own_flower, "doubles", (own,)))
        return lines


# (place in the chow, rank) of the end tiles whose partners also wait for a tile at the other end.
_TWO_CHANCES = {(0, rank) for rank in "123456"} | {(2, rank) for rank in "456789"}


def chows_in(hand: Hand, reading: Sequence[Group]) -> int:
    return ([group.kind for group in reading] + [meld.kind for meld in hand.melds]).count("chow")
