"""Other engines, driven as their own documents show. All three play Japanese rules."""

from collections import Counter
from itertools import count

from jansou.core.rules import preset
from jansou.game.agents import EfficiencyAgent
from jansou.game.environment import Environment
from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld
from riichienv import ActionType, RiichiEnv, calculate_shanten

from sparrow.tiles.kinds import SUITED, WINDS

_NUMBERS = {tile: 4 * n for n, tile in enumerate((*SUITED, *WINDS, "Wd", "Gd", "Rd"))}
_TAKEN_AT_ONCE = (ActionType.TSUMO, ActionType.RON, ActionType.RIICHI, ActionType.PASS)


def jansou_deals(seed):
    """Yields as each deal of one game after another ends."""
    for game in count():
        table = Environment(preset("tenhou"), seed=seed * 10_000 + game)
        agents = [EfficiencyAgent(seed + seat) for seat in range(4)]

        # This is `Environment.run`, opened up so that it can pause between deals.
        def tell(event, table=table, agents=agents):
            for seat, agent in enumerate(agents):
                agent.observe(table._view(event, seat))

        play = table.play(observe=tell)
        request = next(play)
        ended = len(table.records)
        while True:
            action = agents[request.seat].act(request.seat, request.kind, list(request.actions))
            try:
                request = play.send(action)
            except StopIteration:
                yield
                break
            if len(table.records) > ended:
                ended += 1
                yield


def riichienv_deals(seed):
    """Yields as each deal ends. The log is switched off, which is its fastest way."""
    for deal in count():
        table = RiichiEnv(seed=seed * 1_000_000 + deal, skip_mjai_logging=True)
        asked = table.reset()
        while not table.done():
            asked = table.step({seat: _greedy(view) for seat, view in asked.items()})
        yield


def _greedy(view):
    """Wins, declares riichi, never calls, and discards for the least shanten, found in Rust."""
    actions, hand = view.legal_actions(), view.hand
    kinds = [action.action_type for action in actions]
    for kind in _TAKEN_AT_ONCE:
        if kind in kinds:
            return actions[kinds.index(kind)]
    discards = {a.tile // 4: a for a in actions if a.action_type == ActionType.DISCARD}

    def shanten(action):
        left = hand.copy()
        left.remove(action.tile)
        return calculate_shanten(left)

    return min(discards.values(), key=shanten)


def japanese(hand, win, place):
    """An ordinary hand as arguments for `HandCalculator`, with riichi if it is concealed."""
    used = Counter()

    def numbered(tiles):
        numbers = []
        for tile in tiles:
            numbers.append(_NUMBERS[tile] + used[tile])
            used[tile] += 1
        return numbers

    kinds = {"chow": Meld.CHI, "pung": Meld.PON, "kong": Meld.KAN}
    held = numbered(hand.held)
    melds = [Meld(kinds[meld.kind], numbered(meld.tiles), meld.claimed) for meld in hand.melds]
    config = HandConfig(
        is_tsumo=win.source == "wall",
        is_riichi=hand.concealed,
        player_wind=EAST + WINDS.index(place.seat),
        round_wind=EAST + WINDS.index(place.round),
        options=OptionalRules(has_open_tanyao=True),
    )
    tiles = held + [tile for meld in melds for tile in meld.tiles]
    return tiles, held[hand.held.index(win.tile)], melds, None, config


def mahjong_score(*arguments):
    """The hand's cost, or None if it has no yaku."""
    return HandCalculator.estimate_hand_value(*arguments).cost
