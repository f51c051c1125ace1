"""Friends in separate browsers: sitting down, dropping out, coming back and watching."""

import pytest
from playwright.sync_api import expect

from sparrow.app.tables import checks
from sparrow.bots.levels import LEVELS
from tests.browser.axe import check_access
from tests.browser.crowded import SIZES, misfits, resize
from tests.support.chance import Stacked, seeded
from tests.support.known_walls import EAST_HAS_WON, NORTH, WEST

pytestmark = pytest.mark.needs_server
# West can pung East's 5 circles, and South is waiting for West's 9.
LAST_DEAL = {
    "E": "147m 5p 123456789s N",
    "S": "111p 222p 333p 777p 9p",
    "W": "258m 55p 9p 147s E S W Rd",
    "N": "369m 258s E S W N Rd Gd Wd",
}
# Everyone hands on the three tiles that they were given, which brings each three home.
SPARE = {"E": "1m 4m 7m", "S": "1p 1p 1p", "W": "2m 5m 8m", "N": "3m 6m 9m"}
EXCHANGES = ["ESWN", "WNES", "NWSE"]
MARKUP = "<b>Di</b> & Co"


@pytest.fixture
def another_level(monkeypatch):
    """The page must offer whatever levels the server has."""
    monkeypatch.setitem(LEVELS, "canny", LEVELS["steady"])


def open_table(host, name, game="australian", timer="No limit"):
    card = host.page.locator(f".game-card[data-game={game}]")
    card.get_by_label("Length").select_option("1")
    card.get_by_label("Bots").select_option("steady")  # for which the walls were arranged
    host.use(card.get_by_role("button", name="Play with friends"))
    card.get_by_label("Your name").fill(name)
    card.get_by_label("Time for each move").select_option(label=timer)
    host.press("Open the table")
    return host.page.get_by_label("Or send this link").input_value()


def sit(friend, name):
    friend.page.get_by_label("Your name").fill(name)
    friend.press("Sit down")
    expect(friend.page.get_by_text("You have a seat.")).to_be_visible()


def join_by_code(friend, code):
    friend.use(friend.page.get_by_role("link", name="Join with a code"))
    friend.page.get_by_label("Code").fill(code)
    friend.press("Join")


def start(host):
    host.use(host.page.locator("[data-kind=start]"))


def two_friends(player, server, **table):
    ann, bob = player(server), player(server)
    link = open_table(ann, "Ann", **table)
    bob.page.goto(link)
    sit(bob, "Bob")
    return ann, bob, link


def seat_of(viewer, name):
    return viewer.page.get_by_role("region", name=f"{name}’s seat")


def test_four_browsers_finish_a_game_though_two_drop_out(serve, player):
    server = serve(Stacked(LAST_DEAL, dealer=0, passes=3, goulash=True, stake=100))
    everyone = east, south, west, north = [player(server) for _ in range(4)]
    link = open_table(east, "Ann")
    join_by_code(south, east.page.locator(".code").inner_text().lower())
    expect(south.page.get_by_text("Come and sit down")).to_be_visible()
    sit(south, "Bob")
    for friend, name in ((west, "Cai"), (north, MARKUP)):
        friend.page.goto(link)
        sit(friend, name)
    start(east)

    for number, whose in enumerate(EXCHANGES):
        for friend, wind in zip(everyone, whose, strict=True):
            friend.wait()
            if friend is north and number == 1:
                asked, rack = north.prompt, north.rack
                north.page.goto("about:blank")
                expect(east.page.locator(".instruction")).to_have_text(f"{MARKUP} is away.")
                north.page.goto(link)
                assert (north.wait().prompt, north.rack) == (asked, rack)
                expect(east.page.locator(".away-flag")).to_have_count(0)
            friend.act(f"exchange {SPARE[wind]}")

    east.wait().act("discard 5p")
    asked = west.wait().prompt
    west.page.context.set_offline(True)
    expect(west.page.get_by_role("alert")).to_contain_text("lost its Wi-Fi")
    assert west.calls == []
    check_access(west.page)
    west.page.context.set_offline(False)
    expect(west.page.get_by_role("alert")).to_have_text("You are connected again.")
    assert (west.wait().prompt, west.calls) == (asked, ["Pung", "Pass"])
    west.play("pung 5p 5p 5p").act("discard 9p")
    south.wait().act("win")

    for friend in everyone:
        expect(friend.main).to_have_attribute("data-phase", "game-over")
        friend.wait().press("Final standings")
        expect(friend.page.locator(".standings li").first).to_contain_text("Bob")
        expect(friend.page.locator(".standings")).to_contain_text(MARKUP)
    assert east.state().game.over

    south.press("Rematch")
    expect(north.page.get_by_text("Bob has opened a rematch.")).to_be_visible()
    check_access(north.page)
    north.press("Join the rematch")
    expect(north.page.locator(".chairs b")).to_have_text(["Ann", "Bob", "Cai", MARKUP])
    assert north.table == south.table != east.table
    latecomer = player(server)
    latecomer.page.goto(link)
    latecomer.press("Follow the rematch")
    expect(latecomer.page.get_by_text("All four seats are taken.")).to_be_visible()
    assert latecomer.table == south.table


def test_chat_the_next_deal_and_a_bot_minding_the_host(serve, player):
    ann, bob, link = two_friends(player, serve(Stacked(EAST_HAS_WON, {})), timer="5 minutes")
    check_access(bob.page)
    start(ann)
    ann.wait()
    expect(bob.page.get_by_role("timer")).to_contain_text("left")
    ann.press("Chat")
    check_access(ann.page)
    phrase = ann.page.locator(".phrases button").first.inner_text()
    ann.press(phrase)
    expect(seat_of(bob, "Ann").locator(".phrase")).to_have_text(phrase)
    check_access(bob.page)

    ann.play("win")
    expect(bob.wait().page.locator("footer")).to_contain_text("Press Next deal when")
    bob.act("next-deal")
    expect(bob.page.locator("footer")).to_contain_text("Waiting for Ann.")
    expect(ann.page.locator("footer")).to_contain_text("The others are ready.")
    ann.page.goto("about:blank")
    expect(bob.page.locator("footer")).to_contain_text("Waiting for Ann (away).")
    check_access(bob.page)
    bob.press("Let a bot play for them")
    expect(bob.main).to_have_attribute("data-deal", "2")
    expect(seat_of(bob, "Ann")).to_contain_text("Bot playing")
    bob.press("Seats")
    check_access(bob.page)
    ann.page.goto(link)
    expect(bob.page.locator('[data-chair="0"]')).to_contain_text("Here")
    expect(ann.page.locator("[data-rack-tile]").first).to_be_visible()


def test_a_watcher_takes_a_bots_seat_and_a_seat_moves(serve, player, another_level):
    server = serve(seeded(22))
    ann, cai = player(server), player(server)
    link = open_table(ann, "Ann", "monster")
    ann.page.get_by_label("Bot for seat 2").select_option("canny")
    # Over plain http on a home network, there is no clipboard.
    ann.page.evaluate("""() => {
        delete Navigator.prototype.clipboard;
        addEventListener("copy", () => { window.copied = String(getSelection()); });
    }""")
    ann.press("Copy link")
    expect(ann.page.get_by_text("The link is copied.")).to_be_attached()
    assert ann.page.evaluate("window.copied") == link
    assert ann.page.get_by_alt_text("QR code").evaluate("qr => qr.decode().then(() => true)")
    check_access(ann.page)
    cai.page.goto(link)
    expect(cai.page.locator('[data-chair="1"]')).to_contain_text("canny bot")
    check_access(cai.page)
    start(ann)
    rack = ann.wait().rack

    expect(cai.page.get_by_text("You are watching.")).to_be_visible()
    assert cai.rack == []
    check_access(cai.page)
    cai.press("Ask for a seat")
    cai.use(cai.page.get_by_role("button", name="Ask for this seat").first)
    cai.page.get_by_label("Your name").fill("Cai")
    cai.press("Ask to play")
    expect(cai.page.get_by_text("Waiting for Ann to agree.")).to_be_visible()
    expect(ann.page.get_by_role("dialog", name="May Cai play?")).to_be_visible()
    check_access(ann.page)
    ann.press("Yes, give them the seat")
    expect(cai.page.locator("[data-rack-tile]").first).to_be_visible()

    ann.press("Menu")
    ann.press("Move to another device")
    expect(ann.page.locator(".code")).to_be_visible()
    ann.page.clock.fast_forward("05:01")
    expect(ann.page.get_by_text("That code has run out.")).to_be_visible()
    expect(ann.page.locator(".code")).to_have_count(0)
    ann.press("New code")
    moving = ann.page.get_by_label("Or send this link").input_value()
    check_access(ann.page)
    tablet = player(server)
    tablet.page.goto(moving)
    check_access(tablet.page)
    tablet.press("Move my seat here")
    assert sorted(tablet.wait().rack) == sorted(rack)
    expect(ann.page.get_by_text("Your seat is on another device.")).to_be_visible()
    assert ann.rack == []


def test_a_seat_survives_a_restart_and_a_lost_device(serve, player):
    server = serve(Stacked({}))
    ann, bob, link = two_friends(player, server)
    start(ann)
    asked, rack = ann.wait().prompt, ann.rack
    server.stop()
    expect(ann.page.get_by_role("alert")).to_contain_text("Your game is saved. Reconnecting")
    server.start()
    assert ann.wait().prompt == asked
    ann.page.goto("about:blank")
    expect(bob.page.locator(".instruction")).to_have_text("Ann is away.")
    check_access(bob.page)
    for size in SIZES:
        resize(bob.page, *size)
        assert misfits(bob.page) == [], size

    phone = player(server)
    phone.page.goto(link)
    phone.press("Ask for a seat")
    phone.use(phone.page.locator('[data-chair="0"]').get_by_text("This is my seat"))
    expect(bob.page.get_by_role("dialog", name="Is this Ann?")).to_be_visible()
    bob.press("Yes, give them the seat")
    assert sorted(phone.wait().rack) == sorted(rack)
    bob.press("Seats")
    expect(bob.page.get_by_role("dialog")).to_contain_text("as agreed by Bob")

    ann.page.goto(link)
    ann.press("Take my seat back")
    assert ann.wait().rack == rack
    expect(phone.page.get_by_text("You are watching.")).to_be_visible()


def test_a_player_walks_away_from_a_claim(serve, player, monkeypatch):
    monkeypatch.setattr(checks, "TO_ANSWER", 1)
    wall = {"E": "9p", "S": "123456m 99p WW NN E", "W": WEST, "N": NORTH}
    ann, bob, _ = two_friends(player, serve(Stacked(wall)), timer="5 minutes")
    start(ann)
    ann.wait().act("discard 9p")
    bob.wait().reload()
    expect(bob.page.locator(".line")).to_have_text("Ann discards 9 circles.")
    resize(ann.page, 390, 664)
    assert ann.page.locator(".round").evaluate("e => getComputedStyle(e).clipPath") == "none"
    bob.press("Seats")
    ann.press("Chat")
    ann.press("Hello!")
    expect(bob.page.locator(".remarks")).to_have_text("Ann: Hello!")
    expect(bob.page.locator(".remarks")).to_be_visible()
    bob.press("Back to the game")
    assert ann.calls == []
    ann.page.clock.run_for(31_000)
    ann.press("Still there?")
    expect(bob.page.get_by_role("dialog", name="Are you still there?")).to_be_visible()
    expect(ann.page.locator(".instruction")).to_have_text("Bob is away.")
    ann.press("Seats")
    ann.page.get_by_role("button", name="Let a bot play", exact=True).dblclick(delay=150)
    expect(bob.page.get_by_text("A bot is playing for you")).to_be_visible()
    assert ann.state().seating.minded == {1}
    bob.press("I’m here")
    expect(ann.page.locator('[data-chair="1"]')).to_contain_text("Here")


def test_a_wrong_code_a_missing_name_and_each_bots_level(serve, player, another_level):
    me = player(serve(Stacked({})))
    page = me.page
    join_by_code(me, "AAA AAA")
    expect(page.get_by_role("alert")).to_contain_text("code")
    expect(page.get_by_label("Code")).to_have_value("AAA AAA")
    check_access(page)
    page.go_back()
    card = page.locator(".game-card[data-game=australian]")
    me.use(card.get_by_role("button", name="Play with friends"))
    me.press("Open the table")
    expect(page.get_by_role("alert")).to_contain_text("Type your name")
    check_access(page)
    me.press("Go back")

    card.get_by_label("Bots").select_option(label="A mix")
    card.get_by_label("Bot 2").select_option("canny")
    check_access(page)
    levels = [seat.bot for seat in me.start("australian", bots=None).state().players]
    assert sorted(filter(None, levels)) == ["canny", "club", "club"]
