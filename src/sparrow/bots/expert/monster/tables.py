"""What the Monster weights stand for, as the code has it."""

from functools import cache

from sparrow.bots.expert.monster import features, fitted
from sparrow.bots.expert.monster.endings import Ending, Forecast
from sparrow.bots.expert.weights import check_names, check_widths

NAMES = {
    "LAYERS": (*features.INPUTS, "bias"),  # of the first layer
    "LAYERS units": (*(each.name.lower() for each in Ending), *Forecast._fields[1:]),  # the last
}


@cache
def check_weights() -> None:
    """Before their first use, not on import, so that stale weights do not stop a new fit."""
    check_names(fitted.NAMES, NAMES)
    width = len(NAMES["LAYERS"])
    for layer in fitted.LAYERS:
        check_widths("LAYERS", layer, width)
        width = len(layer) + 1
    check_widths("LAYERS", fitted.LAYERS[-1:], len(NAMES["LAYERS units"]))
