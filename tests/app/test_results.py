"""What a deal's result says of its payments."""

from random import Random

import pytest

from sparrow.app.lessons.idle_players import LEARNER
from sparrow.app.lessons.practice_advice import play_by_advice
from sparrow.app.views.table import table_view
from sparrow.rules.loading import load_preset
from tests.app.test_practice import opening


@pytest.mark.parametrize("hand", Random(0).sample(list(load_preset("monster").hand_names), 3))
def test_the_dealers_tai_is_shown_as_a_sum_that_gives_the_payment(hand):
    state = opening(load_preset("monster"), hand, 0)
    state.game.deals[-1] = play_by_advice(state.game.deal, state.opened.drill)
    view = table_view(state, state.game.view(LEARNER))
    hand = view.result.hands[LEARNER]
    tai = sum(line.amount for line in hand.lines if line.unit == "tai")
    working, paid = f"{tai} + 1 = {tai + 1} Tai", 500 + 100 * min(tai + 1, 13)
    raised = [p for p in view.result.payments if view.dealer in (p.payer, p.payee)]
    assert raised and all(working in p.reason and p.amount == paid for p in raised)
    assert working in hand.paid_as and f"{paid:,}" in hand.paid_as
