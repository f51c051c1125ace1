"""Seeded play between steady bots, written out for people to read.

After a deliberate change, `python -m tests.engine.playthrough NAME` prints the new golden file.
"""

import random
import sys

from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.engine.state import Standing
from sparrow.rules.loading import load_rules
from sparrow.tiles.hand import write_tiles

# Where each game starts, and how many deals are shown.
SHOWN = {"australian": (Standing(goulash=True, stake=100), 2), "monster": (Standing(), 3)}
_BEGINS_A_LINE = {"draw", "gave", "chow", "pung", "kong", "win", "drawn", "outranked"}


def playthrough(name):
    start, deals = SHOWN[name]
    game, rng, lines = Game(load_rules(name), 1, start=start), random.Random(7), []
    for number in range(1, deals + 1):
        deal = game.next_deal(game.shuffle(rng))
        lines.append(f"Deal {number}{', a Goulash' * deal.goulash}: East is seat {deal.dealer}")
        lines += [f"  {deal.winds[s]}  {deal.players[s].hand()}" for s in _from_east(deal)]
        while not deal.result:
            seat = next(iter(deal.asked))
            game.act(seat, Steady().choose(game.view(seat)))
        lines += [*_play(deal), *_result(deal), f"Totals by seat: {game.totals}", ""]
    return "\n".join(lines)


def _from_east(deal):
    return deal.seats_from(deal.dealer)


def _play(deal):
    lines, speaker = [], None
    for event in (happening.own for happening in deal.history):
        words = " ".join(filter(None, (event.kind, write_tiles(event.tiles))))
        words += "" if event.other is None else f" ({deal.winds[event.other]})"
        if event.kind in _BEGINS_A_LINE or event.seat != speaker or not lines:
            speaker = event.seat
            lines.append(f"{'-' if speaker is None else deal.winds[speaker]}: {words}")
        else:
            lines[-1] += f", {words}"
    return lines


def _result(deal):
    result, winds = deal.result, deal.winds
    for seat in _from_east(deal):
        score = result.scores[seat]
        waits = f", waiting for {write_tiles(score.waits)}" if score.waits else ""
        yield f"  {winds[seat]}  {result.hands[seat]}{waits}: {score.value}"
        yield from (f"       {x.label}: {x.amount} {x.unit}" for x in score.lines if x.amount)
    for payer, payee, amount, reason, _ in result.payments:
        yield f"  {winds[payer]} pays {winds[payee]} {amount} for {reason}"


if __name__ == "__main__":
    print(playthrough(sys.argv[1]), end="")
