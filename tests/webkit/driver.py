"""WebKitGTK on a virtual screen, for any build of the client.

Serve a `watched_copy` of the build, and open its address in `webkit`.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver.support.ui import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.skips import skip

PATIENCE = 120  # seconds, since WebKitGTK is slow to compile Pyodide on a busy machine
# The first of these that is on the page is the next step towards a pass or a discard.
_STEPS = (
    "[data-dialog=confirm] [data-kind=confirm]",
    ".calls [data-kind=pass]",
    ".calls [data-kind=discard]",
    "[data-playable]",
    "main[data-phase=deal-over] .button.gold",
)
_PLACES = ("lib/*/webkit2gtk-4.*/MiniBrowser", "lib*/webkit2gtk-4.*/MiniBrowser")


def watched_copy(build, target):
    """The build, with a script first that notes errors: WebDriver cannot watch a page load."""
    shutil.copytree(build, target)
    shutil.copy(Path(__file__).with_name("watch.js"), target)
    page = target / "index.html"
    html = page.read_text(encoding="utf-8")
    page.write_text(html.replace("<head>", '<head><script src="/watch.js"></script>'), "utf-8")
    return target


@contextmanager
def webkit(folder, socks_port=None):
    """A new browser, which logs to `folder`. Skips the test if WebKit is not installed."""
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    programs = [file for place in _PLACES for file in sorted(Path("/usr").glob(place))]
    if not (driver and xvfb and programs):
        skip(
            "The WebKit tests need WebKitGTK's driver and Xvfb, which run on Linux.",
            "On Debian: sudo apt install webkit2gtk-driver xvfb",
        )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(programs[-1])
    options.add_argument("--automation")
    if socks_port:
        options.add_argument(f"--proxy=socks5://127.0.0.1:{socks_port}")
    log = folder / "webkit.log"
    with _screen(xvfb) as display, log.open("w") as output:
        env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        env |= {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = Service(driver, log_output=output, env=env)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            browser.set_window_size(1024, 820)
            yield Page(browser, log)


@contextmanager
def _screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Page:
    def __init__(self, browser, log):
        self.browser, self._log = browser, log

    def open(self, address):
        self.browser.get(address)

    def value(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def until(self, condition, every=0.1):
        """A control can go while it is being clicked, so the driver's errors mean "not yet"."""
        wait = WebDriverWait(self.browser, PATIENCE, every, [WebDriverException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            text = self.value("document.body.innerText")
            raise AssertionError(f"Stuck at:\n{text}\n{self._log.read_text()}") from None

    def prompt(self):
        return self.value("document.querySelector('main')?.dataset.prompt")

    def start(self, game):
        self.find(f".game-card[data-game={game}] [data-kind=play]").click()
        self.until(self.prompt)

    def move(self):
        """Passes or discards. The client ignores a tap that comes too soon, so this taps again."""
        asked = self.until(self.prompt)

        def answered():
            if self.prompt() != asked:
                return True
            if controls := next(filter(None, map(self.all, _STEPS)), None):
                controls[0].click()
            return False

        self.until(answered, every=0.25)

    def errors(self):
        """Those since the page began to load. It must come from a `watched_copy`."""
        return self.value("pageErrors")
