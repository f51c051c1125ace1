"""The coach's advice during a deal, and its review afterwards."""

from typing import Annotated, Literal

from pydantic import Field

from sparrow.app.protocol.play import Model, Wait

_AimId = Annotated[str, Field(max_length=200)]


class AskCoach(Model):
    """The body of `POST /api/tables/{id}/coach`, which answers with `Advice`."""

    pinned: _AimId | None = Field(None, description="A hand to show however poor it has become.")
    earlier: list[_AimId] = Field([], max_length=12, description="Shown again once impossible.")
    suggest: bool = False


class Slot(Model):
    tile: str
    held_as: str | None = Field(description="The tile, a joker, or null if it is still needed.")
    offered: bool = Field(False, description="Filled by the tile on offer, which can be claimed.")


class Aim(Model):
    """A hand to go for."""

    id: str
    name: str
    groups: list[list[Slot]] = Field(description="The finished hand, without the declared sets.")
    needed: list[Wait]
    distance: int
    value: int
    chance: float = Field(description="Of going out with it when following the coach, 0 to 1.")
    possible: bool
    why_not: str = Field("", description="If not possible, such as `Too few tiles are left`.")
    value_is: Literal["exact", "concealed", "about"] = Field(
        "exact",
        description="`concealed` if a claimed set would lower it; `about` where the score depends"
        " on how the hand is finished.",
    )


class Move(Model):
    kind: str = Field(description="As an `Option` has it, or `exchange`.")
    tiles: list[str]
    text: str = Field(description="Such as `discard 5 circles`.")


class Suggestion(Model):
    prompt: str = Field(description="The id of the prompt that it answers.")
    move: Move
    reasons: str


class Advice(Model):
    deal: int
    aims: list[Aim] = Field(description="Best first. Empty once the deal has ended.")
    suggestion: Suggestion | None = Field(description="If asked for, and there is a choice.")
    named: str | None = Field(None, description="The id of the aim that the advice names.")


class Mistake(Model):
    action: int = Field(description="An index into the deal's actions, like a `Step`'s.")
    played: Move
    better: Move
    cost: int = Field(
        description="In expected points, to the nearest ten. In a practice it may be 0, for a move"
        " that set the practised hand back."
    )
    reasons: str


class Review(Model):
    """Add `/review` to the address of a table's `Replay`, or `/review/{seat}` to a record's."""

    mistakes: list[Mistake] = Field(description="Costliest first.")
