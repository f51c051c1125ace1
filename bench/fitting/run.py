"""Following a recipe step by step, with checkpoints.

A game's module gives `RECIPE`, `start`, `steps`, `step` and `tables`. A step's chance comes from
the recipe's seed and the step's number alone.
"""

import pickle
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bench.fitting import australian, monster, weights

GAMES = {"australian": australian, "monster": monster}
CHECKPOINT_SECONDS = 60


class RecipeError(Exception):
    pass


def recipe_of(game, changes):
    recipe = GAMES[game].RECIPE
    if not isinstance(changes, dict) or changes.keys() - recipe.keys():
        raise RecipeError(f"A recipe for {game} may set only {', '.join(recipe)}.")
    for key, value in changes.items():
        whole, least = isinstance(recipe[key], int), int(key != "seed")
        if whole and (type(value) is not int or value < least):
            raise RecipeError(f"The recipe's {key} must be a whole number, {least} or more.")
        if not whole and (type(value) not in (int, float) or not 0 <= value <= 1):
            raise RecipeError(f"The recipe's {key} must be a number from 0 to 1.")
    return recipe | changes


def fit(game, changes, work, out=None, jobs=1, steps=None):
    """Gives the file written, or None if `steps` ran out first."""
    plan, recipe = GAMES[game], recipe_of(game, changes)
    made_by = {**recipe, "tools": plan.TOOLS}
    names = weights.TABLES[game].NAMES
    out = out or Path(weights.TABLES[game].fitted.__file__).parent
    for folder in (work, out):
        folder.mkdir(parents=True, exist_ok=True)
    checkpoint, key = work / f"{game}.pickle", (made_by, names)
    done, state = 0, plan.start(recipe)
    if checkpoint.exists():
        kept, done, state = pickle.loads(checkpoint.read_bytes())
        if kept != key:
            raise RecipeError(
                f"{checkpoint} is of another recipe, inputs or tools. "
                "Delete it, or choose another folder with --work."
            )

    total, saved = plan.steps(recipe), time.monotonic()
    last = total if steps is None else min(total, done + steps)
    with ProcessPoolExecutor(max(1, jobs)) as pool:
        for number in range(done, last):
            state, news = plan.step(recipe, state, number, partial(_share, pool, jobs))
            print(f"Step {number + 1} of {total}: {news}", flush=True)
            if number + 1 == last or time.monotonic() - saved > CHECKPOINT_SECONDS:
                _replace(checkpoint, pickle.dumps((key, number + 1, state)))
                saved = time.monotonic()
    if last < total:
        return None
    _replace(out / "fitted.py", weights.source(names, made_by, plan.tables(state)).encode())
    return out / "fitted.py"


def _share(pool, jobs, function, items):
    if jobs <= 1:
        return list(map(function, items))
    return list(pool.map(function, items, chunksize=len(items) // (20 * jobs) + 1))


def _replace(path, content):
    """Whole or not at all, since a run may be stopped at any time."""
    draft = path.with_suffix(".part")
    draft.write_bytes(content)
    draft.replace(path)
