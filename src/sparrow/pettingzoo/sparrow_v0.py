"""One deal as an episode of a PettingZoo AEC environment. docs/writing-a-bot.md describes it."""

import copy
import operator
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from sparrow.api.game import result_of, stacked
from sparrow.api.questions import AnyRules, rules_of
from sparrow.bots.bot import checked
from sparrow.engine.actions import Action
from sparrow.engine.deal import Deal
from sparrow.engine.game import Game
from sparrow.engine.record import Record
from sparrow.engine.state import SEATS, Shuffle, Standing
from sparrow.engine.view import View, view_of
from sparrow.errors import IllegalActionError, SparrowError, quoted
from sparrow.pettingzoo.encoding import Encoding
from sparrow.tiles.kinds import Tile, in_order

__all__ = ["env", "raw_env"]

Observation = dict[str, Any]
Choice = SupportsIndex | Action | None


def env(
    rules: AnyRules = "australian", *, goulash: bool = False, render_mode: str | None = None
) -> AECEnv[str, Observation, Choice]:
    """`raw_env`, in PettingZoo's wrapper that catches calls made before `reset`."""
    return OrderEnforcingWrapper(raw_env(rules, goulash=goulash, render_mode=render_mode))


class raw_env(AECEnv[str, Observation, Choice]):  # noqa: N801 - PettingZoo's name for it
    metadata = {  # noqa: RUF012
        "name": "sparrow_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: AnyRules = "australian",
        *,
        goulash: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._rules, self._goulash = rules_of(rules), goulash
        if goulash and not self._rules.has_goulash:
            raise SparrowError(f"{self._rules.name} has no Goulash.")
        if render_mode not in (None, "ansi", "human"):
            raise SparrowError(f'render_mode is "ansi" or "human", not {quoted(render_mode)}.')
        self.render_mode = render_mode
        self._rng = random.Random()
        self._encoding = encoding = Encoding(self._rules)
        self.actions, self.tiles = encoding.actions, encoding.tiles
        self.sections = encoding.sections
        self.possible_agents = [f"player_{seat}" for seat in SEATS]
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 127, (encoding.size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Choice]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal again. `options` may give a "wall". PettingZoo asks that other keys be ignored."""
        if options is not None and not isinstance(options, Mapping):
            raise SparrowError('options is a dict, such as {"wall": "123m EEE"}.')
        # A copy, so that a wall that is refused changes nothing.
        rng = copy.copy(self._rng) if seed is None else random.Random(operator.index(seed))
        self._deal, self._rng = self._new_deal((options or {}).get("wall"), rng), rng
        self._passing: list[tuple[Tile, ...]] = [()] * 4
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def to_record(self) -> str:
        """The episode so far as a game record. It shows the wall, so keep it from a policy."""
        if not hasattr(self, "_deal"):
            raise SparrowError("There is no deal to record until reset is called.")
        return Record(Game.starting_with(self._deal), tuple(self.possible_agents)).to_json()

    def view(self, agent: str) -> View:
        """What the agent's observation is made from, which is also what a bot takes."""
        return view_of(self._deal, self._seat(agent))

    def observe(self, agent: str) -> Observation:
        view, mask = self.view(agent), np.zeros(len(self.actions), np.int8)
        # Not blanked while another agent answers first: that would tell of the other's claim.
        mask[[self._encoding.numbers[action] for action in self._legal(agent)]] = 1
        observation = self._encoding.observe(view, self._passing[self._seat(agent)])
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Choice) -> None:
        """Take an action's number, or one of the view's options. An illegal one changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        deal, seat = self._deal, self._seat(agent)
        if isinstance(action, Action):
            chosen = checked(action, self.view(agent), agent)
        else:
            chosen = self._numbered(action, agent)
            if chosen.kind == "exchange":
                chosen = Action("exchange", in_order(self._passing[seat] + chosen.tiles))
        if chosen.kind == "exchange":
            self._passing[seat] = chosen.tiles
        if chosen in deal.asked[seat].sound:  # or the exchange needs more tiles
            deal.act(seat, chosen)
            if not deal.asked:
                self._passing = [()] * 4
        self._go_on()

    def render(self) -> str | None:
        """The table as the agent who is to act sees it, or the result."""
        if self.render_mode is None:
            raise SparrowError('To render, make the environment with render_mode="ansi".')
        text = str(result_of(self._rules, self._deal) or self.view(self.agent_selection))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _new_deal(self, wall: str | Sequence[str] | None, rng: random.Random) -> Deal:
        rules, standing = self._rules, Standing(dealer=0)
        if wall is None:
            standing = Standing(rng.randrange(4), 4 * rng.randrange(4) if rules.round_winds else 0)
        if self._goulash:
            standing = rules.goulash_after_draw(standing)
        shuffle = Shuffle.of(rules.wall_tiles(standing.goulash), rng)
        if wall is not None:
            shuffle = stacked(shuffle, wall, rules.tiles, rng)
        return Deal(rules, standing, shuffle)

    def _go_on(self) -> None:
        self._deal.run_on()
        if result := self._deal.result:
            self.rewards = dict(zip(self.agents, map(float, result.net), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.agents[next(iter(self._deal.asked), 0)]
        if self.render_mode == "human":
            self.render()

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise SparrowError(f"The agents are player_0 to player_3, not {quoted(agent)}.")
        return self.possible_agents.index(agent)

    def _legal(self, agent: str) -> list[Action]:
        """The options, with an exchange made one tile at a time: there are thousands of triples."""
        view = self.view(agent)
        if view.phase != "exchange":
            return list(view.options)
        passable = {tile for option in view.options for tile in option.tiles}
        left = Counter(view.hand.held) - Counter(self._passing[self._seat(agent)])
        return [Action("exchange", (tile,)) for tile in left if tile in passable]

    def _numbered(self, number: object, agent: str) -> Action:
        try:
            place = operator.index(number)  # type: ignore[arg-type]
        except TypeError:
            place = -1
        if not 0 <= place < len(self.actions):
            last = len(self.actions) - 1
            raise IllegalActionError(f"An action is from 0 to {last}, not {quoted(number)}.")
        if (action := self.actions[place]) not in self._legal(agent):
            raise IllegalActionError(f"Action {place} ({action}) is not in {agent}'s action_mask.")
        return action
