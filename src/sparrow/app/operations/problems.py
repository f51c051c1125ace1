"""The status and the words for a request that fails, which are the same in every host."""

from collections.abc import Sequence

from sparrow.app.errors import AppError, FullError, StoreError
from sparrow.errors import SparrowError, quoted

EXPECTED = (SparrowError, StoreError, AppError)  # Any other error is a bug.
NOT_FOUND = "There is nothing at this address."
NOT_AN_OBJECT = "The request should be a JSON object."


def problem_of(error: Exception) -> tuple[int, str]:
    """For one of the `EXPECTED` errors."""
    match error:
        case StoreError():
            return 503, f"That cannot be done just now: {error}. Try again soon."
        case FullError():
            return 503, str(error)
        case AppError():
            return error.status, str(error)
    return 400, str(error)


def invalid(location: Sequence[str | int], reason: str) -> SparrowError:
    """For what Pydantic refuses. The location is like ("body", "bots", 0) or ("path", "seat")."""
    if len(location) == 1:
        return SparrowError(NOT_AN_OBJECT)
    return SparrowError(f"The request's {quoted(location[-1])} cannot be used. {reason}.")
