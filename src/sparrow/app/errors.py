"""Why a request was not carried out, other than bad input. Each message is fit to show a player."""

from sparrow.errors import SparrowError


class AppError(Exception):
    """`status` is the HTTP status for its kind, by which the client knows it in any host."""

    status = 500


class ForbiddenError(AppError):
    status = 403


class ConflictError(AppError):
    """Someone else changed it first, or it is not yet time."""

    status = 409


class RateLimitError(AppError):
    status = 429


class BusyError(AppError):
    """Too much slow work is already waiting."""

    status = 503


class FullError(SparrowError):
    """The host has as many tables in play as it may."""


class StoreError(Exception):
    """Storage failed. Its message is a clause, such as "the disk is full"."""


class OvertakenError(StoreError):
    """Another writer has already stored something under that key."""
