"""The coach's sentences. They are rendered from its facts, and work nothing out."""

from collections.abc import Callable, Sequence
from typing import assert_never

from sparrow.bots.coach import facts
from sparrow.engine.actions import PASS, Action
from sparrow.engine.view import View
from sparrow.rules.base import tiles_short
from sparrow.tiles.kinds import JOKER, Tile, tile_name

WHY_NOT: dict[facts.Obstacle, str] = {
    "tiles": "Too few of its tiles are left",
    "turns": "Too few turns are left",
    "sets": "Your declared sets rule it out",
    "riichi": "Riichi has locked your hand",
}
NO_HAND: dict[facts.Obstacle, str] = {
    "tiles": "no winning hand can be made from the tiles that are left",
    "turns": "too few turns are left to finish any hand",
    "sets": "no winning hand has these declared sets",
    "riichi": "Riichi has locked your hand, and the tiles that it waits for have gone",
}


def describe(view: View, action: Action, then: Tile | None = None) -> str:
    """The action as an instruction: "discard 5 circles", "call Pung"."""
    if then:
        return f"{describe(view, action)}, then discard {tile_name(then)}"
    names = [tile_name(tile) for tile in action.tiles]
    if action == PASS:
        return "pass"
    if action.kind == "discard":
        return f"discard {names[0]}"
    if action.kind == "exchange":
        return f"pass on {_listed(names)}"
    if action.kind == "swap":
        return f"swap {names[0]} for the joker"
    word = view.rules.word(action.kind, view.offer is not None)
    if action.kind == "riichi":
        return f"call {word} and discard {names[0]}"
    if action.kind == "chow":
        return f"call {word} for {'-'.join(tile[0] for tile in action.tiles[:2])}-{names[2]}"
    return f"call {word} on {names[0]}" if names else f"call {word}"


def worth(value: int, value_is: facts.ValueIs) -> str:
    about, proviso = "about " * (value_is == "about"), " if concealed" * (value_is == "concealed")
    return f"worth {about}{value:,}{proviso}"


def roughly(points: float) -> int:
    """To the nearest ten, unless that would leave nothing of small payments."""
    return round(round(points, -1) if abs(points) >= 10 else points)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class Wording:
    def __init__(self, view: View, name_of: Callable[[str], str]) -> None:
        self._view, self._name_of = view, name_of
        self._ready = view.rules.ready_word

    def advice(
        self,
        action: Action,
        then: Tile | None,
        status: facts.HandStatus,
        remarks: Sequence[facts.Remark],
    ) -> str:
        first = f"{describe(self._view, action, then)}: {self._status(status)}"
        return " ".join(f"{capital(each)}." for each in (first, *map(self._remark, remarks)))

    def _status(self, fact: facts.HandStatus) -> str:
        match fact:
            case facts.Payout():
                return f"going out now brings you {_paid(fact)}"
            case facts.JokerBack():
                return "in your hand a joker can stand for any tile"
            case facts.NoHand(obstacle):
                return NO_HAND[obstacle]
            case facts.LongShot(hand, distance, wall):
                left = f"with {_tiles(wall)} in the wall"
                return f"{left}, {self._name(hand)} is almost out of reach at {distance} short"
            case facts.Short():
                return self._short(fact)
        assert_never(fact)

    def _short(self, fact: facts.Short) -> str:
        hand, unseen = self._name(fact.hand), sum(fact.helps.values())
        if fact.value is not None:
            hand += f", {worth(fact.value, fact.value_is)}"
        if fact.distance > 1:
            helps = f"{unseen} unseen {'tile helps' if unseen == 1 else 'tiles help'}"
            be = "are" if fact.value is not None else "will be"
            return f"you {be} {tiles_short(fact.distance)} of {hand}, and {helps}"
        waits = ["a joker" if tile == JOKER else tile_name(tile) for tile in fact.helps]
        which = _listed(waits, "or") if len(waits) <= 3 else f"any of {len(waits)} tiles"
        how = "if you draw" if fact.must_draw else "on"
        return f"you are {self._ready} for {hand}, {how} {which} ({unseen} unseen)"

    def _remark(self, fact: facts.Remark) -> str:
        match fact:
            case facts.LoserScore(points, ready):
                why = f"your hand counts as {self._ready}, so " * ready
                return f"{why}you keep a loser's score of {points:,} if another goes out"
            case facts.ReadyScore(_, points):
                return f"play for a loser's score: fishing for it would earn at least {points:,}"
            case facts.Safety(None):
                return "what is left to play for is safe discards"
            case facts.Safety(float(risk)):
                return f"what is left to play for is safety, and {_risk(risk)}"
            case facts.Safer(tile, risk, than):
                safer = f"to play safe instead, discard {tile_name(tile)}"
                return f"{safer}: {_risk(risk)}, not {_percent(than)}"
            case facts.PinLost(hand, obstacle):
                why = WHY_NOT[obstacle]
                why = why if obstacle == "riichi" else why.lower()
                return f"you pinned {self._name(hand)}, but {why}"
            case facts.PinSetBack(hand, distance):
                left = "out of reach" if distance is None else f"{distance} short"
                return f"you have too few tiles to spare, so this leaves {self._name(hand)} {left}"
            case facts.PinGivenUp(hand, cost):
                staying = f", but playing on for it would cost about {_points(cost)}"
                return f"that gives up {self._name(hand)}{staying * (roughly(cost) > 0)}"
            case facts.WouldSwitch():
                return self._switch(fact)
            case facts.Instead():
                return self._instead(fact)
        raise AssertionError(fact)

    def _switch(self, fact: facts.WouldSwitch) -> str:
        other = f" for {self._name(fact.hand)}" if fact.hand else ""
        if roughly(fact.cost) <= 0:
            return f"the coach would give it up{other}, but staying costs nothing yet"
        move = describe(self._view, fact.action)
        cost = _points(fact.cost)
        return f"the coach would give it up{other} and {move}: staying costs about {cost} this turn"

    def _instead(self, fact: facts.Instead) -> str:
        move = describe(self._view, fact.action, fact.then)
        match outcome := fact.outcome:
            case facts.PlayOn(payout, points, chance):
                result = (
                    f"you gain {_paid(payout)}, but playing on is worth about {_points(points)}, "
                    f"with a {chance:.0%} chance of going out"
                )
            case facts.NoRiichi(tai):
                move += f" without {self._view.rules.word('riichi')}"
                result = f"you miss {'the' if tai == 1 else tai} extra Tai"
            case facts.Farther(hand, None):
                result = f"{self._name(hand)} is out of reach"
            case facts.Farther(hand, distance):
                result = f"you are {distance} short of it"
            case facts.Narrower(_, helping):
                result = f"only {helping} {'helps' if helping == 1 else 'help'}"
            case facts.Riskier(risk, than):
                result = f"{_risk(risk)}, not {_percent(than)}"
            case facts.LessLikely(chance, than):
                result = (
                    f"your chance of going out falls from {_percent(than)} to {_percent(chance)}"
                )
            case facts.FewerPoints(points):
                result = f"you can expect about {_points(points)} less"
            case _:
                assert_never(outcome)
        return f"if you {move}, {result}"

    def _name(self, key: str) -> str:
        name = self._name_of(key)
        if name.lower().endswith("ordinary hand"):
            return f"{'an' if name[0] in 'AEIOU' else 'a'} {name.lower()}"
        return name


def _paid(payout: facts.Payout) -> str:
    return f"{'at least ' * payout.at_least}{payout.points:,} point{'s' * (payout.points != 1)}"


def _points(points: float) -> str:
    whole = roughly(points)
    return f"{whole:,} point{'' if whole == 1 else 's'}"


def _risk(chance: float) -> str:
    return f"the risk that another wins on it is {_percent(chance)}"


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.005 else "under 1%"


def _tiles(count: int) -> str:
    return f"{count} tile{'s' * (count != 1)}"


def _listed(names: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else names[0]
