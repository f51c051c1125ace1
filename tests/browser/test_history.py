"""Looking back: the wall's seal, history, replays and records."""

import hashlib
import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.support.chance import Stacked
from tests.support.known_walls import EAST_HAS_WON

# East throws the South wind, and South wins on it. That ends a game which has one pass to go.
SOUTH_WINS = {"E": "S", "S": "111p 222p 333p 777p S"}


def follow(me, name):
    me.use(me.page.get_by_role("link", name=name))


@pytest.mark.both_editions
def test_a_game_is_listed_replayed_downloaded_and_opened_again(serve, player, tmp_path):
    me = player(serve(Stacked(SOUTH_WINS, dealer=0, passes=3))).start("australian")
    page = me.page
    me.reload().play("discard S")
    game = me.state().game
    expect(page.locator(".verdict")).to_contain_text("Fair wall")
    me.press("See the wall")
    expect(page.locator("[data-proof=wall]")).to_have_text(" ".join(game.deal.shuffle.wall))
    check_access(page)
    me.press("Close")

    follow(me, "Replay deal")
    south = page.locator('[data-open="1"] .open-held [data-tile]')
    expect(south).to_have_count(13)
    faces = south.evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")
    assert faces == [*(f"{n}p" for n in "111222333777"), "S"]
    me.press("Next")
    expect(page.get_by_role("status")).to_contain_text("You discard South")
    expect(me.main).to_have_attribute("data-action", "0")
    check_access(page)
    page.keyboard.press("End")
    expect(page.locator("[data-hand]")).to_have_count(4)
    page.keyboard.press("ArrowLeft")
    expect(south).to_have_count(14)
    page.get_by_role("slider").fill("0")
    expect(south).to_have_count(13)

    page.goto(me.server.address)
    follow(me, "History")
    expect(page.locator(".plot [data-line]")).to_have_count(4)
    totals = [f"{total:,}".replace("-", "−") for total in game.totals]
    expect(page.locator(".chart tr:last-child td")).to_have_text(totals)
    check_access(page)
    follow(me, "See the deals")
    with page.expect_download() as download:
        follow(me, "Download record")
    check_access(page)
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    command = [sys.executable, "-m", "sparrow", "replay", "--json", file]
    assert json.loads(subprocess.check_output(command))["totals"] == list(game.totals)

    follow(me, "History")
    picker = page.locator("input[type=file]")
    for body, words in {
        file.read_bytes()[:900]: "cut short",
        b"Dear Mei": "not a Sparrow game record",
        b" " * 2_000_001: "at most 2 MB",
    }.items():
        picker.set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": body})
        expect(page.get_by_role("alert")).to_contain_text(words)
    picker.set_input_files(file)
    follow(me, "Replay")
    expect(south).to_have_count(13)
    page.reload()
    expect(south).to_have_count(13)


@pytest.mark.needs_server
def test_the_page_catches_a_wall_that_was_changed_in_play(serve, player):
    """The server owns to the new wall's hash, so only the page's memory can show the change."""
    server = serve(Stacked(EAST_HAS_WON))
    me = player(server).start("australian")
    wall, _, salt = me.state().game.deal.shuffle
    seal = hashlib.sha256(f"{salt} {' '.join(wall)}".encode()).hexdigest()
    me.press("Menu")
    me.press("The wall’s seal")
    expect(me.page.locator("[data-proof=hash]")).to_have_text(seal)
    server.stop()
    changed = " ".join([*wall[:60], *reversed(wall[60:])])
    server.sql("UPDATE entries SET entry = replace(entry, ?, ?)", " ".join(wall), changed)
    server.start()
    me.reload().play("win")
    expect(me.page.locator(".verdict")).to_contain_text("does not match its seal")
    check_access(me.page)
