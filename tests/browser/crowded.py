"""The fullest table that the page could be sent, and a check that everything on it fits."""

import json
from itertools import cycle, islice

from sparrow.app.protocol import Update

SIZES = [(1024, 768), (768, 1024), (844, 390), (390, 844), (1440, 900)]
NAMES = ["Margaret", "Mei", "Bartholomew Higgins", "Ruby"]
HONOURS = ["E", "S", "W", "N", "Rd", "Gd", "Wd"]
KINDS = {
    "australian": [f"{n}{suit}" for suit in "mps" for n in range(1, 10)] + HONOURS,
    "monster": ["vampire", "werewolf", "science-freak", "mummy", "witch", "tooth", "lightning"],
}
CALLS = {
    "australian": {"win": "Mah Jong", "kong": "Kong", "pung": "Pung", "chow": "Chow"},
    "monster": {"win": "Ron", "pung": "Pon"},
}

_MISFITS = """() => {
    const box = (e) => e.getBoundingClientRect();
    const name = (e) => `${e.parentElement.closest("[class]").className}/${e.dataset.tile ?? e.textContent}`;
    const inside = (a, b) => a.left > b.left - 1 && a.right < b.right + 1
        && a.top > b.top - 1 && a.bottom < b.bottom + 1;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
    const seen = (e) => e.checkVisibility({ opacityProperty: true })
        && getComputedStyle(e).clipPath === "none" && !e.closest(".coach-sheet");
    const parts = "[data-tile], .button, .plate, .info > *, .say p, .wall, .waits p";
    const all = [...document.querySelectorAll(`.table :is(${parts})`)].filter(seen);
    const boxes = all.map(box);
    const faults = [];
    all.forEach((e, i) => {
        const home = e.closest(".seat, .waits, .bar, .middle, .rack-place, .table");
        if (!inside(boxes[i], box(home)) || !inside(boxes[i], new DOMRect(0, 0, innerWidth, innerHeight)))
            faults.push(`${name(e)} sticks out`);
        if (e.matches("p, h1, .button") && e.scrollWidth > e.clientWidth + 1)
            faults.push(`${name(e)} is clipped`);
        for (let j = 0; j < i; j++)
            if (meet(boxes[i], boxes[j])) faults.push(`${name(e)} covers ${name(all[j])}`);
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
}"""  # noqa: E501
# Sizes are measured in one frame and drawn in the next.
_SETTLE = """async () => {
    await document.fonts.ready;
    for (let i = 0; i < 3; i++) await new Promise((done) => {
        const watcher = new ResizeObserver(() => { watcher.disconnect(); setTimeout(done); });
        watcher.observe(document.body);
    });
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(_SETTLE)


def misfits(page):
    """Whatever on the table is clipped, overlapping or off the screen."""
    return page.evaluate(_MISFITS)


def crowd(update, laid):
    """Fill a real update, timer and all. With `laid`, every seat has all its sets down."""
    view = update["view"]
    game = view["game"]
    australian = game == "australian"
    tiles = cycle(KINDS[game])
    sets, size, hand = (4, 4, 13) if australian else (2, 3, 8)
    sets *= laid
    for seat, name in zip(view["seats"], NAMES, strict=True):
        seat.update(name=name, total=-12340, held=hand - 3 * sets)
        seat["melds"] = [{"tiles": [next(tiles)] * size, "claimed": True} for _ in range(sets)]
        if australian:
            seat.update(flower_count=8, flowers=[], fishing=True)
        else:
            seat.update(discards=list(islice(tiles, 18)), riichi=3)
    if australian:
        view["seats"][0]["flowers"] = [f"{n}{suit}" for suit in "fy" for n in range(1, 5)]
        view["pool"] = [{"tile": next(tiles), "slot": n} for n in range(view["pool_slots"])]
        view.update(goulash=True, goulash_pool=1200)
    view.update(phase="claims", turn=2, drawn=None, deal=12, wall=70)
    view["hand"] = list(islice(tiles, hand - 3 * sets))
    view["waits"] = [{"tile": tile, "unseen": 3} for tile in KINDS[game][: 2 if laid else 13]]
    view["offer"] = {"tile": KINDS[game][4], "seat": 2, "robbing": False}
    update["prompt"]["options"] = [
        {"action": kind, "kind": kind, "label": label, "tiles": [], "warning": None}
        for kind, label in {**CALLS[game], "pass": "Pass"}.items()
    ]
    update["seconds_left"] = 600
    chair = {"bot": None, "away": True, "checked": False, "minded": laid, "confirmed": False}
    update["company"] = {
        **dict.fromkeys(["requests", "phrases", "notices", "new_notices"], ()),
        "code": "K7M 4XW",
        "host": 0,
        "timer": 600,
        "reclaim": None,
        "former": None,
        "rematch": None,
        "chairs": [{"name": name, **chair} for name in NAMES],
    }
    return Update.model_validate(update).model_dump_json()


class Crowded:
    """Stands between a page and its table, and shows it a crowded one."""

    def __init__(self, page):
        self.page = page
        page.route_web_socket("**/socket*", self._join)
        page.reload()

    def _join(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(self._hear)

    def _hear(self, message):
        if json.loads(message)["type"] == "update":
            self._real = message
        self._socket.send(message)

    def show(self, laid):
        self._socket.send(crowd(json.loads(self._real), laid))
        self.page.wait_for_selector(f".seat.top {'[data-meld]' if laid else '.held'}")
        self.page.wait_for_selector(".wait.roomy" if laid else ".wait:not(.roomy)")
