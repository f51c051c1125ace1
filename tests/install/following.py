"""What the manual tells a newcomer to try, run by an installed Sparrow from another folder."""

import json
import shlex
import subprocess
import sys

from tests.manual.pages import blocks, commands

PROGRAM = """\
import sys

import sparrow


class First:
    def choose(self, view: sparrow.View) -> sparrow.Action:
        return view.options[0]


def total(rules: str) -> int:
    game = sparrow.Game(rules, seed=1)
    game.play_deal([First(), *[sparrow.make_bot("expert")] * 3])
    return sum(sparrow.Game.from_record(game.to_record()).totals)


if __name__ == "__main__":
    assert (total("australian"), total("monster")) == (8000, 40000)
    assert not [name for name in sys.modules if name.startswith("sparrow.server")]
    print(sparrow.read_hand("123m EE")._repr_html_())
"""


def run(*command, status=0, **options):
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert ran.returncode == status, ran.stdout + ran.stderr
    return ran.stdout + ran.stderr


def use_the_commands(sparrow, **options):
    for command, output in commands("README.md"):
        assert run(sparrow, *shlex.split(command), **options) == output
    club = options["cwd"] / "club.toml"
    club.write_text(run(sparrow, "rules", "export", "australian-extended", **options), "utf-8")
    assert "ready to play" in run(sparrow, "rules", "check", club.name, **options)
    (options["cwd"] / "program.py").write_text(PROGRAM)
    bots = "program:First,expert,steady,novice"
    simulate = f"simulate --rules club.toml --deals 8 --jobs 2 --bots {bots} --json".split()
    assert json.loads(run(sparrow, *simulate, **options))["deals"] == 8


def use_the_library(python, **options):
    folder = options["cwd"]
    (folder / "readme.txt").write_text("\n".join(blocks("README.md", "pycon")), "utf-8")
    run(python, "-m", "doctest", "readme.txt", **options)
    (folder / "program.py").write_text(PROGRAM)
    assert "data:image/svg+xml;base64," in run(python, "program.py", **options)
    # One slip shows that the installed types are read, and that the rest of the program is sound.
    (folder / "slip.py").write_text(f'{PROGRAM}\nname: str = sparrow.score("123m").score\n')
    mypy = (sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "slip.py")
    found = run(*mypy, status=1, **options)
    assert "Found 1 error" in found and "[assignment]" in found, found
