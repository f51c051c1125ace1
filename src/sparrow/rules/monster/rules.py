"""The Monster Mahjong rule set: its parts, put together."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from sparrow.engine.actions import Event
from sparrow.engine.ruleset import DealInPlay
from sparrow.engine.state import Ending, Score, Source, Standing, Transfer
from sparrow.errors import HandError, SparrowError, did_you_mean
from sparrow.patterns.search import Search
from sparrow.rules.base import YES_OR_NO, Overlap, Rules, Value, Verdict, tiles_short
from sparrow.rules.monster import checking, examples
from sparrow.rules.monster.moves import DeclareRiichi, Pon
from sparrow.rules.monster.requests import ScoreRequest, SettleRequest
from sparrow.rules.monster.scoring import Scorer, Win, tai_of
from sparrow.rules.monster.settings import Settings
from sparrow.rules.sampling import Example, Faults
from sparrow.rules.schema import SchemaError, build
from sparrow.rules.seats import check_seated
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import MONSTER_TILES, WINDS, Tile, tile_name
from sparrow.tiles.notation import read_hand, read_tile
from sparrow.tiles.tileset import monster_tiles

# Four hands, the dora, and a few turns each.
_FEWEST_TILES, _MOST_TILES = 45, 120


class MonsterRules(Rules):
    game_title = "Monster Mahjong"
    hinted_fields = ("riichi", "w_riichi", "ippatsu", "dora", "tai", "discarder")
    hand_size = 8
    has_dora = True
    seats_by_dice = True

    def __init__(self, data: Mapping[str, object]) -> None:
        self.settings = settings = build(Settings, data)
        super().__init__(settings)
        self.starting_points = settings.table.starting_points
        self.rounds = settings.table.rounds
        self.calls = {Pon.kind: Pon()}
        self.moves = {DeclareRiichi.kind: DeclareRiichi()}
        self.words = {"win": "Tsumo", "claimed-win": "Ron", "pung": "Pon", "riichi": "Riichi"}

        _check_copies(settings.copies)
        self.tiles = monster_tiles(settings.copies)
        self._wall = tuple(tile for tile in MONSTER_TILES for _ in range(settings.copies[tile]))
        self.scorer = Scorer(settings, self.tiles, self.compile)
        self.hand_names = {
            "ordinary": settings.ordinary["ordinary"].name,
            **{
                key: yaku.name
                for key, yaku in settings.yaku.items()
                if yaku.on and key not in self.scorer.ruled_out
            },
        }

    def wall_tiles(self, goulash: bool = False) -> tuple[Tile, ...]:
        return self._wall

    def search(
        self, melds: tuple[Meld, ...], wind: Tile, round_wind: Tile, goulash: bool
    ) -> Search:
        return self.scorer.search(melds)

    def open_deal(self, deal: DealInPlay) -> None:
        deal.deal_out()
        deal.dora = deal.wall.pop(0)
        deal.announce(Event("dora", None, (deal.dora,)))
        deal.draw(deal.dealer)

    def score_win(
        self, deal: DealInPlay, seat: int, tile: Tile | None, source: Source
    ) -> Score | None:
        player, self_drawn = deal.players[seat], source == "wall"
        if tile is None or (player.might_win is not None and tile not in player.might_win):
            return None
        riichi = player.riichi
        win = Win(tile, self_drawn, not deal.wall_left, dora=deal.dora)
        if riichi:
            ippatsu = player.discarded == riichi.discarded
            win = win._replace(riichi=True, w_riichi=riichi.double, ippatsu=ippatsu)
        return self.scorer.score(player.hand() if self_drawn else player.hand(tile), win)

    def settle_win(
        self, deal: DealInPlay, seat: int, giver: int | None, score: Score
    ) -> tuple[tuple[Score, ...], tuple[Transfer, ...]]:
        scores = tuple(
            score if other == seat else self._loser(player.hand())
            for other, player in enumerate(deal.players)
        )
        return scores, self.scorer.pay(deal.dealer, seat, giver, tai_of(score))

    def next_standing(
        self, standing: Standing, ending: Ending, seat: int | None, length: int = 0
    ) -> Standing:
        dealer, passes = standing.dealer, standing.passes + 1
        if dealer is None or ending == "drawn" or seat == dealer:
            return standing
        return Standing((dealer + 1) % 4 if passes % 4 else None, passes)

    def read_hand(self, text: str, goulash: bool = False) -> Hand:
        if goulash:
            raise HandError(f"{self.name} has no Goulash.")
        return read_hand(text, self.tiles)

    def judge(self, request: Mapping[str, object]) -> Verdict:
        asked = build(ScoreRequest, request)
        hand = self.read_hand(asked.hand)
        tile = self.winning_tile(hand, asked.win)
        asked.check(hand)
        dora = None if asked.dora is None else read_tile(asked.dora, self.tiles)
        every = [*hand.held, *(face for meld in hand.melds for face in meld.tiles)]
        if dora and not self.tiles.copies[dora]:
            raise HandError(f"These rules have no {tile_name(dora)} to be dora.")
        if dora and every.count(dora) == self.tiles.copies[dora]:
            raise HandError(f"The hand holds every {tile_name(dora)}, so none is left to be dora.")
        if tile is None:
            return Verdict(hand, None, self._loser(hand))
        flags = (asked.last, asked.riichi, asked.w_riichi, asked.ippatsu)
        if score := self.scorer.score(hand, Win(tile, asked.from_ == "wall", *flags, dora)):
            return Verdict(hand, True, score)
        distance, nearest = self.scorer.search(hand.melds).nearest(self.tiles.counts(hand.held))
        short = f", and this is {tiles_short(distance)}" if nearest else ""
        return Verdict(hand, False, None, f"A winning hand is three sets of three alike{short}.")

    def so_far(self, request: Mapping[str, object]) -> Verdict:
        asked = build(ScoreRequest, request)
        hand = self.read_hand(asked.hand)
        return Verdict(hand, None, Score(0, self.scorer.of_sets(hand, asked.dora)))

    def score_fields(self, verdict: Verdict, score: Score) -> dict[str, Any]:
        if not verdict.wins:
            return {}
        yaku = {key: line.amount for key, line in zip(score.hands, score.lines, strict=False)}
        return {"tai": tai_of(score), "yaku": yaku}

    def settle(self, request: Mapping[str, object]) -> Sequence[Transfer]:
        asked = build(SettleRequest, request)
        check_seated(asked.players, (asked.winner, asked.discarder))
        if asked.discarder == asked.winner:
            raise SparrowError("The winner cannot be the discarder. Leave it out for a Tsumo.")
        discarder = WINDS.index(asked.discarder) if asked.discarder else None
        return self.scorer.pay(0, WINDS.index(asked.winner), discarder, asked.tai, asked.players)

    def score_choices(self, hand: Hand, went_out: bool) -> dict[str, tuple[Value, ...]]:
        dora = (None, *self.tiles.kinds)
        if not went_out:
            return {"dora": dora}
        return {
            "win": tuple(dict.fromkeys(hand.held)),
            "from": ("wall", "discard"),
            "last": YES_OR_NO,
            "dora": dora,
            **dict.fromkeys(("riichi", "w_riichi", "ippatsu"), YES_OR_NO),
        }

    def example_candidates(self, hand_id: str, rng: Random) -> Iterator[tuple[Faults, Example]]:
        return examples.candidates(self, self.settings, hand_id, rng)

    def overlaps(self, hand_id: str) -> Iterator[Overlap]:
        return checking.overlaps(self, self.settings, self.scorer, hand_id)

    def why_left_out(self, hand_id: str) -> str:
        if hand_id not in self.scorer.ruled_out:
            return ""
        name = self.settings.yaku[hand_id].name
        return f"{name} cannot be made with these tiles, so it is left out."

    def _loser(self, hand: Hand) -> Score:
        waits = self.scorer.search(hand.melds).waits(self.tiles.counts(hand.held))
        return Score(0, groups=(hand.held,), waits=waits)


def _check_copies(copies: Mapping[str, int]) -> None:
    for tile in copies:
        if tile not in MONSTER_TILES:
            raise SchemaError(("copies", tile), f"is no tile.{did_you_mean(tile, MONSTER_TILES)}")
    for tile in MONSTER_TILES:
        if tile not in copies:
            raise SchemaError(("copies", tile), "is missing.")
    total = sum(copies.values())
    if not _FEWEST_TILES <= total <= _MOST_TILES:
        wanted = f"from {_FEWEST_TILES} to {_MOST_TILES} tiles"
        raise SchemaError(("copies",), f"should come to {wanted}, not {total}.")
