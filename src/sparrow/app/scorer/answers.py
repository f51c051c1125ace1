"""The scorer's answers, as the browser is given them."""

from typing import cast

from sparrow.app import protocol
from sparrow.app.coach.answers import aim_view
from sparrow.app.scorer.finder import NEAR_A_RACK
from sparrow.app.scorer.kit import pieces_of
from sparrow.app.views.meanings import of_scores
from sparrow.bots import coach
from sparrow.bots.advice import view_for
from sparrow.engine.state import Score
from sparrow.errors import HandError
from sparrow.rules.base import Rules, Value
from sparrow.rules.questionnaire import Questionnaire, with_winning_set_held
from sparrow.tiles.kinds import WIND_NAMES, tile_name

_NEAR_A_MISS = 3  # hands shown

# In the order of asking.
_QUESTIONS = {
    "win": "Which tile won?",
    "from": "Where did it come from?",
    "seat": "The player's own wind",
    "round": "The wind of the round",
    "dora": "Which tile was the dora?",
    "riichi": "Riichi was declared",
    "w_riichi": "W Riichi: on the first discard, before any Pon",
    "ippatsu": "Ippatsu: won before discarding again",
    "last": "The wall was empty",
    "first_discard_set": "A claimed set took East's first discard",
}
_SOURCES = {
    "wall": "The wall",
    "discard": "A discard",
    "supplement": "A supplement",
    "robbed": "Robbing a kong",
    "dealt": "East's hand as dealt",
    "first-discard": "East's first discard",
}


def read(rules: Rules, asked: protocol.AskHand) -> list[protocol.TileGroup]:
    hand, most = rules.read_hand(asked.hand, asked.goulash), rules.hand_size + 1
    if hand.size > most:
        kongs = " Put a kong in brackets: [5555p] or (5555p)." if rules.has_kongs else ""
        raise HandError(f"That is {hand.size} tiles, and a hand has at most {most}.{kongs}")
    return pieces_of(hand)


def scoring(rules: Rules, asked: protocol.AskScore) -> protocol.Scoring:
    hand = rules.read_hand(asked.hand, asked.goulash)
    whole = hand.size > rules.hand_size and not asked.self_drawn
    made = with_winning_set_held(hand, asked.answers) if whole else None
    hand = made or hand
    self_drawn = False if made else asked.self_drawn
    questionnaire = Questionnaire(rules, hand, asked.goulash, asked.winner, self_drawn)
    verdict, answers, questions = questionnaire.score(asked.answers)
    if made:  # These stay in sight, so that the choice can be seen and taken back.
        questions.setdefault("win", [answers["win"]])
        questions.setdefault("from", [answers["from"]])
    stood = {field: given for field, given in asked.answers.items() if answers.get(field) == given}
    if "seat" in questions and answers["seat"] == "E":
        # East is only assumed, but it shows as chosen, and East cannot claim its own discard.
        questions.pop("first_discard_set", None)
        if "from" in questions:
            questions["from"] = [way for way in questions["from"] if way != "first-discard"]
            if len(questions["from"]) < 2 and not made:
                del questions["from"]
    score = verdict.score or Score(0)
    nearest = []
    if verdict.wins is False:
        winds = {key: answers[key] for key in ("seat", "round") if key in answers}
        view = view_for(rules, {"hand": str(hand), "goulash": asked.goulash, **winds})
        nearest = [aim for aim in coach.Appraisal(view).nearest(NEAR_A_RACK) if aim.distance]
    return protocol.Scoring(
        hand=str(hand),
        state=("winner" if verdict.wins else "no-win")
        if questionnaire.went_out
        else ("loser" if questionnaire.finished else "unfinished"),
        score=score.value,
        tai=cast(int | None, rules.score_fields(verdict, score).get("tai")),
        title=score.title,
        lines=[protocol.ScoreLine.model_validate(line._asdict()) for line in score.lines],
        meanings=of_scores(rules, [score]),
        waits=list(score.waits),
        reason=verdict.reason,
        nearest=[aim_view(aim) for aim in nearest[:_NEAR_A_MISS]],
        answers=stood | ({"made": asked.answers["made"]} if made else {}),
        questions=[
            _question(field, questions[field], answers[field])
            for field in _QUESTIONS
            if field in questions
        ],
    )


def _question(field: str, values: list[Value], answer: Value) -> protocol.Question:
    def label(value: str) -> str:
        if field in ("win", "dora"):
            return tile_name(value) if value else "Another tile"
        return (_SOURCES if field == "from" else WIND_NAMES)[value]

    named = [value or "" for value in values if not isinstance(value, bool)]
    return protocol.Question(
        field=field,
        text=_QUESTIONS[field],
        choices=[protocol.Choice(value=value, label=label(value)) for value in named],
        answer="" if answer is None else answer,
    )
