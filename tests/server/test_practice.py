"""Every hand of every preset can be practised to a win."""

from random import Random

import pytest

from sparrow.bots import coach
from sparrow.engine.actions import WIN
from sparrow.rules.loading import PRESETS, load_preset, rules_from_data
from sparrow.server.lessons.openings import practice_opening
from sparrow.server.lessons.partners import LEARNER, idle_move
from sparrow.server.lessons.practice import made
from sparrow.server.lessons.rehearsal import rehearse
from sparrow.server.log.entries import Player
from sparrow.server.log.sitting import Sitting
from sparrow.server.protocol import NewPractice
from sparrow.tiles.kinds import tile_name
from tests.server.live import seeded
from tests.support.house import generated


def opening(rules, hand, seed):
    wanted = NewPractice(rules="any", hand=hand)
    opened, begun = practice_opening(rules, wanted, Player(name="You", device="d"), Random(seed))
    return Sitting(opened).after(begun)


def pinned(view, drill):
    return next(aim for aim in coach.aims(view, drill.aim) if aim.id == drill.aim)


def follow(sitting):
    """The winning score of someone who does as the tip says, and follows the pinned picture."""
    drill = sitting.opened.drill
    won = rehearse(sitting.game.deal, drill)
    assert won, drill.hand
    return won.result.scores[LEARNER]


def follow_the_tip(sitting):
    """The same where the coach has no picture, and the tip lists what to keep and to spare."""
    deal = sitting.game.deal
    needed, spare = sitting.opened.drill.tip.split("You can spare")
    while deal.run_on() or not deal.result:
        seat = min(deal.asked)
        options, move = deal.asked[seat].sound, idle_move(deal, seat)
        if seat == LEARNER and move.tiles:
            if not deal.phase.drawn or tile_name(deal.phase.drawn) in needed:
                move = next(
                    (a for a in options if a.tiles and tile_name(a.tiles[0]) in spare), move
                )
            move = WIN if WIN in options else move
        deal.act(seat, move)
    return deal.result.scores[LEARNER]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_hand_is_won_by_following_the_pinned_picture(preset):
    rules = load_preset(preset)
    for seed, hand in enumerate(rules.hand_names):
        sitting = opening(rules, hand, seed)
        aim = pinned(sitting.game.view(LEARNER), sitting.opened.drill)
        assert aim.possible and aim.distance <= 5, hand
        assert aim.distance >= 2 or sitting.opened.drill.tip, hand
        score = follow(sitting)
        assert hand in rules.settings.ordinary or hand in score.hands, hand


def test_a_win_with_another_hand_is_not_praised():
    sitting = opening(load_preset("australian"), "knitting", 0)
    won = rehearse(sitting.game.deal, sitting.opened.drill)
    assert made(won, "knitting") and not made(won, "windy-chows") and not made(won, "ordinary")


@pytest.mark.parametrize("table", [{"dead_wall": 14}, {"dead_wall": 5, "flowers": False}])
def test_the_last_tile_comes_to_the_learner_under_house_rules(table):
    data = load_preset("australian").to_data()
    rules = rules_from_data({**data, "table": {**data["table"], **table}})
    assert "moon" in follow(opening(rules, "moon", 0)).hands


def test_generated_house_rules_can_be_practised():
    rng = Random(0)
    for seed in range(3):
        rules = generated("australian", rng)
        for hand in rng.choices(list(rules.hand_names), k=3):
            sitting = opening(rules, hand, seed)
            if sitting.opened.drill.aim:
                assert follow(sitting)
            else:
                assert hand in follow_the_tip(sitting).hands


def test_the_smallest_monster_wall_is_enough():
    data = load_preset("monster").to_data()
    rules = rules_from_data({**data, "copies": {**dict.fromkeys(data["copies"], 3), "witch": 6}})
    for hand in ("witch-attack", "nikoniko", "ippatsu", "haidei"):
        assert hand in follow(opening(rules, hand, 0)).hands


def test_the_coach_plays_for_the_pinned_hand(serve, visit):
    device = visit(serve(seeded(0)))
    table = device.http.post("/api/practice", json={"rules": "monster", "hand": "haidei"}).json()
    seat = device.sit(table["id"]).wait()
    while not seat.view["result"]:
        asked = {"pinned": seat.update["practising"]["aim"], "suggest": True}
        move = device.http.post(f"/api/tables/{seat.table}/coach", json=asked).json()
        move, answered = move["suggestion"]["move"], seat.prompt
        seat.send(" ".join([move["kind"], *move["tiles"]]))
        seat.until(lambda s, old=answered: s.view["result"] or s.prompt not in (None, old))
    assert seat.update["practising"]["made"]


def test_what_cannot_be_set_up_is_admitted():
    data = load_preset("australian").to_data()
    rules = rules_from_data({**data, "table": {**data["table"], "flowers": False}})
    assert "cannot be set up" in opening(rules, "plum-blossom", 0).opened.drill.tip


def test_a_practice_table_is_fresh_marked_and_one_deal_long(serve, visit):
    server = serve()
    device = visit(server)
    wanted = {"rules": "australian", "hand": "heavenly-hand"}
    first, second = (device.http.post("/api/practice", json=wanted).json() for _ in range(2))
    assert first["practice"] and first["practising"] == "Heavenly Hand"
    seat, other = device.sit(first["id"]).wait(), device.sit(second["id"]).wait()
    assert seat.view["stacked"] and seat.view["hand"] != other.view["hand"]
    assert not seat.update["practising"]["made"]
    seat.send("win")
    seat.until(lambda seat: seat.view["result"])
    assert seat.update["practising"]["made"] and seat.prompt is None
    moment = server.sitting(seat.table).moment
    assert "no more to play" in seat.refused("answer", prompt=moment, action="next-deal")
    assert device.http.get(f"/api/tables/{seat.table}/deals/1").json()["end"]["practice"]


@pytest.mark.parametrize(
    ("rules", "hand", "said"),
    [("australian", "kniting", '"knitting"'), ("nowhere", "knitting", "nowhere")],
)
def test_a_wrong_link_opens_no_table(serve, visit, rules, hand, said):
    device = visit(serve())
    answer = device.http.post("/api/practice", json={"rules": rules, "hand": hand})
    assert answer.is_client_error and said in answer.json()["error"]
    assert device.http.get("/api/tables").json() == []
