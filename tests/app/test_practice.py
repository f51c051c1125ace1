"""Every hand of every preset can be practised to a win."""

from collections import Counter
from random import Random

import pytest

from sparrow.app.coach.answers import advice_for
from sparrow.app.lessons.idle_players import LEARNER, idle_move
from sparrow.app.lessons.practice import made, taken_over_at
from sparrow.app.lessons.practice_advice import play_by_advice, toward
from sparrow.app.lessons.review import review_practice
from sparrow.app.lessons.table_setup import set_up_practice
from sparrow.app.lessons.tips import COMING, NOT_COMING, tip_for
from sparrow.app.protocol import AskCoach, NewPractice
from sparrow.app.table_log.entries import Occupant
from sparrow.app.table_log.state import TableState
from sparrow.bots import coach
from sparrow.engine.actions import DISCARDS, PASS, WIN, Action
from sparrow.engine.deal import Deal
from sparrow.engine.state import Standing
from sparrow.engine.view import view_of
from sparrow.rules.loading import PRESETS, load_preset, rules_from_data
from sparrow.tiles.kinds import in_order, tile_name
from tests.support.chance import seeded
from tests.support.coaching import follow_advice, mistakes_at
from tests.support.house import generated
from tests.support.walls import stack


def opening(rules, hand, seed):
    wanted = NewPractice(rules="any", hand=hand)
    opened, begun = set_up_practice(rules, wanted, Occupant(name="You", device="d"), Random(seed))
    return TableState(opened).after(begun)


def pinned(view, drill):
    return next(aim for aim in coach.aims(view, drill.aim) if aim.id == drill.aim)


def follow(state):
    """The winning score of someone who does as the tip says, and follows the pinned picture."""
    drill = state.opened.drill
    won = play_by_advice(state.game.deal, drill)
    assert won, drill.hand
    return won.result.scores[LEARNER]


def follow_the_tip(state):
    """The same where the coach has no picture, and the tip lists what to keep and to spare."""
    deal = state.game.deal
    needed, spare = state.opened.drill.tip.split("You can spare")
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
        state = opening(rules, hand, seed)
        aim = pinned(state.game.view(LEARNER), state.opened.drill)
        assert aim.possible and aim.distance <= 5, hand
        assert aim.distance >= 2 or state.opened.drill.tip, hand
        score = follow(state)
        assert hand in rules.settings.ordinary or hand in score.hands, hand
        assert score.best_hand == hand or preset == "monster", (hand, score.hands)  # yaku add up


def test_a_win_with_another_hand_is_not_praised():
    state = opening(load_preset("australian"), "knitting", 0)
    won = play_by_advice(state.game.deal, state.opened.drill)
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
            state = opening(rules, hand, seed)
            if state.opened.drill.aim:
                assert follow(state)
            else:
                assert hand in follow_the_tip(state).hands


def test_the_smallest_monster_wall_is_enough():
    data = load_preset("monster").to_data()
    rules = rules_from_data({**data, "copies": {**dict.fromkeys(data["copies"], 3), "witch": 6}})
    for hand in ("witch-attack", "nikoniko", "ippatsu", "haidei"):
        assert hand in follow(opening(rules, hand, 0)).hands


def play(state, stray=lambda *_: None):
    """Follows the advice, but for the first move that `stray` gives. Returns that move's place."""
    deal, drill, strayed = state.game.deal, state.opened.drill, None
    while deal.run_on() or not deal.result:
        seat = min(deal.asked)
        move = idle_move(deal, seat)
        if seat == LEARNER and (advice := toward(deal, drill)):
            move, view = advice.action, view_of(deal, seat)
            if strayed is None and (other := stray(view, drill)):
                move, strayed = other, len(deal.actions)
            elif move.kind in ("discard", "riichi"):
                assert move.tiles[0] in spare(view, drill, advice), (drill.hand, advice)
        deal.act(seat, move)
    return strayed


def spare(view, drill, advice=None):
    """The tiles that the pinned card leaves out, as the page is shown it."""
    asked = AskCoach(pinned=drill.aim, suggest=bool(advice))
    shown = advice_for(view, 1, "", asked, advice, must_stay=True)
    card = next(aim for aim in shown.aims if aim.id == drill.aim)
    return Counter(view.hand.held) - Counter(
        slot.held_as for group in card.groups for slot in group
    )


def mistakes(state):
    return review_practice(state.game.deal, state.opened.drill, {})


def assert_advice_wins_without_a_mistake(rules, hand, seed):
    state = opening(rules, hand, seed)
    play(state)
    assert made(state.game.deal, hand) and mistakes(state) == [], hand


@pytest.mark.parametrize("preset", PRESETS)
def test_following_the_advice_wins_and_the_review_agrees(preset):
    rules = load_preset(preset)
    for seed, hand in enumerate(Random(0).sample(list(rules.hand_names), 6)):
        assert_advice_wins_without_a_mistake(rules, hand, seed)


@pytest.mark.parametrize(("preset", "hand"), [("australian", "moon"), ("monster", "haidei")])
def test_the_review_begins_where_the_learner_took_over(preset, hand):
    rules = load_preset(preset)
    for seed in range(3):
        wall = opening(rules, hand, seed).game.deal.wall_left
        assert wall <= taken_over_at(rules, hand) < wall + 4
    assert taken_over_at(rules, "ordinary") is None


def break_it_up(view, drill):
    needed = set(view.hand.held) - set(spare(view, drill))
    return next((DISCARDS[t] for t in sorted(needed) if DISCARDS[t] in view.options), None)


def decline_the_win(view, _):
    return next(move for move in view.options if move != WIN) if WIN in view.options else None


def forget_riichi(view, _):
    return next((DISCARDS[move.tiles[0]] for move in view.options if move.kind == "riichi"), None)


@pytest.mark.parametrize(
    ("preset", "hand", "stray"),
    [
        ("australian", "thirteen-orphans", break_it_up),
        ("monster", "witch-attack", break_it_up),
        ("monster", "haidei", break_it_up),
        ("australian", "knitting", decline_the_win),
        ("monster", "w-riichi", forget_riichi),
    ],
)
def test_a_move_that_sets_the_practised_hand_back_is_found(preset, hand, stray):
    state = opening(load_preset(preset), hand, 0)
    place = play(state, stray)
    (mistake,) = mistakes(state)
    assert (mistake.place, mistake.cost) == (place, 0) and mistake.better != mistake.played


def test_a_win_that_is_not_the_one_practised_is_a_mistake_unless_it_was_advised():
    state = opening(load_preset("australian"), "earthly-hand", 0)
    drill = state.opened.drill.model_copy(update={"hand": "plum-blossom", "name": "Plum"})
    deal = state.game.deal
    while deal.run_on() or LEARNER not in deal.asked:
        deal.act(seat := min(deal.asked), idle_move(deal, seat))
    assert toward(deal, drill).action == PASS
    deal.act(LEARNER, WIN)
    while deal.run_on() or not deal.result:
        deal.act(min(deal.asked), PASS)
    for pins in ({}, {0: [drill.aim]}, {1: [""]}):
        (mistake,) = review_practice(deal, drill, pins)
        assert (mistake.played, mistake.better) == (WIN, PASS)
    assert review_practice(deal, drill, {0: [""]}) == []


def test_a_pon_is_declined_and_faulted_where_the_hand_must_stay_closed():
    rules = load_preset("monster")
    wall = {"E": "mummy*3 witch*2 vampire*2 coffin", "S": "moon*3 broom*3 screw*2"}
    deal = Deal(rules, Standing(dealer=0), stack(rules, **wall, draws="curse witch"))
    drill = opening(rules, "riichi", 0).opened.drill
    drill = drill.model_copy(update={"aim": "+".join(in_order(["mummy", "witch", "vampire"]))})
    while deal.run_on() or not (LEARNER in deal.asked and view_of(deal, LEARNER).offer):
        deal.act(seat := min(deal.asked), idle_move(deal, seat))
    pon = Action.read("pung witch witch witch")
    assert toward(deal, drill).action == PASS
    assert toward(deal, drill.model_copy(update={"tip": "", "call": None})).action == pon
    deal.act(LEARNER, pon)
    (mistake,) = review_practice(deal, drill, {})
    assert mistake.played == pon and "needs a closed one" in mistake.reasons


def practise(device, rules, hand):
    table = device.http.post("/api/practice", json={"rules": rules, "hand": hand}).json()
    return device.sit(table["id"]).wait()


@pytest.mark.parametrize(
    ("rules", "hand"), [("monster", "haidei"), ("australian", "big-four-winds")]
)
def test_the_coach_plays_for_the_practised_hand(serve, visit, rules, hand):
    seat = practise(visit(serve(seeded(0))), rules, hand)
    follow_advice(seat, seat.update["practising"]["aim"])
    assert seat.update["practising"]["made"] and mistakes_at(seat) == []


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
    moment = server.state(seat.table).moment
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


@pytest.mark.parametrize("preset", PRESETS)
def test_tiles_are_promised_only_while_the_hand_can_be_won(preset):
    rules, spoilt = load_preset(preset), 0
    for seed, hand in enumerate(Random(1).sample(list(rules.hand_names), 5)):
        state = opening(rules, hand, seed)
        deal, drill = state.game.deal, state.opened.drill
        if drill.tip:
            continue
        assert tip_for(deal, drill) == COMING, hand
        # Throwing away every draw throws away the tiles that were stacked.
        while deal.run_on() or deal.players[LEARNER].discarded < 7:
            seat = min(deal.asked)
            deal.act(seat, idle_move(deal, seat))
        if not play_by_advice(deal, drill):
            spoilt += 1
            assert tip_for(deal, drill) == NOT_COMING, hand
    assert spoilt
