"""Practising an Australian hand or way of going out."""

from collections.abc import Sequence

from sparrow.app.games.adapter import LAST_TILE_TIP, WinCondition
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.state import Result
from sparrow.engine.view import View
from sparrow.rules.australian.catalogue import Place
from sparrow.rules.australian.rules import AustralianRules
from sparrow.rules.australian.settings import GoingOut
from sparrow.rules.sampling import Example
from sparrow.tiles.hand import Hand
from sparrow.tiles.kinds import Tile

_LUCK = "This one is pure luck, so here it is given to you."
_PLAIN_WAYS = ("wall", "discard")
_WAYS_OUT = {
    "wall": WinCondition("Draw the winning tile yourself."),
    "discard": WinCondition("Win on another player's discard.", source="discard"),
    "dealt": WinCondition(f"{_LUCK} Your tiles are complete as dealt.", 0, "dealt"),
    "first-discard": WinCondition(f"{_LUCK} Claim East's first discard.", 1, "first-discard"),
    "supplement": WinCondition(
        "The winning tile must replace a flower or a kong. Claim nothing, to draw the flower.",
        source="supplement",
    ),
}
_TILES_ONLY = WinCondition(
    "That way of going out cannot be set up here, so practise its tiles.", possible=False
)


def win_condition(rules: AustralianRules, hand_id: str, model: Example) -> WinCondition:
    hand = rules.catalogue.hands[hand_id]
    if isinstance(hand, GoingOut):
        return (
            _TILES_ONLY
            if model.hand.melds
            else _way_out(rules, hand, model)._replace(tile=hand.tile)
        )
    if model.hand.melds:
        return WinCondition(
            "Press Kong each time you hold four alike.", at_once=True, call="concealed-kong"
        )
    if hand.fully_concealed:
        return WinCondition("Claim nothing, and draw the winning tile yourself.")
    drawn, claimed = (rules.judge({**model.request, "from": way}).score for way in _PLAIN_WAYS)
    if drawn and claimed and drawn.best_hand not in (claimed.best_hand, hand_id):
        name = rules.hand_names[drawn.best_hand]
        tip = f"Win on another player's discard. With every tile drawn, this would be {name}."
        return WinCondition(tip, source="discard")
    return WinCondition()


def _way_out(rules: AustralianRules, way: GoingOut, model: Example) -> WinCondition:
    if way.last:
        plain = [each for each in _PLAIN_WAYS if each in way.sources]
        return WinCondition(LAST_TILE_TIP, source=plain[0], last=True) if plain else _TILES_ONLY
    source = str(model.request["from"])
    if source == "supplement" and not rules.settings.table.flowers:
        return _TILES_ONLY
    return _WAYS_OUT.get(source, _TILES_ONLY)


def aim(rules: AustralianRules, hand_id: str, model: Example) -> str | None:
    """The coach knows a way of going out by the hand beneath it."""
    fits = _fits(rules, model.hand, str(model.request["seat"]), str(model.request["round"]))
    return hand_id if hand_id in fits else next(iter(fits), None)


def can_make(rules: AustralianRules, view: View, aim: str, tiles: list[Tile]) -> bool:
    search = rules.search(view.hand.melds, view.wind, view.round_wind, False)
    missing = search.missing(rules.tiles.counts(tiles))
    return any(target.id == aim and short == 0 for target, short in missing.items())


def also_won_as(rules: AustralianRules, deal: Deal, result: Result, hand_id: str) -> bool:
    if result.seat is None or (
        rules.catalogue.hands[hand_id].fully_concealed and result.giver is not None
    ):
        return False
    hand, wind = result.hands[result.seat], deal.winds[result.seat]
    return hand_id in _fits(rules, hand, wind, deal.round_wind)


def collected(hands: Sequence[str]) -> Sequence[str]:
    """A win has one name."""
    return hands[:1]


def why_forfeited(
    rules: AustralianRules, deal: Deal, seat: int, hand_id: str, played: Action, advised: Action
) -> str | None:
    """The coach already judges all that an Australian hand depends on."""
    return None


def _fits(rules: AustralianRules, hand: Hand, wind: Tile, round_wind: Tile) -> list[str]:
    finished = rules.catalogue.finished(hand, Place(wind, round_wind), ways_out=False)
    return [target.id for target in finished]
