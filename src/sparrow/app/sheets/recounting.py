"""Counting a score's tiles again, when the deal is no longer as it was for their first count."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple, cast

from sparrow.app.games import adapter_of
from sparrow.app.protocol import SheetEntry, SheetStanding
from sparrow.errors import SparrowError
from sparrow.rules.base import Rules, Value
from sparrow.rules.questionnaire import Questionnaire, with_winning_set_held


class Recounted(NamedTuple):
    entry: SheetEntry  # with the scores that are paid
    notes: list[str]  # on each score that has changed
    stale: dict[int, str]  # by player, why a score could not be counted again


def recounted(
    rules: Rules, entry: SheetEntry, standing: SheetStanding, names: list[str]
) -> Recounted:
    """The stored entry is left as entered, so undoing a correction undoes its recounts."""
    marks, notes, stale = list(entry.marks), [], {}
    sheet = adapter_of(rules).sheet
    marked = all(seat.player < len(marks) for seat in standing.seats)
    for seat in standing.seats if entry.ending == "win" and marked else ():
        mark, won = marks[seat.player], seat.player == entry.player
        from_deal = sheet.recount_answers(entry, standing, seat)
        if mark.tiles is None or from_deal is None:
            continue
        answers: dict[str, Value] = {**mark.tiles.answers, **from_deal}
        counted = _counter(rules)(
            mark.tiles.hand, standing.goulash, won, frozenset(answers.items())
        )
        name = names[seat.player]
        if counted is None:
            stale[seat.player] = f"The tiles counted for {name} no longer fit this deal."
        elif sheet.recount_replaces(mark, seat):
            score, title = counted
            update = {"score": score, "title": title, "counted_for": seat.place}
            marks[seat.player] = mark.model_copy(update=update)
            if score != mark.score:
                notes.append(sheet.recount_note(entry, name, score, mark.score or 0))
    return Recounted(entry.model_copy(update={"marks": marks}), notes, stale)


@lru_cache(maxsize=16)
def _counter(rules: Rules) -> Callable[..., tuple[int, str | None] | None]:
    """Every view of a sheet counts its hands, so the counts are kept, for a few sets of rules."""
    return lru_cache(maxsize=1024)(partial(_count, rules))


def _count(
    rules: Rules, written: str, goulash: bool, won: bool, given: frozenset[tuple[str, Value]]
) -> tuple[int, str | None] | None:
    answers = dict(given)
    try:
        hand = rules.read_hand(written, goulash)
        made = with_winning_set_held(hand, answers)
        questionnaire = Questionnaire(rules, made or hand, goulash, won, False if made else None)
        verdict = questionnaire.recount({k: v for k, v in answers.items() if k != "made"})
    except SparrowError:
        return None
    if verdict is None or verdict.score is None or not questionnaire.finished:
        return None
    points = rules.score_fields(verdict, verdict.score).get("tai", verdict.score.value)
    return cast(int, points), verdict.score.title
