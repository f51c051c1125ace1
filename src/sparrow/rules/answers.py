"""The `score` and `settle` requests, and their answers as plain data."""

from collections.abc import Mapping
from typing import Any

from sparrow.engine.state import net_of
from sparrow.rules.base import Rules
from sparrow.rules.seats import winds_in
from sparrow.tiles.kinds import WINDS

Request = Mapping[str, object]
Answer = dict[str, Any]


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


def settle(rules: Rules, request: Request) -> Answer:
    payments = rules.settle(request)
    return {
        "net": dict(zip(winds_in(request), net_of(payments), strict=False)),
        "payments": [
            {"from": WINDS[p.payer], "to": WINDS[p.payee], "amount": p.amount, "for": p.reason}
            | ({"working": p.working} if p.working else {})
            for p in payments
        ],
    }
