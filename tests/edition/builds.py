"""Builds of the browser edition, as each file's bytes by its path."""

import base64
import hashlib
import io
import pickle
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
_ENTRY = "sparrow/browser/worker"


def build(folder):
    command = [sys.executable, "-m", "scripts.site", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


def read(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def named(files, part):
    (name,) = (name for name in files if part in name)
    return name


def rigged(files, chance, pace):
    """A copy with these walls and this pace. What is published has no way to set either.

    Its engine and scripts have new names and hashes, as those of another release would.
    """
    packages = named(files, "packages.zip")
    old, new = files[packages], _with_rig(files[packages], chance, pace)
    scripts = [name for name in files if name.startswith("assets/") and name.endswith(".js")]
    renames = {Path(name).name: f"{Path(name).stem}-rigged.js" for name in scripts}
    renames[packages.removesuffix("packages.zip")] = "engine/rigged/"
    swaps = {a.encode(): b.encode() for a, b in renames.items()}
    swaps |= {b":%d," % len(old): b":%d," % len(new), **_hash_swaps(old, new)}
    copy = {**files, packages: new}
    # The service worker comes last, since it holds the hashes of the others.
    for name in (*scripts, "index.html", "sw.js"):
        copy[name] = _swapped(files[name], swaps)
        swaps |= _hash_swaps(files[name], copy[name])
    return {_swapped(name, renames): content for name, content in copy.items()}


def with_page(files, page):
    """A copy with another index.html."""
    swaps = _hash_swaps(files["index.html"], page)
    return {**files, "index.html": page, "sw.js": _swapped(files["sw.js"], swaps)}


def _with_rig(packages, chance, pace):
    result = io.BytesIO()
    with ZipFile(io.BytesIO(packages)) as old, ZipFile(result, "w") as new:
        for name in old.namelist():
            new.writestr(name.replace(_ENTRY, f"{_ENTRY}_as_built"), old.read(name))
        new.write(ROOT / "tests/edition/rig.py", f"{_ENTRY}.py")
        new.writestr("sparrow/browser/rig.pickle", pickle.dumps((chance, pace)))
        for name in ("tests/support/chance.py", "tests/support/walls.py"):
            new.write(ROOT / name, name)
    return result.getvalue()


def _hash_swaps(old, new):
    """From each spelling of one file's hash to that of another's. Revisions are shortened."""

    def spellings(content):
        hashed = hashlib.sha256(content)
        digits = hashed.hexdigest().encode()
        return base64.b64encode(hashed.digest()), digits, digits[:16]

    return dict(zip(spellings(old), spellings(new), strict=True))


def _swapped(text, swaps):
    for old, new in swaps.items():
        text = text.replace(old, new)
    return text
