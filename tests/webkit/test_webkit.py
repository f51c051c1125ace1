"""A short tour in Safari's engine, as on this computer and as from a home network."""

import pytest

from sparrow.server.http import pages
from sparrow.server.http.site import Site
from tests.server.live import LiveServer
from tests.support.chance import seeded
from tests.webkit.driver import watched_copy, webkit
from tests.webkit.naming import NAME, naming

PAGES = ("scorer", "finder", "sheets", "rulebook", "rules", "history")
# Selenium warns of how its own WebKitGTK class calls it.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "STATIC", watched_copy(pages.STATIC, tmp_path / "static"))
    live = LiveServer(tmp_path / "games.db", seeded(1), site=Site(host=NAME))
    yield live
    live.stop()


def play(page, server, address, moves):
    for game in ("australian", "monster"):
        page.open(address)
        page.start(game)
        for _ in range(moves):
            page.move()
        page.until(page.prompt)
        state = server.state(page.browser.current_url.rpartition("/")[2])
        (seat,) = state.devices
        assert state.game.rules.game == game
        assert sum(who == seat for who, _ in state.game.deal.actions) == moves
        rack = [tile.get_attribute("data-rack-tile") for tile in page.all("[data-rack-tile]")]
        assert sorted(rack) == sorted(state.game.deal.players[seat].held)
        assert page.errors() == []


def browse(page, address):
    headings = set()
    for name in PAGES:
        page.open(f"{address}/{name}")
        headings.add(page.find("main h1").text)
        assert page.errors() == []
    assert len(headings) == len(PAGES)


def test_on_this_computer(server, tmp_path):
    with webkit(tmp_path) as page:
        play(page, server, server.address, moves=1)
        assert page.value("isSecureContext") is True


def test_on_plain_http_which_is_not_a_secure_context(server, tmp_path):
    address = f"http://{NAME}:{server.port}"
    with naming(server.port) as proxy, webkit(tmp_path, proxy) as page:
        play(page, server, address, moves=3)
        browse(page, address)
        assert page.value("isSecureContext") is False
        # A slip of the kind that this run is for would have been seen.
        page.value("void setTimeout(async () => crypto.randomUUID())")
        assert "randomUUID" in page.until(page.errors)[0]
