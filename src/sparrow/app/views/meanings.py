"""The explanations that travel with a result, a score or a Goulash.

The glossary is imported when first needed, since a table can open without it.
"""

from collections.abc import Iterable, Mapping
from typing import cast

from sparrow.app import protocol
from sparrow.app.table_log.state import TableState
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Result, Score
from sparrow.engine.view import View
from sparrow.rules.base import Rules

# What a page says in its own words, and a text that finds the terms for it in either game.
_ALWAYS = {"#score": "score", "#waits": "waits"}
_ENDINGS = {"drawn": "drawn deal", "faulty-out": "faulty out"}


def of_result(
    rules: RuleSet, result: Result, notes: Iterable[str], goulash_next: bool
) -> protocol.Meanings:
    texts = {text: text for text in (*notes, *(p.explained for p in result.payments)) if text}
    call = rules.word("win", result.giver is not None)
    how = ", self-drawn" if result.giver is None else ""
    texts["#ending"] = _ENDINGS.get(result.ending, f"going out: {call}{how}")
    if goulash_next:
        texts["#next"] = "Goulash"
    return of_scores(cast(Rules, rules), result.scores, texts)


def of_scores(
    rules: Rules, scores: Iterable[Score], texts: Mapping[str, str] | None = None
) -> protocol.Meanings:
    from sparrow.rulebook.glossary import glossary_of

    glossary = glossary_of(rules)
    of_line, used_in = glossary.of_line, glossary.used_in
    about = {key: used_in(text) for key, text in {**_ALWAYS, **(texts or {})}.items()}
    for score in scores:
        units: dict[str, str] = {score.title: "title"} if score.title else {}
        units |= {line.label: line.unit for line in score.lines}
        for label, unit in units.items():
            about[label] = (*about.get(label, ()), *of_line(label, unit))
    terms = list(dict.fromkeys(term for found in about.values() for term in found))
    shown = []
    for term in terms:  # It grows, until every word that a meaning uses has its own.
        used = [each for each in used_in(term.meaning) if each.name != term.name]
        terms += [each for each in used if each not in terms]
        see = list(map(terms.index, used))
        shown.append(protocol.Term(name=term.name, meaning=term.meaning, see=see))
    places = {key: list(dict.fromkeys(map(terms.index, found))) for key, found in about.items()}
    return protocol.Meanings(terms=shown, of=places)


def about_goulash(state: TableState, view: View) -> list[str]:
    if not view.goulash or view.result:
        return []
    from sparrow.rulebook.glossary import glossary_of
    from sparrow.rulebook.parts import Cause

    cause: Cause
    before = state.game.deals[-2] if len(state.game.deals) > 1 else None
    ending = before.result.ending if before and before.result else None
    if before is None:
        cause = "first" if view.rules.first_standing().goulash else "arranged"
    elif ending == "drawn":
        cause = "drawn-goulash" if before.goulash else "drawn"
    else:
        cause = "faulty-out" if ending == "faulty-out" and before.goulash else "last"
    names = {seat.wind: player.name for seat, player in zip(view.seats, state.players, strict=True)}
    wind = None if view.seat is None else view.seats[view.seat].wind
    return glossary_of(cast(Rules, view.rules)).of_goulash(cause, view.stake, wind, names)
