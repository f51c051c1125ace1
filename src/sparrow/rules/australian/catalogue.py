"""The winning hands of a rule set, compiled for searching."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sparrow.patterns.compiler import Alternative
from sparrow.patterns.memo import Memo
from sparrow.patterns.search import Index, Outlook, Reading, Search, Target
from sparrow.rules.australian.settings import (
    GoingOut,
    OrdinaryHand,
    Settings,
    SpecialHand,
    WinningHand,
)
from sparrow.rules.schema import Path, SchemaError
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import CHINESE

Compile = Callable[[Path, str, int | None, bool], tuple[Alternative, ...]]


class Place(NamedTuple):
    """What a score depends on, besides the tiles and how the last one came."""

    seat: Tile = "E"
    round: Tile = "E"
    goulash: bool = False
    first_discard_set: bool = False


class Catalogue:
    def __init__(self, settings: Settings, compile_shape: Compile) -> None:
        self.hands: dict[str, WinningHand] = {}  # those that are switched on, by id
        targets: dict[bool, list[Target]] = {False: [], True: []}
        for path, hand in _listed(settings):
            key = path[1]
            if key in self.hands:
                raise SchemaError(path, "has the same id as another hand.")
            if isinstance(hand, GoingOut) and hand.tile not in (None, *CHINESE.kinds):
                raise SchemaError((*path, "tile"), 'should be one tile, such as "5p".')
            mixed = hand.one_suit and settings.table.mixed_suits
            most = hand.most_chows if isinstance(hand, OrdinaryHand) else None
            if not compile_shape(path, hand.shape, most, mixed):
                raise SchemaError((*path, "shape"), "needs more of a tile than the game has.")
            if not hand.on:
                continue
            self.hands[key] = hand
            for goulash in (False, True) if hand.in_goulash else (False,):
                if goulash and isinstance(hand, OrdinaryHand):
                    most = min(4 if most is None else most, settings.goulash.most_chows)
                alternatives = compile_shape(path, hand.shape, most, mixed)
                targets[goulash].append(Target(key, alternatives, _declares(hand)))
        self._wins = {goulash: tuple(found) for goulash, found in targets.items()}
        self._aims = {
            goulash: tuple(t for t in found if not isinstance(self.hands[t.id], GoingOut))
            for goulash, found in targets.items()
        }
        if not all(self._aims.values()):
            raise SchemaError(("hands",), "leaves no way to win. Switch on at least one hand.")
        self._index = Index(CHINESE, targets[False] + targets[True])
        self._searches = self._index.searches
        self._aimed = Memo(self._aim, 512)

    def aims(self, melds: tuple[Meld, ...], seat: Tile, round_wind: Tile, goulash: bool) -> Search:
        """The ordinary and special hands."""
        return self._aimed[melds, seat, round_wind, goulash]

    def _aim(self, key: tuple[tuple[Meld, ...], Tile, Tile, bool]) -> Search:
        melds, seat, round_wind, goulash = key
        return self._searches[Outlook(self._aims[goulash], melds, seat, round_wind)]

    def wins(self, melds: tuple[Meld, ...], place: Place) -> Search:
        """The shapes that the ways of going out allow, too."""
        return self._searches[Outlook(self._wins[place.goulash], melds, place.seat, place.round)]

    def finished(
        self, hand: Hand, place: Place, ways_out: bool = True
    ) -> dict[Target, list[Reading]]:
        """Those of `wins`, or else only of `aims`, that a full hand is, each with its readings."""
        targets = (self._wins if ways_out else self._aims)[place.goulash]
        outlook = Outlook(targets, hand.melds, place.seat, place.round)
        return self._index.finished(outlook, CHINESE.counts(hand.held))


def _listed(settings: Settings) -> Iterator[tuple[Path, WinningHand]]:
    for table in ("ordinary", "hands", "going_out"):
        for key, hand in getattr(settings, table).items():
            yield (table, key), hand


def _declares(hand: WinningHand) -> str:
    if isinstance(hand, SpecialHand) and hand.sets == "none":
        return "none"
    return "concealed-kongs" if hand.fully_concealed else "any"
