"""`sparrow replay`"""

import json
from typing import Annotated, Any

from typer import Argument, Option

from sparrow.cli import asking
from sparrow.cli.display import painted, say, show_lines, show_rows, signed
from sparrow.cli.files import contents
from sparrow.engine.deal import Deal
from sparrow.engine.record import LARGEST_RECORD, Record
from sparrow.rules.loading import read_record
from sparrow.tiles.hand import write_tiles
from sparrow.tiles.kinds import WIND_NAMES


def replay(
    file: Annotated[str, Argument(help="A saved game record; - is standard input.")],
    moves: Annotated[bool, Option("--moves", help="Show every move, too.")] = False,
    as_json: asking.JsonOption = False,
) -> None:
    """Check a saved game against its rules, and show it."""
    record = read_record(contents(file, LARGEST_RECORD))
    if as_json:
        print(json.dumps(_summary(record)))
        return
    game = record.game
    notes = [*["strict"] * game.strict, *["practice"] * record.practice]
    say(f"{', '.join([game.rules.name, *notes])}. Every move follows the rules.")
    for number, deal in enumerate(game.deals, 1):
        _show_deal(record, number, deal, moves)
    say("\nFinal standings" if game.over else "\nThe game is unfinished. So far:", "bold")
    standings = sorted(zip(game.places, record.players, game.totals, strict=True))
    show_rows(((f"{place}.", name, f"{total:,}") for place, name, total in standings), "rlr")


def _summary(record: Record) -> dict[str, Any]:
    game = record.game
    results = [deal.result for deal in game.deals if deal.result]
    return {
        "rules": game.rules.name,
        "players": record.players,
        "finished": game.over,
        "totals": game.totals,
        "deals": [{"ending": r.ending, "seat": r.seat, "net": r.net} for r in results],
    }


def _show_deal(record: Record, number: int, deal: Deal, moves: bool) -> None:
    names, result = record.players, deal.result
    where = f", {WIND_NAMES[deal.round_wind]} round" if deal.rules.round_winds else ""
    goulash = ", Goulash" if deal.goulash else ""
    say(f"\nDeal {number}{where}{goulash}: {names[deal.dealer]} deals", "bold")
    if moves:
        events = (happening.own for happening in deal.history)
        rows = (
            ("" if e.seat is None else names[e.seat], e.kind, painted(write_tiles(e.tiles)))
            for e in events
        )
        show_rows(rows, "lll")
    if result is None:
        say("Still in play.")
        return
    if result.seat is None:
        say("Drawn.")
    elif result.ending == "faulty-out":
        say(f"{names[result.seat]} went out without a winning hand.")
    else:
        source = "self-drawn" if result.giver is None else f"from {names[result.giver]}"
        say(f"{names[result.seat]} wins on {result.tile}, {source}.")
        show_lines(result.scores[result.seat].lines)
    hands = [
        (
            deal.winds[s],
            names[s],
            painted(str(result.hands[s])),
            f"{result.scores[s].value:,}",
            signed(net),
        )
        for s in deal.seats_from(deal.dealer)
        for net in (result.net[s],)
    ]
    show_rows([("", "Player", "Hand", "Score", "Net"), *hands], "lllrr", heading=True)
