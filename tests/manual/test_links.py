"""Every link within the manual leads somewhere, and every file that it names is there."""

import re

import pytest

from tests.manual.pages import PAGES, ROOT, prose


def links(page):
    text = re.sub(r"`[^`]*`", "", prose(page))
    found = re.findall(r'\]\(([^)\s]+)\)|(?:src|href)="([^"]+)"', text)
    return [link for pair in found if "://" not in (link := "".join(pair))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = ((ROOT / page).parent / path).resolve() if path else ROOT / page
    if anchor and target.is_file():
        return anchor in anchors(target.relative_to(ROOT.resolve()).as_posix())
    return target.exists()


@pytest.mark.parametrize("page", PAGES)
def test_links_and_anchors_resolve(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_a_broken_link_would_be_found():
    assert resolves("docs/api.md", "records.md#stored-formats")
    assert not any(
        resolves("docs/api.md", link) for link in ("records.md#gone", "gone.md", "#gone")
    )


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[[^]]+\]\(([^)]+)\)", PAGES["README.md"], re.MULTILINE)
    assert sorted(listed) == sorted(PAGES.keys() - {"README.md"})


@pytest.mark.parametrize("page", PAGES)
def test_the_files_and_modules_named_exist(page):
    tops = "src|web|tests|bench|scripts|server|engine|rules|patterns|bots"
    paths = re.findall(rf"`((?:{tops})/[\w./-]+)`", PAGES[page])
    modules = re.findall(r"python -m ((?:bench|scripts|tests|web)\.[\w.]+)", PAGES[page])
    paths += [f"{module.replace('.', '/')}.py" for module in modules]
    homes = ROOT, ROOT / "src" / "sparrow"
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []
