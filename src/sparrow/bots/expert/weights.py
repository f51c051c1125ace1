"""Checking that fitted weights belong to the code that is about to use them."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from itertools import zip_longest

Names = Mapping[str, Sequence[str]]  # for each table, what its weights stand for, in order


class StaleWeightsError(RuntimeError):
    def __init__(self, table: str, fault: str) -> None:
        super().__init__(
            f"The expert's {table} weights do not match its code: {fault}. "
            "Fit them again with `python -m bench.fitting`."
        )


def check_names(fitted: Names, wanted: Names) -> None:
    for table in {**wanted, **fitted}:
        for old, new in zip_longest(fitted.get(table, ()), wanted.get(table, ())):
            if old != new:
                fault = f"they have {old or 'nothing'} where it has {new or 'nothing'}"
                raise StaleWeightsError(table, fault)


def check_widths(table: str, units: Iterable[Sized], width: int) -> None:
    """The sums stop at the shorter of a row and its weights, so would hide a difference."""
    for unit in units:
        if len(unit) != width:
            raise StaleWeightsError(table, f"there are {len(unit)} where it needs {width}")
