"""The Australian rule set: its parts, put together."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from sparrow.engine import exchange
from sparrow.engine.ruleset import DealInPlay
from sparrow.engine.state import (
    SEATS,
    Claims,
    Ending,
    Exchange,
    Score,
    Source,
    Standing,
    Transfer,
    net_of,
)
from sparrow.errors import HandError, SparrowError
from sparrow.patterns.search import Search
from sparrow.rules.australian import checking, examples, moves, payment, shares
from sparrow.rules.australian.awards import award_warnings
from sparrow.rules.australian.catalogue import Catalogue, Place
from sparrow.rules.australian.count import Count
from sparrow.rules.australian.loser import LossScorer
from sparrow.rules.australian.reasons import why_no_win
from sparrow.rules.australian.requests import ScoreRequest, SettleRequest
from sparrow.rules.australian.settings import SINCE_VERSION_2, TABLES_SINCE_VERSION_2, Settings
from sparrow.rules.australian.winner import Win, WinScorer
from sparrow.rules.base import YES_OR_NO, Overlap, Rules, Value, Verdict
from sparrow.rules.sampling import Example, Faults
from sparrow.rules.schema import build
from sparrow.rules.seats import check_seated
from sparrow.rules.settings import check_name
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import BONUS, JOKER, WINDS, Tile, in_order
from sparrow.tiles.notation import read_hand
from sparrow.tiles.tileset import CHINESE

# Each wind's partner in the three exchanges, with East as 0.
EXCHANGES = ((2, 3, 0, 1), (1, 0, 3, 2), (3, 2, 1, 0))
_WILD_TILE = "2s"
_SOURCES = ("wall", "discard", "supplement", "dealt", "robbed", "first-discard")


class AustralianRules(Rules):
    game_title = "Australian Mah Jong"
    tiles = CHINESE
    hand_size = 13
    pooled_discards = True
    round_winds = True
    can_be_strict = True
    has_kongs = True
    ready_word = "fishing"

    def __init__(self, data: Mapping[str, object]) -> None:
        data, self._shares = shares.in_points(data)
        self.settings = settings = build(Settings, data)
        super().__init__(settings)
        check_name(("one_suit_only_name",), settings.one_suit_only)
        self.starting_points = settings.table.starting_points
        self.rounds = settings.table.rounds
        self.dead_wall = settings.table.dead_wall
        self.flowers_face_down = settings.table.flowers_face_down
        self.has_goulash = settings.goulash.played
        self.shows_fishing = settings.table.show_fishing

        chow = moves.Chow(in_goulash=settings.goulash.most_chows > 0)
        self.calls = {call.kind: call for call in (chow, moves.Pung(), moves.ClaimedKong())}
        self.moves = {m.kind: m for m in (moves.ConcealedKong(), moves.AddedKong(), moves.Swap())}
        self.words = {
            **dict.fromkeys(("win", "claimed-win"), "Mah Jong"),
            **dict.fromkeys(("kong", "concealed-kong", "added-kong"), "Kong"),
            "chow": "Chow",
            "pung": "Pung",
            "swap": "Swap joker",
        }

        self.catalogue = Catalogue(settings, self.compile)
        self.hand_names = {key: hand.name for key, hand in self.catalogue.hands.items()}
        self.count = Count(settings)
        self.winner = WinScorer(settings, self.catalogue, self.count)
        # A win is scored when it is offered, when it is shown and when it is taken.
        self._score_win = lru_cache(maxsize=8)(self.winner.score)
        self.loser = LossScorer(settings, self.catalogue, self.count)

        wall = [*CHINESE.kinds * 4, *(BONUS if settings.table.flowers else ())]
        goulash_walls = {
            "added": [*wall, *[JOKER] * 4],
            "two-bamboos": [JOKER if tile == _WILD_TILE else tile for tile in wall],
            "none": wall,
        }
        self._walls = (in_order(wall), in_order(goulash_walls[settings.goulash.jokers]))

    def to_data(self, defaults: bool = True) -> dict[str, Any]:
        data = shares.as_written(super().to_data(defaults), self._shares)
        newer = bool(self._shares) or self.catalogue.has_newer_hands
        newer |= "one_suit_only_name" in data
        for table, keys in SINCE_VERSION_2.items():
            options = getattr(self.settings, table)
            for key in keys:
                if getattr(options, key) == getattr(type(options), key):
                    data[table].pop(key, None)
                else:
                    newer = True
        for table in TABLES_SINCE_VERSION_2:
            if data[table]:
                newer = True
            else:
                del data[table]
        return data | {"version": 2} if newer else data

    def wall_tiles(self, goulash: bool = False) -> tuple[Tile, ...]:
        return self._walls[goulash]

    def search(
        self, melds: tuple[Meld, ...], wind: Tile, round_wind: Tile, goulash: bool
    ) -> Search:
        return self.catalogue.aims(melds, wind, round_wind, goulash)

    def open_deal(self, deal: DealInPlay) -> None:
        deal.deal_out(dealer_extra=1)
        for seat in deal.seats_from(deal.dealer):
            deal.replace_flowers(seat)
        size, east = self.settings.goulash.exchange, deal.dealer
        swaps = tuple(
            tuple((partners[(seat - east) % 4] + east) % 4 for seat in SEATS)
            for partners in (EXCHANGES if deal.goulash and size else ())
        )
        exchange.begin(deal, Exchange(1, swaps, size))

    def widens_wins(self, deal: DealInPlay, tile: Tile | None, source: Source) -> bool:
        if source not in self.winner.sources:
            return False
        return bool(self.winner.ways_out(tile, source, not deal.wall_left, deal.goulash))

    def score_win(
        self, deal: DealInPlay, seat: int, tile: Tile | None, source: Source
    ) -> Score | None:
        player = deal.players[seat]
        if not deal.discarded and not deal.goulash:
            tile, source = None, "dealt"  # even after a kong's supplement
        elif (waits := player.might_win) is not None and source in ("wall", "supplement"):
            awaited = waits and tile in (*waits, JOKER)
            if not (awaited or self.widens_wins(deal, tile, source)):
                return None
        claimed = tile is not None and isinstance(deal.phase, Claims)
        hand = player.hand(tile) if tile and claimed else player.hand()
        return self._score_win(hand, Win(tile, source, not deal.wall_left), _place(deal, seat))

    def win_rank(self, deal: DealInPlay, claims: Claims, seat: int) -> int:
        if self.settings.table.nearest_wins:
            return 0  # all rank alike, and a tie goes to the nearest
        hand = deal.players[seat].hand(claims.tile)
        win = Win(claims.tile, claims.source, not deal.wall_left)
        return self.winner.rank(hand, win, _place(deal, seat))

    def settle_win(
        self, deal: DealInPlay, seat: int, giver: int | None, score: Score
    ) -> tuple[tuple[Score, ...], tuple[Transfer, ...]]:
        scores = tuple(
            score if other == seat else self.loser.score(player.hand(), _place(deal, other))
            for other, player in enumerate(deal.players)
        )
        values, faults = [s.value for s in scores], [p.faulty_claims for p in deal.players]
        stake = deal.standing.stake
        return scores, payment.pay_win(self.settings, deal.dealer, seat, values, faults, stake)

    def winnings(self, deal: DealInPlay, seat: int, giver: int | None, score: Score) -> int:
        # The losers' scores are slow to count, and change only what they pay one another.
        faults, stake = [p.faulty_claims for p in deal.players], deal.standing.stake
        paid = payment.pay_win(self.settings, deal.dealer, seat, [score.value] * 4, faults, stake)
        return net_of(paid)[seat]

    def settle_faulty_out(self, dealer: int, seat: int) -> tuple[Transfer, ...]:
        return payment.pay_faulty_out(self.settings, dealer, seat)

    def first_standing(self) -> Standing:
        return payment.first_standing(self.settings)

    def next_standing(
        self, standing: Standing, ending: Ending, seat: int | None, length: int = 0
    ) -> Standing:
        return payment.next_standing(self.settings, standing, ending, seat, length)

    def closing_goulash(self, standing: Standing) -> Standing | None:
        closes = self.settings.goulash.last_deal
        return payment.as_goulash(self.settings, standing) if closes else None

    def read_hand(self, text: str, goulash: bool = False) -> Hand:
        hand = read_hand(text, CHINESE)
        faces = {*hand.held, *hand.flowers, *(t for meld in hand.melds for t in meld.faces)}
        absent = faces - set(self.wall_tiles(goulash))
        if goulash and not self.has_goulash:
            raise HandError("These rules have no Goulash.")
        if JOKER in absent:
            why = "These rules have no jokers." if goulash else "Jokers are only in a Goulash."
            raise HandError(why)
        if _WILD_TILE in absent:
            raise HandError("The 2 bamboos are the jokers in this Goulash. Write each as J.")
        if absent:
            raise HandError("These rules have no flowers or seasons.")
        chowed = any(meld.kind == "chow" for meld in hand.melds)
        if goulash and chowed and not self.settings.goulash.most_chows:
            raise HandError("In a Goulash a chow can be claimed only to go out.")
        return hand

    def judge(self, request: Mapping[str, object]) -> Verdict:
        asked = build(ScoreRequest, request)
        hand = self.read_hand(asked.hand, asked.goulash)
        tile = self.winning_tile(hand, asked.win)
        asked.check(hand, tile)
        place = asked.place
        if tile is None:
            return Verdict(hand, None, self.loser.score(hand, place))
        if score := self.winner.score(hand, Win(tile, asked.from_, asked.last), place):
            return Verdict(hand, True, score)
        return Verdict(hand, False, None, why_no_win(self.settings, self.catalogue, hand, place))

    def so_far(self, request: Mapping[str, object]) -> Verdict:
        asked = build(ScoreRequest, request)
        hand = self.read_hand(asked.hand, asked.goulash)
        asked.check(hand, None)
        return Verdict(hand, None, Score(*self.count.cut(self.count.plain(hand, asked.place))))

    def score_fields(self, verdict: Verdict, score: Score) -> dict[str, Any]:
        return {"specials": list(score.hands)}

    def settle(self, request: Mapping[str, object]) -> Sequence[Transfer]:
        asked = build(SettleRequest, request)
        winds = WINDS[: asked.players]
        named = (asked.winner, asked.faulty_out, *(asked.scores or ()), *asked.faulty_claims)
        check_seated(asked.players, named)
        if asked.faulty_out:
            if asked != SettleRequest(faulty_out=asked.faulty_out, players=asked.players):
                raise SparrowError(
                    'Nothing else is paid after a faulty out: give "faulty_out" alone.'
                )
            offender = WINDS.index(asked.faulty_out)
            return payment.pay_faulty_out(self.settings, 0, offender, asked.players)
        if asked.scores is None or asked.winner is None:
            raise SparrowError('Give "scores" and "winner", or "faulty_out" alone.')
        scores: Mapping[str, int] = {str(wind): n for wind, n in asked.scores.items()}
        faults: Mapping[str, int] = {str(wind): n for wind, n in asked.faulty_claims.items()}
        if absent := [wind for wind in winds if wind not in scores]:
            seats = "four" if asked.players == 4 else "three"
            hint = ' For a table of three, give "players" as 3.' if absent == ["N"] else ""
            lacking = ", ".join(absent)
            raise SparrowError(f'"scores" needs all {seats} seats, and lacks {lacking}.{hint}')
        return payment.pay_win(
            self.settings,
            0,
            WINDS.index(asked.winner),
            [scores[wind] for wind in winds],
            [faults.get(wind, 0) for wind in winds],
            asked.stake,
        )

    def score_choices(self, hand: Hand, went_out: bool) -> dict[str, tuple[Value, ...]]:
        choices: dict[str, tuple[Value, ...]] = {"seat": WINDS, "round": WINDS}
        if went_out:
            choices |= {"win": tuple(dict.fromkeys(hand.held)), "from": _SOURCES, "last": YES_OR_NO}
        return {**choices, "first_discard_set": YES_OR_NO}

    def example_candidates(self, hand_id: str, rng: Random) -> Iterator[tuple[Faults, Example]]:
        return examples.candidates(self, self.settings, self.catalogue, hand_id, rng)

    def overlaps(self, hand_id: str) -> Iterator[Overlap]:
        return checking.overlaps(self, self.catalogue, hand_id)

    def mixes_suits(self, hand_id: str) -> bool:
        return self.settings.mixes_suits(self.catalogue.hands[hand_id])

    def value_warnings(self, hand_id: str) -> list[str]:
        return list(checking.value_warnings(self.settings, self.catalogue, hand_id))

    def payment_warnings(self, hand_id: str | None = None) -> list[str]:
        settings, catalogue = self.settings, self.catalogue
        if hand_id is not None:
            return checking.outscored(settings, catalogue, self.loser, [hand_id])
        found = checking.outscored(settings, catalogue, self.loser, self.hand_names)
        return [*found, *checking.dragons_outscore(settings, catalogue), *award_warnings(settings)]


def _place(deal: DealInPlay, seat: int) -> Place:
    first = deal.players[seat].first_discard_set
    return Place(deal.winds[seat], deal.round_wind, deal.goulash, first)
