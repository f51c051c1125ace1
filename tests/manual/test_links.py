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
    for module in (each.replace(".", "/") for each in modules):
        paths.append(f"{module}/__main__.py" if (ROOT / module).is_dir() else f"{module}.py")
    homes = ROOT, ROOT / "src" / "sparrow"
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []


def missing_sources(text):
    """A path may start at the root, the package or the client. A bare name may be anywhere."""
    homes = ROOT, ROOT / "src" / "sparrow", ROOT / "web" / "src"

    def exists(path):
        if "/" in path:
            return any((home / path).exists() for home in homes)
        return (ROOT / path).exists() or any(any(home.rglob(path)) for home in homes[1:])

    cited = re.findall(r"`([\w.-]+/[\w./-]*|[\w.-]+\.(?:py|tsx?|css|toml))`", text)
    return [path for path in cited if not path.startswith(".venv") and not exists(path)]


@pytest.mark.parametrize(
    "page", ["CONTRIBUTING.md", "docs/adding-a-game.md", "docs/architecture.md", "docs/records.md"]
)
def test_every_source_path_cited_exists(page):
    assert missing_sources(prose(page)) == []


def test_a_missing_source_would_be_found():
    text = "`app/ports.py`, `app/gone.py`, `main.tsx`, `gone.tsx`, `games/` and `gone/`"
    assert missing_sources(text) == ["app/gone.py", "gone.tsx", "gone/"]
