"""What a host supplies to the application, besides its storage."""

from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

T = TypeVar("T")

# Thinking, which a host may do in another process. So its job must pickle, as a `partial` of a
# module's function does, and must change nothing: only its answer or its error comes back.
Thinking = Literal["bots", "coach", "review", "trials"]

# The kinds of slow work. A host may queue each apart, so that none waits behind another kind.
Work = Literal[
    Thinking, "scorer", "sheets", "rules", "pages", "editor", "practice", "replays", "tables",
    "backups", "events", "draws",
]  # fmt: skip


class Executor(Protocol):
    async def run(self, kind: Work, job: Callable[[], T]) -> T:
        """Does slow work without holding up the tables, where the host can.

        Raises BusyError if too much of that kind is waiting, or if what was doing it has died.
        """


class Caller(Protocol):
    """Who is asking."""

    @property
    def device(self) -> str:
        """The digest of its token. Asking for this makes a new device real, if a write succeeds."""

    @property
    def token(self) -> str:
        """The device's secret, from which its edit keys are made. It is never stored."""

    @property
    def known(self) -> bool:
        """Whether it had a token before this request."""

    @property
    def address(self) -> str:
        """What its rate limits are counted by."""

    @property
    def site(self) -> str:
        """How a link for other people begins, with no slash at its end."""
