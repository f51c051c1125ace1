"""A game on stacked walls, played by wind in the players' words.

    table = Table().deal(E="5p", W="55p")
    table.play("E discard 5p", "W pung")

Whoever is asked about a tile and is not named in the same `play` passes.
"""

from sparrow.engine.actions import PASS, Action
from sparrow.engine.game import Game
from sparrow.engine.state import SEATS, Standing
from sparrow.rules.loading import load_rules
from sparrow.tiles.kinds import WINDS, in_order
from tests.support.walls import stack, tiles_of


class Table:
    def __init__(self, rules="australian", *, rounds=None, strict=False, **standing):
        self.rules = load_rules(rules) if isinstance(rules, str) else rules
        self.game = Game(self.rules, rounds, strict, Standing(**standing))

    def deal(self, **wall):
        """Begin the next deal, on a wall described as for `stack`."""
        self.game.next_deal(stack(self.rules, goulash=self.game.standing.goulash, **wall))
        return self

    def seat(self, wind):
        return self.game.deal.winds.index(wind)

    def view(self, wind):
        return self.game.view(self.seat(wind))

    def tiles(self, text):
        return in_order(tiles_of(self.rules, text))

    def options(self, wind, kind=None):
        return [str(a) for a in self.view(wind).options if kind in (None, a.kind)]

    def calls(self, wind):
        """The kinds of sound action on offer, besides discarding and passing."""
        return {action.kind for action in self.view(wind).options} - {"discard", "pass"}

    def faulty_calls(self, wind):
        return {action.kind for action in self.view(wind).faulty_options}

    def events(self, wind=None):
        seat = None if wind is None else self.seat(wind)
        return [e for happening in self.game.deal.history if (e := happening.seen_by(seat))]

    @property
    def turn(self):
        """The wind that must discard, if any."""
        view = self.game.view(None)
        return view.seats[view.turn].wind if view.phase == "turn" else None

    @property
    def result(self):
        return self.game.deal.result

    @property
    def winner(self):
        won = self.result and self.result.ending == "win"
        return self.game.deal.winds[self.result.seat] if won else None

    @property
    def net(self):
        """East's, South's, West's and North's gains."""
        return tuple(self.result.net[self.seat(wind)] for wind in WINDS)

    def score(self, wind):
        return self.result.scores[self.seat(wind)]

    def begin(self, *moves):
        """Make the moves, and leave the last tile on offer to those who have not answered."""
        for move in moves:
            wind, kind, *words = move.split()
            if kind in ("discard", "riichi", "concealed-kong", "added-kong", "swap"):
                self.pass_all()
            self.game.act(self.seat(wind), self._action(wind, kind, " ".join(words)))
        return self

    def play(self, *moves):
        return self.begin(*moves).pass_all()

    def pass_all(self):
        """Let the tile on offer go to whoever has claimed it already, or to nobody."""
        deal = self.game.deal
        for seat in [seat for seat, choices in deal.asked.items() if PASS in choices.sound]:
            self.game.act(seat, PASS)
        return self

    def run_down(self, left=None):
        """Everyone discards what they draw, until a turn with `left` in the wall, or the end."""
        while not self.result:
            if not self.turn:
                self.pass_all()
                continue
            view = self.view(self.turn)
            if view.wall == left:
                break
            self.play(f"{self.turn} discard {view.drawn or view.hand.held[-1]}")
        return self

    def exchange_back(self):
        """Get through a Goulash's exchanges with every hand as it was dealt."""
        # Three tiles that are passed on each time come home after the three swaps.
        passing = {}
        while (view := self.view("E")).phase == "exchange":
            passing = passing or {seat: self.game.view(seat).options[0].tiles for seat in SEATS}
            for seat in SEATS:
                self.game.act(seat, Action("exchange", passing[seat]))
            passing = {seat: passing[view.partners[seat]] for seat in SEATS}
        return self

    def _action(self, wind, kind, text):
        """With no tiles named, the only option of its kind."""
        view = self.view(wind)
        found = [a for a in (*view.options, *view.faulty_options) if a.kind == kind]
        if kind == "discard" and not text:
            return Action(kind, (view.drawn,))
        return found[0] if len(found) == 1 and not text else Action(kind, self.tiles(text))
