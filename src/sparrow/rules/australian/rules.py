"""The Australian rule set: its parts, put together."""

from collections.abc import Mapping, Sequence
from typing import Any

from sparrow.engine import exchange
from sparrow.engine.deal import Deal
from sparrow.engine.state import SEATS, Claims, Ending, Exchange, Payment, Score, Source, Standing
from sparrow.errors import HandError, SparrowError
from sparrow.patterns.search import Search
from sparrow.rules.australian import moves, payment
from sparrow.rules.australian.catalogue import Catalogue, Place
from sparrow.rules.australian.count import Count
from sparrow.rules.australian.loser import LossScorer
from sparrow.rules.australian.reasons import why_no_win
from sparrow.rules.australian.requests import ScoreRequest, SettleRequest
from sparrow.rules.australian.settings import Settings
from sparrow.rules.australian.winner import Win, WinScorer
from sparrow.rules.base import Rules, Verdict
from sparrow.rules.schema import build
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import BONUS, JOKER, WINDS, Tile, in_order
from sparrow.tiles.notation import read_hand
from sparrow.tiles.tileset import CHINESE

# Each wind's partner in the three exchanges, with East as 0.
_EXCHANGES = ((2, 3, 0, 1), (1, 0, 3, 2), (3, 2, 1, 0))
_WILD_TILE = "2s"


class AustralianRules(Rules):
    tiles = CHINESE
    hand_size = 13
    pooled_discards = True
    round_winds = True
    can_be_strict = True

    def __init__(self, data: Mapping[str, object]) -> None:
        self.settings = settings = build(Settings, data)
        super().__init__(settings)
        self.starting_points = settings.table.starting_points
        self.rounds = settings.table.rounds
        self.dead_wall = settings.table.dead_wall
        self.flowers_face_down = settings.table.flowers_face_down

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
        self.loser = LossScorer(settings, self.catalogue, self.count)

        wall = [*CHINESE.kinds * 4, *(BONUS if settings.table.flowers else ())]
        goulash_walls = {
            "added": [*wall, *[JOKER] * 4],
            "two-bamboos": [JOKER if tile == _WILD_TILE else tile for tile in wall],
            "none": wall,
        }
        self._walls = (in_order(wall), in_order(goulash_walls[settings.goulash.jokers]))

    def wall_tiles(self, goulash: bool = False) -> tuple[Tile, ...]:
        return self._walls[goulash]

    def search(
        self, melds: tuple[Meld, ...], wind: Tile, round_wind: Tile, goulash: bool
    ) -> Search:
        return self.catalogue.aims(melds, wind, round_wind, goulash)

    def open_deal(self, deal: Deal) -> None:
        deal.deal_out(dealer_extra=1)
        for seat in deal.seats_from(deal.dealer):
            deal.replace_flowers(seat)
        size, east = self.settings.goulash.exchange, deal.dealer
        swaps = tuple(
            tuple((partners[(seat - east) % 4] + east) % 4 for seat in SEATS)
            for partners in (_EXCHANGES if deal.goulash and size else ())
        )
        exchange.begin(deal, Exchange(1, swaps, size))

    def widens_wins(self, deal: Deal, tile: Tile | None, source: Source) -> bool:
        if source not in self.winner.sources:
            return False
        return bool(self.winner.ways_out(tile, source, not deal.wall_left, deal.goulash))

    def score_win(self, deal: Deal, seat: int, tile: Tile | None, source: Source) -> Score | None:
        player = deal.players[seat]
        if not deal.discarded and not deal.goulash:
            tile, source = None, "dealt"  # even after a kong's supplement
        elif (waits := player.might_win) is not None and source in ("wall", "supplement"):
            awaited = waits and tile in (*waits, JOKER)
            if not (awaited or self.widens_wins(deal, tile, source)):
                return None
        claimed = tile is not None and isinstance(deal.phase, Claims)
        hand = player.hand(tile) if tile and claimed else player.hand()
        return self.winner.score(hand, Win(tile, source, not deal.wall_left), _place(deal, seat))

    def win_rank(self, deal: Deal, claims: Claims, seat: int) -> int:
        hand = deal.players[seat].hand(claims.tile)
        win = Win(claims.tile, claims.source, not deal.wall_left)
        return self.winner.rank(hand, win, _place(deal, seat))

    def settle_win(
        self, deal: Deal, seat: int, giver: int | None, score: Score
    ) -> tuple[tuple[Score, ...], tuple[Payment, ...]]:
        scores = tuple(
            score if other == seat else self.loser.score(player.hand(), _place(deal, other))
            for other, player in enumerate(deal.players)
        )
        values, faults = [s.value for s in scores], [p.faulty_claims for p in deal.players]
        stake = deal.standing.stake
        return scores, payment.pay_win(self.settings, deal.dealer, seat, values, faults, stake)

    def settle_faulty_out(self, dealer: int, seat: int) -> tuple[Payment, ...]:
        return payment.pay_faulty_out(self.settings, dealer, seat)

    def next_standing(self, standing: Standing, ending: Ending, seat: int | None) -> Standing:
        return payment.next_standing(self.settings, standing, ending, seat)

    def read_hand(self, text: str, goulash: bool = False) -> Hand:
        hand = read_hand(text, CHINESE)
        faces = {*hand.held, *hand.flowers, *(t for meld in hand.melds for t in meld.faces)}
        absent = faces - set(self.wall_tiles(goulash))
        if goulash and not self.settings.goulash.on:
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
        place = Place(asked.seat, asked.round, asked.goulash, asked.first_discard_set)
        if tile is None:
            return Verdict(hand, None, self.loser.score(hand, place))
        if score := self.winner.score(hand, Win(tile, asked.from_, asked.last), place):
            return Verdict(hand, True, score)
        return Verdict(hand, False, None, why_no_win(self.settings, self.catalogue, hand, place))

    def so_far(self, request: Mapping[str, object]) -> Verdict:
        asked = build(ScoreRequest, request)
        hand = self.read_hand(asked.hand, asked.goulash)
        asked.check(hand, None)
        place = Place(asked.seat, asked.round, asked.goulash, asked.first_discard_set)
        return Verdict(hand, None, Score(*self.count.cut(self.count.plain(hand, place))))

    def score_fields(self, verdict: Verdict, score: Score) -> dict[str, Any]:
        return {"specials": list(score.hands)}

    def settle(self, request: Mapping[str, object]) -> Sequence[Payment]:
        asked = build(SettleRequest, request)
        if asked.faulty_out:
            if asked != SettleRequest(faulty_out=asked.faulty_out):
                raise SparrowError(
                    'Nothing else is paid after a faulty out: give "faulty_out" alone.'
                )
            return self.settle_faulty_out(0, WINDS.index(asked.faulty_out))
        if asked.scores is None or asked.winner is None:
            raise SparrowError('Give "scores" and "winner", or "faulty_out" alone.')
        scores: Mapping[str, int] = {str(wind): n for wind, n in asked.scores.items()}
        faults: Mapping[str, int] = {str(wind): n for wind, n in asked.faulty_claims.items()}
        if absent := [wind for wind in WINDS if wind not in scores]:
            raise SparrowError(f'"scores" needs all four seats, and lacks {", ".join(absent)}.')
        return payment.pay_win(
            self.settings,
            0,
            WINDS.index(asked.winner),
            [scores[wind] for wind in WINDS],
            [faults.get(wind, 0) for wind in WINDS],
            asked.stake,
        )


def _place(deal: Deal, seat: int) -> Place:
    first = deal.players[seat].first_discard_set
    return Place(deal.winds[seat], deal.round_wind, deal.goulash, first)
