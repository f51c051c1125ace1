"""What each lesson states, as words of a step and a check of the game while they are shown."""

from collections import Counter

from sparrow.app.views.table import table_view
from sparrow.engine.actions import read_stored
from sparrow.engine.claims import offer
from sparrow.tiles.kinds import JOKER
from tests.app.lesson_walk import walk


class Shown:
    """One step of a lesson: its table, and the result that its deal comes to."""

    def __init__(self, name, number):
        states = walk(name)
        self.state = states[number]
        self.step, self.deal = self.state.step, self.state.game.deal
        self.view = table_view(self.state, self.state.game.view(0))
        last = [each for each in states if len(each.game.deals) == self.view.deal][-1]
        self.result = table_view(last, last.game.view(0)).result
        self.copies = Counter(self.deal.shuffle.wall)
        self.wind = self.view.seats[0].wind

    def lines(self, seat=0):
        return {line.label: line.amount for line in self.result.hands[seat].lines}

    def total(self, unit):
        return sum(line.amount for line in self.result.hands[0].lines if line.unit == unit)

    def score(self, seat=0):
        return self.result.hands[seat].score

    def paid(self, payee=0):
        return {p.payer: p.amount for p in self.result.payments if p.payee == payee}

    def after(self, move=None):
        """The learner's view once a move, or else the step's own, has been made."""
        game = self.state.game.copy()
        game.deal.act(0, read_stored(move or self.step.do))
        if game.deal.can_step and self.view.offer:
            game.deal.step()
        return game.view(0)

    def waits(self):
        view = self.after()
        return set(view.search(view.hand.melds).waits(view.rules.tiles.counts(view.hand.held)))

    def short(self, hand, view=None):
        """How many tiles the rack lacks for a hand. None if it can no longer be made."""
        view = view or self.state.game.view(0)
        counts = view.rules.tiles.counts(view.hand.held)
        missing = view.search(view.hand.melds).missing(counts)
        return {target.id: lack for target, lack in missing.items()}.get(hand)

    def holds(self, tile):
        return self.view.hand.count(tile)


def scores(points=None, **worth):
    """The learner's score and lines, with underscores for the spaces in their labels."""
    wanted = {label.replace("_", " "): amount for label, amount in worth.items()}
    return lambda s: points in (None, s.score()) and wanted.items() <= s.lines().items()


def counts(points, doubles, score):
    return lambda s: (s.total("points"), s.total("doubles"), s.score()) == (points, doubles, score)


def tai(count, score, title=None):
    wanted = (count, score, title)
    return lambda s: (s.total("tai"), s.score(), s.result.hands[0].title) == wanted


def each_pays(amount):
    return lambda s: s.view.dealer == 0 and s.paid() == dict.fromkeys((1, 2, 3), amount)


def waits(*tiles):
    return lambda s: s.waits() == set(tiles)


def points_so_far(total, *labels):
    return lambda s: (
        sum(n for line, n in s.lines().items() if any(x in line for x in labels)) == total
    )


def pictures_a_win(hand):
    def check(s):
        view = s.state.game.view(0)
        tiles = tuple(tile for group in s.step.tiles for tile in group)
        return s.short(hand, view._replace(hand=view.hand._replace(held=tiles))) == 0

    return check


def can_win_with(s, tiles):
    """Whether any hand is still open after laying down one more group."""
    view = s.state.game.view(0)
    melds = (*view.hand.melds, view.hand.melds[-1]._replace(tiles=tuple(tiles.split())))
    return bool(view.search(melds).missing(0))


def givers(s, call):
    """The seats from which the learner could make that call on the tile on offer."""
    found = set()
    for giver in (1, 2, 3):
        deal = s.state.game.copy().deal
        offer(deal, deal.phase._replace(seat=giver))
        if 0 in deal.asked and any(action.kind == call for action in deal.asked[0].sound):
            found.add(giver)
    return found


def from_anyone(call):
    return lambda s: givers(s, call) == {1, 2, 3}


def ordinary(s, tiles):
    """Whether these tiles would be an ordinary hand in this deal."""
    view = s.state.game.view(0)
    missing = view.search(()).missing(view.rules.tiles.counts(view.rules.read_hand(tiles).held))
    return any(target.id.startswith("ordinary") and not lack for target, lack in missing.items())


def both(*checks):
    return lambda s: all(check(s) for check in checks)


def short(**hands):
    return lambda s: all(s.short(hand.replace("_", "-")) == n for hand, n in hands.items())


def flowers(*tiles):
    return lambda s: s.view.seats[0].flowers == list(tiles)


PAIRS = "one-suit-and-honour-pairs"
SUITED = [f"{number}{suit}" for suit in "mps" for number in range(1, 10)]

CLAIMS = {
    "tiles": {
        "from 1 to 9, with four of every tile": lambda s: {s.copies[t] for t in SUITED} == {4},
        "You drew a “flower”": flowers("3f"),
        "144 in all": lambda s: s.copies.total() == 144,
    },
    "australian": {
        "four such groups and a pair": pictures_a_win("ordinary"),
        "Winds and dragons never make a chow": lambda s: (
            not any(ordinary(s, f"111p 555p 999p 22p {run}") for run in ("E S W", "Rd Gd Wd"))
        ),
        "Keep to one suit, plus any winds and dragons": lambda s: (
            ordinary(s, "111p 456p 999p 22p EEE") and not ordinary(s, "111p 456s 999p 22p EEE")
        ),
        "which makes a pair": lambda s: s.holds("N") == 2,
        "anyone’s discard for a pung": from_anyone("pung"),
        "only from the player on your left": lambda s: givers(s, "chow") == {3},
        "a winning tile from anyone": from_anyone("win"),
        "so it is “concealed”": scores(Concealed_pung_of_2_circles=4),
        "to follow your 5 and 6": lambda s: s.holds("5p") == s.holds("6p") == 1,
        "just one chow": lambda s: can_win_with(s, "2p 2p 2p") and not can_win_with(s, "2p 3p 4p"),
        "one tile from winning": waits("9p", "N"),
        "it finishes your hand": lambda s: read_stored("win") in s.deal.asked[0].sound,
        "32 points. The dragons double that, and keeping to one suit doubles it again: 128": both(
            counts(32, 2, 128), scores(Set_of_dragons=1, One_suit_with_honours=1)
        ),
        "300 from each": each_pays(300),
    },
    "kongs": {
        "four times the points": scores(Concealed_kong_of_5_bamboos=4 * 4),
        "supplement was 9 bamboos, which makes a pair": lambda s: (
            s.view.drawn == "9s" and s.holds("9s") == 2
        ),
        "earns 4 points": both(flowers("1f"), points_so_far(4, "Flower")),
        "number 1 is your “own flower”": both(scores(Own_flower=1), lambda s: s.wind == "E"),
        "just one more tile": waits("8s", "9s"),
        "You drew the last Green dragon": lambda s: s.view.drawn == "Gd",
        "supplement was 4 circles": lambda s: s.view.drawn == "4p",
        "“Pung hand”, and earns a double": scores(Pung_hand=1),
        "“limit” of 1,000": scores(1000),
        "66 points and 4 doubles. That would be 1,056": counts(66, 4, min(66 * 2**4, 1000)),
    },
    "special-hands": {
        "“Wriggling Snake”: 1 to 9": pictures_a_win("wriggling-snake"),
        "only two tiles short": short(wriggling_snake=2),
        "any bamboo or wind will win": waits(*SUITED[18:], *"ESWN"),
        "Snake scores 1,000": scores(1000, Wriggling_Snake=1000),
        "“Knitting”": both(pictures_a_win("knitting"), short(knitting=5)),
        "five tiles short of that too": both(pictures_a_win(PAIRS), short(**{PAIRS: 5})),
        "which helps both": short(knitting=4, **{PAIRS: 4}),
        "a pung spoils both": lambda s: (
            not any(s.short(hand, s.after("pung E E E")) for hand in ("knitting", PAIRS))
        ),
        "three tiles short, and Knitting four": short(knitting=4, **{PAIRS: 3}),
        "six pairs": lambda s: list(Counter(s.view.hand).values()).count(2) == 6,
        "begin your last pair": waits("Rd"),
        "scores 500": scores(500, One_Suit_and_Honour_Pairs=500),
    },
    "fishing": {
        "Robin is East this time, and you are North": lambda s: (s.view.dealer, s.wind) == (1, "N"),
        "1 to 7 in one suit": pictures_a_win("peking-garden"),
        "two tiles short": short(peking_garden=2),
        "you will be “fishing”": waits("Wd"),
        "three are still unseen": lambda s: (
            [(w.tile, w.unseen) for w in s.view.waits] == [("Wd", 3)]
        ),
        "“fishing value” is 400": scores(400),
        "Stay fishing": waits("Wd"),
        "scores 76. Everyone pays the winner, so you pay 100": lambda s: (
            (s.result.seat, s.score(2), s.paid(2)[0]) == (2, 76, 100)
        ),
        "Finch pays you 400, and Robin, as East, pays 800": lambda s: (
            s.paid() == {3: 400, 1: 800} and s.score(1) == s.score(3) == 0
        ),
        "1,100 better off": lambda s: s.result.net[0] == 1100,
    },
    "counting": {
        "Finch is East, so you are South": lambda s: (
            (s.view.dealer, s.wind, s.view.round_wind) == (3, "S", "E")
        ),
        "fishing for 5 bamboos": waits("5s"),
        "Yours is concealed: 4": points_so_far(4, "Concealed pung of 2"),
        "So far, 16": both(
            points_so_far(16, "pung"),
            scores(Concealed_pung_of_9_bamboos=8, Claimed_pung_of_Red_dragon=4),
        ),
        "That makes 18": points_so_far(18, "pung", "Pair of the own wind"),
        "That makes 20": points_so_far(20, "pung", "Pair", "One-chance chow"),
        "adds 20, which makes 40": both(scores(Going_out=20), counts(40, 2, 160)),
        "a double: 80": scores(160, Set_of_dragons=1, One_suit_with_honours=1),
        "160 it is": lambda s: s.score() == 160 and len(s.lines()) == 8,
        "pay you 200. East pays double: 320, rounded to 300": lambda s: (
            s.paid() == {1: 200, 2: 200, 3: 300}
        ),
        "Robin scores 96, so collects 100 from Wren and 200 from Finch": lambda s: (
            s.score(1) == 96 and s.paid(1) == {2: 100, 3: 200}
        ),
    },
    "goulash": {
        "“stake” of 100": lambda s: s.view.goulash and s.view.goulash_pool == 4 * 100,
        "four “jokers”, and you have one": lambda s: (
            (s.copies[JOKER], s.holds(JOKER)) == (4, 1)
            and not any(JOKER in action.tiles for action in s.deal.asked[0].sound)
        ),
        "may have no chows now": lambda s: (
            ordinary(s, "111p 555p 999p 22p EEE") and not ordinary(s, "111p 456p 999p 22p EEE")
        ),
        "Wren is first": lambda s: s.view.partners[0] == 2,
        "a pung! Robin is next": lambda s: s.view.partners[0] == 1 and s.holds("3p") == 3,
        "Last is Finch": lambda s: s.view.partners[0] == 3,
        "Two pungs, two pairs": lambda s: (
            sorted(Counter(s.view.hand).values())[-5:] == [1, 2, 2, 3, 3]
        ),
        "take your joker back": lambda s: s.view.drawn == "Gd" and JOKER in s.after().hand.held,
        "a third 9 circles": scores(Concealed_pung_of_9_circles=8),
        "gives you 168": scores(168),
        "300 for the hand, and you take their stakes of 100": lambda s: (
            sorted(p.amount for p in s.result.payments) == [100] * 3 + [300] * 3
            and s.result.net[0] == 1200
        ),
    },
    "monster": {
        "five monsters": lambda s: list(s.copies.values()).count(9) == 5,
        "You drew a third Vampire": lambda s: s.view.drawn == "vampire" and s.holds("vampire") == 3,
        "anyone’s discard to make a set": from_anyone("pung"),
        "One more Mummy": waits("mummy"),
        "is 1 Tai. Yours is “Vampire Attack”": scores(Vampire_Attack=1),
        "500 points, and 100 more for each Tai. That makes 600": tai(1, 500 + 100),
        "Wren pays you all 600": lambda s: s.paid() == {2: 600},
    },
    "riichi": {
        "“Menzenchin”, and earns 1 Tai": scores(Menzenchin=1),
        "which makes a pair": lambda s: s.holds("witch") == 2,
        "“Mummy Attack”, for 1 Tai": scores(Mummy_Attack=1),
        "you are waiting, and earns 1 Tai": scores(Riichi=1),
        "watch for a Witch": waits("witch"),
        "You drew Lightning, and it was thrown": lambda s: (
            s.view.seats[0].discards[-1] == "lightning"
        ),
        "3 Tai, which scores 800": tai(3, 800),
        "just 1 Tai, for 600": lambda s: (
            s.total("tai") - s.lines()["Riichi"] - s.lines()["Menzenchin"] == 1
            and s.score() - 2 * 100 == 600
        ),
    },
    "yaku": {
        "“Werewolf Attack”, for 1 Tai": both(
            scores(Werewolf_Attack=1), lambda s: s.holds("talon") == 2
        ),
        "Each red set is 1 Tai": scores(Lightning_Power=1),
        "“Dirty One Suiter”, for 2 Tai": scores(Dirty_One_Suiter=2),
        "With 4 Tai, yours will be a “Mangan”": tai(4, 900, "Mangan"),
        "4 Tai, which scores 900": tai(4, 900, "Mangan"),
        "1,000 each": each_pays(1000),
        "also deals again": lambda s: s.state.game.standing.dealer == 0,
        "three Witches": both(
            scores(Dora=1), lambda s: s.holds(s.view.dora) == s.holds("witch") == 3
        ),
        "“Moon Power”, for 1 Tai": scores(Moon_Power=1),
        "It earns 1 Tai": scores(Tsumo=1),
        "“Ippatsu”. That is 1 Tai": scores(Ippatsu=1),
        "“Haneman”": tai(6, 1100, "Haneman"),
        "6 Tai, and a score of 1,100": tai(6, 1100, "Haneman"),
        "each pays you 1,200": each_pays(1200),
    },
}
