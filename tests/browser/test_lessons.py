"""The lessons by touch and by keys, at every size, and practice at one hand."""

from playwright.sync_api import expect

from sparrow.server.lessons.course import load_lesson
from sparrow.server.lessons.rehearsal import toward
from tests.browser.axe import check_access
from tests.browser.crowded import SIZES, misfits, resize
from tests.browser.player import FINALE_MS, GUARD_MS
from tests.server.live import seeded

_SPILLS = """panel => {
    const home = panel.getBoundingClientRect();
    const parts = [...panel.querySelectorAll("p:not(:empty), .teacher-tiles, .button")];
    const boxes = parts.map(part => part.getBoundingClientRect());
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return home.bottom > innerHeight || boxes.some((a, i) => a.top < home.top
        || a.bottom > home.bottom || a.left < home.left || a.right > home.right
        || boxes.slice(0, i).some(b => meet(a, b)));
}"""


def reach(page, number, step):
    page.wait_for_function("n => document.querySelector(`[data-step='${n}'], .banner`)", arg=number)
    page.clock.fast_forward(FINALE_MS)
    expect(page.locator("#teacher-says")).to_have_text(step.text)
    page.clock.fast_forward(GUARD_MS)


def check_sizes(page):
    for size in SIZES:
        resize(page, *size)
        assert misfits(page) == [] and not page.locator(".teacher").evaluate(_SPILLS), size


def test_the_australian_lesson_by_touch(serve, player):
    me = player(serve())
    page, steps = me.page, load_lesson("australian")[0].steps
    me.use(page.get_by_role("link", name="Learn Australian"))
    for number, step in enumerate(steps[:-1], 1):
        reach(page, number, step)
        if number in (4, 5, 6):
            me.use(me.tile("2p"))
            expect(page.locator(".teacher-hint")).to_contain_text("try!" if step.do else "Next")
        if number == 6:
            me.press("Pung")
        if number == 15:
            resize(page, 390, 844)
        if number == 16:
            expect(page.locator(".accounts h2")).to_be_in_viewport()
        if number in (4, 5, 6, 13, 16, 19):
            check_sizes(page)
        if number in (5, 16):
            check_access(page)
            page.reload()
            reach(page, number, step)
        ringed = page.locator("[data-advised]")
        me.use(ringed)
        if step.do and step.do.startswith("discard"):
            me.use(ringed)
    reach(page, len(steps), steps[-1])
    expect(page.locator(".verdict")).to_have_text(
        "This wall was arranged for learning, not shuffled."
    )
    me.press("Play a real game")
    page.wait_for_selector("main.live:not([data-lesson]) [data-rack-tile]")
    assert not me.sitting().practice


def test_the_monster_lesson_by_the_enter_key_alone(serve, player):
    me = player(serve())
    page, steps = me.page, load_lesson("monster")[0].steps
    page.get_by_role("link", name="Learn Monster").press("Enter")
    for number, step in enumerate(steps[:-1], 1):
        reach(page, number, step)
        if number in (4, 13, 17):
            check_sizes(page)
            check_access(page)
        for _ in range({"discard": 2, "riichi": 3}.get((step.do or "read").split()[0], 1)):
            expect(page.locator("[data-advised]:focus")).to_be_enabled()
            page.keyboard.press("Enter")
    reach(page, len(steps), steps[-1])
    me.press("Home")
    expect(page.get_by_role("link", name="Learn Monster")).to_contain_text("Done!")
    expect(page.locator(".unfinished")).to_have_count(0)


def test_practising_a_hand(serve, player):
    server = serve(seeded(1))
    me = player(server)
    page = me.page
    page.goto(f"{server.address}/practise?rules=australian&hand=knitting")
    expect(page.locator(".aim[data-pinned]")).to_contain_text("Knitting")
    expect(page.locator(".aim[data-pinned] .need")).to_have_count(3)
    check_access(page)
    table, dealt = me.table, me.rack
    page.go_back()
    expect(page.locator("main.home")).to_be_visible()
    page.go_forward()
    me.reload()
    assert server.sql("SELECT DISTINCT table_id FROM entries") == [(table,)]

    while "Mah Jong" not in me.calls:
        now = me.sitting()
        me.play(str(toward(now.game.deal, now.opened.drill).action))
    me.act("win")
    page.wait_for_selector(".banner")
    page.clock.fast_forward(FINALE_MS)
    expect(page.locator("footer")).to_contain_text("You made Knitting")
    check_access(page)
    me.press("Try again")
    expect(page.locator(".aim[data-pinned]")).to_contain_text("Knitting")
    assert me.table != table and me.rack != dealt
