"""What the table says of a Goulash is what then happens."""

import random
import re
from types import SimpleNamespace

from sparrow.app.lessons.idle_players import idle_move
from sparrow.app.table_log.chance import Chance
from sparrow.app.table_log.entries import Occupant
from sparrow.app.views.meanings import about_goulash
from sparrow.engine.game import Game
from sparrow.engine.state import Standing
from sparrow.rulebook.glossary.australian import explained
from tests.app.test_house import ours, save
from tests.support.chance import Stacked, seeded
from tests.support.house import house
from tests.support.seat import steady_move


def test_the_exchanges_are_with_those_named_in_that_order(serve, visit):
    for dealer in range(4):
        device = visit(serve(Stacked(goulash=True, stake=200, dealer=dealer)))
        seat = device.sit(device.open()).wait()
        said = " ".join(seat.view["about_goulash"])
        assert "200 points at stake" in said and f"pool of {seat.view['goulash_pool']}" in said
        partners = []
        while seat.view["phase"] == "exchange":
            partners.append(seat.view["seats"][seat.view["partners"][seat.you]]["name"])
            seat.play(steady_move(device.server.state(seat.table), seat.you))
        assert list(re.search(r": with (.+), then (.+), then (.+?)\.", said).groups()) == partners


def test_only_a_goulash_is_explained_and_a_first_one_says_so(serve, visit):
    device = visit(serve(seeded(1)))
    assert device.sit(device.open()).wait().view["about_goulash"] == []
    data = ours()
    data["goulash"]["first_deal"] = True
    seat = device.sit(device.open(save(device.http, data).json()["id"])).wait()
    assert "the first deal of a game" in seat.view["about_goulash"][0]


def test_what_the_rules_leave_out_is_not_mentioned():
    bare = house("goulash.exchange = 0", 'goulash.jokers = "none"', "goulash.stake = 0")
    said = " ".join(explained(bare, "drawn", 0, None, {}))
    assert not re.search("joker|exchange|stake|pool", said)
    wild = house("goulash.exchange = 1", 'goulash.jokers = "two-bamboos"')
    said = " ".join(explained(wild, "last", 100, None, {}))
    assert "exchanges of one tile" in said and "2 bamboos are jokers" in said


def test_the_reason_given_is_how_the_deal_before_ended():
    rules, chance = (
        house("goulash.last_deal = true", "goulash.exchange = 0"),
        Chance(random.Random(1)),
    )

    def why_after(game, ending):
        deal = game.deal if game.deals else game.next_deal(chance.shuffle(game))
        while not deal.result:
            seat, asked = next(iter(deal.asked.items()))
            false_wins = [each for each in asked.faulty if each.kind == "win"]
            calls = ending == "faulty-out" and seat == deal.dealer and false_wins
            game.act(seat, false_wins[0] if calls else idle_move(deal, seat))
        assert deal.result.ending == ending
        game.next_deal(chance.shuffle(game))
        state = SimpleNamespace(game=game, players=[Occupant(name=name) for name in "ABCD"])
        return about_goulash(state, game.view(0))[0]

    game = Game(rules, 1, strict=True)
    assert re.match("Nobody won the deal before.* 100 points", why_after(game, "drawn"))
    assert re.match("Nobody won the Goulash before.* 200 points", why_after(game, "drawn"))
    assert re.match("A faulty Mah Jong ended.* 200 points", why_after(game, "faulty-out"))
    closing = Game(rules, 1, strict=True, start=Standing(dealer=2, passes=2))
    assert "the last deal of a game" in why_after(closing, "faulty-out")
