"""The winning hands of a rule set, compiled for searching."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sparrow.errors import RulesError
from sparrow.patterns.binding import bind
from sparrow.patterns.compiler import Alternative, count_parts, has_part
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.language import MIXED_CHOW, format_version, parse_shape
from sparrow.patterns.memo import Memo
from sparrow.patterns.search import Reading, Search, Target
from sparrow.rules.australian.settings import (
    GoingOut,
    OrdinaryHand,
    Settings,
    SpecialHand,
    WinningHand,
)
from sparrow.rules.schema import Path, SchemaError
from sparrow.rules.settings import check_names
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile
from sparrow.tiles.tileset import CHINESE

_MOST_ORDINARY = 6  # every reading of each is counted, which is slow with jokers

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
        self.shapes: dict[str, tuple[Alternative, ...]] = {}  # as they are outside a Goulash
        targets: dict[bool, list[Target]] = {False: [], True: []}
        if len(settings.ordinary) > _MOST_ORDINARY:
            raise SchemaError(("ordinary",), f"may hold at most {_MOST_ORDINARY} hands.")
        ids = set()
        for path, hand in _listed(settings):
            key = path[1]
            if key in ids:
                raise SchemaError(path, "has the same id as another hand.")
            ids.add(key)
            check_names(path, hand.name, hand.also)
            if isinstance(hand, GoingOut):
                _check_way_out(path, hand)
            mixed = settings.mixes_suits(hand)
            most = hand.most_chows if isinstance(hand, OrdinaryHand) else None
            if not hand.on:
                _check_words(path, hand.shape)
                continue
            self.hands[key] = hand
            alternatives = self.shapes[key] = compile_shape(path, hand.shape, most, mixed)
            _check_can_be_made(path, hand, alternatives)
            for goulash in (False, True) if hand.in_goulash else (False,):
                if goulash and isinstance(hand, OrdinaryHand):
                    most = min(4 if most is None else most, settings.goulash.most_chows)
                    alternatives = compile_shape(path, hand.shape, most, mixed)
                if alternatives:
                    targets[goulash].append(Target(key, alternatives, _declares(hand)))
        self._wins = {goulash: tuple(found) for goulash, found in targets.items()}
        self._aims = {
            goulash: tuple(t for t in found if not isinstance(self.hands[t.id], GoingOut))
            for goulash, found in targets.items()
        }
        if not self._aims[False]:
            raise SchemaError(("hands",), "leaves no way to win. Switch on at least one hand.")
        if settings.goulash.played and not self._aims[True]:
            raise SchemaError(("goulash",), "has no way to win. Allow a hand, or switch it off.")
        # The most chows of an ordinary hand that need not be fully concealed; -1 if there is none.
        self.open_chows = max(
            (
                count_parts(each, "chow")
                for key, hand in self.hands.items()
                if isinstance(hand, OrdinaryHand) and not hand.fully_concealed
                for each in self.shapes[key]
            ),
            default=-1,
        )
        # Whether version 1 of the rules file has no way to say one of its hands.
        self.has_newer_hands = any(
            format_version(hand.shape) > 1 or getattr(hand, "sets", "") == "kongs"
            for _, hand in _listed(settings)
        )
        self._index = Index(CHINESE, targets[False] + targets[True])
        self._aimed = Memo(self._aim, 512)

    def aims(self, melds: tuple[Meld, ...], seat: Tile, round_wind: Tile, goulash: bool) -> Search:
        """The ordinary and special hands."""
        return self._aimed[melds, seat, round_wind, goulash]

    def _aim(self, key: tuple[tuple[Meld, ...], Tile, Tile, bool]) -> Search:
        melds, seat, round_wind, goulash = key
        return self._index.searches[SearchKey(self._aims[goulash], melds, seat, round_wind)]

    def finished(
        self, hand: Hand, place: Place, ways_out: bool = True
    ) -> dict[Target, list[Reading]]:
        """What a full hand is, with its readings. `ways_out` adds the ways of going out."""
        targets = (self._wins if ways_out else self._aims)[place.goulash]
        search_key = SearchKey(targets, hand.melds, place.seat, place.round)
        return self._index.finished(search_key, CHINESE.counts(hand.held))


def _listed(settings: Settings) -> Iterator[tuple[Path, WinningHand]]:
    for table in ("ordinary", "hands", "going_out"):
        for key, hand in getattr(settings, table).items():
            yield (table, key), hand


def _check_words(path: Path, shape: str) -> None:
    """A hand that is switched off costs nothing, so its shape is only read."""
    try:
        for branch in parse_shape(shape):
            next(bind(branch, CHINESE))
    except RulesError as error:
        raise SchemaError((*path, "shape"), f"cannot be used. {error}") from error


def _check_can_be_made(path: Path, hand: WinningHand, shape: tuple[Alternative, ...]) -> None:
    if not shape:
        if isinstance(hand, OrdinaryHand) and hand.most_chows is not None and "chow" in hand.shape:
            raise SchemaError(path, 'cannot be made with its "most_chows" and the tiles there are.')
        raise SchemaError((*path, "shape"), "needs more of a tile than the game has.")
    if isinstance(hand, OrdinaryHand) and any(
        each.knits or any(has_part([each], kind) for kind in ("loose", "knit", MIXED_CHOW))
        for each in shape
    ):
        problem = "can hold only sets, chows and pairs. Put any other hand under [hands]."
        raise SchemaError((*path, "shape"), problem)
    if _declares(hand) == "none" and has_part(shape, "kong"):
        raise SchemaError(path, 'cannot be made: a kong has to be declared. Add sets = "any".')


def _check_way_out(path: Path, way: GoingOut) -> None:
    if way.tile not in (None, *CHINESE.kinds):
        raise SchemaError((*path, "tile"), 'should be one tile, such as "5p".')
    sources = set(way.sources) - ({"dealt"} if way.tile else set())
    if not sources - ({"dealt", "first-discard", "robbed"} if way.last else set()):
        raise SchemaError((*path, "sources"), "has no way in which the winning tile can come.")


def _declares(hand: WinningHand) -> str:
    if isinstance(hand, SpecialHand) and hand.sets == "none":
        return "none"
    only_kongs = isinstance(hand, SpecialHand) and hand.sets == "kongs"
    return "concealed-kongs" if only_kongs or hand.fully_concealed else "any"
