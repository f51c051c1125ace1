"""The model in which Monster is fitted, against the engine: the same walls, and the same moves."""

import random

import numpy as np
import pytest

from bench.fitting import monster
from bench.fitting import monster_model as model
from sparrow.bots.expert.monster.endings import Ending
from sparrow.bots.steady import Steady
from sparrow.engine.actions import PASS, WIN
from sparrow.engine.deal import Deal
from sparrow.engine.state import Shuffle, Standing, Turn
from sparrow.engine.view import view_of
from sparrow.rules.loading import load_rules

SEEDS = (*range(100), 144, 635)  # the last two are rare: the player's own Tsumo, and Haidei
KINDS = {model.DISCARD: "discard", model.RIICHI: "riichi", model.PON: "pung", model.WIN: "win"}


def replay(deal, moves):
    """The engine must allow each move, and the real steady bot must make the same ones."""
    deal.run_on()
    while not deal.result:
        mover, kind, tile = moves[0] if moves else (None, None, None)
        for seat, choices in list(deal.asked.items()):
            fitting = [
                action
                for action in choices.sound
                if (seat, action.kind) == (mover, kind) and (action == WIN or tile in action.tiles)
            ]
            if fitting:
                moves.pop(0)
            # The model does not note a claim that gives way to another.
            otherwise = Steady().choose(view_of(deal, seat)) if seat else PASS
            assert not seat or fitting in ([], [otherwise])
            assert fitting or not isinstance(deal.phase, Turn)
            deal.act(seat, fitting[0] if fitting else otherwise)
        deal.run_on()
    assert not moves
    return deal.result


def ending_of(result, dealer):
    if result.seat is None:
        return Ending.DRAWN
    how = "TSUMO" if result.giver is None else "NOW" if result.giver == 0 else "RON"
    who = "" if result.seat == 0 else "DEALER_" if result.seat == dealer else "OTHER_"
    return Ending[who + how]


def test_its_deals_end_and_pay_as_the_engines_do():
    rules, seen = load_rules("monster"), set()
    kinds = rules.tiles.kinds
    network, _ = monster.start(monster.RECIPE | {"first_layer": 1, "second_layer": 1})
    for seed in SEEDS:
        dealer = seed % 4
        shuffle = Shuffle.of(rules.wall_tiles(False), random.Random(seed))
        deal = Deal(rules, Standing(dealer), shuffle)
        hands = [player.held[:8] for player in deal.players]
        wall = [tile for tiles in zip(*hands, strict=True) for tile in tiles]
        wall += [deal.dora, deal.phase.drawn, *deal.wall]
        wall = np.array([kinds.index(tile) for tile in wall])
        out, _, moves = model.play(wall, dealer, *monster.preset(), network, 0.0)
        result = replay(deal, [(seat, KINDS[kind], kinds[tile]) for seat, kind, tile in moves])

        ending = ending_of(result, dealer)
        assert out[: model.ENDINGS].argmax() == ending, seed
        net = result.net[0]
        if ending == Ending.RON and dealer:  # the model averages over who gave the tile
            net += 33 - 100 * (result.giver == dealer)
        assert model.points(out, dealer) == pytest.approx(net), seed
        seen.add(ending)
    assert seen >= set(Ending) - {Ending.DEALER_LATER, Ending.OTHER_LATER, Ending.DRAWN}
