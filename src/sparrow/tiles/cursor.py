"""A place in a typed hand's tokens, and errors that quote what has been read."""

from sparrow.errors import HandError
from sparrow.tiles.ranges import with_ranges
from sparrow.tiles.tokens import Token, Typed


class Cursor:
    def __init__(self, typed: Typed) -> None:
        self.typed = typed
        self._tokens = with_ranges(typed.tokens(), typed)
        self.at = 0

    @property
    def next(self) -> Token:
        return self.peek(0)

    @property
    def last(self) -> Token:
        return self.peek(-1)

    def peek(self, ahead: int) -> Token:
        """A token near the next. Before the first and after the last stands the end."""
        return self._tokens[min(self.at + ahead, len(self._tokens) - 1)]

    def take(self) -> Token:
        self.at += 1
        return self.last

    def joined(self, *roles: str) -> bool:
        """Whether the next token has one of these roles, with no comma before it."""
        return self.next.role in roles and not self.next.apart

    def trouble(self, first: Token, problem: str, *, ahead: int = 0) -> HandError:
        """An error about all that has been read since this token, and as many more as `ahead`."""
        return self.typed.trouble(first.start, self.peek(ahead - 1).end, problem)

    def unclear(self, first: Token, one: str, other: str, *, ahead: int = 0) -> HandError:
        """An error that gives a way to write each of two readings."""
        return self.trouble(first, f'is unclear. Write "{one}" or "{other}".', ahead=ahead)
