"""The expert's play of a set deal, from the player's seat, beside the player's own."""

from functools import lru_cache

from sparrow.app import protocol
from sparrow.app.history.deals import record_of
from sparrow.app.history.replays import marked, replay_of
from sparrow.app.table_log.state import TableState
from sparrow.bots.expert import Expert
from sparrow.bots.steady import Steady
from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.engine.ruleset import RuleSet
from sparrow.engine.state import Shuffle, Standing

_EXPERT = "Expert"  # used as a name is: "Wren pays Expert"


def comparison(state: TableState, seat: int) -> protocol.Comparison:
    """For a table whose deal has ended."""
    own, played = record_of(state), state.game.deal
    game = _expert_game(played.rules, state.game.start, played.shuffle._replace(salt=""), seat)
    names = tuple(_EXPERT if each == seat else name for each, name in enumerate(own.players))
    expert = replay_of(Record(game, names), None, 1)
    pairs = enumerate(zip(played.actions, game.deal.actions, strict=False))
    first = next((at for at, (yours, its) in pairs if yours != its), None)
    steps = (at for at, step in enumerate(expert.steps) if step.action == first)
    return protocol.Comparison(
        yours=marked(replay_of(own, seat, 1), state),
        expert=marked(expert, state),
        parting=None if first is None else next(steps),
    )


@lru_cache(maxsize=16)  # A result asks, and then its replay does; so may a whole class.
def _expert_game(rules: RuleSet, start: Standing, shuffle: Shuffle, seat: int) -> Game:
    game = Game(rules, 1, start=start)
    deal = game.next_deal(shuffle)
    deal.run_on()
    while not deal.result:
        # As at a table, where the bots wait for the person, so that the two lists of actions match.
        for asked in sorted(deal.asked, key=lambda each: each != seat):
            bot = Expert() if asked == seat else Steady()
            deal.act(asked, bot.choose(game.view(asked)))
        deal.run_on()
    return game
