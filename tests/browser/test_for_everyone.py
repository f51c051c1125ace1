"""Play by keyboard alone, and axe on each screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.player import GUARD_MS, Player
from tests.browser.test_touch import CHOWS_FOR_EAST, moves
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import A_PUNG_FOR_EAST, EAST_HAS_WON

# The next key on the way to a control.
_NEXT_KEY = """control => {
    const here = document.activeElement;
    if (here === control) return null;
    const group = (e) => e.closest(".rack, .calls");
    const later = here.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (!group(here) || !group(control)) return later ? "Tab" : "Shift+Tab";
    if (group(here) !== group(control)) return later ? "ArrowDown" : "ArrowUp";
    const row = [...group(here).querySelectorAll("button")];
    const steps = Math.abs(row.indexOf(control) - row.indexOf(here));
    return Array(steps).fill(later ? "ArrowRight" : "ArrowLeft").join(" ");
}"""


class Typist(Player):
    """Reaches each control by the documented keys, from wherever the page has put the focus."""

    def reach(self, control):
        for _ in range(30):
            keys = control.evaluate(_NEXT_KEY)
            if keys is None:
                return
            for key in keys.split():
                self.page.keyboard.press(key)
        pytest.fail(f"The keys do not reach {control}.")

    def use(self, control):
        self.reach(control)
        if control.is_disabled():
            self.page.clock.fast_forward(GUARD_MS)
            expect(control).to_be_enabled()
        self.page.keyboard.press("Enter")

    def start(self, game):
        card = self.page.locator(f".game-card[data-game={game}]")
        self.reach(card.get_by_label("Length"))
        self.page.keyboard.press("Home")
        self.reach(card.get_by_label("Bots"))
        self.page.keyboard.press("s")  # Steady, for which the seed was chosen
        self.use(card.locator("[data-kind=play]"))
        return self.wait()


def test_a_whole_game_by_keyboard(serve, player):
    me = player(serve(seeded(22)), Typist).start("monster")
    expect(me.page.get_by_role("log")).to_contain_text("Your turn.")
    me.play_until("game-over")
    assert me.state().game.over
    me.press("Final standings")
    expect(me.page.locator(".standings li")).to_have_count(4)
    check_access(me.page)
    me.press("New game")
    expect(me.page.locator(".game-card")).to_have_count(2)


@pytest.mark.parametrize(
    ("wall", "actions"),
    [
        (A_PUNG_FOR_EAST, ["discard S", "pung 5p 5p 5p", "discard E"]),
        (CHOWS_FOR_EAST, ["discard S", "chow 4p 5p 6p"]),
        (CHOWS_FOR_EAST, ["discard S", "pass"]),
        (
            {"E": "1111p 222p 333p 77p 99p", "supplements": "9p"},
            ["concealed-kong 1p 1p 1p 1p", "win"],
        ),
    ],
    ids=["pung", "chow", "pass", "kong"],
)
def test_australian_calls_by_keyboard(serve, player, wall, actions):
    me = player(serve(Stacked(wall)), Typist).start("australian")
    for action in actions:
        me.play(action)
    assert moves(me) == actions


def test_a_goulash_exchange_by_keyboard(serve, player):
    me = player(serve(Stacked(goulash=True, stake=100, dealer=0)), Typist).start("australian")
    me.play_until("turn", "claims")
    assert [move.split()[0] for move in moves(me)] == ["exchange"] * 3


def test_axe_at_home_and_at_an_australian_table(serve, player):
    me = player(serve(Stacked(EAST_HAS_WON))).start("australian")
    page = me.page
    check_access(page)
    me.press("Menu")
    check_access(page)
    address = page.get_by_role("link", name="Credits").evaluate("link => link.href")
    assert "game-icons.net" in page.request.get(address).text()
    me.press("How to play")
    expect(page.get_by_role("dialog", name="Rulebook")).to_contain_text("To discard")
    check_access(page)
    me.press("Back to the game")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()

    me.use(me.tile("9p"))
    me.press("Discard")
    expect(page.get_by_role("dialog", name="Are you sure?")).to_be_visible()
    check_access(page)
    me.press("Go back")
    me.play("win")
    expect(page.locator("[data-hand]")).to_have_count(4)
    check_access(page)

    page.goto(me.server.address)
    expect(page.get_by_text("Unfinished games")).to_be_visible()
    check_access(page)
    page.goto(me.server.address.rstrip("/") + "/table/none")
    expect(page.get_by_role("heading", name="This table cannot be opened")).to_be_visible()
    check_access(page)


def test_axe_in_an_exchange_with_high_contrast(serve, player):
    me = player(serve(Stacked(goulash=True, stake=100, dealer=0)))
    me.press("Settings")
    me.use(me.page.get_by_label("High contrast"))
    check_access(me.page)
    me.press("Done")
    me.start("australian")
    expect(me.page.locator("[data-exchange]")).to_be_visible()
    expect(me.page.locator("html")).to_have_attribute("data-contrast", "high")
    check_access(me.page)


def test_axe_at_a_monster_table(serve, player):
    me = player(serve(seeded(22))).start("monster").play_one()
    check_access(me.page)
    me.play_until("deal-over")
    expect(me.page.locator("[data-hand]")).to_have_count(4)
    check_access(me.page)
