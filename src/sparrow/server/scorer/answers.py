"""The scorer's and the hand finder's answers, as the browser is given them."""

from typing import cast

from sparrow.bots import coach
from sparrow.bots.advice import view_for
from sparrow.bots.finder import aim_at
from sparrow.engine.state import Score
from sparrow.errors import HandError, SparrowError
from sparrow.rules.base import Rules
from sparrow.rules.enquiry import Enquiry, Value
from sparrow.rules.names import find_hand
from sparrow.server import protocol
from sparrow.server.coach.answers import shown_aim, shown_move
from sparrow.server.scorer.kit import pieces_of
from sparrow.tiles.kinds import WIND_NAMES, tile_name

_NEAR_A_MISS, _NEAR_A_RACK = 3, 6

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


def read(rules: Rules, asked: protocol.AskHand) -> list[protocol.Piece]:
    hand, most = rules.read_hand(asked.hand, asked.goulash), rules.hand_size + 1
    if hand.size > most:
        kongs = " Put a kong in brackets: [5555p] or (5555p)." if rules.tiles.numbered else ""
        raise HandError(f"That is {hand.size} tiles, and a hand has at most {most}.{kongs}")
    return pieces_of(hand)


def scoring(rules: Rules, asked: protocol.AskScore) -> protocol.Scoring:
    hand = rules.read_hand(asked.hand, asked.goulash)
    enquiry = Enquiry(rules, hand, asked.goulash, asked.winner, asked.self_drawn)
    verdict, answers, questions = enquiry.score(asked.answers)
    if "seat" in questions and answers["seat"] == "E":
        # East is only assumed, but it shows as chosen, and East cannot claim its own discard.
        questions.pop("first_discard_set", None)
        if "from" in questions:
            questions["from"] = [way for way in questions["from"] if way != "first-discard"]
            if len(questions["from"]) < 2:
                del questions["from"]
    score = verdict.score or Score(0)
    nearest = []
    if verdict.wins is False:
        winds = {key: answers[key] for key in ("seat", "round") if key in answers}
        view = view_for(rules, {"hand": str(hand), "goulash": asked.goulash, **winds})
        nearest = [aim for aim in coach.nearest(view, _NEAR_A_RACK) if aim.distance]
    return protocol.Scoring(
        hand=str(hand),
        state=("winner" if verdict.wins else "no-win")
        if enquiry.went_out
        else ("loser" if enquiry.finished else "unfinished"),
        score=score.value,
        tai=cast(int | None, rules.score_fields(verdict, score).get("tai")),
        title=score.title,
        lines=[protocol.ScoreLine.model_validate(line._asdict()) for line in score.lines],
        waits=list(score.waits),
        reason=verdict.reason,
        nearest=[shown_aim(aim) for aim in nearest[:_NEAR_A_MISS]],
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


def found(rules: Rules, asked: protocol.AskFinder) -> protocol.Found:
    view = view_for(rules, asked.model_dump(exclude={"rules", "wanted"}))
    aims, note = coach.nearest(view, _NEAR_A_RACK), ""
    if asked.wanted.strip():
        try:
            key = find_hand(rules, asked.wanted)
        except SparrowError as error:
            note = str(error)
        else:
            if wanted := aim_at(view, key):
                aims = [wanted, *(aim for aim in aims if aim.id != wanted.id)]
            else:
                ruled_out = ", or the declared sets rule it out" if view.hand.melds else ""
                note = f"{rules.hand_names[key]} depends on how the deal goes{ruled_out}."
    suggestion = coach.suggest(view) if view.options else None
    move = shown_move(view, suggestion.action) if suggestion else None
    reasons = suggestion.reasons if suggestion else ""
    opening, colon, rest = reasons.partition(": ")
    if move and colon and opening.lower() == move.text.lower():  # the page has said that already
        reasons = rest[:1].upper() + rest[1:]
    return protocol.Found(
        aims=[shown_aim(aim) for aim in aims],
        best=next((aim.id for aim in coach.aims(view)), None),
        move=move,
        reasons=reasons,
        note=note,
    )
