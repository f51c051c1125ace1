"""Scoring a hand as it is entered, and finding by rescoring which questions matter to it."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple, TypeAlias

from sparrow.engine.state import SELF_DRAWN
from sparrow.errors import HandError
from sparrow.rules.base import Rules, Value, Verdict
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import WINDS, in_order

Answers: TypeAlias = Mapping[str, Value]  # by the field of a `score` request

# Each rare way for the winning tile to come, and the usual way that it is a case of.
_RARE = {"supplement": "wall", "dealt": "wall", "robbed": "discard", "first-discard": "discard"}


class Scored(NamedTuple):
    verdict: Verdict
    answers: Answers  # as scored: the unanswered are assumed, and the impossible dropped
    questions: dict[str, list[Value]]  # those that matter, each with its choices


def with_winning_set_held(hand: Hand, answers: Answers) -> Hand | None:
    """The hand as it is scored, if the answer `made` names a claimed set that `win` completed.

    None if it names no such set.
    """
    made = sorted(str(answers.get("made", "")).split())
    for at, meld in enumerate(hand.melds):
        if meld.kind != "kong" and sorted(meld.faces) == made and answers.get("win") in made:
            return _taken_in(hand, at)
    return None


def _taken_in(hand: Hand, at: int) -> Hand:
    others = hand.melds[:at] + hand.melds[at + 1 :]
    return Hand(in_order(hand.held + hand.melds[at].faces), others, hand.flowers)


class Questionnaire:
    """One hand, scored under whatever answers might be given."""

    def __init__(
        self,
        rules: Rules,
        hand: Hand,
        goulash: bool = False,
        winner: bool | None = None,
        self_drawn: bool | None = None,
    ) -> None:
        """If `winner` is not known, the number of tiles tells."""
        most = rules.hand_size + (winner is not False)
        if hand.size > most:
            raise HandError(f"That is {hand.size} tiles, and this hand can have only {most}.")
        self._rules, self._hand = rules, hand
        self.went_out = hand.size > rules.hand_size
        self.finished = self.went_out or (hand.size == rules.hand_size and not winner)
        self._request = {"hand": str(hand)} | ({"goulash": True} if goulash else {})
        self._choices = self._every_choice(self_drawn)
        self._verdicts: dict[frozenset[tuple[str, Value]], Verdict | None] = {}

    def score(self, given: Answers) -> Scored:
        given = {k: v for k, v in given.items() if v and v in self._choices.get(k, ())}
        answers = self._possible(given)
        verdict = self._verdict(answers) or self._judge(answers)
        contexts = list(self._contexts(answers, given))
        questions = {}
        for field, every in self._choices.items():
            choices = [v for v in every if self._possible({**given, field: v})[field] == v]
            if self._matters(field, choices, given, contexts):
                questions[field] = [v for v in choices if self._distinct(field, v, answers)]
        if "win" not in questions and self._claim_may_have_won(answers):
            questions["win"] = list(self._choices["win"])
        return Scored(verdict, answers, questions)

    def recount(self, given: Answers) -> Verdict | None:
        """None if an answer is impossible, or the winning tile matters and is not given."""
        given = {field: value for field, value in given.items() if value}
        if any(value not in self._choices.get(field, ()) for field, value in given.items()):
            return None
        answers = self._possible(given)
        if any(answers[field] != value for field, value in given.items()):
            return None
        unmarked = () if "win" in given else self._choices.get("win", ())
        if len({self._outcome({**answers, "win": tile}) for tile in unmarked} - {None}) > 1:
            return None
        return self._verdict(answers)

    def _every_choice(self, self_drawn: bool | None) -> dict[str, tuple[Value, ...]]:
        choices = self._rules.score_choices(self._hand, self.went_out)
        if "from" in choices and self_drawn is not None:
            choices["from"] = tuple(w for w in choices["from"] if (w in SELF_DRAWN) == self_drawn)
        return choices

    def _possible(self, given: Answers) -> Answers:
        answers: Answers = {field: every[0] for field, every in self._choices.items()}
        for field in filter(given.__contains__, self._choices):
            tried = {**answers, field: given[field]}
            # An answer may need a seat or a winning tile other than the one assumed.
            others = (
                {**tried, other: value}
                for other in ("seat", "win")
                if other not in given
                for value in self._choices.get(other, ())
            )
            answers = (
                tried if self._verdict(tried) else next(filter(self._verdict, others), answers)
            )
        return answers

    def _contexts(self, answers: Answers, given: Answers) -> Iterator[Answers]:
        """What is unanswered may yet change. At the limit, one change can hide another."""
        yield answers
        unanswered = {k: every for k, every in self._choices.items() if k not in given}
        for field, every in unanswered.items():
            yield from ({**answers, field: value} for value in every if value != answers[field])
        if "seat" in unanswered and "round" in unanswered:
            yield from ({**answers, "seat": a, "round": b} for a, b in product(WINDS, WINDS))

    def _matters(
        self, field: str, choices: list[Value], given: Answers, contexts: list[Answers]
    ) -> bool:
        if len(choices) < 2:
            return False
        rows: list[list[Answers]] = [[self._possible({**given, field: v}) for v in choices]]
        rows += [[{**context, field: value} for value in choices] for context in contexts]
        return any(len(set(map(self._outcome, row)) - {None}) > 1 for row in rows)

    def _distinct(self, field: str, value: Value, answers: Answers) -> bool:
        """Whether a choice is worth offering beside the usual one."""
        if value in (answers[field], None) or not (field == "dora" or value in _RARE):
            return True
        usual = {**answers, field: _RARE.get(str(value))}
        return self._outcome({**answers, field: value}) != self._outcome(usual)

    def _claim_may_have_won(self, answers: Answers) -> bool:
        """Whether it matters if a set marked as claimed was really made by the winning tile."""
        hand = self._hand
        if "discard" not in self._choices.get("from", ()):
            return False
        claimed = {**answers, "from": "discard"}
        for at, meld in enumerate(hand.melds):
            whole = str(_taken_in(hand, at))
            for tile in set(meld.tiles) if meld.kind != "kong" else ():
                outcome = self._outcome({**claimed, "hand": whole, "win": tile})
                if outcome not in (None, self._outcome(claimed)):
                    return True
        return False

    def _outcome(self, answers: Answers) -> tuple[object, ...] | None:
        """All that payment depends on, or None if the answers are impossible."""
        verdict = self._verdict(answers)
        if verdict is None:
            return None
        if verdict.score is None:
            return ()
        tai = sum(line.amount for line in verdict.score.lines if line.unit == "tai")
        return verdict.score.value, tai

    def _verdict(self, answers: Answers) -> Verdict | None:
        key = frozenset(answers.items())
        if key not in self._verdicts:
            try:
                self._verdicts[key] = self._judge(answers)
            except HandError:
                self._verdicts[key] = None
        return self._verdicts[key]

    def _judge(self, answers: Answers) -> Verdict:
        request = {**self._request, **{k: v for k, v in answers.items() if v}}
        return self._rules.judge(request) if self.finished else self._rules.so_far(request)
