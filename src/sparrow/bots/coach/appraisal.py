"""One appraisal of a view, from which come the cards, the advice, the finder's list and the review.

The expert's figures choose the move and rank the hands. What is then said about a hand comes from
the search of the unseen tiles, so a card and a sentence cannot disagree.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import islice

from sparrow.bots.coach import facts
from sparrow.bots.coach.australian import AustralianHands
from sparrow.bots.coach.cards import picture, with_offer
from sparrow.bots.coach.contrast import contrast
from sparrow.bots.coach.facts import Aim, Slot, Suggestion
from sparrow.bots.coach.hands import Worth
from sparrow.bots.coach.monster import MonsterHands
from sparrow.bots.coach.prospects import Prospects
from sparrow.bots.coach.words import Wording
from sparrow.bots.expert import evaluator_for
from sparrow.bots.expert.evaluator import Option, Position
from sparrow.engine.actions import PASS, WIN, Action
from sparrow.engine.view import View
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import JOKER, in_order

SHOWN = 3
_HANDS = {"australian": AustralianHands, "monster": MonsterHands}
_SLIGHT = 0.005  # a chance too small to rank hands by, so that the nearest comes first
_LONG_SHOT = 0.02  # a chance of going out so small that other things matter more
_FAIR_SCORE = 0.05  # of a big hand: a loser's score below this is seldom paid anything
_CLEARLY_SAFER = 0.01  # a difference in risk that still shows when both are rounded
_FAR_BEHIND = 2  # tiles by which a pinned hand may trail the coach's choice without a word


def key_for(view: View, text: str) -> str | None:
    """As `Hands.key_for`, without the cost of an appraisal."""
    return _HANDS[view.rules.game](view, view.unseen_counts()).key_for(text)


class Appraisal:
    """With a hand `pinned`, the advice is for that hand.

    `must_stay` is for practice: no other hand will do, and what it costs is of no interest.
    `imagined` is for a rack that is not at our table, of which the last tile drawn is not known.
    """

    def __init__(
        self,
        view: View,
        pinned: str | None = None,
        *,
        must_stay: bool = False,
        imagined: bool = False,
    ) -> None:
        self.view, self._must_stay, self._imagined = view, must_stay, imagined
        self.expert = expert = evaluator_for(view)
        self.hands = _HANDS[view.rules.game](view, expert.unseen)
        self.prospects = Prospects(expert, self.hands)
        self.pinned = pinned if pinned and self.hands.name_of(pinned) else None
        # First of all, since the expert keeps what it works out, and its choice must not depend on
        # what else was asked.
        self._ranked = expert.ranked() if view.options else [self._waiting()]
        self.card = cache(self._card)
        self._ranking = cache(self._rank)

    def cards(self, earlier: Sequence[str] = ()) -> list[Aim]:
        """The best few hands, with all that the advice names; then the pinned one, and any shown
        earlier that can no longer be made."""
        named = [*self._won[:1], self.best if self.best != self.pinned else None, self._favourite]
        keys = _unique([*named, *self._won, *self._ranking(self._free)])[:SHOWN]
        if not keys:  # nothing can be finished in time, so show what came nearest
            keys = self._nearest_keys()[:SHOWN]
        lost = [key for key in earlier if self.hands.name_of(key) and not self.card(key).possible]
        return [self.card(key) for key in _unique([*keys, self.pinned, *lost])]

    def nearest(self, most: int) -> list[Aim]:
        """The best few hands and the closest of the rest, with the fewest tiles short first."""
        keys = _unique([*(aim.id for aim in self.cards()), *self._nearest_keys()])[:most]
        return sorted(map(self.card, keys), key=lambda aim: aim.distance)

    @property
    def best(self) -> str | None:
        """The hand that the coach plays for."""
        return self._named(self.choice)

    @cached_property
    def choice(self) -> Option:
        """The advised move. For a view with no options, it is to wait."""
        best, pinned = self._ranked[0], self.pinned
        if not pinned or not self.view.options or best.action.kind == "swap":
            return best
        if pinned in self._won:
            return self.expert.option(WIN)
        if best.action == WIN and not self._must_stay:
            return best
        return self._for_pin[0] if self._can_stay else best

    @cached_property
    def advice(self) -> Suggestion:
        """What to do, for a view that has options."""
        others = self._for_pin if self._staying else self._ranked
        declined = [option for option in self._ranked if option.action == WIN]
        return self._suggestion([*([] if self._must_stay else declined), *others])

    def advice_against(self, action: Action) -> Suggestion:
        """The advice, with the reason for not making this move."""
        return self._suggestion([self.option(action)])

    def option(self, action: Action) -> Option:
        """A move's figures, with the best discard after a claim."""
        known = (each for each in (*self._for_pin, *self._ranked) if each.action == action)
        return next(known, None) or self.expert.option(action)

    def sets_back(self, action: Action) -> bool:
        """Whether the move leaves the pinned hand farther off than the advised move does."""
        if not self.pinned or action == self.choice.action or action.kind == "swap":
            return False
        if self.pinned in self._won:
            return True
        best = self.prospects.distance(self.choice, self.pinned)
        played = self.prospects.distance(self.option(action), self.pinned)
        return best is not None and (played is None or played > best)

    def name_of(self, key: str) -> str:
        return self.hands.name_of(key) or self.view.rules.hand_names[key]

    # The moves

    def _waiting(self) -> Option:
        now = self.expert.now
        if self.view.hand.size > self.view.rules.hand_size:  # its tiles are chosen but not passed
            now = self.expert.best_discard(now).after or now
        return Option(PASS, 0.0, now, self.expert.prospect(now).chance)

    @cached_property
    def _free(self) -> Option:
        """The expert's own move or, if that is to go out, its best way of playing on."""
        best = self._ranked[0]
        return next((option for option in self._ranked if option.after), best)

    @cached_property
    def _for_pin(self) -> list[Option]:
        return self.prospects.best_for(self.pinned) if self.pinned and self.view.options else []

    @cached_property
    def _can_stay(self) -> bool:
        pinned, moves = self.pinned, self._for_pin
        return bool(pinned and moves and self.prospects.distance(moves[0], pinned) is not None)

    @cached_property
    def _staying(self) -> bool:
        """Whether the advised move plays on for the pinned hand."""
        return self._can_stay and self.choice == self._for_pin[0]

    # The hands

    @cached_property
    def _winning(self) -> Position:
        now, offer = self.expert.now, self.view.offer
        return now._replace(held=in_order((*now.held, offer.tile))) if offer else now

    @cached_property
    def _won(self) -> list[str]:
        """The hands with which the player can go out now."""
        win = self.view.win
        return self.hands.won_with(self._winning, win.score) if win else []

    def _named(self, option: Option) -> str | None:
        if option.action == WIN:
            return self._won[0]
        pinned = self.pinned
        if pinned and option == self.choice and self.prospects.distance(option, pinned):
            return pinned
        return next(iter(self._ranking(option)), None)

    @property
    def _favourite(self) -> str | None:
        """The hand that the coach would play on for, with nothing pinned."""
        return next(iter(self._ranking(self._free)), None)

    def _rank(self, option: Option) -> list[str]:
        """The hands that can be finished after a move: the likely by their worth, then the near."""
        if option.after is None:
            return []
        plans = [plan for plan in self.expert.plans(option.after) if plan.chance >= _SLIGHT]
        plans.sort(key=lambda plan: -plan.chance * plan.value)
        keys = [plan.id for plan in plans if self.prospects.distance(option, plan.id)]
        if len(keys) < SHOWN:
            distances = self.hands.distances(option.after)
            near = sorted(distances, key=distances.__getitem__)[: 2 * SHOWN]
            keys += [key for key in near if self.prospects.distance(option, key)]
        return _unique(keys)

    def _nearest_keys(self) -> list[str]:
        distances = self.hands.distances(self.expert.now)
        return sorted(distances, key=distances.__getitem__)

    def _chance(self, key: str) -> float:
        """For the pinned hand, when it is played for; for the others, when the coach chooses."""
        if key == self.pinned:
            option = self._for_pin[0] if self._for_pin else self.choice
            distance = self.prospects.distance(option, key)
            layout = option.after and distance and self.hands.layout(option.after, key)
            return self.expert.chance_for(option, key, layout) if layout else 0.0
        if self._ranked[0].action == WIN or not self._free.after:
            return 0.0
        return next((p.chance for p in self.expert.plans(self._free.after) if p.id == key), 0.0)

    def _card(self, key: str) -> Aim:
        if key in self._won:
            return self._won_card(key)
        position, claimed = self._nearest_position(key)
        name, layout = self.name_of(key), self.hands.layout(position, key)
        if layout is None:
            return Aim(key, name, (), {}, 0, 0, 0.0, obstacle="sets")
        groups, needed, distance = picture(
            (group.tiles for group in layout), position.held, self.prospects.unseen
        )
        if claimed and self.view.offer:
            laid = tuple(map(Slot, claimed.tiles, claimed.faces))
            groups = (*with_offer((laid,), self.view.offer.tile), *groups)
        obstacle = self.prospects.obstacle(position, key)
        value, value_is = self._worth(position, key)
        chance = 0.0 if obstacle else self._chance(key)
        return Aim(key, name, groups, needed, distance, value, chance, value_is, obstacle)

    def _won_card(self, key: str) -> Aim:
        assert self.view.win
        score, offer = self.view.win.score, self.view.offer
        if key == self._won[0]:
            groups = tuple(tuple(Slot(tile, tile) for tile in group) for group in score.groups)
            worth = Worth(score.value, "about" if self._payout.at_least else "exact")
        else:
            layout = (group.tiles for group in self.hands.layout(self._winning, key) or ())
            groups = picture(layout, self._winning.held, self.prospects.unseen).groups
            worth = self.hands.worth(self._winning, key, self.prospects.locked)
        groups = with_offer(groups, offer.tile) if offer else groups
        return Aim(key, self.name_of(key), groups, {}, 0, worth.value, 1.0, worth.value_is)

    def _nearest_position(self, key: str) -> tuple[Position, Meld | None]:
        """Where a card is drawn from, with the set that it would claim. The hand after the advised
        move comes first, so that a card does not lean on a tile that the advice lets go."""
        now, choice = self.expert.now, self.choice
        places: list[tuple[Position, Meld | None]] = []
        for option in (choice, self._free):
            if option.after and self.view.offer and option.action != PASS:
                places.append((option.after, option.after.melds[-1]))
            elif option.after and option.after.melds == now.melds:
                places.append((option.after, None))
        places.append((now, None))
        places += [(position, position.melds[-1]) for _, position in self.prospects.claims()]
        # A hand that is complete but may not go out has yet to lose a tile and gain one.
        distances = [self.hands.distance(position, key) for position, _ in places]
        if 0 in distances:
            full, meld = places[distances.index(0)]
            places += [(full.without(tile), meld) for tile in dict.fromkeys(full.held)]
            distances = [self.hands.distance(position, key) for position, _ in places]
        least = min(filter(None, distances), default=None)
        return places[distances.index(least)] if least else (now, None)

    def _worth(self, position: Position, key: str) -> Worth:
        riichi = self.prospects.locked or (
            self.choice.action.kind == "riichi" and self.prospects.distance(self.choice, key) == 1
        )
        return self.hands.worth(position, key, riichi)

    # The facts

    @cached_property
    def _payout(self) -> facts.Payout:
        assert self.view.win
        counted = any(line.unit in ("points", "doubles") for line in self.view.win.score.lines)
        return facts.Payout(self.view.win.points, self._imagined and counted)

    def _suggestion(self, others: Iterable[Option]) -> Suggestion:
        choice, named = self.choice, self._named(self.choice)
        status = self._status(named)
        remarks = [*self._consolation(status), *self._about_pin()]
        if not remarks and isinstance(status, facts.Short):
            payout = self._payout if self.view.win else None
            found = (
                contrast(self.prospects, choice, each, status, payout, self._staying)
                for each in others
            )
            remarks += islice(filter(None, found), 1)
        wording = Wording(self.view, self.name_of)
        text = wording.advice(choice.action, choice.then, status, remarks)
        return Suggestion(choice.action, text, (status, *remarks), choice.then, named)

    def _status(self, named: str | None) -> facts.HandStatus:
        choice, wall = self.choice, self.view.wall
        if choice.after is None:
            return self._payout
        if choice.action.kind == "swap":
            return facts.JokerBack()
        distance = self.prospects.distance(choice, named) if named else None
        if not named or not distance:
            riichi = choice.action.kind == "riichi"
            return facts.NoHand(self.prospects.no_hand(choice.after, riichi))
        if distance > wall // 4 + 1 and choice.chance < _LONG_SHOT and named != self.pinned:
            return facts.LongShot(named, distance, wall)
        value, value_is = self._worth(choice.after, named)
        card = self.card(named)
        shown = value if (value, value_is) == (card.value, card.value_is) else None
        helps = self.prospects.helps(choice.after, named)
        return facts.Short(named, distance, helps, shown, value_is, self.hands.must_draw(named))

    def _consolation(self, status: facts.HandStatus) -> list[facts.Remark]:
        """What is worth playing for when winning is not."""
        choice = self.choice
        if not (choice.after and isinstance(status, facts.NoHand | facts.LongShot)):
            return []
        score = self.hands.loser_score(choice.after)
        if score and (score.ready or score.points >= _FAIR_SCORE * self.hands.big_hand):
            return [score]
        if isinstance(status, facts.LongShot) and status.distance > 1:
            points = self.hands.ready_score(choice.after, status.hand)
            if points and status.distance - 1 <= self.view.wall // 4 + 1:
                return [facts.ReadyScore(status.hand, points)]
        return [] if self.prospects.locked else self._safety(choice.after)

    def _safety(self, after: Position) -> list[facts.Remark]:
        """The expert also weighs the hand that is left, so its discard need not be the safest."""
        action, risk = self.choice.action, self.choice.risk
        if action.kind == "riichi":  # no later discard can be chosen
            return []
        thrown = action.tiles[0] if action.kind == "discard" else self.choice.then
        if not thrown:
            return [facts.Safety(None)]
        full = after._replace(held=in_order((*after.held, thrown)))
        risks = {tile: self.expert.risk(full, tile) for tile in full.held if tile != JOKER}
        safest = min(risks, key=risks.__getitem__, default=None)
        if safest and risk - risks[safest] > _CLEARLY_SAFER:
            return [facts.Safer(safest, risks[safest], risk)]
        return [facts.Safety(risk)]

    def _about_pin(self) -> list[facts.Remark]:
        pinned, choice, free = self.pinned, self.choice, self._ranked[0]
        if not pinned or pinned in self._won or choice.action.kind == "swap":
            return []
        card = self.card(pinned)
        if card.obstacle:
            return [facts.PinLost(pinned, card.obstacle)]
        if choice.action == WIN:
            cost = choice.points - self._for_pin[0].points if self._can_stay else 0.0
            return [facts.PinGivenUp(pinned, cost)]
        distance = self.prospects.distance(choice, pinned)
        if distance is None or (distance > card.distance and not self.view.offer):
            return [facts.PinSetBack(pinned, distance)]
        rather = self._favourite
        if self._must_stay or rather == pinned:
            return []
        theirs = self.prospects.distance(free, pinned)
        gives_up = theirs is None or theirs > distance
        behind = rather and distance - (self.prospects.distance(free, rather) or 0) >= _FAR_BEHIND
        if gives_up or behind:
            cost = max(0.0, free.points - choice.points)
            return [facts.WouldSwitch(free.action, rather, cost)]
        return []


def _unique(keys: Iterable[str | None]) -> list[str]:
    return [key for key in dict.fromkeys(keys) if key]
