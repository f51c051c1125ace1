"""Telling what a later Sparrow stored from what is damaged."""

from collections.abc import Mapping
from typing import Any

from sparrow.errors import RulesError, SparrowError
from sparrow.rules.loading import check_version


class LaterVersionError(SparrowError):
    """It is from a later Sparrow, so an upgrade would open it."""


def refuse_later_rules(data: Mapping[str, Any]) -> None:
    try:
        check_version(data)
    except RulesError as error:
        raise LaterVersionError(str(error)) from None
