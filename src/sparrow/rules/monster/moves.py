"""Pon and Riichi."""

from sparrow.engine.actions import Action, Event
from sparrow.engine.claims import winning_score
from sparrow.engine.ruleset import Call, DealInPlay, Move
from sparrow.engine.state import Claims, Riichi, Turn
from sparrow.tiles.kinds import in_order


class Pon(Call):
    kind = "pung"
    rank = 1

    def options(self, deal: DealInPlay, claims: Claims, seat: int) -> list[Action]:
        player = deal.players[seat]
        if player.riichi or player.held.count(claims.tile) < 2:
            return []
        # A set that would complete the hand is claimed by Ron.
        return [] if winning_score(deal, claims, seat) else [Action(self.kind, (claims.tile,) * 3)]


class DeclareRiichi(Move):
    """A discard that leaves a closed hand ready, and locks it."""

    kind = "riichi"

    def options(self, deal: DealInPlay, turn: Turn) -> list[Action]:
        player, tiles = deal.players[turn.seat], deal.rules.tiles
        if player.melds or not deal.wall_left:
            return []
        search = deal.search(turn.seat)
        counts = tiles.counts(player.held)
        if search.distance(counts) > 1:
            return []
        return [
            Action(self.kind, (tile,))
            for tile in in_order(set(player.held))
            if search.at(counts - tiles.unit[tile], 1)
        ]

    def play(self, deal: DealInPlay, turn: Turn, action: Action) -> None:
        player = deal.players[turn.seat]
        double = not player.discarded and not any(other.melds for other in deal.players)
        player.riichi = Riichi(len(player.discards), player.discarded + 1, double)
        deal.announce(Event(self.kind, turn.seat))
        deal.discard(turn.seat, action.tiles[0])
