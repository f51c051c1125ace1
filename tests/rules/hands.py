"""Australian hands and moves that several tests use."""

# Concealed, waiting on 9s alone for the pair. Pungs of 2s, 4s and 7s and of White: 20 points.
# On a discard: (20 + 20 out + 2 pair) × 2 for the dragons × 2 Pung hand × 2 one suit = 336.
READY = "222s 444s 777s WdWdWd 9s"
# Odd tiles: no points, and nowhere near ready.
ODD = "147m 258p 369m 147p N"


def lines(score):
    """A score's points and its doubles, each in all."""
    return tuple(sum(x.amount for x in score.lines if x.unit == u) for u in ("points", "doubles"))


def win_deal(table, wind, **wall):
    """Deal, and have the wind go out on a discard that is not East's first."""
    giver = "W" if wind == "S" else "S"
    table.deal(**{wind: READY + " 1m" * (wind == "E"), giver: "9s"}, **wall)
    table.exchange_back()
    table.play("E discard 1m" if wind == "E" else f"E discard {table.view('E').hand.held[0]}")
    if giver == "W":
        table.play("S discard")
    return table.play(f"{giver} discard 9s", f"{wind} win")
