"""Each failure gets a plain message and a way on. Set SPARROW_SHOTS to a folder for pictures."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.axe import check_access
from tests.browser.player import Player
from tests.edition.builds import named
from tests.support.chance import Stacked
from tests.support.known_walls import A_PUNG_FOR_EAST

PHONE = {"width": 390, "height": 664}
FILL_UP = """() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
REFUSE = b'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };'


def told(page, name, words):
    notice = page.locator(f"[data-notice={name}]")
    expect(notice).to_contain_text(words)
    if folder := os.environ.get("SPARROW_SHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))
    check_access(page)
    return notice


def test_a_full_store_a_killed_worker_and_a_second_tab(publish, player):
    host = publish(Stacked(A_PUNG_FOR_EAST), pace=0)
    me = player(host, viewport=PHONE).start("australian")
    page, dealt, log = me.page, me.rack, host.log(me.table)

    page.workers[0].evaluate(FILL_UP)
    me.act("discard S")
    told(page, "full", "no room to save")
    assert host.log(me.table) == log and sorted(me.rack) == sorted(dealt)
    page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    me.press("Try again")
    if not me.tile("S", lifted=True).count():
        me.use(me.tile("S"))
    me.use(me.tile("S", lifted=True))
    assert me.wait().calls == ["Pung", "Pass"]

    page.workers[0].evaluate("() => { setTimeout(close); }")
    expect(told(page, "restarting", "Your game is saved")).to_have_count(0)
    expect(me.main).to_have_attribute("data-connection", "online")
    me.play("pung 5p 5p 5p")

    other = Player(page.context.new_page(), host)
    other.page.clock.install()
    other.page.goto(page.url)
    told(page, "elsewhere", "open in another tab")
    latest = other.wait().play_one().prompt
    me.press("Use it here")
    told(other.page, "elsewhere", "open in another tab")
    expect(me.main).to_have_attribute("data-connection", "online")
    expect(me.main).to_have_attribute("data-prompt", latest)
    me.play_one()


def test_a_broken_download_and_then_a_refused_store(publish, player):
    host = publish()
    whole = dict(host.files)
    runtime, worker = named(whole, "pyodide.asm.wasm"), named(whole, "assets/worker-")
    host.files[runtime] = whole[runtime][:1_000_000]
    me = player(host, viewport=PHONE)
    told(me.page, "download", "did not download properly")

    host.files = {**whole, worker: REFUSE + whole[worker]}
    me.press("Try again")
    told(me.page, "refused", "private window")
    me.press("Play without saving")
    me.start("monster")
    told(me.page, "not-saving", "closing this page loses")
    assert len(me.rack) >= 8 and host.rows("entries") == "[]"


def test_a_browser_that_is_too_old_is_told_so(publish, player):
    page = player(publish(), viewport=PHONE).page
    page.add_init_script("delete window.WebAssembly")
    page.reload()
    told(page, "too-old", "16.4")
