"""Checking a card: its layout, its distance, its value and any crossing out."""

from collections import Counter

from sparrow.engine.actions import WIN
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import in_order


def check_card(report, truth, card, riichi, search=True):
    """`riichi` is whether that is advised. Without `search`, a nearer layout is not looked for."""
    report.check("card: chance", 0 <= card.chance <= card.possible, card)
    if card.obstacle in ("sets", "tiles"):
        report.same("card: crossed out, no layout", None, truth.least(card.id), card)
        if card.obstacle == "sets":
            report.check("card: crossed out by sets", not truth.fits_sets(truth.now, card.id), card)
        else:
            lacking = Counter(s.tile for group in card.groups for s in group if not s.held_as)
            report.check("card: shows what has gone", lacking - truth.unseen, card)
        return
    if not card.distance:
        _check_won(report, truth, card)
        return
    finished = filled_in(report, truth, card)
    if search:
        report.same("card: distance", card.distance, truth.least(card.id, card.distance), card)
    late = "riichi" if truth.locked and card.distance > 1 else "turns"
    obstacle = late if card.distance > truth.most_gains() else None
    report.same("card: crossed out by turns or Riichi", card.obstacle, obstacle, card)
    if finished and report.check("card: is that hand", truth.is_hand(finished, card.id), card):
        _check_value(report, truth, card, finished, truth.locked or (riichi and card.distance == 1))


def filled_in(report, truth, card):
    """The card's finished hand, if it can be made from the held, offered and unseen tiles."""
    groups, starts = list(card.groups), [truth.now]
    if any(slot.offered for slot in groups[0]):
        laid = groups.pop(0)
        faces = in_order(slot.held_as for slot in laid)
        starts = [claim for claim in truth.claims if claim[1][-1].faces == faces]
        marked = [slot.tile for slot in laid if slot.offered]
        if not report.check("card: claim", starts and marked == [truth.view.offer.tile], card):
            return None
    (held, melds), slots = starts[0], [slot for group in groups for slot in group]
    used = Counter(slot.held_as for slot in slots if slot.held_as)
    needed = Counter(slot.tile for slot in slots if not slot.held_as)
    can = not used - Counter(held) and not needed - truth.unseen
    can &= all(slot.held_as in (None, slot.tile, "J") and not slot.offered for slot in slots)
    report.same("card: unseen counts", card.needed, {t: truth.unseen[t] for t in needed}, card)
    if not report.check("card: can be made", can and needed.total() == card.distance, card):
        return None
    tiles, melds = [], list(melds)
    for group in groups:
        faces = in_order(slot.held_as or slot.tile for slot in group)
        if card.id != "four-kongs" or len(group) == 2:
            tiles += faces
        elif len(group) == 4:
            real = min((s.tile for s in group if s.tile != "J"), default=None)
            melds.append(Meld((real,) * 4, False, faces.count("J")))
        else:  # the fourth tile of a declared pung
            pungs = [m for m in melds if m.kind == "pung"]
            real = {other[0].tile for other in groups if len(other) == 1}
            (pung, *_) = [m for m in pungs if m.tiles[0] == group[0].tile] or [
                m for m in pungs if m.tiles[0] not in real
            ]
            melds[melds.index(pung)] = pung._replace(tiles=pung.tiles[:1] * 4)
    return tuple(tiles), tuple(melds)


def _check_won(report, truth, card):
    view = truth.view
    if not report.check("card: complete only with a win", WIN in view.options, card):
        return
    offered = [view.offer.tile] if view.offer else []
    slots = [slot for group in card.groups for slot in group]
    held = in_order([*view.hand.held, *offered])
    report.same("card: winning tiles", in_order(s.held_as or "J" for s in slots), held, card)
    report.same("card: winning offer", [s.tile for s in slots if s.offered], offered, card)
    score = truth.win.scores[view.seat] if truth.deal else view.win.score
    fits = card.id in score.hands or truth.is_hand((held, view.hand.melds), card.id)
    report.check("card: is that hand", fits, card)
    if truth.monster or card.id == score.best_hand:
        report.same("card: winning value", card.value, score.value, card)
    else:
        report.check("card: winning value", card.value <= score.value, card, score)


def _check_value(report, truth, card, finished, riichi):
    """Tiles that also make a better hand score that, so there the card's value is a floor."""
    held, melds = finished
    last = [tile for tile in card.needed if tile in held] or held[:1]
    if truth.monster:
        score = truth.score(finished, last[0], "discard", riichi)
        report.same("card: value about", (card.value, card.value_is), (score.value, "about"), card)
        return
    if card.value_is == "about":
        low = high = False
        for tile, source in ((t, s) for t in (*last, *held) for s in ("wall", "discard")):
            if score := truth.score(finished, tile, source):
                low |= score.value <= card.value or bool(score.title)
                high |= score.value >= card.value
            if low and high:
                break
        report.check("card: value about", low and high, card, low, high)
        return
    score = truth.score(finished, last[0], "wall")
    holds = score.value == card.value if score.best_hand == card.id else score.value >= card.value
    report.check(f"card: value {card.value_is}", holds, card, score)
    three = next((tile for tile in held if tile != "J" and held.count(tile) == 3), None)
    if three:
        opened = tuple(t for t in held if t != three), (*melds, Meld((three,) * 3))
        if card.value_is == "exact" and truth.is_hand(opened, card.id):
            score = truth.score(opened, opened[0][0], "wall")
            report.check("card: value with a claimed set", score.value >= card.value, card, score)
