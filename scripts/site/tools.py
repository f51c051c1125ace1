"""Running Node, npm and pip, and saying what to do when they fail."""

import importlib.util
import json
import re
import shutil
import sys
from pathlib import Path

from scripts.bootstrap import ROOT, Environment, SetupError, run_quietly
from scripts.site import cache

WEB = ROOT / "web"
PINS = ROOT / "requirements" / "site.txt"
# The Python and the platform of the Pyodide in web/package.json, as wheels name them.
FOR_PYODIDE = (
    *("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"),
    *("--only-binary=:all:", "--no-deps", "--disable-pip-version-check"),
)
NETWORK_SIGNS = re.compile(
    r"\b(connection broken|connectionerror|proxyerror|sslerror|timed out"
    r"|enotfound|eai_again|econnrefused|econnreset|etimedout)\b"
)


def run(purpose: str, *command: str | Path) -> None:
    result = run_quietly(*command)
    if result.returncode:
        raise SetupError(f"Sparrow could not {purpose}. {explain(result.stdout)}")


def explain(output: str) -> str:
    text = output.lower()
    if "no space left" in text:
        return "The disk is full. Free some space and try again."
    if "do not match the hashes" in text or "eintegrity" in text:
        return "A download did not match its pinned hash, so it was not used. Try again later."
    if NETWORK_SIGNS.search(text):
        return "Check your internet connection and try again."
    return "The last of the output was:\n\n" + "\n".join(output.strip().splitlines()[-25:])


def check_node() -> None:
    """The versions are those that Vite runs on."""
    node = shutil.which("node")
    found = re.match(r"v(\d+)\.(\d+)", run_quietly(node, "--version").stdout) if node else None
    version = (int(found[1]), int(found[2])) if found else (0, 0)
    if version >= (22, 12) or (20, 19) <= version < (21, 0):
        return
    has = f"Node {version[0]}.{version[1]}" if found else "no Node"
    raise SetupError(
        f"Building the browser edition needs Node 20.19, or 22.12 or newer, and this computer "
        f"has {has}.\nInstall it from https://nodejs.org/ and try again. ./play needs no Node."
    )


def node(purpose: str, script: str, *arguments: str | Path) -> None:
    run(purpose, shutil.which("node") or "node", WEB / "site" / script, *arguments)


def node_packages_are_current() -> bool:
    try:
        installed = json.loads((WEB / "node_modules/.package-lock.json").read_bytes())["packages"]
    except (OSError, ValueError):
        return False
    locked = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    return all(
        installed.get(name, {}).get("integrity") == package.get("integrity")
        for name, package in locked.items()
        if name and not package.get("optional")
    )


def install_node_packages() -> None:
    # A link is to packages that another checkout keeps, which `npm ci` would empty.
    if (WEB / "node_modules").is_symlink() or node_packages_are_current():
        return
    npm = shutil.which("npm")
    if not npm:
        raise SetupError("This computer has Node but not npm. Install npm and try again.")
    print("Fetching Pyodide and the build tools.", flush=True)
    options = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    run("fetch Pyodide and the build tools", npm, "ci", "--prefix", WEB, *options)


def python_with_pip() -> Path:
    if importlib.util.find_spec("pip"):
        return Path(sys.executable)
    environment = Environment(cache.home() / "pip", PINS)
    if not environment.works():
        environment.create()
    return environment.python


def wheels() -> list[Path]:
    def download(folder: Path) -> None:
        print("Fetching the Python packages.", flush=True)
        run(
            "fetch the Python packages",
            *(python_with_pip(), "-m", "pip", "download", "--requirement", PINS, "--dest", folder),
            *("--require-hashes", "--retries=2", "--no-input", *FOR_PYODIDE),
        )

    return sorted(cache.cached("wheels", {"pins": PINS.read_bytes()}, download).glob("*.whl"))
