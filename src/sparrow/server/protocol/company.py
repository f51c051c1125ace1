"""The people at a table with friends: their seats, and what they may ask of the table."""

from typing import Literal

from pydantic import Field

from sparrow.server.protocol.play import Model


class Chair(Model):
    name: str = Field(description="Empty for a free seat in the waiting room.")
    bot: str | None = Field(description="The level of the bot that plays, or will; else null.")
    away: bool = Field(description="Its person is not connected. Any player may then send `Mind`.")
    minded: bool = Field(description="A bot plays for its person until they are back.")
    confirmed: bool = Field(description="Between deals: it is not holding up the next.")


class SeatRequest(Model):
    """A watcher is asking for a seat. Everyone sees it."""

    id: int
    name: str
    seat: int
    returning: bool = Field(description="They say that it is their own seat, on a new device.")
    yours: bool = Field(description="The viewer is the one asking.")
    deciders: list[int] = Field(description="The seats whose `Consent` is still needed.")


class Company(Model):
    """Who is at a table with friends."""

    code: str = Field(description="The short code, such as `K7M 4XW`.")
    host: int
    chairs: list[Chair]
    requests: list[SeatRequest]
    timer: int | None = Field(description="Seconds for each decision.")
    phrases: list[str] = Field(description="What `Say` may say.")
    notices: list[str] = Field(
        description="Each time that a seat was handed over during the game. Keep these on show."
    )
    reclaim: int | None = Field(
        description="A seat that was this device's until the others gave it to a new one. `Sit` "
        "takes it back with nobody's consent."
    )
    rematch: str | None = Field(description="The name of the player who has opened a rematch.")


class Sit(Model):
    """In the waiting room: take a free seat, or change your own seat or name.

    Once play has begun it makes a `SeatRequest`: for a bot's seat, which the host decides, or for
    that of someone who is away, which all the players who are here must agree to. Someone whom
    the host has removed must ask in the waiting room too.
    """

    type: Literal["sit"]
    name: str
    seat: int | None = Field(None, ge=0, le=3, description="Null for the first that is free.")


class Stand(Model):
    """Leave your seat in the waiting room, or withdraw your request. The host's role passes on."""

    type: Literal["stand"]


class Remove(Model):
    """The host frees a seat in the waiting room."""

    type: Literal["remove"]
    seat: int = Field(ge=0, le=3)


class SetBot(Model):
    """The host picks the level for a free seat in the waiting room."""

    type: Literal["bot"]
    seat: int = Field(ge=0, le=3)
    level: str


class Start(Model):
    """The host starts the game, or any player if the host is away.

    Where the rules seat players by dice, the seats change now.
    """

    type: Literal["start"]


class Consent(Model):
    type: Literal["consent"]
    request: int
    agree: bool


class Mind(Model):
    """Have a bot mind the seat of someone who is away, or go back to waiting for them."""

    type: Literal["mind"]
    seat: int = Field(ge=0, le=3)
    mind: bool = True


class Say(Model):
    """Players only. Everyone gets a `chat` event."""

    type: Literal["say"]
    phrase: str
