"""Walls of a test's choosing, for any host of the application."""

import random

from sparrow.app.table_log.chance import Chance
from sparrow.engine.state import Standing
from tests.support.walls import stack


class Stacked(Chance):
    """The first deals have these walls, described as for `stack`. The person sits in seat 0."""

    def __init__(self, *walls, **standing):
        super().__init__(random.Random(0))
        self.walls = walls
        self.start = Standing(**standing)

    def shuffle(self, game):
        if len(game.deals) >= len(self.walls):
            return super().shuffle(game)
        return stack(game.rules, goulash=game.standing.goulash, **self.walls[len(game.deals)])

    def seat(self, rules, people):
        return tuple(sorted(super().seat(rules, people), key=lambda player: bool(player.bot)))


def seeded(seed):
    return Chance(random.Random(seed))
