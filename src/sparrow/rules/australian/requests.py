"""The fields of Australian `score` and `settle` requests, and what makes one impossible."""

from dataclasses import dataclass, field
from typing import Annotated

from sparrow.engine.state import SELF_DRAWN, Source
from sparrow.errors import HandError
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.base import Wind
from sparrow.rules.seats import Players
from sparrow.rules.settings import Amount
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import JOKER, Tile


@dataclass(frozen=True)
class ScoreRequest:
    hand: str
    win: str | None = None
    from_: Source = "wall"
    last: bool = False
    seat: Wind = "E"
    round: Wind = "E"
    first_discard_set: bool = False
    goulash: bool = False

    @property
    def place(self) -> Place:
        return Place(self.seat, self.round, self.goulash, self.first_discard_set)

    def check(self, hand: Hand, tile: Tile | None) -> None:
        if self.first_discard_set:
            if self.seat == "E":
                raise HandError("East cannot have claimed East's own first discard.")
            if not any(meld.claimed and meld.kind != "chow" for meld in hand.melds):
                raise HandError("No claimed pung or kong could have taken East's first discard.")
        if tile is None:
            return
        source = self.from_
        if tile == JOKER and source not in SELF_DRAWN:
            raise HandError("A joker cannot be claimed or robbed, so it must be self-drawn.")
        if source == "dealt" and self.seat != "E":
            raise HandError("Only East can go out on the hand as dealt.")
        if source == "first-discard" and self.seat == "E":
            raise HandError("East cannot go out on East's own first discard.")
        if source in ("dealt", "first-discard") and not hand.concealed:
            raise HandError("No set can have been claimed so early in the deal.")
        if source == "first-discard" and hand.melds:
            raise HandError("Only East can have declared a kong before East's first discard.")
        if self.last and source in ("dealt", "first-discard"):
            raise HandError("The wall cannot be empty so early in the deal.")
        if source == "robbed":
            if self.last:
                raise HandError("No kong can be made, or robbed, once the wall is empty.")
            copies = hand.held.count(tile) + sum(meld.faces.count(tile) for meld in hand.melds)
            if copies > (3 if self.goulash else 1):
                raise HandError("The robbed pung holds the other copies of the winning tile.")


@dataclass(frozen=True)
class SettleRequest:
    scores: dict[Wind, Amount] | None = None
    winner: Wind | None = None
    faulty_claims: dict[Wind, Annotated[int, range(1000)]] = field(default_factory=dict)
    stake: Annotated[int, range(10**9 + 1)] = 0  # it grows with each drawn Goulash
    faulty_out: Wind | None = None
    players: Players = 4
