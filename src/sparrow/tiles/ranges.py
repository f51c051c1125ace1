"""Ranges such as `1-9m`, `1 to 7 circles` and `B1..B9`, spelt out before phrases are read."""

from sparrow.tiles.tokens import NUMBERS, SUIT_ROLES, Token, Typed

_SHORTEST = 4  # `1-3` is as likely two tiles as three


def with_ranges(tokens: list[Token], typed: Typed) -> list[Token]:
    """The tokens, with each range as one token that holds all its digits."""
    found: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        end = _other_end(tokens, at)
        digits = _digits(tokens, at, end, typed) if end else ""
        if digits:
            token = token._replace(role="digits", value=digits, end=tokens[end].end)
            at = end
        found.append(token)
        at += 1
    return found


def _other_end(tokens: list[Token], at: int) -> int:
    """The place of a higher number of the same suit that could close a range, or else 0."""
    low, end = tokens[at], at + 1
    if low.role not in NUMBERS or len(low.value) > 1:
        return 0
    lead = tokens[at - 1].value if tokens[at - 1].role == "lead" else None
    suit = tokens[end].value if tokens[end].role in SUIT_ROLES and not lead else None
    end += bool(suit)
    end += tokens[end].role == "range"
    end += tokens[end].role == "lead" and tokens[end].value == lead
    high = tokens[end]
    if high.role not in NUMBERS or len(high.value) > 1 or high.value <= low.value:
        return 0
    if suit and not (tokens[end + 1].role in SUIT_ROLES and tokens[end + 1].value == suit):
        return 0
    return end


def _digits(tokens: list[Token], at: int, end: int, typed: Typed) -> str:
    """Every digit from one number to the other, or nothing if they are only two of a list."""
    low, high, between = tokens[at], tokens[end], tokens[at + 1 : end + 1]
    digits = "".join(map(str, range(int(low.value), int(high.value) + 1)))
    if low.value == "0":
        digits = "56789"[: max(0, int(high.value) - 4)]
    if any(token.role == "range" or ".." in token.gap for token in between):
        return digits
    if len(digits) < 3 or not any(t.dashed for t in between if t.role not in SUIT_ROLES):
        return ""
    start = at - (tokens[at - 1].role == "lead")
    after = tokens[end + 1 + (tokens[end + 1].role in SUIT_ROLES)]
    in_list = tokens[start].dashed and tokens[start - 1].role in (*NUMBERS, "letter")
    in_list |= after.dashed and after.role in (*NUMBERS, "lead")
    if len(digits) >= _SHORTEST and not in_list and low.role == high.role == "digits":
        return digits
    if in_list and len(digits) < _SHORTEST:
        return ""
    ways = f'"{digits}" for the run, or "{low.value}{high.value}" for the two'
    raise typed.trouble(low.start, high.end, f"could be a range. Write {ways}.")
