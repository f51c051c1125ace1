"""Playing in a page, by touching what a person would touch."""

import re

from playwright.sync_api import expect

from sparrow.engine.actions import Action
from tests.support.seat import steady_move

expect.set_options(timeout=30_000)

# Until there is a new question or the game is over.
_WAIT = """answered => new Promise(resolve => {
    const look = () => {
        const { prompt, phase } = document.querySelector("main")?.dataset ?? {};
        if (phase !== "game-over" && (!prompt || prompt === answered)) return;
        watcher.disconnect();
        resolve(true);
    };
    const watcher = new MutationObserver(look);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    look();
})"""
# Where a finger should land, if the control is ready for it and nothing is in the way.
_AIM = """control => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const ready = control.getAttribute("aria-disabled") !== "true" && !("held" in control.dataset);
    return ready && control.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
GUARD_MS = 500
FINALE_MS = 3100


class Player:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.main = page.locator("main")
        self._answered = ""

    @property
    def table(self):
        return self.page.url.rpartition("/")[2]

    @property
    def phase(self):
        return self.main.get_attribute("data-phase")

    @property
    def prompt(self):
        return self.main.get_attribute("data-prompt")

    @property
    def rack(self):
        tiles = self.page.locator("[data-rack-tile]")
        return tiles.evaluate_all("tiles => tiles.map(tile => tile.dataset.rackTile)")

    @property
    def calls(self):
        return self.page.locator(".calls button").all_inner_texts()

    def state(self):
        return self.server.state(self.table)

    def start(self, game, rounds=1, bots="steady"):
        """Seeds and walls are chosen for `steady`, whose play never changes. With `bots` as None,
        the page's choice is left as it is."""
        card = self.page.locator(f".game-card[data-game={game}]")
        if bots:
            card.get_by_label("Bots").select_option(bots)
        card.get_by_label("Length").select_option(str(rounds))
        self.use(card.locator("[data-kind=play]"))
        return self.wait()

    def wait(self):
        """Until there is a new question, or the game is over."""
        self.page.wait_for_function(_WAIT, arg=self._answered)
        if self.phase in ("deal-over", "game-over"):
            self.page.clock.fast_forward(FINALE_MS)
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def held_back(self, pattern, tap):
        """The route of the request that `tap` makes, which goes no farther until it is told to."""
        held = []

        def hold(route):
            held.append(route)

        self.page.route(pattern, hold, times=1)
        tap()
        for _ in range(500):
            if not held:
                self.page.wait_for_timeout(20)
        return held[0]

    def press(self, name):
        self.use(self.page.get_by_role("button", name=name, exact=True))

    def use(self, control):
        """Tap it, moving the page's clock past the stray-tap guard instead of sitting it out."""
        spot = control.evaluate(_AIM)
        if not spot:
            self.page.clock.fast_forward(GUARD_MS)
            spot = control.evaluate(_AIM)
        if spot:
            self.page.touchscreen.tap(*spot)
        else:
            control.tap()

    def tile(self, tile, lifted=False):
        pressed = str(lifted).lower()
        return self.page.locator(f'[data-rack-tile="{tile}"][aria-pressed={pressed}]').first

    def play(self, text):
        """Tap through an action, such as `discard 5p`, and wait for the next question."""
        self.act(text)
        return self.wait()

    def act(self, text):
        self._answered = self.prompt
        action = Action.read(text)
        if action.kind == "next-deal":
            self.press("Next deal")
        elif action.kind == "exchange":
            for tile in action.tiles:
                self.use(self.tile(tile))
            self.press(f"Pass {len(action.tiles)} tiles")
        elif action.kind in ("discard", "riichi"):
            if action.kind == "riichi":
                self.press("Riichi")
            self.use(self.tile(action.tiles[0]))
            self.use(self.tile(action.tiles[0], lifted=True))
        else:
            self._call(action)

    def play_one(self):
        """Make the steady bot's move, and check that the clicks stored the move that was meant."""
        before = self.state()
        (seat,) = before.devices
        deal, move = before.game.deal, steady_move(before, seat)
        if deal.result:
            return self.play(move)
        assert sorted(self.rack) == sorted(deal.players[seat].held)
        self.play(move)
        assert self.state().game.deal.actions[len(deal.actions)] == (seat, Action.read(move))
        return self

    def play_until(self, *phases):
        while self.phase not in phases:
            self.play_one()
        return self

    def _call(self, action):
        if action.kind == "pass":
            self.press("Pass")
            return
        game = self.state().game
        word = game.rules.word(action.kind, claimed=self.phase == "claims")
        named = re.compile(rf"^{word}( (may use|uses) .*)?$")  # it may say that it spends a joker
        self.use(self.page.get_by_role("button", name=named))
        choices = self.page.locator("[data-dialog=choice] [data-kind=choice]")
        if choices.count():
            faces = "choice => [...choice.querySelectorAll('[data-tile]')].map(t => t.dataset.tile)"
            self.use(next(c for c in choices.all() if tuple(c.evaluate(faces)) == action.tiles))
