"""Club bots at a table."""

import random

from sparrow.app.table_log.entries import Acted, read_entry
from sparrow.app.table_log.state import TableState
from sparrow.bots.club import Club
from tests.support.chance import seeded
from tests.support.seat import steady_move


def test_each_plays_as_its_name_does_through_an_undo_and_a_restart(start):
    server, device, seat = start(seeded(4), bots=["club"] * 3)

    def move():
        return seat.play(steady_move(server.state(seat.table), seat.view["you"])).view["pool"]

    pools = [move() for _ in range(3)]
    seat.undo().wait()
    server.restart()
    seat = device.sit(seat.table).wait()
    assert move() == pools[-1]
    seat.play_until(server, "deal-over")

    log, unlike_a_stranger = server.log(seat.table), 0
    state = TableState(read_entry(log[0][1]))
    for _, text in log[1:]:
        entry = read_entry(text)
        if isinstance(entry, Acted) and (player := state.players[entry.seat]).bot:
            view = state.game.view(entry.seat)
            assert entry.action == str(Club(random.Random(player.name)).choose(view))
            unlike_a_stranger += entry.action != str(Club(random.Random("Kiwi")).choose(view))
        state = state.after([entry])
    assert unlike_a_stranger
