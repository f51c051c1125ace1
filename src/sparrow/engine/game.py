"""A whole game: its deals in order, the totals, and its end."""

import copy
import random
from collections.abc import Sequence

from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.record_size import is_full
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import SEATS, Shuffle, Standing, throw_dice
from sparrow.engine.view import View, view_of
from sparrow.errors import IllegalActionError, SparrowError

FRESH = Standing()


class Game:
    def __init__(
        self,
        rules: RuleSet,
        rounds: int | None = None,
        strict: bool = False,
        start: Standing = FRESH,
    ) -> None:
        self.rules = rules
        self.rounds = rules.rounds if rounds is None else rounds
        if type(self.rounds) is not int or not 1 <= self.rounds <= rules.most_rounds:
            raise SparrowError(f"A game has from 1 to {rules.most_rounds} rounds, not {rounds!r}.")
        if strict and not rules.can_be_strict:
            raise SparrowError(f"{rules.name} has no strict tables.")
        self.strict = strict
        self.start = start
        self.deals: list[Deal] = []

    @classmethod
    def starting_with(cls, deal: Deal) -> "Game":
        """A game around a deal that was made by itself, with rounds enough to hold it."""
        rounds = max(deal.rules.rounds, deal.standing.passes // 4 + 1)
        game = cls(deal.rules, rounds, deal.strict, deal.standing)
        game.deals.append(deal)
        return game

    @property
    def deal(self) -> Deal:
        """The deal in play, or the one just ended."""
        if not self.deals:
            raise IllegalActionError("No tiles have been dealt yet.")
        return self.deals[-1]

    @property
    def standing(self) -> Standing:
        """Where the game stands for the deal in play or, if that has ended, for the next."""
        if not self.deals:
            return self.rules.first_standing() if self.start == FRESH else self.start
        deal = self.deals[-1]
        if result := deal.result:
            length = 4 * self.rounds
            return self.rules.next_standing(deal.standing, result.ending, result.seat, length)
        return deal.standing

    @property
    def over(self) -> bool:
        """Its rounds are played or, since drawn deals can go on for ever, its record is full."""
        if self.standing.passes >= 4 * self.rounds:
            return True
        return bool(self.deals and self.deal.result) and is_full(self.rules, self.deals)

    @property
    def between_deals(self) -> bool:
        """The rules call for another deal, whether or not the record has room for it."""
        in_play = self.deals and self.deal.result is None
        return not in_play and self.standing.passes < 4 * self.rounds

    @property
    def needs_deal(self) -> bool:
        return self.between_deals and not self.over

    @property
    def totals(self) -> tuple[int, ...]:
        nets = [deal.result.net for deal in self.deals if deal.result]
        return tuple(self.rules.starting_points + sum(net[s] for net in nets) for s in SEATS)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place by its total. Ties share the higher."""
        totals = self.totals
        return tuple(1 + sum(other > total for other in totals) for total in totals)

    @property
    def dice(self) -> tuple[int, ...]:
        """The throw that last chose the dealer."""
        return next((deal.shuffle.dice for deal in reversed(self.deals) if deal.diced), ())

    def shuffle(self, rng: random.Random) -> Shuffle:
        """A wall and dice for the next deal."""
        return Shuffle.of(self.rules.wall_tiles(self.standing.goulash), rng)

    def next_deal(self, shuffle: Shuffle, stored: bool = False) -> Deal:
        """A `stored` deal has been dealt before, so it is never refused for want of room."""
        if not (self.between_deals if stored else self.needs_deal):
            why = "The game is over." if self.over else "The deal in play has not ended."
            raise IllegalActionError(why)
        self.deals.append(Deal(self.rules, self.standing, shuffle, self.strict))
        return self.deal

    def act(self, seat: int, action: Action) -> None:
        """Take a seat's answer, and play on to the next choice."""
        self.deal.act(seat, action)
        self.deal.run_on()

    def view(self, seat: int | None) -> View:
        return view_of(self.deal, seat)

    def copy(self) -> "Game":
        twin = copy.copy(self)
        twin.deals = [deal if deal.result else deal.copy() for deal in self.deals]
        return twin


def throw_for_seats(rng: random.Random) -> tuple[list[int], Sequence[tuple[int, int]]]:
    """The players in the order that they sit, and their throws: highest first, with no ties."""
    while True:
        throws = [throw_dice(rng) for _ in SEATS]
        if len({sum(throw) for throw in throws}) == len(throws):
            return sorted(SEATS, key=lambda player: -sum(throws[player])), throws
