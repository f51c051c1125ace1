"""The people at a table with friends: their seats, and what they may ask of the table."""

from typing import Annotated, Literal

from pydantic import Field

from sparrow.app.protocol.play import Model


class SeatStatus(Model):
    """Who has one seat, and whether they are at the table just now."""

    name: str = Field(description="Empty for a free seat in the waiting room.")
    bot: str | None = Field(description="The level of the bot that plays, or will; else null.")
    away: bool = Field(
        description="Its person is not connected, or has left a `CheckPresence` unanswered. Any "
        "player may then send `MindSeat`."
    )
    checked: bool = Field(
        description="Its person has a `CheckPresence` to answer, with `ConfirmPresence`."
    )
    minded: bool = Field(description="A bot plays for its person until they are back.")
    confirmed: bool = Field(description="Between deals: it is not holding up the next.")


class SeatRequest(Model):
    """A watcher is asking for a seat. Everyone sees it."""

    id: int
    name: str
    seat: int
    returning: bool = Field(description="They say that it is their own seat, on a new device.")
    yours: bool = Field(description="The viewer is the one asking.")
    deciders: list[int] = Field(
        description="The seats whose `Consent` is still needed. For a bot's seat, one is enough."
    )
    away: bool = Field(description="The one asking is not connected just now.")


class SeatingView(Model):
    """Who is at a table with friends."""

    code: str = Field(description="The short code, such as `K7M 4XW`.")
    host: int
    chairs: list[SeatStatus]
    requests: list[SeatRequest]
    timer: int | None = Field(description="Seconds for each decision.")
    phrases: list[str] = Field(description="What `Say` may say.")
    notices: list[str] = Field(description="Each time that a seat was handed over during the game.")
    new_notices: list[str] = Field(description="Those since this deal began.")
    former: int | None = Field(
        description="The seat that this device has played and lost. It may ask for no other."
    )
    reclaim: int | None = Field(
        description="A seat that was this device's until the others gave it to a new one. `Sit` "
        "takes it back with nobody's consent."
    )
    rematch: str | None = Field(description="The name of the player who has opened a rematch.")


class Sit(Model):
    """In the waiting room: take a free seat, or change your own seat or name.

    Once play has begun it makes a `SeatRequest`: for a bot's seat, which the host decides, or any
    player if the host is away; or for that of someone who is away, which all the players who are
    here must agree to. It may follow a `CheckPresence` at once, and then waits on its outcome.
    Someone whom the host has removed must ask in the waiting room too.
    """

    type: Literal["sit"]
    name: str
    seat: int | None = Field(None, ge=0, le=3, description="Null for the first that is free.")


class Stand(Model):
    """Leave your seat in the waiting room, or withdraw your request. The host's role passes on."""

    type: Literal["stand"]


class FreeSeat(Model):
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
    """Agree to a `SeatRequest`, or decline it."""

    type: Literal["consent"]
    request: int
    agree: bool


class MindSeat(Model):
    """Have a bot mind the seat of someone who is away, or go back to waiting for them."""

    type: Literal["mind"]
    seat: int = Field(ge=0, le=3)
    mind: bool = True


class CheckPresence(Model):
    """Ask players whether they are still there. Any who does not answer in time is then away.

    The sender names the seats, so the table never has to say which of them it is waiting for.
    """

    type: Literal["check"]
    seats: list[Annotated[int, Field(ge=0, le=3)]] = Field(min_length=1, max_length=4)


class ConfirmPresence(Model):
    """Answer a `CheckPresence`, however late. It takes the seat back from any bot minding it."""

    type: Literal["here"]


class LatestRematch(Model):
    """The latest of a table's rematches, or the table itself if it has had none."""

    table: str
    finished: bool


class Say(Model):
    """Players only. Everyone gets a `chat` event."""

    type: Literal["say"]
    phrase: str
