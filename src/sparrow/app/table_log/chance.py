"""Where a table's walls, dice and bots' names come from."""

import random
import secrets

from sparrow.app.bot_levels import USUAL_LEVEL
from sparrow.app.player_names import likeness
from sparrow.app.table_log.entries import Dealt, Occupant
from sparrow.engine.game import FRESH, Game, throw_for_seats
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Shuffle

_BIRDS = ("Robin", "Wren", "Finch", "Magpie", "Galah", "Rosella", "Emu", "Ibis", "Lark", "Brolga")


def stacked(wall: str) -> Dealt:
    """A wall that was arranged. Its table has a dealer from the start, so no dice are thrown."""
    return Dealt(wall=wall, dice=Shuffle(()).dice, salt=secrets.token_hex(16))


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

    def name_bots(self, players: list[Occupant]) -> tuple[Occupant, ...]:
        """A bird's name for each bot that has no name, or has a person's."""
        people = {"", *(likeness(player.name) for player in players if not player.bot)}
        unnamed = [s for s, p in enumerate(players) if p.bot and likeness(p.name) in people]
        taken = {likeness(player.name) for player in players}
        free = [bird for bird in _BIRDS if likeness(bird) not in taken]
        named = list(players)
        for seat, bird in zip(unnamed, self.rng.sample(free, len(unnamed)), strict=True):
            named[seat] = players[seat].model_copy(update={"name": bird})
        return tuple(named)

    def seat(self, rules: RuleSet, people: list[Occupant]) -> tuple[Occupant, ...]:
        """The people, and bots to make up four, in the order of play."""
        players = self.name_bots(
            [*people, *[Occupant(name="", bot=USUAL_LEVEL)] * (4 - len(people))]
        )
        if not rules.seats_by_dice:
            return players
        order, throws = throw_for_seats(self.rng)
        return tuple(players[who].model_copy(update={"throw": throws[who]}) for who in order)
