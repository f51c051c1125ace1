"""The hand finder: which hands a rack is nearest to, and what to play."""

from sparrow.app import protocol
from sparrow.app.coach.answers import aim_view, move_view
from sparrow.bots import coach
from sparrow.bots.advice import view_for
from sparrow.bots.coach.words import NO_HAND, capital
from sparrow.errors import HandError, SparrowError
from sparrow.rules.base import Rules
from sparrow.rules.names import find_hand

NEAR_A_RACK = 6  # hands shown


def found(rules: Rules, asked: protocol.AskFinder) -> protocol.FinderAnswer:
    view = view_for(rules, asked.model_dump(exclude={"rules", "wanted", "among"}))
    appraisal = coach.Appraisal(view, imagined=True)
    aims, note = appraisal.nearest(NEAR_A_RACK), ""
    if asked.among is not None:
        aims = _nearest_among(appraisal, set(asked.among))
    if asked.wanted.strip():
        try:
            wanted = _wanted(appraisal, find_hand(rules, asked.wanted))
        except SparrowError as error:
            note = str(error)
        else:
            aims = [wanted, *(aim for aim in aims if aim.id != wanted.id)]
    if not appraisal.best:
        why = NO_HAND[appraisal.prospects.no_hand(appraisal.expert.now)]
        note = f"{note} {capital(why)}.".strip()
    move, reasons = None, ""
    if view.options:
        move, reasons = move_view(view, appraisal.advice.action), appraisal.advice.reasons
        reasons = capital(reasons.removeprefix(f"{capital(move.text)}: "))  # the page has the move
    return protocol.FinderAnswer(
        aims=[aim_view(aim) for aim in aims],
        best=appraisal.best,
        move=move,
        reasons=reasons,
        note=note,
    )


def _nearest_among(appraisal: coach.Appraisal, ids: set[str]) -> list[coach.Aim]:
    distances = appraisal.hands.distances(appraisal.expert.now)
    keys = sorted((key for key in distances if key in ids), key=distances.__getitem__)
    return sorted(map(appraisal.card, keys[:NEAR_A_RACK]), key=lambda aim: aim.distance)


def _wanted(appraisal: coach.Appraisal, hand_id: str) -> coach.Aim:
    """The nearest form of a hand or yaku that the player has asked for by name."""
    view = appraisal.view
    name = view.rules.hand_names[hand_id]
    if key := appraisal.hands.nearest_earning(appraisal.expert.now, hand_id):
        aim = appraisal.card(key)
        return aim if key == hand_id else aim._replace(name=f"{name}: {aim.name}")
    if view.goulash and not appraisal.hands.depends_on_play(hand_id):
        raise HandError(f"{name} is not played in a Goulash.")
    ruled_out = ", or the declared sets rule it out" if view.hand.melds else ""
    raise HandError(f"{name} depends on how the deal goes{ruled_out}.")
