"""What just happened, in plain sentences, told only from the events that the viewer saw."""

from collections.abc import Sequence
from typing import Any, cast

from sparrow.app import protocol
from sparrow.app.table_log.entries import Occupant
from sparrow.engine.actions import Action, Event
from sparrow.engine.deal import Deal
from sparrow.engine.state import Claims
from sparrow.rulebook.english import listed
from sparrow.tiles.kinds import Tile, tile_name

_CALLED = ("chow", "pung", "kong", "concealed-kong", "added-kong", "riichi", "win")


def move_name(deal: Deal, action: Action, claimed: bool) -> str:
    """To follow "your", as in "discard of South" or "Pung of 5 circles"."""
    word = deal.rules.word(action.kind, claimed) if action.kind in _CALLED else action.kind
    if action.kind == "exchange" or not action.tiles:
        return word
    tiles = listed([tile_name(tile) for tile in dict.fromkeys(action.tiles)])
    return f"{word} {'with' if action.kind in ('riichi', 'swap') else 'of'} {tiles}"


class Narrator:
    """Words a deal's events for the seat `viewer`, or for a watcher if that is None."""

    def __init__(self, deal: Deal, players: Sequence[Occupant], viewer: int | None) -> None:
        self._deal = deal
        self._rules = deal.rules
        self._players = players
        self._viewer = viewer

    def since(self, start: int) -> list[protocol.Event]:
        """The deal's events from this place in its history."""
        seen = (happening.seen_by(self._viewer) for happening in self._deal.history[start:])
        return [
            protocol.Event(
                kind=cast(Any, event.kind),
                seat=event.seat,
                other=event.other,
                tiles=list(event.tiles),
                call=self._call(event),
                text=self._sentence(event),
            )
            for event in seen
            if event
        ]

    def full_story_since(self, start: int) -> str:
        """The sentences from this place in a finished deal's history, with nothing hidden."""
        events = (happening.own for happening in self._deal.history[start:])
        told = (self._sentence(event) for event in events if event.kind != "received")
        return " ".join(filter(None, told))

    def answer_sentence(self, seat: int, action: Action) -> str:
        """An answer to a claim window or an exchange, which play has yet to act on."""
        phase = self._deal.phase
        if not isinstance(phase, Claims):
            return f"{self._does(seat, 'choose')} {_tiles(action.tiles)} to pass."
        if action.kind == "pass":
            return f"{self._does(seat, 'let')} {tile_name(phase.tile)} go."
        call = self._rules.word(action.kind, claimed=True)
        return f"{self._does(seat, 'want')} {tile_name(phase.tile)} for {call}."

    def undo_event(self, action: Action) -> protocol.Event:
        move = move_name(self._deal, action, claimed=isinstance(self._deal.phase, Claims))
        text = f"You take back your {move}."
        return protocol.Event(
            kind="undo", seat=self._viewer, other=None, tiles=[], call=None, text=text
        )

    def seating_events(self) -> list[protocol.Event]:
        """The throw for seats. Empty if there was none."""
        if not self._players[0].throw:
            return []
        throws = [f"{self._name(seat)} {sum(p.throw)}" for seat, p in enumerate(self._players)]
        text = f"The dice choose the seats, highest first: {listed(throws)}."
        return [protocol.Event(kind="dice", seat=None, other=None, tiles=[], call=None, text=text)]

    def _call(self, event: Event) -> str | None:
        if event.kind == "faulty-claim":
            return self._rules.word(event.calls[0], claimed=True)
        kind = "win" if event.kind == "faulty-out" else event.kind
        return self._rules.word(kind, event.other is not None) if kind in _CALLED else None

    def _sentence(self, event: Event) -> str:
        seat, call = event.seat, self._call(event)
        tile = tile_name(event.tiles[0]) if event.tiles else ""
        other = self._name(event.other)
        others = "your" if other == "you" else f"{other}’s"

        def who(verb: str) -> str:
            return self._does(seat, verb)

        match event.kind:
            case "dice":
                dice = listed([str(die) for die in self._deal.shuffle.dice])
                return f"The dice show {dice}, so {self._dealer()}."
            case "deal" if self._deal.goulash:
                return f"This deal is a Goulash, and {self._dealer()}."
            case "deal":
                return "" if self._deal.diced else f"The tiles are dealt, and {self._dealer()}."
            case "dora":
                return f"The dora is {tile}."
            case "draw" if tile:
                return f"{who('draw')} {tile}."
            case "supplement" if tile:
                return f"{who('draw')} {tile} as a supplement."
            case "flower":
                return f"{who('set')} aside {tile or 'a flower or season'}."
            case "discard":
                return f"{who('discard')} {tile}."
            case "fishing" | "not-fishing":
                subject = "You are" if seat == self._viewer else f"{self._name(seat)} is"
                return f"{subject} {'fishing' if event.kind == 'fishing' else 'no longer fishing'}."
            case "riichi":
                return f"{who('declare')} {call}."
            case "chow":
                return f"{who('call')} {call} on {others} discard, for {_run(event.tiles)}."
            case "pung" | "kong":
                return f"{who('call')} {call} on {others} {tile}."
            case "concealed-kong":
                return f"{who('declare')} a concealed {call} of {tile}."
            case "added-kong":
                return f"{who('add')} to a pung of {tile}, to make a {call}."
            case "swap":
                return f"{who('swap')} {tile} for a joker."
            case "gave" if tile:
                passes = "You pass" if seat == self._viewer else f"{self._name(seat)} passes"
                return f"{passes} {_tiles(event.tiles)} to {other}."
            case "received" if tile:
                return f"{other} passes you {_tiles(event.tiles)}."
            case "outranked":
                return self._why_outranked(event, tile, other)
            case "faulty-claim":
                return f"{who('call')} {call} on {tile} without the tiles for it: a faulty claim."
            case "win" if event.other is not None:
                return f"{call}! {who('win')} on {others} {tile}."
            case "win":
                return f"{call}! {who('win')} {f'by drawing {tile}' if tile else 'as dealt'}."
            case "faulty-out":
                return f"{who('call')} {call} without a winning hand, and the deal ends."
            case "drawn":
                return "The wall has run out, so the deal is drawn."
        return ""

    def _why_outranked(self, event: Event, tile: str, taker: str) -> str:
        lost, won = (self._rules.word(kind, claimed=True) for kind in event.calls)
        mine, theirs = event.seat == self._viewer, event.other != self._viewer
        if self._rank_alike(event.calls):
            why = f"{taker} called {won} too, and" if lost == won else f"{taker} called {won}, and"
            nearer = self._distance(event.other) < self._distance(event.seat)
            comes, has = ("comes", "has") if theirs else ("come", "have")
            why += (
                f" {comes} sooner after the discarder"
                if nearer
                else f" {has} the higher-ranking hand"
            )
        else:
            why = f"{taker} called {won}, which comes before {'your' if mine else 'a'} {lost}"
        misses = "You miss" if mine else f"{self._name(event.seat)} misses"
        return f"{misses} {tile}: {why}."

    def _does(self, seat: int | None, verb: str) -> str:
        return f"You {verb}" if seat == self._viewer else f"{self._name(seat)} {verb}s"

    def _rank_alike(self, kinds: Sequence[str]) -> bool:
        calls = self._rules.calls
        return len({calls[kind].rank if kind in calls else None for kind in kinds}) == 1

    def _distance(self, seat: int | None) -> int:
        """How far the seat sits after the last player to offer a tile."""
        shown = (happening.public for happening in reversed(self._deal.history))
        giver = next(e.seat for e in shown if e and e.kind in ("discard", "added-kong"))
        return ((seat or 0) - (giver or 0)) % 4

    def _dealer(self) -> str:
        dealer, role = self._deal.dealer, "East" if self._rules.round_winds else "the dealer"
        return f"{self._name(dealer)} {'are' if dealer == self._viewer else 'is'} {role}"

    def _name(self, seat: int | None) -> str:
        if seat is None:
            return ""
        return "you" if seat == self._viewer else self._players[seat].name


def _tiles(tiles: Sequence[Tile]) -> str:
    return listed([tile_name(tile) for tile in tiles])


def _run(chow: Sequence[Tile]) -> str:
    return listed([*(tile[0] for tile in chow[:-1]), tile_name(chow[-1])])
