"""Renders the home screen icons from public/icon.svg, with the tests' Chromium.

From the project's root: .venv/bin/python -m web.art.touch_icon
"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.chromium import FLAGS, find_chromium

WEB = Path(__file__).parent.parent
# iOS rounds the corners itself, and turns transparent ones black.
SQUARE = "document.querySelector('rect').removeAttribute('rx')"
# Android may cut away all but a circle, four fifths as wide as the icon.
PADDED = """
    document.documentElement.setAttribute('viewBox', '-35 -35 250 250');
    document.documentElement.style.background = document.querySelector('rect').getAttribute('fill')
"""
ICONS = [
    ("public/apple-touch-icon.png", 180, SQUARE),
    ("site/public/icon-192.png", 192, ""),
    ("site/public/icon-512.png", 512, ""),
    ("site/public/icon-maskable.png", 512, PADDED),
]

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
    for name, size, change in ICONS:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto((WEB / "public/icon.svg").resolve().as_uri())
        page.evaluate(change)
        page.screenshot(path=WEB / name, omit_background=not change)
