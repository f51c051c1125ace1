"""Making house rules by touch, and playing, scoring and sharing by them."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.support.chance import Stacked
from tests.support.known_walls import QUIET

PHONE = {"width": 390, "height": 844}
# East throws the South wind, and South throws the East wind that East lacks.
THREE_RUNS = {"E": "3456m 1234p 5678s E S", **QUIET, "draws": "E"}


def begin(me, preset, name):
    me.page.get_by_role("link", name="House rules").tap()
    me.page.get_by_role("button", name=preset).first.tap()
    me.page.get_by_label("Name of these rules").fill(name)


def add_part(me, *taps):
    me.page.get_by_role("button", name="Add a ").tap()
    for name in (*taps, "Add it"):
        me.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).tap()


def set_option(me, section, label, value):
    me.page.get_by_role("button", name=section).tap()
    me.page.get_by_role("textbox", name=label).fill(value)


@pytest.mark.both_editions
def test_a_hand_is_built_won_scored_and_printed(serve, player):
    me = player(serve(Stacked(THREE_RUNS)))
    page = me.page
    begin(me, "Australian Mah Jong", "Tuesday Club")
    me.press("Build a new hand")
    page.get_by_label("Name of the hand").fill("Three Rivers")
    for suit in ("One suit", "A second suit", "A third suit"):
        add_part(me, "Run", suit)
    page.reload()
    expect(me.main).to_contain_text("12 of 14 tiles")
    me.press("Add this hand")
    expect(me.main).to_contain_text("Finish its tiles first")
    add_part(me, "Pair", "Honours")
    expect(page.locator(".house-examples li").first.locator("[data-tile]")).to_have_count(14)
    expect(me.main).to_contain_text("In words: A run of four in each suit and a pair of honours.")
    page.get_by_label("Worth, as a %").fill("150")
    expect(me.main).to_contain_text("That is 1,500 points.")
    me.press("Let the bots try")
    expect(me.main).to_contain_text("Won in")
    me.press("Stop")
    check_access(page)
    me.press("Add this hand")
    set_option(me, "Paying", "The limit", "2")
    me.press("Save")
    expect(page.locator(".house-bar")).to_contain_text("The limit: Type a whole number from 10")
    check_access(page)
    page.get_by_label("The limit").fill("2,000")
    me.press("Save")
    me.press("Show all 9")
    expect(page.locator(".differences li")).to_contain_text(
        [
            "The limit: 2,000 (usually 1,000).",
            "set of each dragon scores: 2,000, which is 100% of the limit (usually 1,000).",
            "Three Rivers is added and is worth 150% of the limit.",
        ]
    )
    check_access(page)
    saved = page.url

    page.get_by_role("link", name="Play").tap()
    me.start("australian").play("discard S").play("win")
    expect(me.main).to_contain_text("You win with Three Rivers")
    assert me.state().game.deal.result.scores[0].value == 3000

    page.goto(me.server.address)
    page.get_by_role("link", name="Scorer").tap()
    page.get_by_label("Rules").select_option(label="Tuesday Club")
    page.get_by_label("Or type the hand").fill("1234m 6789p 2345s RdRd")
    me.press("Read")
    expect(page.locator(".scorer-score")).to_contain_text("Three Rivers")
    expect(me.main).to_contain_text("Wins 3,000")

    page.goto(saved)
    page.get_by_role("link", name="Card of hands").tap()
    page.emulate_media(media="print")
    printed = page.locator("[data-hand=three-rivers]")
    expect(printed).to_be_visible()
    expect(printed).to_contain_text("Three Rivers")
    expect(printed).to_contain_text("3,000")
    expect(printed.locator("[data-tile]")).to_have_count(14)


def test_the_table_and_the_scorer_show_a_clubs_wall_and_wild_bamboos(serve, player):
    me = player(serve(Stacked({"E": "J 3456m 1234p 5678s E"}, goulash=True, stake=100, dealer=0)))
    page = me.page
    begin(me, "Australian Mah Jong", "Wild bamboos")
    page.get_by_role("button", name="The Goulash").tap()
    page.get_by_label("Wild tiles").select_option("two-bamboos")
    me.press("Save")
    page.get_by_role("link", name="Play").tap()
    me.start("australian")
    face = page.locator("main [data-tile=J]").first.locator("use:visible")
    expect(face).to_have_attribute("href", "#tile-wild-2s")
    expect(page.locator(".wall-ring i")).to_have_count(144 // 2)

    page.goto(f"{me.server.address}/scorer?goulash=true")
    expect(face).to_have_attribute("href", "#tile-J")
    page.get_by_label("Rules").select_option(label="Wild bamboos")
    page.get_by_label("Goulash").check()
    expect(face).to_have_attribute("href", "#tile-wild-2s")


@pytest.mark.needs_server
def test_rules_are_shared_and_two_editors_lose_nothing(serve, player, tmp_path):
    server = serve()
    me, friend = player(server, viewport=PHONE), player(server, viewport=PHONE)
    begin(me, "Monster Mahjong", "Family monsters")
    me.press("Build a new yaku")
    me.page.get_by_label("Name of the yaku").fill("Full Moon")
    add_part(me, "Moon", "3")
    expect(me.page.locator(".problem")).to_be_visible()  # There are only four.
    me.page.get_by_role("button", name="Remove").tap()
    add_part(me, "Moon")
    add_part(me, "Werewolf", "2")
    me.press("Add this yaku")
    me.press("Save")
    me.press("Share")
    read = me.page.get_by_label("Send this link").input_value()
    me.page.get_by_label("Change them").tap()
    edit = me.page.get_by_label("Send this link").input_value()
    check_access(me.page)
    me.press("Close")

    friend.page.goto(read)
    expect(friend.main).to_contain_text("Full Moon is added")
    expect(friend.page.get_by_role("link", name="Change")).to_have_count(0)
    friend.page.goto(edit)
    for each in (me, friend):
        each.page.get_by_role("link", name="Change").tap()
    set_option(me, "Paying", "Base score", "800")
    set_option(friend, "Copies", "Moon", "6")
    me.press("Save")
    expect(me.page.locator(".differences li")).to_have_count(2)
    friend.press("Save")
    friend.press("Combine and save")
    expect(friend.page.locator(".differences li")).to_have_count(3)

    with friend.page.expect_download() as download:
        friend.page.get_by_role("link", name="Download").tap()
    download.value.save_as(tmp_path / "ours.toml")
    friend.page.get_by_role("link", name="All rules").tap()
    friend.page.get_by_label("Or open a rules file").set_input_files(tmp_path / "ours.toml")
    expect(friend.page.get_by_role("status")).to_contain_text("already on your list")
    expect(friend.page.get_by_role("heading", level=1)).to_have_text("Family monsters")
    friend.page.get_by_role("link", name="Play").tap()
    friend.page.locator("[data-game=monster] [data-kind=friends]").tap()
    friend.page.get_by_role("dialog").get_by_role("textbox").fill("Ann")
    friend.page.keyboard.press("Enter")
    expect(friend.main).to_have_attribute("data-phase", "room")
    me.page.goto(friend.page.url)
    expect(me.page.locator(".differences")).to_contain_text("Base score for a win: 800")
    check_access(me.page)


@pytest.mark.needs_server
def test_a_low_limit_is_mended_a_file_adds_no_twin_and_a_removed_link_says_so(
    serve, player, tmp_path
):
    server = serve()
    me, friend = player(server, viewport={"width": 390, "height": 664}), player(server)
    page, file = me.page, tmp_path / "club.toml"
    file.write_text('extends = "australian"\nname = "Club"\npayment.limit = 500\n')
    page.goto(f"{server.address}/rules")
    page.get_by_label("Or open a rules file").set_input_files(file)
    me.press("2 warnings")
    expect(page.locator(".house-warnings")).to_contain_text("Big Four Winds scores 1,000")
    me.press("Move them with the limit")
    expect(page.locator(".house-warnings")).to_have_count(0)
    page.get_by_role("button", name="The Goulash").tap()
    page.get_by_label("East stays East after winning a Goulash").check()
    me.press("Save")
    expect(me.main).to_contain_text("How they differ")
    link, rules = page.url, page.url.rpartition("/")[2]
    file.write_text(
        text := page.request.get(f"{server.address}/api/house/{rules}/rules.toml").text()
    )
    assert 'faulty_out = "50%"' in text and "east_keeps_deal = true" in text

    friend.page.goto(link)
    friend.page.get_by_role("link", name="All rules").tap()
    friend.page.get_by_label("Or open a rules file").set_input_files(file)
    expect(friend.main).to_contain_text("already on your list")
    friend.page.get_by_role("link", name="All rules").tap()
    expect(friend.page.locator(".saved")).to_have_count(1)

    me.press("Remove")
    me.press("Remove them")
    expect(me.main).to_contain_text("Make new rules")
    for path in ("/rulebook?", "/rulebook/card?", "/practise?hand=knitting&", "/?"):
        page.goto(f"{server.address}{path}rules={rules}")
        expect(page.locator("body")).to_contain_text("may have been removed")


def test_table_options_are_set_by_touch_and_the_fish_appears(serve, player):
    me = player(serve(Stacked({"E": "111p 999p SSS WWW 5p 1m", "S": "11m"})))
    page = me.page
    begin(me, "Australian Mah Jong", "Fish club")
    set_option(me, "The game", "Most times running that East keeps the deal", "2")
    page.get_by_label("Show who is fishing").check()
    me.press("Save")
    expect(page.get_by_text("Most times running that East keeps the deal: 2")).to_be_visible()
    page.get_by_role("link", name="Play").tap()
    me.start("australian")
    fish = page.get_by_role("region", name="Your seat").get_by_role("img", name="Fishing")
    expect(fish).to_have_count(0)
    me.play("discard 1m")
    expect(fish).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("You are fishing.")
    expect(me.reload().page.get_by_role("img", name="Fishing").first).to_be_visible()
    check_access(page)


@pytest.mark.needs_server
def test_rules_that_are_slow_to_save_do_not_pull_back_someone_who_has_moved_on(serve, player):
    me = player(serve())
    page = me.page
    begin(me, "Australian Mah Jong", "Tuesday Club")
    held = me.held_back("**/api/house", lambda: me.press("Save"))
    page.go_back()
    page.get_by_role("link", name="Home").tap()
    expect(page.get_by_role("link", name="Learn to play")).to_be_visible()
    home = page.url
    held.continue_()
    # The draft is dropped as the answer is read.
    page.wait_for_function("() => !JSON.stringify(localStorage).includes('Tuesday Club')")
    assert page.url == home
    page.get_by_role("link", name="House rules").tap()
    expect(page.get_by_role("link", name="Tuesday Club")).to_have_count(1)
