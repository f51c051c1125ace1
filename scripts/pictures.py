"""Retake the README's pictures, with the tests' server and Chromium.

Run `.venv/bin/python -m scripts.pictures`, and look at them. Every seat plays as `steady` does, so
the tiles are the same each time, whatever the coach says of them.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.player import Player
from tests.chromium import FLAGS, find_chromium
from tests.server.live import LiveServer
from tests.support.chance import seeded

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


class Scene(NamedTuple):
    """The player's first turn with at most `wall` tiles left."""

    game: str
    rounds: int
    seed: int
    wall: int
    coached: bool


SCENES = (
    Scene("australian", rounds=4, seed=58, wall=64, coached=True),
    Scene("monster", rounds=2, seed=2, wall=35, coached=False),
)


def take(browser: Browser, server: LiveServer, scene: Scene) -> None:
    page = browser.new_page(
        viewport={"width": 1024, "height": 768}, reduced_motion="reduce", has_touch=True
    )
    page.clock.install()
    page.goto(server.address)
    me = Player(page, server).start(scene.game, scene.rounds)
    while me.phase != "turn" or me.state().game.view(None).wall > scene.wall:
        if me.state().game.deal.result:
            raise SystemExit(f"The deal ended too soon for {scene}. Choose another seed.")
        me.play_one()
    if scene.coached:
        me.press("Coach")
        expect(page.locator(".aim").first).to_be_visible()
        me.press("What would you do?")
        expect(page.locator(".suggestion")).to_be_visible()
    page.wait_for_timeout(3000)  # Until the words beside whoever last called have gone.
    page.screenshot(path=IMAGES / f"{scene.game}.jpg", quality=88, animations="disabled")
    page.close()


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        for scene in SCENES:
            server = LiveServer(Path(folder, f"{scene.game}.db"), seeded(scene.seed))
            try:
                take(browser, server, scene)
            finally:
                server.stop()


if __name__ == "__main__":
    main()
