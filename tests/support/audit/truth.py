"""What is so at one moment of a deal, worked out without the coach."""

from collections import Counter
from functools import cached_property
from itertools import combinations_with_replacement

from sparrow.engine.actions import PASS, WIN
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.winner import Win
from sparrow.rules.monster import scoring
from sparrow.tiles.hand import Hand, Meld
from sparrow.tiles.kinds import BONUS, in_order
from tests.support.audit.forms import forms_of


def without(position, *tiles):
    held = list(position[0])
    for tile in tiles:
        held.remove(tile)
    return tuple(held), position[1]


def hidden_from(deal, seat):
    others = [t for at, player in enumerate(deal.players) if at != seat for t in player.held]
    return Counter(tile for tile in deal.wall + others if tile not in BONUS)


class Truth:
    """A position is the held tiles and the declared sets. An imagined rack has no `deal`."""

    def __init__(self, view, unseen, deal=None):
        self.view, self.unseen, self.deal, self.rules = view, unseen, deal, view.rules
        self.monster = view.rules.game == "monster"
        self.now = view.hand.held, view.hand.melds
        self.locked = view.seats[view.seat].riichi is not None
        self.forms = {} if self.monster else forms_of(view.rules, view.wind, view.goulash)
        self._known = {}

    def declared(self, action):
        """The position once a set is laid down."""
        held, melds = self.now
        meld = Meld.of(action.tiles, action.kind != "concealed-kong")
        if action.kind == "added-kong":
            (pung,) = (each for each in melds if each.tiles == meld.tiles[:3])
            held, melds = held + pung.faces, tuple(meld if m == pung else m for m in melds)
        else:
            melds += (meld,)
        offered = (self.view.offer.tile,) if self.view.offer else ()
        return without((in_order(held + offered), melds), *action.tiles)

    def after(self, action, then=None):
        if action == PASS:
            return self.now
        if action.kind in ("discard", "riichi", "exchange"):
            return without(self.now, *action.tiles)
        return without(self.declared(action), *filter(None, [then]))

    @cached_property
    def claims(self):
        options = self.view.options if self.view.offer else ()
        return [self.declared(action) for action in options if action not in (WIN, PASS)]

    def moves(self):
        """Each way of playing on that throws no joker, with the position that it leaves."""
        for action in self.view.options:
            if action.kind in ("pung", "chow"):
                full = self.declared(action)
                yield from ((action, without(full, t)) for t in set(full[0]) - {"J"} or {"J"})
            elif action.kind not in ("win", "swap") and action.tiles != ("J",):
                yield action, self.after(action)

    def hands(self):
        if not self.monster:
            return list(self.forms)
        kinds = [tile for tile, copies in self.rules.tiles.copies.items() if copies >= 3]
        threes = combinations_with_replacement(in_order(kinds), 3)
        copies = self.rules.tiles.copies
        return ["+".join(s) for s in threes if all(3 * s.count(t) <= copies[t] for t in s)]

    def distance(self, position, key, most=99):
        """The fewest unseen tiles to gain; None if it cannot be made, or is beyond `most`."""
        distance, searched = self._known.get((position, key), (None, -1))
        if distance is None and searched < most:
            distance = self._search(position, key, most, self.unseen)
            self._known[position, key] = distance, most
        return None if distance is None or distance > most else distance

    def fits_sets(self, position, key):
        """Whether the declared sets allow the hand, whatever has gone."""
        plenty = Counter(dict.fromkeys(self.rules.tiles.kinds, 12))
        return self._search(position, key, 99, plenty) is not None

    def helps(self, position, key, distance):
        if self.monster:
            return {tile: self.unseen[tile] for tile in self._gaps(position, key)}
        lacking = self.forms[key].nearest(*position, self.unseen, distance, ties=True)[1]
        return {tile: self.unseen[tile] for tile in {*lacking, "J"} if self.unseen[tile]}

    def most_gains(self, action=PASS):
        """A tile for each in the wall, and one for a discard that is yet to be made."""
        view = self.view
        gains = view.wall + bool(view.wall or (view.phase == "turn" and view.turn != view.seat))
        return min(1, gains) if self.locked or action.kind == "riichi" else gains

    def in_time(self, action, position, key, most=99):
        """The distance after a move, if the hand can then be finished."""
        return self.distance(position, key, min(most, self.most_gains(action)))

    def least(self, key, most=99):
        """With any claim of the tile on offer. A full hand must lose a tile to gain one."""
        found = []
        for position in (self.now, *self.claims):
            if (distance := self.distance(position, key, most)) == 0:
                found += [self.distance(without(position, t), key, most) for t in position[0]]
            found.append(distance)
        return min(filter(None, found), default=None)

    @cached_property
    def win(self):
        """The result of going out now, if nobody else calls."""
        twin = self.deal.copy()
        twin.act(self.view.seat, WIN)
        for other in list(twin.asked):
            twin.act(other, PASS)
        twin.run_on()
        return twin.result

    def place(self, melds):
        view, new = self.view, melds[len(self.now[1]) :]
        first = view.offer and view.offer.source == "first-discard"
        took = bool(first and new and new[0].kind != "chow")
        return Place(view.wind, view.round_wind, view.goulash, view.first_discard_set or took)

    def hand(self, position):
        return Hand(in_order(position[0]), position[1], self.view.hand.flowers)

    def score(self, position, tile, source, riichi=False):
        if self.monster:
            win = scoring.Win(tile, source == "wall", riichi=riichi, dora=self.view.dora)
            return self.rules.scorer.score(self.hand(position), win)
        place = self.place(position[1])
        return self.rules.winner.score(self.hand(position), Win(tile, source), place)

    def loser_score(self, position):
        return self.rules.loser.score(self.hand(position), self.place(position[1]))

    def is_hand(self, position, key):
        if self.monster:
            return self._gaps(position, key) == {}
        finished = self.rules.catalogue.finished(self.hand(position), self.place(position[1]))
        return key in {target.id for target in finished}

    def _gaps(self, position, key):
        wanted = Counter(key.split("+") * 3)
        wanted.subtract(tile for meld in position[1] for tile in meld.tiles)
        return None if min(wanted.values()) < 0 else wanted - Counter(position[0])

    def _search(self, position, key, most, unseen):
        held, melds = position
        if self.monster:
            gaps = self._gaps(position, key)
            return None if gaps is None or gaps - unseen else gaps.total()
        hand = self.rules.catalogue.hands[key]
        if melds and getattr(hand, "sets", "any") == "none":
            return None
        unclaimed = hand.fully_concealed or getattr(hand, "sets", "any") == "kongs"
        if unclaimed and any(meld.claimed for meld in melds):
            return None
        return self.forms[key].nearest(held, melds, unseen, most)[0]
