import gc

import pytest
from playwright.sync_api import sync_playwright

from tests.chromium import FLAGS, SETTING, find_chromium
from tests.skips import skip

pytest_plugins = ["pytester", "tests.skips", "tests.server.postgres", "tests.edition.plugin"]

# A test's page lives for seconds, so optimising all but the hottest WebAssembly is wasted on it.
_THRIFTY = ["--js-flags=--wasm-tiering-budget=200000000", "--disable-audio-output"]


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
        chromium = playwright.chromium.launch(executable_path=path, args=[*FLAGS, *_THRIFTY])
        yield chromium
        chromium.close()


def pytest_collection_finish():
    # What is loaded by now lasts the whole run, so the garbage collector need not keep visiting it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    # Playwright keeps an event loop running, which would break asyncio.run in any later test.
    items.sort(key=lambda item: "browser" in item.fixturenames)
