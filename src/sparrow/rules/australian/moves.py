"""Chows, pungs, the three kinds of kong, and swapping a tile for a joker."""

from collections.abc import Iterator

from sparrow.engine import claims as claim_window
from sparrow.engine.actions import Action, Event
from sparrow.engine.ruleset import Call, DealInPlay, Move
from sparrow.engine.state import Claims, Player, Turn
from sparrow.tiles.hand import Meld
from sparrow.tiles.kinds import CHOWS, JOKER, SUITED, Tile, in_order
from sparrow.tiles.tileset import CHINESE

_COPIES = 4
_FOURS = CHINESE.counts(CHINESE.kinds * 4)  # the bit of each field that means four copies
# For each suited tile, the chows that it can be in, each with the two other tiles.
_CHOWS_WITH = {
    tile: [
        (Action("chow", chow), [other for other in chow if other != tile])
        for chow in CHOWS
        if tile in chow
    ]
    for tile in SUITED
}


def _room_for(player: Player, tile: Tile, more: int) -> bool:
    """With jokers, a player's declared sets could otherwise come to five of a kind."""
    return sum([meld.tiles.count(tile) for meld in player.melds]) + more <= _COPIES


def _has_four(held: list[Tile]) -> bool:
    repeats = len(held) - len(set(held))  # quicker to find than the counts
    return repeats >= 3 and bool(CHINESE.counts(held) & _FOURS)


def _sets(kind: str, player: Player, tile: Tile, size: int, real: int) -> list[Action]:
    """Each way to make a set from so many real tiles and the player's jokers."""
    fewest = max(1, size - player.held.count(JOKER))
    if real < fewest or not _room_for(player, tile, size):
        return []
    return [
        Action(kind, (tile,) * used + (JOKER,) * (size - used))
        for used in range(min(real, size), fewest - 1, -1)
    ]


def _replace(player: Player, old: Meld, new: Meld) -> None:
    player.melds = tuple(new if meld is old else meld for meld in player.melds)


def _set_of(player: Player, tile: Tile) -> Meld:
    return next(meld for meld in player.melds if meld.tiles[:2] == (tile, tile))


class Chow(Call):
    kind = "chow"
    rank = 1

    def __init__(self, in_goulash: bool) -> None:
        self._in_goulash = in_goulash

    def open_to(self, deal: DealInPlay, claims: Claims, seat: int) -> bool:
        return seat == (claims.seat + 1) % 4 and (self._in_goulash or not deal.goulash)

    def options(self, deal: DealInPlay, claims: Claims, seat: int) -> list[Action]:
        player, found = deal.players[seat], []
        held, jokers = player.held, deal.goulash
        for chow, (one, other) in _CHOWS_WITH.get(claims.tile, ()):
            can = one in held and other in held
            if can and (not jokers or all(_room_for(player, tile, 1) for tile in chow.tiles)):
                found.append(chow)
        return found


class Pung(Call):
    kind = "pung"
    rank = 2
    size = 3
    alike = 2

    def options(self, deal: DealInPlay, claims: Claims, seat: int) -> list[Action]:
        player = deal.players[seat]
        real = player.held.count(claims.tile) + 1
        return _sets(self.kind, player, claims.tile, self.size, real)


class ClaimedKong(Pung):
    kind = "kong"
    size = 4
    alike = 3

    def follow(self, deal: DealInPlay, seat: int) -> None:
        deal.draw(seat, "supplement")


class ConcealedKong(Move):
    kind = "concealed-kong"

    def options(self, deal: DealInPlay, turn: Turn) -> list[Action]:
        player = deal.players[turn.seat]
        held = player.held
        if JOKER not in held and not _has_four(held):
            return []
        fewest = 4 - held.count(JOKER)
        enough = {tile for tile in held if held.count(tile) >= fewest and tile != JOKER}
        return [
            action
            for tile in (in_order(enough) if deal.wall_left else ())
            for action in _sets(self.kind, player, tile, 4, held.count(tile))
        ]

    def play(self, deal: DealInPlay, turn: Turn, action: Action) -> None:
        deal.remove(turn.seat, action.tiles)
        deal.players[turn.seat].melds += (Meld.of(action.tiles, claimed=False),)
        deal.announce(Event(self.kind, turn.seat, action.tiles))
        deal.draw(turn.seat, "supplement")


class AddedKong(Move):
    kind = "added-kong"
    needs_melds = True

    def options(self, deal: DealInPlay, turn: Turn) -> Iterator[Action]:
        player = deal.players[turn.seat]
        for meld in player.melds if deal.wall_left else ():
            tile = meld.tiles[0]
            for added in (tile, JOKER) if meld.kind == "pung" else ():
                if added in player.held and _room_for(player, tile, 1):
                    yield Action(self.kind, in_order((*meld.faces, added)))

    def play(self, deal: DealInPlay, turn: Turn, action: Action) -> None:
        pung = _set_of(deal.players[turn.seat], action.tiles[0])
        added = JOKER if action.tiles.count(JOKER) > pung.jokers else action.tiles[0]
        deal.remove(turn.seat, (added,))
        deal.announce(Event(self.kind, turn.seat, action.tiles))
        claim_window.offer(deal, Claims(turn.seat, added, "robbed", action))

    def resume(self, deal: DealInPlay, claims: Claims, action: Action) -> None:
        player = deal.players[claims.seat]
        _replace(player, _set_of(player, action.tiles[0]), Meld.of(action.tiles))
        deal.draw(claims.seat, "supplement")


class Swap(Move):
    """Taking back a joker from one of the player's own sets, for the tile that it stands for."""

    kind = "swap"
    needs_melds = True

    def options(self, deal: DealInPlay, turn: Turn) -> Iterator[Action]:
        player = deal.players[turn.seat]
        for meld in player.melds:
            if meld.jokers and meld.tiles[0] in player.held:
                yield Action(self.kind, meld.tiles[:1])

    def play(self, deal: DealInPlay, turn: Turn, action: Action) -> None:
        player, tile = deal.players[turn.seat], action.tiles[0]
        meld = _set_of(player, tile)
        _replace(player, meld, meld._replace(jokers=meld.jokers - 1))
        deal.remove(turn.seat, action.tiles)
        player.held.append(JOKER)
        deal.announce(Event(self.kind, turn.seat, action.tiles))
        # A player who holds a second copy swaps that one, and keeps the tile just drawn.
        gone = turn.drawn == tile and tile not in player.held
        deal.begin_turn(turn._replace(drawn=JOKER) if gone else turn)
