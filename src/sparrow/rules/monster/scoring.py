"""Yaku, Tai and payment."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sparrow.engine.state import SEATS, Line, Score, Transfer
from sparrow.errors import RulesError, did_you_mean
from sparrow.patterns.compiler import Alternative
from sparrow.patterns.index import Index, SearchKey
from sparrow.patterns.language import parse_shape
from sparrow.patterns.search import Search, Target
from sparrow.rules.monster.settings import Settings
from sparrow.rules.schema import Path, SchemaError
from sparrow.rules.settings import check_names
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import Tile, in_order
from sparrow.tiles.tileset import TileSet


class Win(NamedTuple):
    tile: Tile
    self_drawn: bool = True
    last: bool = False
    riichi: bool = False
    w_riichi: bool = False
    ippatsu: bool = False
    dora: Tile | None = None


class Scorer:
    def __init__(
        self,
        settings: Settings,
        tiles: TileSet,
        compile_shape: Callable[[Path, str], tuple[Alternative, ...]],
    ) -> None:
        self._settings = settings
        self._tiles = tiles
        if not settings.ordinary:
            raise SchemaError(("ordinary", "ordinary"), "is missing.")
        shape = settings.ordinary["ordinary"].shape
        check_names(("ordinary", "ordinary"), settings.ordinary["ordinary"].name)
        if "".join(shape.split()) != "3set(any)":
            problem = 'must stay "3 set(any)": Monster Mahjong is won with three sets.'
            raise SchemaError(("ordinary", "ordinary", "shape"), problem)
        self._ordinary = Target("ordinary", compile_shape(("ordinary", "ordinary"), shape))
        self.ruled_out: set[str] = set()  # the yaku for which these rules have too few of a tile
        self.shapes: dict[str, Target] = {}
        for key, yaku in settings.yaku.items():
            if key == "ordinary":
                raise SchemaError(("yaku", key), "has the same id as the winning hand.")
            check_names(("yaku", key), yaku.name, yaku.also)
            if [yaku.shape, yaku.each_set, yaku.when].count(None) != 2:
                raise SchemaError(
                    ("yaku", key), 'needs just one of "shape", "each_set" and "when".'
                )
            if yaku.each_set is not None and yaku.each_set not in (*tiles.kinds, "dora"):
                hint = did_you_mean(yaku.each_set, tiles.kinds)
                raise SchemaError(("yaku", key, "each_set"), f'should be a tile or "dora".{hint}')
            if yaku.shape is not None:
                _check_three_sets(key, yaku.shape)
                self.shapes[key] = Target(key, compile_shape(("yaku", key), yaku.shape))
            if yaku.on and not self._can_earn(key):
                self.ruled_out.add(key)
        self._every = (self._ordinary, *self.shapes.values())
        self._searches = Index(tiles, self._every).searches

    def _can_earn(self, key: str) -> bool:
        if key in self.shapes:
            return bool(self.shapes[key].alternatives)
        return self._tiles.copies.get(self._settings.yaku[key].each_set or "", 3) >= 3

    def search(self, melds: tuple[Meld, ...]) -> Search:
        return self._searches[SearchKey((self._ordinary,), melds)]

    def search_with_yaku(self, melds: tuple[Meld, ...]) -> Search:
        """The winning hand, and each yaku that has a shape."""
        return self._searches[SearchKey(self._every, melds)]

    def score(self, hand: Hand, win: Win) -> Score | None:
        search = self.search_with_yaku(hand.melds)
        counts = self._tiles.counts(hand.held)
        fits = {t: number for number in search.at(counts, 0) for t in search.targets_of[number]}
        if self._ordinary not in fits:
            return None
        groups = tuple(group.tiles for group in next(search.readings(fits[self._ordinary], counts)))
        declared = (meld.tiles for meld in hand.melds)
        sets = Counter(tiles[0] for tiles in (*groups, *declared) if len(tiles) == 3)
        circumstances = {
            "riichi": win.riichi,
            "w-riichi": win.w_riichi,
            "ippatsu": win.ippatsu,
            "self-drawn": win.self_drawn,
            "closed": hand.concealed,
            "last-tile": win.last and win.self_drawn,
        }
        earned = {}
        for key, yaku in self._settings.yaku.items():
            shown: tuple[Tile, ...] = ()
            if yaku.when:
                times = int(circumstances[yaku.when])
            elif yaku.each_set:
                tile = win.dora if yaku.each_set == "dora" else yaku.each_set
                times, shown = (sets[tile], (tile,)) if tile else (0, ())
            else:
                times = int(self.shapes[key] in fits)
            if times and yaku.on and yaku.tai:
                earned[key] = Line(yaku.name, times * yaku.tai, "tai", shown)
        ids = tuple(sorted(earned, key=lambda key: -earned[key].amount))
        tai = sum(line.amount for line in earned.values())
        lines = (*(earned[key] for key in ids), self._sum_note(tai))
        grades = self._settings.grades
        grade = max((least for least in grades if least <= tai), default=None)
        title = None if grade is None else grades[grade]
        return Score(
            self.value(tai), lines, groups, title, win.tile, ids, (), (*ids, "ordinary")[0]
        )

    def tai_of_sets(self, sets: Sequence[Tile]) -> int:
        """The Tai of three sets in an open hand, won on a discard, with no dora."""
        hand = Hand(in_order([*sets[:2]] * 3), (Meld((sets[2],) * 3),))
        score = self.score(hand, Win(sets[0], self_drawn=False))
        return tai_of(score) if score else 0

    def of_sets(self, hand: Hand, dora: Tile | None) -> tuple[Line, ...]:
        """The Tai that an unfinished hand's sets will bring if it goes out."""
        counts = Counter([*hand.held, *(tile for meld in hand.melds for tile in meld.tiles)])
        lines = []
        for yaku in self._settings.yaku.values():
            tile = dora if yaku.each_set == "dora" else yaku.each_set
            if tile and yaku.on and (tai := counts[tile] // 3 * yaku.tai):
                lines.append(Line(yaku.name, tai, "tai", (tile,)))
        return tuple(lines)

    def value(self, tai: int) -> int:
        payment = self._settings.payment
        return payment.base + payment.per_tai * min(tai, payment.most_tai)

    def pay(
        self, dealer: int, winner: int, discarder: int | None, tai: int, players: int = 4
    ) -> tuple[Transfer, ...]:
        payment = self._settings.payment
        all_pay = discarder is None or (winner == dealer and payment.dealer_ron == "all")
        reason = "Tsumo" if discarder is None else "Ron"
        payments = []
        for seat in SEATS[:players]:
            if seat != winner and (all_pay or seat == discarder):
                extra = payment.dealer_tai if dealer in (seat, winner) else 0
                why = f"{reason}, with the dealer's Tai" if extra else reason
                cut = f", cut to {payment.most_tai}" if tai + extra > payment.most_tai else ""
                working = f"{tai} + {extra} = {tai + extra} Tai{cut}" if extra else ""
                payments.append(Transfer(seat, winner, self.value(tai + extra), why, working))
        return tuple(each for each in payments if each.amount)

    def _sum_note(self, tai: int) -> Line:
        payment = self._settings.payment
        counted = min(tai, payment.most_tai)
        cut = f", cut from {tai}" if counted < tai else ""
        times = "\N{MULTIPLICATION SIGN}"
        return Line(f"{payment.base:,} + {payment.per_tai:,} {times} {counted} Tai{cut}", 0, "note")


def _check_three_sets(key: str, shape: str) -> None:
    try:
        branches = parse_shape(shape)
    except RulesError:
        return  # compiling it names the mistake
    for branch in branches:
        if any(phrase.name not in ("set", "pung", "meld") for phrase in branch):
            problem = 'cannot be made: a winning hand is three sets, as in "set(moon) 2 set(any)".'
            raise SchemaError(("yaku", key, "shape"), problem)


def tai_of(score: Score) -> int:
    """The uncut total, without the dealer's Tai."""
    return sum(line.amount for line in score.lines)
