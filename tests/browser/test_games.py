"""Whole games, played by clicking."""

import pytest
from playwright.sync_api import expect

from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST

# Seeds for short games, in which the person makes these moves among others.
GAMES = [
    (
        "australian",
        13,
        {"discard", "pass", "chow", "pung", "kong", "added-kong", "exchange", "win"},
    ),
    ("monster", 22, {"discard", "pung", "riichi", "win"}),
]
SHORT_GOULASH = 17


def figure(text):
    return int(text.replace(",", "").replace("−", "-"))


def check_result(me):
    """All four hands are laid open, with each line of score and each payment."""
    result = me.state().game.deal.result
    expect(me.page.locator("[data-hand]")).to_have_count(4)
    for seat, (hand, score) in enumerate(zip(result.hands, result.scores, strict=True)):
        card = me.page.locator(f'[data-hand="{seat}"]')
        laid = card.locator(".laid [data-tile]")
        faces = laid.evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")
        assert set(faces) >= {*hand.held, *hand.flowers}
        shown = card.locator(".lines").text_content()
        assert all(line.label in shown for line in score.lines)
    paid = me.page.locator(".payments li > b").all_inner_texts()
    assert list(map(figure, paid)) == [payment.amount for payment in result.payments]


@pytest.mark.parametrize(("game", "seed", "moves"), GAMES, ids=[game for game, *_ in GAMES])
def test_a_whole_game(serve, player, game, seed, moves):
    play_to_the_end(player(serve(seeded(seed))).start(game), moves)


def play_to_the_end(me, moves):
    while me.play_until("deal-over", "game-over").phase == "deal-over":
        check_result(me)
        me.play("next-deal")
    check_result(me)

    state = me.state()
    made = {a.kind for d in state.game.deals for seat, a in d.actions if seat in state.devices}
    assert state.game.over and made >= moves
    me.press("Final standings")
    scores = me.page.locator(".standings .score")
    expect(scores).to_have_count(4)
    assert list(map(figure, scores.all_inner_texts())) == sorted(state.game.totals, reverse=True)
    me.press("New game")
    expect(me.page.locator(".game-card")).to_have_count(2)
    expect(me.page.get_by_text("Unfinished games")).to_have_count(0)


@pytest.mark.needs_server
def test_a_reload_and_a_restart_during_a_claim(serve, player):
    server = serve(Stacked(A_PUNG_FOR_EAST))
    me = player(server).start("australian").play("discard S")
    before = (me.prompt, me.rack, me.calls)
    assert me.phase == "claims" and me.calls == ["Pung", "Pass"]

    me.reload()
    assert (me.prompt, me.rack, me.calls) == before
    expect(me.page.locator('[data-offer="5p"]')).to_be_visible()

    server.stop()
    expect(me.main).to_have_attribute("data-connection", "offline")
    server.start()
    me.wait()
    assert (me.prompt, me.rack, me.calls) == before

    me.press("Menu")
    me.page.get_by_role("link", name="Home").click()
    me.page.get_by_role("link", name="Carry on").click()
    me.wait().play("pung 5p 5p 5p")
    assert "5p" not in me.rack
    me.play_until("deal-over")
    check_result(me)


def test_the_first_goulash_is_explained_and_a_joker_says_what_it_does(serve, player):
    wall = {"E": "J 3456m 1234p 5678s E"}
    me = player(serve(Stacked(wall, goulash=True, stake=100, dealer=0))).start("australian")
    card = me.page.get_by_role("region", name="About the Goulash")
    expect(card).to_contain_text("three exchanges of three tiles")
    me.tile("J").tap(force=True)
    expect(me.page.locator(".instruction")).to_have_text("Jokers may not be passed.")
    me.play("exchange 3m 4m 5m")  # The card is not in the way, and goes at the first move.
    expect(card).to_be_hidden()
    me._answered = ""
    me.reload()
    expect(card).to_be_hidden()
    me.press("Menu")
    me.page.get_by_text("About the Goulash").tap()
    expect(card).to_contain_text("pool of 400")
    me.press("Got it")
    expect(card).to_be_hidden()


def test_a_goulash(serve, player):
    chance = Stacked(goulash=True, stake=100, dealer=0)
    chance.rng.seed(SHORT_GOULASH)
    me = player(serve(chance)).start("australian")
    for number in (1, 2, 3):
        expect(me.page.locator(f'[data-exchange="{number}"]')).to_be_visible()
        me.play_one()
    assert me.phase == "turn" and "J" in me.rack
    expect(me.page.locator(".wall-ring i")).to_have_count(76)  # 148 tiles, on four even sides
    me.play_until("deal-over")
    check_result(me)
    assert me.state().game.deal.result.seat == 0
    expect(me.page.locator(".payments")).to_contain_text("pool")
    term = me.page.get_by_role("button", name="the Goulash pool").first
    term.tap()
    meaning = me.page.get_by_role("dialog")
    expect(meaning).to_contain_text("Each player stakes 100 points")
    meaning.get_by_role("button", name="Joker").tap()
    expect(meaning).to_contain_text("stands for any suit tile or honour")
    me.page.keyboard.press("Escape")
    expect(term).to_be_focused()


def test_club_bots_play_until_others_are_chosen(serve, player):
    server = serve(seeded(1))
    me = player(server).start("monster", bots=None).play_until("deal-over")
    assert sorted(filter(None, me.state().levels)) == ["club"] * 3
    me.page.goto(server.address)
    choice = me.page.get_by_label("Bots").first
    choice.select_option("steady")
    me.page.reload()
    expect(choice).to_have_value("steady")
