"""The question put to a player, and the reading of the answer."""

from collections import Counter
from functools import lru_cache
from typing import Any, cast

from sparrow.bots.steady import declaring
from sparrow.engine.actions import WIN, Action
from sparrow.engine.view import View
from sparrow.errors import IllegalActionError, quoted
from sparrow.server.log.entries import Acted, Confirmed
from sparrow.server.log.sitting import Sitting
from sparrow.server.protocol import Option, Prompt
from sparrow.tiles.kinds import JOKER

NEXT_DEAL = "next-deal"
_SETS = ("kong", "concealed-kong", "added-kong", "pung", "chow")
_ORDER = ("win", *_SETS, "swap", "riichi", "discard", "pass")
_LABELS = {"discard": "Discard", "pass": "Pass"}


def prompt_for(sitting: Sitting, view: View) -> Prompt | None:
    if view.seat not in sitting.awaited:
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
    return Prompt(id=sitting.moment, options=options, choose=choose, choose_from=choose_from)


def read_answer(sitting: Sitting, seat: int, text: str) -> Acted | Confirmed:
    """The entry for an awaited seat's answer, if it is one of those offered."""
    view = sitting.game.view(seat)
    if view.result:
        if text == NEXT_DEAL:
            return Confirmed(seat=seat)
    elif view.phase == "exchange":
        if (action := Action.read(text)) in view.options:
            return Acted(seat=seat, action=str(action))
        size = len(view.options[0].tiles)
        raise IllegalActionError(f"Choose {size} of your own tiles to pass. Jokers stay with you.")
    elif meant := _offered(view).get(Action.read(text)):
        return Acted(seat=seat, action=str(meant))
    raise IllegalActionError(f"You cannot play {quoted(text)} just now.")


def _offered(view: View) -> dict[Action, Action]:
    """Each action as it is shown, and as it is meant.

    At a strict table a claim shows its tiles only if there is a choice to make, so a sound claim
    reads just like a faulty one.
    """
    actions = sorted((*view.options, *view.faulty_options), key=lambda a: _ORDER.index(a.kind))
    ways = Counter(action.kind for action in actions)
    bare = view.strict and view.offer
    return {Action(a.kind) if bare and ways[a.kind] == 1 else a: a for a in actions}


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
        held, melds = declaring(view, action)
        if not view.search(melds).nearest(view.rules.tiles.counts(held))[1]:
            return f"After this {view.rules.word(action.kind)} you would have no way to win."
    return None
