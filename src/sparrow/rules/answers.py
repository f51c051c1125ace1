"""The `score`, `advise` and `settle` requests, and their answers as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sparrow.engine.state import net_of
from sparrow.errors import HandError
from sparrow.patterns.discards import best_discards
from sparrow.rules.base import Rules, Wind
from sparrow.rules.schema import build
from sparrow.tiles.kinds import WINDS

Request = Mapping[str, object]
Answer = dict[str, Any]


@dataclass(frozen=True)
class _Advise:
    hand: str
    seat: Wind = "E"
    round: Wind = "E"
    goulash: bool = False


def score(rules: Rules, request: Request) -> Answer:
    verdict = rules.judge(request)
    answer: Answer = {"hand": str(verdict.hand)}
    if verdict.wins is not None:
        answer["wins"] = verdict.wins
    found = verdict.score
    if found is None:
        return answer | {"reason": verdict.reason}
    answer["score"] = found.value
    if found.title:
        answer["title"] = found.title
    answer["lines"] = [{**line._asdict(), "tiles": list(line.tiles)} for line in found.lines]
    if verdict.wins is None:
        answer["waits"] = list(found.waits)
    return answer | rules.score_fields(verdict, found)


def advise(rules: Rules, request: Request) -> Answer:
    asked = build(_Advise, request)
    hand = rules.read_hand(asked.hand, asked.goulash)
    size = rules.hand_size
    if hand.size not in (size, size + 1):
        raise HandError(
            f"A hand has {size} tiles, or {size + 1} after drawing, but this has {hand.size}."
        )
    tiles = rules.tiles
    search = rules.search(hand.melds, asked.seat, asked.round, asked.goulash)
    counts = tiles.counts(hand.held)
    missing = sorted(search.missing(counts).items(), key=lambda item: item[1])
    answer: Answer = {"hand": str(hand), "missing": {target.id: n for target, n in missing}}
    if hand.size > size and missing and missing[0][1]:
        shown = tiles.counts(tile for meld in hand.melds for tile in meld.faces)
        unseen = rules.wall_counts(asked.goulash) - counts - shown
        best = best_discards(search, hand.held, unseen)[0]
        answer |= {"discard": best.tile, "useful": list(tiles.kinds_in(best.wanted))}
    return answer


def settle(rules: Rules, request: Request) -> Answer:
    payments = rules.settle(request)
    return {
        "net": dict(zip(WINDS, net_of(payments), strict=True)),
        "payments": [
            {"from": WINDS[p.payer], "to": WINDS[p.payee], "amount": p.amount, "for": p.reason}
            | ({"working": p.working} if p.working else {})
            for p in payments
        ],
    }
