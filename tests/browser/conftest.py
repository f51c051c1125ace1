import pytest

from tests.browser.player import Player
from tests.server.fixtures import serve  # noqa: F401

TABLET = {"width": 1024, "height": 768}


@pytest.fixture
def player(browser, serve):  # noqa: F811
    """Opens a new browser on a server's home page. An error in any page fails the test."""
    contexts, errors = [], []

    def arrive(server, kind=Player, **options):
        options = {"viewport": TABLET, "reduced_motion": "reduce", "has_touch": True, **options}
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.clock.install()
        page.goto(server.address)
        return kind(page, server)

    yield arrive
    for context in contexts:
        context.close()
    assert errors == []
