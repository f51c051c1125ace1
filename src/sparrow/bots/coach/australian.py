"""The Australian hands, for the coach. A hand's key is its id in the rules."""

from collections import Counter
from functools import cache, cached_property
from typing import cast

from sparrow.bots.coach.cards import picture
from sparrow.bots.coach.facts import LoserScore
from sparrow.bots.coach.hands import Hands, Worth
from sparrow.bots.expert.evaluator import Position
from sparrow.engine.state import Score
from sparrow.engine.view import View
from sparrow.patterns.reach import Reach
from sparrow.patterns.search import Reading, Target
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut, SpecialHand
from sparrow.rules.australian.winner import Win
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import JOKER, Tile, in_order


class AustralianHands(Hands):
    def __init__(self, view: View, unseen: int) -> None:
        super().__init__(view, unseen)
        self._rules = cast(AustralianRules, view.rules)
        self._hands = self._rules.catalogue.hands
        self._limit = self._rules.settings.payment.limit
        self._place = Place(view.wind, view.round_wind, view.goulash, view.first_discard_set)
        self._reach = cache(self._find_reach)
        self._layout = cache(self._find_layout)
        # A Goulash has fewer hands, and one that it lacks cannot be pinned.
        self._in_play = self._reach(())[1]

    @property
    def big_hand(self) -> int:
        return self._limit

    def name_of(self, key: str) -> str | None:
        return self._hands[key].name if key in self._in_play else None

    def distance(self, position: Position, key: str) -> int | None:
        reach, targets = self._reach(position.melds)
        return reach.distance(targets[key], self._counts(position)) if key in targets else None

    def distances(self, position: Position) -> dict[str, int]:
        found = self._reach(position.melds)[0].missing(self._counts(position))
        return {target.id: distance for target, distance in found.items()}

    def layout(self, position: Position, key: str) -> Reading | None:
        return self._layout(position, key)

    def helps(self, position: Position, key: str) -> tuple[Tile, ...]:
        reach, targets = self._reach(position.melds)
        return reach.helps(targets[key], self._counts(position))

    def worth(self, position: Position, key: str, riichi: bool) -> Worth:
        each, hand = self._hands[key], self._hand(position)
        if isinstance(each, SpecialHand):
            percent = each.percent(hand.concealed)
            may_fall = each.sets == "any" and percent != each.percent(False)
            return Worth(percent * self._limit // 100, "concealed" if may_fall else "exact")
        count, place, layout = (
            self._rules.count,
            self._place_of(position),
            self._layout(position, key) or (),
        )
        if score := self._counted(position, layout, each.fully_concealed):
            return Worth(score.value, "about")
        # A special hand may be lost on the way, so this is the plain count of its tiles.
        lines = count.on_table(hand, place) + count.of_groups(layout, place)
        lines += count.whole_hand(hand, layout, place, each.fully_concealed)
        lines += count.going_out("wall" if each.fully_concealed else "discard", False)
        return Worth(min(self._limit, count.total(lines)), "about")

    def won_with(self, position: Position, score: Score) -> list[str]:
        finished = self._rules.catalogue.finished(self._hand(position), self._place, False)
        fits = [t.id for t in finished if not (self.view.offer and self.must_draw(t.id))]
        return list(dict.fromkeys([score.best_hand, *fits]))

    def any_open(self, position: Position) -> bool:
        return bool(self.view.search(position.melds).missing(self._counts(position)))

    def must_draw(self, key: str) -> bool:
        return self._hands[key].fully_concealed

    def loser_score(self, position: Position) -> LoserScore | None:
        score = self._rules.loser.score(self._hand(position), self._place)
        return LoserScore(score.value, bool(score.waits)) if score.value else None

    def ready_score(self, position: Position, key: str) -> int:
        hand = self._hands[key]
        if self._rules.settings.payment.paid == "winner" or not isinstance(hand, SpecialHand):
            return 0
        return self._rules.loser.ready_value(hand, concealed=hand.sets != "any")

    def depends_on_play(self, hand_id: str) -> bool:
        return isinstance(self._hands[hand_id], GoingOut) and self._hands[hand_id].in_goulash

    def _find_reach(self, melds: tuple[Meld, ...]) -> tuple[Reach, dict[str, Target]]:
        search = self.view.search(melds)
        return Reach(search, self.unseen), {target.id: target for target in search.numbers_of}

    def _find_layout(self, position: Position, key: str) -> Reading | None:
        (reach, targets), counts = self._reach(position.melds), self._counts(position)
        if key not in targets:
            return None
        found = reach.layout(targets[key], counts)
        if not found:
            every = self.tiles.counts(self.tiles.kinds) * 4
            jokers = counts >> self.tiles.joker_shift << self.tiles.joker_shift
            found = Reach(reach.search, every - counts + jokers).layout(targets[key], counts)
        return found[1] if found else None

    def _counted(self, position: Position, layout: Reading, drawn: bool) -> Score | None:
        """The scorer's count of the layout, filled in. None if it scores as a special hand."""
        if not layout:
            return None
        groups, needed, _ = picture((g.tiles for g in layout), position.held, self._left)
        held = in_order(slot.held_as or slot.tile for group in groups for slot in group)
        last = next(iter(needed), held[0])
        win = Win(last, "wall" if drawn or last == JOKER else "discard")
        hand = self._hand(position._replace(held=held))
        score = self._rules.winner.score(hand, win, self._place_of(position))
        return score if score and not score.title else None

    @cached_property
    def _left(self) -> Counter[Tile]:
        return Counter(self.view.unseen())

    def _place_of(self, position: Position) -> Place:
        """A set that is about to take East's first discard will count for that."""
        offer, claimed = self.view.offer, position.melds[len(self.view.hand.melds) :]
        if offer and offer.source == "first-discard" and claimed and claimed[0].kind != "chow":
            return self._place._replace(first_discard_set=True)
        return self._place

    def _counts(self, position: Position) -> int:
        return self.tiles.counts(position.held)

    def _hand(self, position: Position) -> Hand:
        return Hand(position.held, position.melds, self.view.hand.flowers)
