"""The fields of Monster `score` and `settle` requests, and what makes one impossible."""

from dataclasses import dataclass
from typing import Annotated, Literal

from sparrow.errors import HandError
from sparrow.rules.base import Wind
from sparrow.rules.seats import Players
from sparrow.tiles.hand import Hand


@dataclass(frozen=True)
class ScoreRequest:
    hand: str
    win: str | None = None
    from_: Literal["wall", "discard"] = "wall"
    last: bool = False
    seat: Wind = "E"  # the winds change no score
    round: Wind = "E"
    riichi: bool = False
    w_riichi: bool = False
    ippatsu: bool = False
    dora: str | None = None

    def check(self, hand: Hand) -> None:
        if self.riichi and hand.melds:
            raise HandError("Riichi needs a closed hand, and this has a Pon.")
        if self.w_riichi and not self.riichi:
            raise HandError("W Riichi comes on top of Riichi, which was not declared.")
        if self.ippatsu and not self.riichi:
            raise HandError("Ippatsu follows Riichi, which was not declared.")


@dataclass(frozen=True)
class SettleRequest:
    tai: Annotated[int, range(100_001)]
    winner: Wind
    discarder: Wind | None = None
    players: Players = 4
