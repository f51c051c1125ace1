"""Australian Mah Jong and Monster Mahjong. The names here are public; docs/api.md explains them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sparrow.api.game import Game, Result, make_bot
    from sparrow.api.questions import advise, read_hand, score, settle
    from sparrow.api.values import Advice, Aim, Payment, Score, Settlement
    from sparrow.bots.bot import Bot
    from sparrow.engine.actions import Action
    from sparrow.engine.state import Line
    from sparrow.engine.view import Offer, SeatView, View
    from sparrow.errors import HandError, IllegalActionError, RecordError, RulesError, SparrowError
    from sparrow.rules.base import Rules
    from sparrow.rules.loading import load_rules
    from sparrow.tiles.hand import Hand, Meld

__all__ = [
    "Action",
    "Advice",
    "Aim",
    "Bot",
    "Game",
    "Hand",
    "HandError",
    "IllegalActionError",
    "Line",
    "Meld",
    "Offer",
    "Payment",
    "RecordError",
    "Result",
    "Rules",
    "RulesError",
    "Score",
    "SeatView",
    "Settlement",
    "SparrowError",
    "View",
    "advise",
    "load_rules",
    "make_bot",
    "read_hand",
    "score",
    "settle",
]

# A name is loaded when it is first used, so that a program pays only for the parts that it needs.
_HOMES = {
    "api.game": "Game Result make_bot",
    "api.questions": "advise read_hand score settle",
    "api.values": "Advice Aim Payment Score Settlement",
    "bots.bot": "Bot",
    "engine.actions": "Action",
    "engine.state": "Line",
    "engine.view": "Offer SeatView View",
    "errors": "HandError IllegalActionError RecordError RulesError SparrowError",
    "rules.base": "Rules",
    "rules.loading": "load_rules",
    "tiles.hand": "Hand Meld",
}

if not TYPE_CHECKING:  # or type checkers would accept any name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"sparrow.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'sparrow' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
