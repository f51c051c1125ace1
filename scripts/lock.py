"""Regenerate the pins in requirements/ from pyproject.toml. Needs uv on the PATH.

Run `python scripts/lock.py`, and add `--upgrade` to move to the newest versions.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMPILE = [
    *("uv", "pip", "compile", "pyproject.toml", "--quiet", "--no-annotate"),
    *("--universal", "--python-version", "3.11", "--group", "build"),
    *("--custom-compile-command", "python scripts/lock.py"),
]


def main() -> None:
    play, test = "requirements/play.txt", "requirements/test.txt"
    # Holding the second list to the first means that we test the versions that players get.
    for options in (["-o", play], ["-o", test, "--group", "dev", "--constraint", play]):
        subprocess.run([*COMPILE, *options, *sys.argv[1:]], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
