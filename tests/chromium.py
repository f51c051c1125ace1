"""Finding the Chromium or Chrome that the browser tests drive."""

import os
import shutil
from pathlib import Path

SETTING = "SPARROW_CHROMIUM"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def _usual_places():
    yield "chromium-headless-shell"  # The same engine, for less work.
    yield from ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        for app in ("Google Chrome", "Chromium"):
            yield folder / f"{app}.app/Contents/MacOS/{app}"
    for program in (
        "Google/Chrome/Application/chrome.exe",
        "Chromium/Application/chrome.exe",
        "Microsoft/Edge/Application/msedge.exe",
    ):
        for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
            if variable in os.environ:
                yield Path(os.environ[variable], program)


def find_chromium():
    """The browser's full path, or None. A wrong setting is an error, not a reason to skip."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"{SETTING} is {chosen!r}, which is not a program.")
    return next(filter(None, (shutil.which(str(place)) for place in _usual_places())), None)
