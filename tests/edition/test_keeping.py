"""Games outlast the host, the page and the build, and pass between the editions."""

import random

from playwright.sync_api import expect

from tests.browser.test_history import SOUTH_WINS, follow
from tests.browser.test_house import add_part, begin
from tests.browser.test_sheet import Scribe
from tests.edition.builds import named, read
from tests.edition.closing import close_at_random
from tests.support.chance import Stacked, seeded

WAITING = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing;
    if (next) await new Promise((resolve) => { next.onstatechange = resolve; });
    return Boolean(registration.waiting);
}"""


def until_kept(page):
    expect(page.get_by_text("Ready to use offline.")).to_be_visible(timeout=90_000)


def test_with_the_host_stopped(publish, player):
    host = publish(Stacked(), pace=0)
    me = player(host)
    page = me.page
    until_kept(page)
    host.stop()

    page.reload()
    for game in ("australian", "monster"):
        page.goto(host.address)
        me.start(game).play_one()
        before = (me.prompt, me.rack, me.calls)
        assert (me.reload().prompt, me.rack, me.calls) == before
        me.play_until("deal-over", "game-over")
        expect(page.locator("[data-hand]")).to_have_count(4)

    scribe = Scribe(page, host).start()
    scribe.won("Ann", 80)
    scribe.score(Bob=20, Cy=140, Di=0)
    scribe.saves(2600, 1700, 2000, 1700)
    sheet = page.url

    page.goto(host.address)
    begin(me, "Australian Mah Jong", "Tuesday Club")
    me.press("Build a new hand")
    page.get_by_label("Name of the hand").fill("Three Rivers")
    for suit in ("One suit", "A second suit", "A third suit"):
        add_part(me, "Run", suit)
    add_part(me, "Pair", "Honours")
    expect(me.main).to_contain_text("In words: A run of four in each suit")
    me.press("Add this hand")
    me.press("Save")
    expect(page.locator(".differences")).to_contain_text("Three Rivers is added")

    page.goto(sheet)
    page.reload()
    scribe.sees(2600, 1700, 2000, 1700)
    page.goto(f"{host.address}/scorer")
    page.get_by_label("Rules").select_option(label="Tuesday Club")
    page.get_by_label("Or type the hand").fill("1234m 6789p 2345s RdRd")
    me.press("Read")
    expect(page.locator(".scorer-score")).to_contain_text("Three Rivers")


def test_closing_the_page_loses_no_move_that_was_shown(publish, player):
    me = player(publish(seeded(5), pace=0)).start("monster", rounds=4)
    counts = close_at_random(me, 3, random.Random(0))
    assert counts["lost"] == 0 and counts["shown"] > counts["closings"]


def test_the_next_build_waits_for_the_deal_and_carries_the_game_on(built, publish, player):
    host = publish(seeded(5), pace=0)
    me = player(host)
    page = me.page
    until_kept(page)
    me.start("monster").play_one()
    page.evaluate("window.undisturbed = true")

    host.files = read(built)
    assert page.evaluate(WAITING)
    me.play_one()
    assert page.evaluate("window.undisturbed") and "-rigged" in page.workers[0].url
    before, address = (me.prompt, me.rack), page.url

    host.stop()
    page.goto(f"{host.address}/")
    with page.expect_event("load"):
        me.press("Update now")
    page.goto(address)
    assert (me.wait().prompt, me.rack) == before
    assert me.page.workers[0].url.endswith(named(host.files, "assets/worker-"))
    me.play_one()


def test_a_record_from_either_edition_opens_in_the_other(serve, publish, player, tmp_path):
    walls = [Stacked(SOUTH_WINS, dealer=0, passes=3) for _ in range(2)]
    people, records = [player(serve(walls[0])), player(publish(walls[1], pace=0))], []
    for me in people:
        game = me.start("australian").play("discard S").state().game
        me.page.goto(me.server.address)
        follow(me, "History")
        follow(me, "See the deals")
        with me.page.expect_download() as download:
            follow(me, "Download record")
        records.append((tmp_path / f"{len(records)}.json", game))
        download.value.save_as(records[-1][0])
    for me, (file, game) in zip(people, reversed(records), strict=True):
        follow(me, "History")
        me.page.locator("input[type=file]").set_input_files(file)
        follow(me, "Replay")
        expect(me.page.locator('[data-open="1"] .open-held [data-tile]')).to_have_count(13)
        me.page.keyboard.press("End")
        paid = [f"{payment.amount:,}" for payment in game.deal.result.payments]
        expect(me.page.locator(".payments li > b")).to_have_text(paid)


def test_a_backup_from_either_edition_is_restored_in_the_other(serve, publish, player, tmp_path):
    people, backups = [player(serve()), player(publish(seeded(1), 0))], []
    for me, game in zip(people, ("australian", "monster"), strict=True):
        rack = sorted(me.start(game).play_one().rack)
        me.page.goto(f"{me.server.address}/history")
        me.press("Backup")
        with me.page.expect_download() as download:
            me.page.get_by_role("link", name="Save a backup").tap()
        backups.append((tmp_path / game, game, rack))
        download.value.save_as(tmp_path / game)
    for me, (file, game, rack) in zip(people, reversed(backups), strict=True):
        dialog = me.page.get_by_role("dialog")
        dialog.locator("input[type=file]").set_input_files(file)
        expect(dialog).to_contain_text("Games: 1 added.")
        with me.page.expect_event("load"):
            me.press("Done")
        follow(me, "Home")
        me.page.locator("a[href*='/table/']").filter(has_text=game).tap()
        assert sorted(me.wait().rack) == rack
