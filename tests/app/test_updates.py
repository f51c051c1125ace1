"""An update is joined from parts that are written once, and must be just what its model says."""

import asyncio
import random

import pytest

from sparrow.app.protocol import Update
from sparrow.app.table_log.entries import Acted, Occupant, Opened, Started, Stepped
from sparrow.app.table_log.state import TableState
from sparrow.app.tables.viewer import Viewer
from sparrow.app.views.scene import Scene
from sparrow.app.views.table import table_view
from sparrow.bots.steady import Steady
from sparrow.engine.state import Standing
from sparrow.rules.loading import load_preset
from tests.support.chance import seeded


def one_deal(rules, goulash):
    """Each state of a deal that four people play as `steady` would."""
    players = tuple(Occupant(name=f'P "{seat}" é', device=str(seat)) for seat in range(4))
    choices = {"rounds": 1, "strict": False, "speed": "normal", "start": Standing(goulash=goulash)}
    opened = Opened(rules=load_preset(rules).to_data(), players=players, code="ABCD", **choices)
    state = TableState(opened)
    entries = [Started(players=players), seeded(2).deal(state.game)]
    while not (state := state.after(entries)).game.deal.result:
        yield state
        entries = [Stepped()]
        for seat in list(state.game.deal.asked)[:1]:
            entries = [Acted(seat=seat, action=str(Steady().choose(state.game.view(seat))))]
    yield state


@pytest.mark.parametrize(
    ("rules", "goulash"), [("australian", False), ("australian", True), ("monster", False)]
)
def test_each_viewer_is_sent_their_own_table(rules, goulash):
    async def watch():
        waited, chance = False, random.Random(0)
        for state in one_deal(rules, goulash):
            scene = Scene(state)
            for seat in chance.sample([0, 1, 2, 3, None], 5):
                viewer, view = Viewer(str(seat)), state.game.view(seat)
                viewer.show(scene)
                update = Update.model_validate_json(await viewer.next_message())
                assert update.view == table_view(state, view)
                assert update.model_fields_set == set(Update.model_fields)
                assert update.view.model_fields_set == set(type(update.view).model_fields)
                held = list(view.hand.held)
                if view.drawn:
                    held.remove(view.drawn)
                waits = view._replace(hand=view.hand._replace(held=tuple(held))).waits()
                if not view.result:
                    assert [wait.tile for wait in update.view.waits] == list(waits)
                    waited |= bool(waits)
        assert waited

    asyncio.run(watch())


def test_a_summary_that_is_kept_between_moves_is_never_stale():
    for moved_at, state in enumerate(one_deal("monster", False)):
        assert state.summary(moved_at) == state._summarise().model_copy(
            update={"moved_at": moved_at}
        )
    assert len(state.summary(0).progress) == 2
