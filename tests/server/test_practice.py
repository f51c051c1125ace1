"""What tests/app/test_practice.py leaves to a real server and its database."""

import pytest

from sparrow.app import rate_limits
from sparrow.app.rate_limits import Rate
from tests.app.test_practice import practise
from tests.support.chance import seeded
from tests.support.coaching import follow_advice, mistakes_at


@pytest.mark.parametrize("pin", [None, "knitting"])
def test_advice_for_another_hand_or_for_none_is_not_faulted(serve, visit, monkeypatch, pin):
    monkeypatch.setattr(rate_limits, "ADVICE", Rate(1000, 0))
    server = serve(seeded(2))  # a wall on which the advice strays from the practised hand
    seat = practise(visit(server), "australian", "one-suit-and-honour-pairs")
    follow_advice(seat, pin)
    assert mistakes_at(seat) == []
    server.sql("DELETE FROM pins")
    assert {mistake["cost"] for mistake in mistakes_at(seat)} == {0}
