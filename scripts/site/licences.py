"""The notices that the edition adds to the client's own."""

import json
from fnmatch import fnmatchcase
from pathlib import Path

from scripts.bootstrap import ROOT
from scripts.site.engine import unzipped
from scripts.site.tools import WEB

# Bundled in this edition alone. Pyodide's package has no licence file, so web/site/licences does.
NODE_PACKAGES = ("workbox-core",)


def built_from(bill_of_materials: bytes) -> str:
    lines = ["It is compiled from these libraries, under the licences named.\n"]
    for part in json.loads(bill_of_materials)["components"]:
        terms = ", ".join(each["expression"] for each in part["licenses"])
        author = f", by {part['author']}" if "author" in part else ""
        lines.append(f"{part['name']} {part['version']}{author}: {terms}")
    return "\n".join(lines)


def of_wheel(wheel: Path) -> str:
    files = unzipped(wheel)
    texts = [files[name].decode() for name in files if fnmatchcase(name, "*.dist-info/licenses/*")]
    if not texts:
        raise FileNotFoundError(f"{wheel.name} has no licence")
    bills = [files[name] for name in files if name.endswith(".cyclonedx.json")]
    return "\n".join([*texts, *map(built_from, bills)])


def notices(wheels: list[Path]) -> bytes:
    paths = {"Sparrow": ROOT / "LICENSE"}
    paths |= {name: WEB / "node_modules" / name / "LICENSE" for name in NODE_PACKAGES}
    paths |= {path.stem: path for path in sorted(WEB.glob("site/licences/*.txt"), reverse=True)}
    sections = {title: path.read_text("utf-8") for title, path in paths.items()}
    sections |= {" ".join(wheel.name.split("-")[:2]): of_wheel(wheel) for wheel in wheels}
    added = (f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items())
    text = "\n\n".join([(WEB / "public/licences.txt").read_text("utf-8"), *added])
    # The mark tells a browser the encoding, which the host may not.
    return text.encode("utf-8-sig")
