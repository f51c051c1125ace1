import pytest
from playwright.sync_api import Locator

from tests.browser.player import Player
from tests.edition.published import Published
from tests.server.fixtures import serve  # noqa: F401

TABLET = {"width": 1024, "height": 768}


def _when_free(press):
    """A test can come back to a button so soon that the button takes it for a double tap."""

    def wait_and_press(control, **options):
        return press(control.and_(control.page.locator(":not([data-held])")), **options)

    return wait_and_press


@pytest.fixture
def player(browser, serve, monkeypatch):  # noqa: F811
    """Opens a new browser on a server's home page. An error in any page fails the test."""
    contexts, errors = [], []
    for name in ("tap", "click"):
        monkeypatch.setattr(Locator, name, _when_free(getattr(Locator, name)))

    def arrive(server, kind=Player, **options):
        options = {"viewport": TABLET, "reduced_motion": "reduce", "has_touch": True, **options}
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        if isinstance(server, Published):
            server.watch(page)
        page.clock.install()
        page.goto(server.address)
        return kind(page, server)

    yield arrive
    for context in contexts:
        context.close()
    assert errors == []
