from tests.browser.conftest import player, serve  # noqa: F401
