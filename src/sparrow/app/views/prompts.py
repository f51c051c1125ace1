"""The question put to a player, and the reading of the answer."""

from collections import Counter
from functools import lru_cache
from typing import Any, cast

from sparrow.app.protocol import Option, Prompt
from sparrow.app.table_log.entries import Acted, Confirmed
from sparrow.app.table_log.state import TableState
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action, read_stored
from sparrow.engine.view import View, hand_left
from sparrow.errors import IllegalActionError, quoted
from sparrow.tiles.kinds import JOKER

NEXT_DEAL = "next-deal"
_SETS = ("kong", "concealed-kong", "added-kong", "pung", "chow")
_ORDER = ("win", *_SETS, "swap", "riichi", "discard", "pass")
_LABELS = {"discard": "Discard", "pass": "Pass"}
_PLAIN = {str(action): action for action in (PASS, *DISCARDS.values())}


def prompt_for(state: TableState, view: View) -> Prompt | None:
    """None unless the table is waiting for this viewer."""
    if view.seat not in state.awaited:
        return None
    options, choose, choose_from = [], 0, []
    if view.result:
        options = [
            Option(action=NEXT_DEAL, kind="next-deal", label="Next deal", tiles=[], warning=None)
        ]
    elif view.phase == "exchange":
        choose = len(view.options[0].tiles)
        choose_from = [tile for tile in view.hand.held if tile != JOKER]
    else:
        options = [_option(view, shown, meant) for shown, meant in _offered(view).items()]
    return Prompt(id=state.moment, options=options, choose=choose, choose_from=choose_from)


def read_answer(state: TableState, seat: int, text: str) -> Acted | Confirmed:
    """The entry for an awaited seat's answer, if it is one of those offered."""
    asked = state.game.deal.asked.get(seat)
    if asked and _PLAIN.get(text) in asked.sound:  # Most answers need no view.
        return Acted(seat=seat, action=text)
    view = state.game.view(seat)
    if view.result:
        if text == NEXT_DEAL:
            return Confirmed(seat=seat)
    elif view.phase == "exchange":
        if (action := read_stored(text)) in view.options:
            return Acted(seat=seat, action=str(action))
        size = len(view.options[0].tiles)
        raise IllegalActionError(f"Choose {size} of your own tiles to pass. Jokers stay with you.")
    elif meant := _offered(view).get(read_stored(text)):
        return Acted(seat=seat, action=str(meant))
    raise IllegalActionError(f"You cannot play {quoted(text)} just now.")


def _offered(view: View) -> dict[Action, Action]:
    """Each action as it is shown, and as it is meant.

    At a strict table a claim shows its tiles only if there is a choice to make, so a sound claim
    reads just like a faulty one.
    """
    actions = sorted((*view.options, *view.faulty_options), key=lambda a: _ORDER.index(a.kind))
    if not (view.strict and view.offer):
        return {action: action for action in actions}
    ways = Counter(action.kind for action in actions)
    return {Action(a.kind) if ways[a.kind] == 1 else a: a for a in actions}


def _option(view: View, shown: Action, meant: Action) -> Option:
    label = _LABELS.get(shown.kind) or view.rules.word(shown.kind, view.offer is not None)
    return _labelled(shown, label, None if view.strict else _warning(view, meant))


@lru_cache(maxsize=2048)
def _labelled(action: Action, label: str, warning: str | None) -> Option:
    kind = cast(Any, action.kind)
    return Option(
        action=str(action), kind=kind, label=label, tiles=list(action.tiles), warning=warning
    )


def _warning(view: View, action: Action) -> str | None:
    if WIN in view.options and action.kind not in ("win", "swap"):
        call = view.rules.word("win", view.offer is not None)
        if view.offer:
            return f"This tile completes your hand: you could call {call}."
        return f"Your hand is complete: you could call {call}."
    if action.kind in _SETS:
        hand = hand_left(view, action)
        if not view.search(hand.melds).nearest(view.rules.tiles.counts(hand.held))[1]:
            return f"After this {view.rules.word(action.kind)} you would have no way to win."
    return None
