"""A device's collection of hands, from `GET /api/collection?rules={id}`."""

from pydantic import Field

from sparrow.app.protocol.play import Model


class NextHand(Model):
    hand: str
    reason: str


class HandCollection(Model):
    won: dict[str, int] = Field(description="How many times, in real games, by the hand's id.")
    practised: list[str] = Field(description="Ids of the hands that are not in `won`.")
    suggestion: NextHand | None = Field(description="Null once every hand has been won.")
    unread: int = Field(description="Older games that are not counted yet. Ask again for them.")
    unreadable: int = Field(description="Games that are damaged, or from a later Sparrow.")
