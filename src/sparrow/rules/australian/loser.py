"""A loser's score: the best of the plain count, being ready, and a set of each dragon."""

from collections.abc import Iterator

from sparrow.engine.state import Line, Score
from sparrow.patterns.binding import Group
from sparrow.patterns.search import Search
from sparrow.rules.australian.catalogue import Catalogue, Place
from sparrow.rules.australian.count import Count, chows_in
from sparrow.rules.australian.settings import OrdinaryHand, Settings, SpecialHand
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import DRAGONS, Tile
from sparrow.tiles.tileset import CHINESE


class LossScorer:
    def __init__(self, settings: Settings, catalogue: Catalogue, count: Count) -> None:
        self._settings = settings
        self._catalogue = catalogue
        self._count = count

    def score(self, hand: Hand, place: Place) -> Score:
        search = self._catalogue.aims(hand.melds, place.seat, place.round, place.goulash)
        counts = CHINESE.counts(hand.held)
        waits = search.waits(counts)
        ids = {t.id for number in search.at(counts, 1) for t in search.targets_of[number]}
        ready = {
            key: self.ready_value(each, hand.concealed)
            for key, each in self._catalogue.hands.items()
            if key in ids and isinstance(each, SpecialHand)
        }
        specials = tuple(sorted(ready, key=lambda key: -ready[key]))

        scores = [self._count.cut(self._count.plain(hand, place))]
        for wait in waits:
            scores += map(self._count.cut, self._ready_counts(search, hand, wait, place))
        if specials:
            name, value = self._catalogue.hands[specials[0]].name, ready[specials[0]]
            scores.append((value, (Line(f"Fishing for {name}", value, "value"),)))
        if _has_dragon_sets(hand):
            value = self._settings.payment.dragon_sets
            scores.append((value, (Line("A set of each dragon", value, "value"),)))
        value, lines = max(scores, key=lambda score: score[0])

        paid = self._settings.payment.paid
        if paid == "winner" or (paid == "ready" and not waits):
            who = "the winner" if paid == "winner" else "the winner and losers who are fishing"
            value, lines = 0, (Line(f"These rules pay only {who}", 0, "note"),)
        title = lines[0].label if lines and lines[0].unit == "value" else None
        return Score(value, lines, (hand.held,), title, None, specials, waits)

    def plain_value(self, hand: Hand, place: Place) -> int:
        """What a hand that is not ready would score."""
        payment = self._settings.payment
        plain = min(payment.limit, self._count.total(self._count.plain(hand, place)))
        return max(plain, payment.dragon_sets) if _has_dragon_sets(hand) else plain

    def ready_value(self, hand: SpecialHand, concealed: bool) -> int:
        """The fixed sum for being ready. A value between two tiers earns the lower."""
        if hand.ready is not None:
            return hand.ready
        tiers = self._settings.ready
        reached = [percent for percent in tiers if percent <= hand.percent(concealed)]
        return tiers[max(reached)] if reached and hand.ready_doubles is None else 0

    def _ready_counts(
        self, search: Search, hand: Hand, wait: Tile, place: Place
    ) -> Iterator[list[Line]]:
        """The count of the tiles held, for each ordinary reading that the wait would finish."""
        count, hands = self._count, self._catalogue.hands
        counts = CHINESE.counts(hand.held) + CHINESE.unit[wait]
        table = count.on_table(hand, place)
        fitting = {n: [hands[t.id] for t in search.targets_of[n]] for n in search.at(counts, 0)}
        named = {
            tuple(sorted(tile for group in reading for tile in group.tiles)): Line(
                f"Fishing for {each.name}", each.ready_doubles, "doubles"
            )
            for number, fits in fitting.items()
            for each in fits
            if isinstance(each, SpecialHand) and each.ready_doubles is not None
            for reading in search.readings(number, counts)
        }
        for number, fits in fitting.items():
            ordinary = [each for each in fits if isinstance(each, OrdinaryHand)]
            for reading in search.readings(number, counts) if ordinary else ():
                # It counts as fully concealed only if its chows leave it no other way to win.
                chows = chows_in(hand, reading)
                fully_concealed = hand.concealed and chows > self._catalogue.open_chows
                fully_concealed &= any(each.fully_concealed for each in ordinary)
                whole = count.whole_hand(hand, reading, place, fully_concealed)
                finished = tuple(sorted(tile for group in reading for tile in group.tiles))
                if finished in named:
                    replaced = self._settings.one_suit_only
                    whole = [line for line in whole if line.label != replaced]
                    whole.append(named[finished])
                for at, (kind, tiles) in enumerate(reading):
                    if wait in tiles:
                        left = [Group("pair", tiles[:2])] if kind in ("set", "pung") else []
                        held = [*reading[:at], *left, *reading[at + 1 :]]
                        yield table + count.of_groups(held, place) + whole


def _has_dragon_sets(hand: Hand) -> bool:
    declared = {meld.tiles[0] for meld in hand.melds}
    return all(dragon in declared or hand.held.count(dragon) >= 3 for dragon in DRAGONS)
