"""What a message about seats, presence or chat adds to the log of a table with friends."""

import time

from sparrow.app import limits, protocol
from sparrow.app.bot_levels import USUAL_LEVEL, checked_level
from sparrow.app.player_names import name_among
from sparrow.app.table_log.chance import Chance
from sparrow.app.table_log.entries import (
    Agreed,
    Asked,
    Dropped,
    Entry,
    Minded,
    Occupant,
    Said,
    Seated,
    Started,
)
from sparrow.app.table_log.seating import Seating
from sparrow.app.table_log.state import TableState
from sparrow.app.tables import checks
from sparrow.app.views.seating import PHRASES
from sparrow.errors import SparrowError

FREE_SEAT = Occupant(name="", bot=USUAL_LEVEL)
PLAYERS_ONLY = "Only the players can do that."


def entries_for(
    state: TableState, device: str, message: protocol.SeatingMessage, chance: Chance
) -> list[Entry]:
    """Empty for a stale or repeated message. Raises SparrowError for one that is not allowed."""
    if not state.friends:
        raise SparrowError("That is only for a table with friends.")
    seating = state.seating
    seat = seating.seat_of(device)
    if isinstance(message, protocol.Sit):
        return _sit(state, device, message)
    if isinstance(message, protocol.Stand):
        return _stand(seating, device)
    if isinstance(message, protocol.CheckPresence):  # A watcher may be a player's second device.
        return checks.start_checks(seating, device, message.seats)
    if seat is None:
        raise SparrowError(PLAYERS_ONLY)
    match message:
        case protocol.ConfirmPresence():
            return checks.answer_check(seating, seat)
        case protocol.Say():
            if message.phrase not in PHRASES:
                raise SparrowError("Choose one of the table’s phrases.")
            return [Said(seat=seat, phrase=message.phrase)]
        case protocol.Consent():
            return _consent(seating, seat, message)
        case protocol.MindSeat():
            if message.mind == (message.seat in seating.minded):
                return []
            if not state.started or not seating.is_away(message.seat):
                raise SparrowError("A bot minds a seat only in play, while its player is away.")
            return [Minded(seat=message.seat, by=seat, mind=message.mind)]
    if isinstance(message, protocol.Start) and (
        seat == seating.host or seating.is_away(seating.host)
    ):
        return [] if state.started else _start(state, chance)
    if seat != seating.host or isinstance(message, protocol.Start):
        raise SparrowError("Only the host can do that.")
    if state.started:
        raise SparrowError("The game has already begun.")
    player = seating.players[message.seat]
    if isinstance(message, protocol.SetBot):
        if not player.bot:
            raise SparrowError(f"{player.name} is sitting there.")
        bot = player.model_copy(update={"bot": checked_level(message.level)})
        return [] if bot == player else [Seated(seat=message.seat, player=bot, how="chosen")]
    if message.seat == seat:
        return _stand(seating, device)
    return [] if player.bot else [Seated(seat=message.seat, player=FREE_SEAT, how="removed")]


def own_seat(state: TableState, device: str) -> int:
    """Raises SparrowError if the device has no seat."""
    seat = state.seat_of(device)
    if seat is None:
        raise SparrowError(PLAYERS_ONLY)
    return seat


def move_seat(state: TableState, device: str, digest: str) -> list[Entry]:
    """Gives the device the seat whose code has this digest. Empty if it is no longer good."""
    seating = state.seating
    for seat, move in seating.moves.items():
        if move.digest == digest and time.time() < move.until:
            if seating.seat_of(device) is not None:
                raise SparrowError(
                    "This device already has a seat at that table. Use the code on the new one."
                )
            return [_hand_over(seating, seat, device, "moved")]
    return []


def _hand_over(seating: Seating, seat: int, device: str, how: str, **more: object) -> Seated:
    player = seating.players[seat].model_copy(update={"device": device})
    return Seated.model_validate({"seat": seat, "player": player, "how": how, **more})


def _start(state: TableState, chance: Chance) -> list[Entry]:
    players = list(state.players)
    kept = state.opened.seats_kept
    seated = chance.name_bots(players) if kept else chance.seat(state.game.rules, players)
    return [Started(players=seated), chance.deal(state.game)]


def _checked_name(seating: Seating, name: str, *not_at: int | None) -> str:
    """Bots that have yet to start give way to a person of the same name."""
    others = (
        player.name
        for seat, player in enumerate(seating.players)
        if seat not in not_at and (seating.started or not player.bot)
    )
    return name_among(name, others)


def _sit(state: TableState, device: str, message: protocol.Sit) -> list[Entry]:
    seating = state.seating
    players, own, seat = seating.players, seating.seat_of(device), message.seat
    if own is not None and state.started:
        raise SparrowError("You already have a seat.")
    if (former := seating.displaced.get(device)) is not None and seat in (None, former):
        return [_hand_over(seating, former, device, "reclaimed")]
    if seat is None:
        seat = next((s for s, p in enumerate(players) if p.bot), None) if own is None else own
    if seat is None:
        raise SparrowError("Every seat is taken. You are welcome to watch.")
    if not state.started and device not in seating.removed and (players[seat].bot or seat == own):
        player = Occupant(name=_checked_name(seating, message.name, own), device=device)
        return [] if player == players[seat] else [Seated(seat=seat, player=player, how="chosen")]
    if players[seat].bot:
        name = _checked_name(seating, message.name, seat)
    elif own is None and (seating.is_away(seat) or seating.in_doubt(seat)):
        name = players[seat].name
    else:
        raise SparrowError(f"{players[seat].name} is sitting there.")
    if seating.held_before.get(device, seat) != seat:
        raise SparrowError("This device has played another seat in this game.")
    asked = Asked(version=2, device=device, name=name, seat=seat)
    if any(request.asked == asked for request in seating.requests):
        return []
    if sum(request.asked.device != device for request in seating.requests) >= limits.MOST_ASKING:
        raise SparrowError("Too many people are asking for seats. Try again soon.")
    return [asked]


def _stand(seating: Seating, device: str) -> list[Entry]:
    seat = seating.seat_of(device)
    if seat is None:
        own = (request for request in seating.requests if request.asked.device == device)
        return [Dropped(request=request.id, declined=False) for request in own]
    if seating.started:
        raise SparrowError(
            "The game has begun. If you go, the others can have a bot mind your seat."
        )
    if sum(not player.bot for player in seating.players) == 1:
        raise SparrowError("A table needs a host, and you are the only one sitting.")
    return [Seated(seat=seat, player=FREE_SEAT, how="chosen")]


def _consent(seating: Seating, seat: int, message: protocol.Consent) -> list[Entry]:
    request = next((each for each in seating.requests if each.id == message.request), None)
    if not request:
        return []
    deciders, asked = seating.deciders(request), request.asked
    old = seating.players[asked.seat]
    if seat not in deciders:
        if not old.bot:
            raise SparrowError(f"That must wait to see whether {old.name} answers.")
        raise SparrowError("That is for the host to decide.")
    if not message.agree:
        return [Dropped(request=request.id, declined=True)]
    agreed = request.agreed | {seat}
    if deciders - agreed and not old.bot:
        return [] if seat in request.agreed else [Agreed(request=request.id, seat=seat)]
    if not old.bot:
        return [_hand_over(seating, asked.seat, asked.device, "given", agreed=sorted(agreed))]
    name = _checked_name(seating, asked.name, asked.seat)
    player = Occupant(name=name, device=asked.device, throw=old.throw)
    return [Seated(seat=asked.seat, player=player, how="given", agreed=(seat,))]
