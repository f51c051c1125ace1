"""What each table of Australian weights stands for, as the code has it."""

from functools import cache

from sparrow.bots.expert.australian import fitted, odds, supply
from sparrow.bots.expert.weights import check_names, check_widths

NAMES = {
    "SUPPLY": supply.FEATURES,
    "RISK": (*supply.FEATURES, *supply.WARNINGS, *odds.CLOCK_INPUTS),
    "DRAW": odds.CLOCK_INPUTS,
    "CLOCK": odds.CLOCK_INPUTS,
    "CLOCK units": odds.BaseRates._fields[1:],
    "RIVAL": odds.RIVAL_INPUTS,
    "HIDDEN": (*odds.INPUTS, "bias"),
    "OUTPUTS": (*odds.INPUTS, "bias"),  # after one for each hidden unit
    "OUTPUTS units": odds.Odds._fields,
}


@cache
def check_weights() -> None:
    """Before their first use, not on import, so that stale weights do not stop a new fit."""
    check_names(fitted.NAMES, NAMES)
    for table in ("SUPPLY", "RISK", "DRAW", "RIVAL"):
        check_widths(table, [getattr(fitted, table)], len(NAMES[table]))
    for table, more in (("CLOCK", 0), ("HIDDEN", 0), ("OUTPUTS", len(fitted.HIDDEN))):
        check_widths(table, getattr(fitted, table), len(NAMES[table]) + more)
