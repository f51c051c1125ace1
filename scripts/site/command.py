"""The command line of ./site, and the order of the build."""

import argparse
import hashlib
import json
import re
import sys
import tempfile
import zlib
from pathlib import Path
from urllib.parse import urlsplit

from scripts.bootstrap import SetupError
from scripts.site import cache, engine, folder, licences, tools


def server_address(text: str) -> str:
    """Nothing, or the address of a Sparrow server with no closing slash."""
    if not text:
        return ""
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or re.search(r"""[\s?#@"'<>\\]""", text):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a server's plain address, such as https://mahjong.example.org"
        )
    return parts.geturl().rstrip("/")


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="./site",
        description="Build Sparrow's browser edition, for any host that serves files.",
    )
    parser.add_argument(
        "folder",
        type=Path,
        metavar="FOLDER",
        help="a new or empty folder, or an earlier build; a name that ends in .zip gives a zip",
    )
    parser.add_argument(
        "--server",
        type=server_address,
        default="",
        metavar="URL",
        help="your club's Sparrow server, where players are sent for friends and live sheets",
    )
    return parser


def build(server: str) -> dict[str, bytes]:
    tools.check_node()
    tools.install_node_packages()
    wheels = tools.wheels()
    files = engine.build(wheels)
    place = f"engine/{cache.digest(files)}/"
    described = {
        name: {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
        for name, content in files.items()
    }
    print("Building the pages.", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        site, settings = Path(scratch, "site"), Path(scratch, "settings.json")
        cache.write_tree(site / place, files)
        (site / "licences.txt").write_bytes(licences.notices(wheels))
        settings.write_text(
            json.dumps({"server": server, "engine": {"folder": place, "files": described}})
        )
        tools.node("build the pages", "build.js", site, settings)
        return cache.read_tree(site)


def main(arguments: list[str]) -> None:
    options = parser().parse_args(arguments)
    try:
        folder.check(options.folder)
        files = build(options.server)
        folder.write(options.folder, files)
        cache.forget_unused()
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Sparrow could not build {options.folder}: {error}")
    whole = sum(map(len, files.values())) / 1e6
    compressed = sum(len(zlib.compress(content)) for content in files.values()) / 1e6
    print(
        f"Built {options.folder}: {len(files) + 1} files, {whole:.1f} MB, or {compressed:.1f} MB "
        "compressed.\nPut all that it holds on a host that serves files over HTTPS."
    )
