"""Where a table's walls, dice and bots' names come from."""

import random

from sparrow.engine.game import FRESH, Game, throw_for_seats
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Shuffle
from sparrow.server.entries import Dealt, Player

_BIRDS = ("Robin", "Wren", "Finch", "Magpie", "Galah", "Rosella", "Emu", "Ibis", "Lark", "Brolga")


class Chance:
    """The system's randomness. Tests hand `create_app` a seeded one, or one that stacks walls."""

    start = FRESH

    def __init__(self, rng: random.Random | None = None) -> None:
        self.rng = rng or random.SystemRandom()

    def shuffle(self, game: Game) -> Shuffle:
        return game.shuffle(self.rng)

    def deal(self, game: Game) -> Dealt:
        wall, dice, salt = self.shuffle(game)
        return Dealt(wall=" ".join(wall), dice=dice, salt=salt)

    def seat(self, rules: RuleSet, people: list[Player]) -> tuple[Player, ...]:
        """The people, and bots to make up four, in the order of play."""
        taken = {person.name.casefold() for person in people}
        free = [bird for bird in _BIRDS if bird.casefold() not in taken]
        bots = [Player(name=bird, bot="steady") for bird in self.rng.sample(free, 4 - len(people))]
        players = [*people, *bots]
        if not rules.seats_by_dice:
            return tuple(players)
        order, throws = throw_for_seats(self.rng)
        return tuple(players[who].model_copy(update={"throw": throws[who]}) for who in order)
