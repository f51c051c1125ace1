"""Numbers and lists, as they are said."""

from collections.abc import Iterable

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen"),
)


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def counted(number: int, thing: str) -> str:
    """`1 double`, `2,000 points`."""
    return f"{number:,} {thing}{'s' * (number != 1)}"


def spelt_out(number: int, thing: str) -> str:
    """`one chow`, `four rounds`."""
    return f"{spelt(number)} {thing}{'s' * (number != 1)}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
