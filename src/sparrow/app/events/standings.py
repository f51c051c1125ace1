"""Who leads, and the words that say how that is decided."""

from collections import Counter
from collections.abc import Mapping, Sequence

from sparrow.app.player_names import likeness
from sparrow.app.protocol import Placing, SessionTable


def standings_rules(added_points: bool) -> list[str]:
    what = "the points that they added" if added_points else "what they won, less what they lost,"
    missed = "" if added_points else ", the same as breaking even"
    return [
        f"A player’s total is {what} in every session. The highest total leads.",
        "Equal totals share a place, and the places that they fill are skipped: 1, 2, 2, 4.",
        "Scores at a table of three or five count as they stand, with nothing added or scaled.",
        f"A missed session counts as 0{missed}. Someone with no score at all has no place.",
        "A table that is still out counts as far as its sheet has got.",
    ]


def standings(
    names: Mapping[int, str], sessions: Sequence[Sequence[SessionTable]]
) -> list[Placing]:
    """Of the players named, over the sessions given."""
    scores: dict[int, list[int | None]] = {player: [None] * len(sessions) for player in names}
    still_out = set()
    for at, tables in enumerate(sessions):
        for table in tables:
            for player, points in zip(table.players, table.points or (), strict=False):
                scores[player][at] = points
            if table.state == "out":
                still_out.update(table.players)
    totals = {
        player: sum(points or 0 for points in each)
        for player, each in scores.items()
        if any(points is not None for points in each)
    }
    places: dict[int, int] = {}
    for place, total in enumerate(sorted(totals.values(), reverse=True), 1):
        places.setdefault(total, place)
    sharing = Counter(totals.values())
    placings = [
        Placing(
            player=player,
            name=name,
            place=places[totals[player]] if player in totals else None,
            tied=player in totals and sharing[totals[player]] > 1,
            total=totals.get(player, 0),
            by_session=scores[player],
            provisional=player in still_out,
        )
        for player, name in names.items()
    ]
    return sorted(placings, key=lambda each: (each.place or len(names) + 1, likeness(each.name)))
