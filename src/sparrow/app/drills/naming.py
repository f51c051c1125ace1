"""Name this hand."""

from functools import lru_cache
from random import Random

from sparrow.app.drills.positions import Position
from sparrow.app.protocol import DrillChoice, DrillKey, DrillQuestion
from sparrow.engine.state import Score
from sparrow.rulebook.book import rulebook_of
from sparrow.rulebook.english import capital
from sparrow.rulebook.parts import Entry
from sparrow.rules.base import Rules, tiles_short

_WRONG = 3
_NO_WIN = "Not a winning hand"


@lru_cache(maxsize=16)
def winnable(rules: Rules) -> dict[str, Entry]:
    """The rulebook's hands and yaku that can be won, by id."""
    sections = rulebook_of(rules).sections
    return {entry.id: entry for part in sections for entry in part.entries if entry.example}


def question(key: DrillKey, position: Position, rng: Random) -> DrillQuestion | None:
    rules, score = position.rules, position.score()
    entry = winnable(rules).get(key.hand)
    if not score or not entry or key.hand not in (score.best_hand, *score.hands):
        return None
    wrong = _other_hands(position, score, key.hand, rng)
    # With few hands to choose among, the question is also whether the tiles win at all.
    if len(wrong) < _WRONG:
        if rng.random() < 1 / 3:
            return _spoilt(key, position, entry, rng)
        wrong.append(_choice(_NO_WIN, False, "These tiles do win."))
    choices = [_choice(entry.name, True, entry.words), *wrong]
    rng.shuffle(choices)
    answer = f"It counts as {entry.name}."
    if score.best_hand != key.hand:
        answer += f" It also counts as {rules.hand_names[score.best_hand]}."
    return _asked(key, position, choices, answer)


def _other_hands(position: Position, score: Score, own: str, rng: Random) -> list[DrillChoice]:
    """Hands that the tiles do not fit, however the last one came. The nearest are likeliest."""
    entries = winnable(position.rules)
    missing = {t.id: n for t, n in position.search().missing(position.counts()).items()}
    others = [key for key in entries if key not in score.hands and missing.get(key) != 0]
    # What the search does not know is a yaku or a way of going out, or the sets rule it out.
    unknown = 99 if own in missing else 0
    others.sort(key=lambda key: missing.get(key, unknown) + 3 * rng.random())

    def reason(key: str) -> str:
        if key in missing:
            return f"{entries[key].words} This hand is {tiles_short(missing[key])} of that."
        declared = ", with its declared sets," if position.hand.melds else ""
        return f"{entries[key].words} This hand{declared} does not qualify."

    # House rules may give two hands one name.
    fitting = {entries[key].name for key in entries if key not in others}
    named = list({entries[k].name: k for k in others if entries[k].name not in fitting}.values())
    return [_choice(entries[key].name, False, reason(key)) for key in named[:_WRONG]]


def _spoilt(key: DrillKey, position: Position, entry: Entry, rng: Random) -> DrillQuestion | None:
    tile = next(iter(position.tempting(rng)), None)
    if tile is None:
        return None
    position = position.swapped([str(position.fields["win"])], [tile]).but(win=tile)
    verdict = position.verdict()
    if not verdict or verdict.wins or position.fields.get("riichi"):
        return None
    choices = [
        _choice(entry.name, False, f"{entry.words} This hand does not qualify."),
        _choice(_NO_WIN, True, capital(verdict.reason)),
    ]
    rng.shuffle(choices)
    return _asked(key, position, choices, "It is not a winning hand.")


def _choice(label: str, right: bool, reason: str) -> DrillChoice:
    return DrillChoice(label=label, tile=None, right=right, reason=reason)


def _asked(
    key: DrillKey, position: Position, choices: list[DrillChoice], answer: str
) -> DrillQuestion:
    return DrillQuestion(
        key=key,
        text="Which of these does it count as?",
        groups=position.groups(),
        facts=position.facts(),
        choices=choices,
        needs_all=False,
        answer=answer,
    )
