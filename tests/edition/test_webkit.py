"""The edition in Safari's engine."""

from pathlib import Path

import pytest

from sparrow.app.table_log.state import TableState
from tests.edition.builds import ROOT, with_page
from tests.edition.published import ROWS, log_of
from tests.support.chance import seeded
from tests.webkit.driver import webkit

# Selenium warns of how its own WebKitGTK class calls it.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


def rack(page):
    return sorted(tile.get_attribute("data-rack-tile") for tile in page.all("[data-rack-tile]"))


def test_both_games_are_played_stored_and_carried_on(publish, tmp_path):
    host = publish(seeded(1), pace=0)
    watched = host.files["index.html"].replace(b"<head>", b'<head><script src="watch.js"></script>')
    host.files = with_page(host.files, watched)
    host.files["watch.js"] = Path(ROOT, "tests/webkit/watch.js").read_bytes()
    with webkit(tmp_path) as page:
        for game in ("australian", "monster"):
            page.open(f"{host.address}/")
            page.start(game)
            page.move()
            page.move()
            page.until(page.prompt)
            table = page.browser.current_url.rpartition("/")[2]
            state = TableState.replay(log_of(page.value(f"({ROWS})(['entries', '{table}/'])")))
            (seat,) = state.devices
            assert state.game.rules.game == game
            assert sum(who == seat for who, _ in state.game.deal.actions) == 2
            assert rack(page) == sorted(state.game.deal.players[seat].held)
        assert page.errors() == []
        page.browser.refresh()
        page.until(page.prompt)
        assert rack(page) == sorted(state.game.deal.players[seat].held)
        assert page.errors() == []
