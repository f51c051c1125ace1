import pytest
from playwright.sync_api import sync_playwright

from tests.chromium import FLAGS, SETTING, find_chromium
from tests.skips import skip

pytest_plugins = ["pytester", "tests.skips"]


@pytest.fixture(scope="session")
def browser():
    path = find_chromium()
    if path is None:
        skip(
            "The browser tests need Chromium or Chrome, and neither was found.",
            "Install one (on Debian: sudo apt install chromium), "
            f"or set {SETTING} to its full path.",
        )
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Playwright keeps an event loop running, which would break asyncio.run in any later test.
    items.sort(key=lambda item: "browser" in item.fixturenames)
