"""Checking `advise` and the finder, on a rack taken from play."""

from collections import Counter

from sparrow.app import protocol
from sparrow.app.coach.answers import aim_view
from sparrow.app.scorer.finder import found
from sparrow.bots.advice import advice_for, advise, view_for
from sparrow.bots.coach import Appraisal
from sparrow.tiles.hand import write_tiles
from sparrow.tiles.kinds import BONUS
from tests.support.audit.advice import AdviceAudit
from tests.support.audit.cards import check_card
from tests.support.audit.truth import Truth


def check_answer(report, truth, cards, advice, pin=None, search=True):
    riichi = bool(advice) and advice.action.kind == "riichi"
    report.check("cards: each hand once", len({card.id for card in cards}) == len(cards), cards)
    for card in cards:
        check_card(report, truth, card, riichi, search)
    if advice:
        AdviceAudit(report, truth, advice, cards, pin, search).run()


def _rack(view):
    hand = str(view.hand)
    return {"hand": hand, "seat": view.wind, "round": view.round_wind, "goulash": view.goulash}


def check_advise(report, at_table, pin):
    view, rules = at_table.view, at_table.rules
    others = [meld for at, seat in enumerate(view.seats) if at != view.seat for meld in seat.melds]
    seen = [*view.pool, *(tile for meld in others for tile in meld.faces)]
    seen += [view.offer.tile] if view.offer else []
    request = _rack(view) | {"seen": write_tiles(seen), "wall": view.wall}
    request |= {key: value for key, value in (("dora", view.dora), ("aim", pin)) if value}
    report.where += f", advise {request}"
    imagined, cards, advice = advice_for(rules, request)
    truth, answer = Truth(imagined, at_table.unseen), advise(rules, request)
    check_answer(report, truth, cards, advice, pin)
    for aim, card in zip(answer["aims"], cards, strict=True):
        said = aim["id"], aim["missing"], aim["value"], aim["needed"], aim["possible"]
        shown = card.id, card.distance, card.value, card.needed, card.possible
        report.same("advise: as its cards", said, shown)
        reachable = answer["reachable"].get(card.id)
        if not truth.monster and card.id in truth.forms and reachable != 0:
            missing = None if card.obstacle in ("sets", "tiles") else aim["missing"]
            report.same("advise: missing is reachable", missing, reachable, card)
    if truth.monster:
        least = [truth.distance(truth.now, key) for key in truth.hands()]
        least = min((each for each in least if each is not None), default=None)
        report.same("advise: reachable", answer["reachable"].get("ordinary"), least)


def check_finder(report, view):
    rules, request = view.rules, _rack(view)
    report.where += f", finder {request}"
    answer = found(rules, protocol.AskFinder(rules=rules.game, **request))
    own = [*view.hand.held, *(tile for meld in view.hand.melds for tile in meld.faces), *BONUS]
    unseen = Counter(rules.wall_tiles(view.goulash)) - Counter(own)
    imagined = view_for(rules, request)
    appraisal = Appraisal(imagined, imagined=True)
    cards = [appraisal.card(aim.id) for aim in answer.aims]
    advice = appraisal.advice if imagined.options else None
    check_answer(report, Truth(imagined, unseen), cards, advice)
    report.same("finder: as its cards", answer.aims, list(map(aim_view, cards)))
    distances = [card.distance for card in cards]
    report.same("finder: nearest first", distances, sorted(distances))
    best = answer.best in [card.id for card in cards if card.possible]
    report.check("finder: a best hand, or why not", best if answer.best else answer.note, answer)
    if advice:
        told = advice.reasons.lower().endswith(answer.reasons.lower())
        report.check("finder: as its advice", told, answer.reasons, advice.reasons)
