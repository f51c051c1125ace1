"""What people may ask of a table besides their moves, and how the company is shown to them."""

import time

from sparrow.errors import SparrowError
from sparrow.server import limits, protocol
from sparrow.server.levels import USUAL_LEVEL, checked_level
from sparrow.server.log.chance import Chance
from sparrow.server.log.entries import (
    Agreed,
    Asked,
    Dropped,
    Entry,
    Minded,
    Player,
    Said,
    Seated,
    Started,
)
from sparrow.server.log.seating import Seating
from sparrow.server.log.sitting import Sitting
from sparrow.server.names import name_among

PHRASES = (
    "Hello!",
    "Good luck!",
    "Well played!",
    "So close!",
    "Oops!",
    "Thank you.",
    "Just a moment.",
    "Take your time.",
    "Back soon.",
    "Good game!",
)
FREE_SEAT = Player(name="", bot=USUAL_LEVEL)
PLAYERS_ONLY = "Only the players can do that."


def company_for(sitting: Sitting, device: str) -> protocol.Company:
    """Nothing here may depend on who is being asked during a deal."""
    seating = sitting.seating
    here = seating.seats_here
    between = sitting.started and sitting.game.needs_deal
    return protocol.Company(
        code=sitting.opened.code or "",
        host=seating.host,
        chairs=[
            protocol.Chair(
                name=name,
                bot=player.bot,
                away=not player.bot and seat not in here,
                minded=seat in seating.minded,
                confirmed=between and seat not in sitting.awaited,
            )
            for seat, (name, player) in enumerate(zip(sitting.names, seating.players, strict=True))
        ],
        requests=[
            protocol.SeatRequest(
                id=request.id,
                name=request.asked.name,
                seat=request.asked.seat,
                returning=not seating.players[request.asked.seat].bot,
                yours=request.asked.device == device,
                # If the last who had to agree has left, one of the others confirms it.
                deciders=sorted(
                    seating.deciders(request) - request.agreed or seating.deciders(request)
                ),
            )
            for request in seating.requests
        ],
        timer=sitting.opened.timer,
        phrases=list(PHRASES),
        notices=list(seating.notices),
        reclaim=seating.displaced.get(device),
        rematch=seating.players[seating.rematch.seat].name if seating.rematch else None,
    )


def entries_for(
    sitting: Sitting, device: str, message: protocol.SeatingMessage, chance: Chance
) -> list[Entry]:
    """None for a message that is stale or repeated."""
    if not sitting.friends:
        raise SparrowError("That is only for a table with friends.")
    seating = sitting.seating
    seat = seating.seat_of(device)
    if isinstance(message, protocol.Sit):
        return _sit(sitting, device, message)
    if isinstance(message, protocol.Stand):
        return _stand(seating, device)
    if seat is None:
        raise SparrowError(PLAYERS_ONLY)
    match message:
        case protocol.Say():
            if message.phrase not in PHRASES:
                raise SparrowError("Choose one of the table’s phrases.")
            return [Said(seat=seat, phrase=message.phrase)]
        case protocol.Consent():
            return _consent(seating, seat, message)
        case protocol.Mind():
            if message.mind == (message.seat in seating.minded):
                return []
            if not sitting.started or not seating.is_away(message.seat):
                raise SparrowError("A bot minds a seat only in play, while its player is away.")
            return [Minded(seat=message.seat, by=seat, mind=message.mind)]
    if isinstance(message, protocol.Start) and (
        seat == seating.host or seating.is_away(seating.host)
    ):
        return [] if sitting.started else _start(sitting, chance)
    if seat != seating.host or isinstance(message, protocol.Start):
        raise SparrowError("Only the host can do that.")
    if sitting.started:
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


def moving(sitting: Sitting, device: str, digest: str) -> list[Entry]:
    """None if the secret has been used, replaced or left too long."""
    seating = sitting.seating
    for seat, move in seating.moves.items():
        if move.digest == digest and time.time() < move.until:
            if seating.seat_of(device) is not None:
                raise SparrowError(
                    "This device already has a seat at that table. Use the code on the new one."
                )
            return [_handing(seating, seat, device, "moved")]
    return []


def _handing(seating: Seating, seat: int, device: str, how: str, **more: object) -> Seated:
    player = seating.players[seat].model_copy(update={"device": device})
    return Seated.model_validate({"seat": seat, "player": player, "how": how, **more})


def _start(sitting: Sitting, chance: Chance) -> list[Entry]:
    players = list(sitting.players)
    kept = sitting.opened.seats_kept
    seated = chance.name_bots(players) if kept else chance.seat(sitting.game.rules, players)
    return [Started(players=seated), chance.deal(sitting.game)]


def _name(seating: Seating, name: str, *not_at: int | None) -> str:
    """Bots that have yet to start give way to a person of the same name."""
    others = (
        player.name
        for seat, player in enumerate(seating.players)
        if seat not in not_at and (seating.started or not player.bot)
    )
    return name_among(name, others)


def _sit(sitting: Sitting, device: str, message: protocol.Sit) -> list[Entry]:
    seating = sitting.seating
    players, own, seat = seating.players, seating.seat_of(device), message.seat
    if own is not None and sitting.started:
        raise SparrowError("You already have a seat.")
    if (former := seating.displaced.get(device)) is not None and seat in (None, former):
        return [_handing(seating, former, device, "reclaimed")]
    if seat is None:
        seat = next((s for s, p in enumerate(players) if p.bot), None) if own is None else own
    if seat is None:
        raise SparrowError("Every seat is taken. You are welcome to watch.")
    if not sitting.started and device not in seating.removed and (players[seat].bot or seat == own):
        player = Player(name=_name(seating, message.name, own), device=device)
        return [] if player == players[seat] else [Seated(seat=seat, player=player, how="chosen")]
    if players[seat].bot:
        name = _name(seating, message.name, seat)
    elif own is None and seating.is_away(seat):
        name = players[seat].name
    else:
        raise SparrowError(f"{players[seat].name} is sitting there.")
    if seating.held_before.get(device, seat) != seat:
        raise SparrowError("This device has played another seat in this game.")
    asked = Asked(device=device, name=name, seat=seat)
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
    if seat not in deciders:
        raise SparrowError("That is for the host to decide.")
    if not message.agree:
        return [Dropped(request=request.id, declined=True)]
    agreed = request.agreed | {seat}
    if deciders - agreed:
        return [] if seat in request.agreed else [Agreed(request=request.id, seat=seat)]
    old = seating.players[asked.seat]
    if not old.bot:
        return [_handing(seating, asked.seat, asked.device, "given", agreed=sorted(agreed))]
    name = _name(seating, asked.name, asked.seat)
    player = Player(name=name, device=asked.device, throw=old.throw)
    return [Seated(seat=asked.seat, player=player, how="given", agreed=(seat,))]
