"""The lessons by touch and by keys, at every size, and practice at one hand."""

import pytest
from playwright.sync_api import expect

from sparrow.app.lessons.course import scripts
from sparrow.app.lessons.loading import load_lesson
from sparrow.app.lessons.practice_advice import toward
from tests.app.lesson_walk import walk
from tests.browser.axe import check_access
from tests.browser.crowded import SIZES, misfits, resize
from tests.browser.player import FINALE_MS, GUARD_MS
from tests.support.chance import seeded

PHONE = (390, 664)
TAPS = {"discard": 2, "riichi": 3}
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
    for size in [PHONE, *SIZES]:
        resize(page, *size)
        assert misfits(page) == [] and not page.locator(".teacher").evaluate(_SPILLS), size


def obey(me, step):
    """Taps whatever has the blue ring, as a learner would."""
    kind, *tiles = (step.do or "read").split()
    ringed = me.page.locator("[data-advised]")
    if kind == "exchange":
        for _ in tiles:
            me.use(me.page.locator("[data-advised][aria-pressed=false]").first)
        me.use(me.page.locator("[data-kind=exchange][data-advised]"))
        return
    for _ in range(TAPS.get(kind, 1)):
        me.use(ringed)


def tap_wrongly(me, step):
    kind, *tiles = (step.do or "read").split()
    me.use(me.tile(next(tile for tile in me.rack if tile not in tiles)))
    expect(me.page.locator(".teacher-hint")).to_contain_text("try!" if step.do else "Next")
    if kind == "pass":
        me.use(me.page.locator("[data-kind=pung]"))


def take_lesson(me, name):
    """With a wrong tap at each sort of step, and a reload halfway."""
    page, steps, tried = me.page, load_lesson(name)[0].steps, set()
    for number, step in enumerate(steps, 1):
        reach(page, number, step)
        if number == len(steps) // 2:
            page.reload()
            reach(page, number, step)
        kind = (step.do or "read").split()[0]
        if kind not in tried and not walk(name)[number - 1].game.deal.result:
            tried.add(kind)
            tap_wrongly(me, step)
        assert not page.locator(".teacher").evaluate(_SPILLS), step.text
        if step.look == "payments":
            expect(page.locator(".accounts h2")).to_be_in_viewport()
        if (name, number) in (("australian", 4), ("australian", 6), ("australian", 17)):
            check_sizes(page)
            check_access(page)
            resize(page, *PHONE)
        obey(me, step)


@pytest.mark.parametrize("game", ["australian", "monster"])
def test_a_whole_course_by_touch_on_a_phone(serve, player, game):
    me = player(serve())
    page, names = me.page, [name for name, script in scripts().items() if script.game == game]
    resize(page, *PHONE)
    learn = page.get_by_role("link", name="Learn to play")
    for first_press in (learn, page.locator("[data-kind=play]").first):
        expect(first_press).to_be_in_viewport(ratio=1)
    me.use(learn)
    course = page.get_by_role("region", name=game)
    course.get_by_role("link", name="Start").tap()
    for name in names:
        take_lesson(me, name)
    page.wait_for_selector("main.live:not([data-lesson]) [data-rack-tile]")
    assert not me.state().practice
    page.go_back()
    expect(course).to_contain_text(f"{len(names)} of {len(names)} done")
    check_access(page)
    page.goto(f"{me.server.address}/history")
    with_a_result = [name for name in names if walk(name)[-1].game.deals[0].result]
    assert set(names) - set(with_a_result) <= {"tiles"}
    expect(page.locator(".past-card")).to_have_count(len(with_a_result))


@pytest.mark.both_editions
def test_a_lesson_by_the_enter_key_alone(serve, player):
    me = player(serve())
    page, steps = me.page, load_lesson("riichi")[0].steps
    page.get_by_role("link", name="Learn to play").press("Enter")
    page.get_by_role("link", name="Riichi").press("Enter")
    for number, step in enumerate(steps[:-1], 1):
        reach(page, number, step)
        if number == 7:
            check_sizes(page)
            check_access(page)
        for _ in range(TAPS.get((step.do or "read").split()[0], 1)):
            expect(page.locator("[data-advised]:focus")).to_be_enabled()
            page.keyboard.press("Enter")
    reach(page, len(steps), steps[-1])
    expect(page.locator(".verdict")).to_have_text(
        "This wall was arranged for learning, not shuffled."
    )
    me.press("All lessons")
    expect(page.get_by_role("link", name="Riichi")).to_contain_text("Done")
    page.get_by_role("link", name="Home").press("Enter")
    expect(page.locator(".games .game-card")).to_have_count(2)
    expect(page.locator(".unfinished")).to_have_count(0)


@pytest.mark.both_editions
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
        now = me.state()
        me.play(str(toward(now.game.deal, now.opened.drill).action))
    me.act("win")
    page.wait_for_selector(".banner")
    page.clock.fast_forward(FINALE_MS)
    expect(page.locator("footer")).to_contain_text("You made Knitting")
    check_access(page)
    me.press("Try again")
    expect(page.locator(".aim[data-pinned]")).to_contain_text("Knitting")
    assert me.table != table and me.rack != dealt
