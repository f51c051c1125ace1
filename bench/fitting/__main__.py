"""Make a game's weights for the expert from nothing, and write them with their recipe.

A recipe gives the same bytes on one machine, however many jobs share the work and however often it
is stopped. Run the same command again to carry on from the last checkpoint.
"""

import argparse
import json
import os
from pathlib import Path

from bench.fitting.run import GAMES, RecipeError, fit
from sparrow.server.garbage import collect_gently


def recipe(text):
    """Named for argparse, which calls bad JSON an "invalid recipe value"."""
    return json.loads(text)


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.fitting", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--recipe", type=recipe, default={}, help='changes: {"seed": 2}')
    parser.add_argument("--out", type=Path, help="a folder, in place of the expert's own")
    parser.add_argument("--work", type=Path, default=Path("build/fitting"), help="for checkpoints")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--steps", type=int, help="stop after this many more")
    args = parser.parse_args()
    try:
        written = fit(args.game, args.recipe, args.work, args.out, args.jobs, args.steps)
    except (RecipeError, OSError) as error:
        parser.error(str(error))
    print(f"Wrote {written}." if written else "Stopped. Run it again to carry on.")


if __name__ == "__main__":
    collect_gently()
    main()
