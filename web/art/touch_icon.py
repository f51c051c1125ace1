"""Renders public/apple-touch-icon.png from public/icon.svg, with the tests' Chromium.

From the project's root: .venv/bin/python -m web.art.touch_icon
"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.chromium import FLAGS, find_chromium

PUBLIC = Path(__file__).parent.parent / "public"

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
    page = browser.new_page(viewport={"width": 180, "height": 180})
    page.goto((PUBLIC / "icon.svg").resolve().as_uri())
    # iOS rounds the corners itself, and turns transparent ones black.
    page.evaluate("document.querySelector('rect').removeAttribute('rx')")
    page.screenshot(path=PUBLIC / "apple-touch-icon.png")
