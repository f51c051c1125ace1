import copy
import pickle
import random
import subprocess
import sys
import zlib

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import sparrow
from sparrow.engine.state import SEATS
from sparrow.pettingzoo import sparrow_v0
from tests.support.house import generated
from tests.support.secrecy import reshuffled

GAMES = pytest.mark.parametrize(
    "options",
    [{}, {"goulash": True}, {"rules": "monster"}],
    ids=["australian", "goulash", "monster"],
)
STEADY = sparrow.make_bot("steady")


def started(seed=1, **options):
    env = sparrow_v0.raw_env(**options)
    env.reset(seed)
    return env


def allowed(env, agent=None):
    return np.flatnonzero(env.observe(agent or env.agent_selection)["action_mask"]).tolist()


def random_steps(env, rng):
    """Play a deal by the masks alone, pausing before each step. Calls are made when they can be."""
    while not any(env.terminations.values()):
        yield
        numbers = allowed(env)
        calls = [n for n in numbers if env.actions[n].kind not in ("pass", "discard")]
        env.step(rng.choice(calls or numbers))


def seen(env, agent):
    return {part: cells.tolist() for part, cells in env.observe(agent).items()}


# PettingZoo excuses only its own masked games, by name, from these.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@GAMES
def test_pettingzoos_own_checks_pass(options):
    api_test(sparrow_v0.env(**options), num_cycles=200)
    seed_test(lambda: sparrow_v0.env(**options), num_cycles=100)


@GAMES
def test_an_observation_does_not_depend_on_what_the_seat_cannot_see(options):
    env, rng = started(**options), random.Random(1)
    for seed in range(2):
        env.reset(seed)
        for _ in random_steps(env, rng):
            seat = rng.choice([*env._deal.asked, *SEATS])
            twin = copy.copy(env)
            twin._deal = reshuffled(env._deal, seat, rng)
            twin._passing = [own if s == seat else ("E",) for s, own in enumerate(env._passing)]
            twin.agent_selection = rng.choice(env.agents)  # it shows who else can claim
            assert seen(twin, f"player_{seat}") == seen(env, f"player_{seat}")


@pytest.mark.parametrize("preset", ["australian", "monster"])
def test_under_any_house_rules_the_spaces_stay_and_the_mask_is_the_options(preset):
    rng, usual, kinds = random.Random(2), sparrow_v0.raw_env(preset), set()
    for seed in range(8):
        rules = generated(preset, rng)
        goulash = seed % 2 and rules.to_data().get("goulash", {}).get("on")
        env = started(seed, rules=rules, goulash=bool(goulash))
        assert (env.actions, env.sections) == (usual.actions, usual.sections)
        for _ in random_steps(env, rng):
            agent = env.agent_selection
            view, actions = env.view(agent), {env.actions[n] for n in allowed(env)}
            assert usual.observation_space(agent).contains(env.observe(agent))
            assert actions and (view.phase == "exchange" or actions == set(view.options))
            kinds |= {action.kind for action in actions}
    own = {"riichi"} if preset == "monster" else {"chow", "kong", "added-kong", "exchange"}
    assert kinds >= {"discard", "pass", "pung", *own}


@pytest.mark.parametrize("rules", ["australian", "monster"])
def test_the_only_reward_is_the_deals_net_points(rules):
    env, rewards = sparrow_v0.env(rules), {}
    env.reset(seed=2)
    for agent in env.agent_iter():
        _, reward, ended, cut_short, _ = env.last()
        assert not cut_short and (ended or not reward)
        rewards[agent] = reward
        env.step(None if ended else STEADY.choose(env.view(agent)))
    net = env.unwrapped._deal.result.net
    assert any(net) and rewards == {f"player_{seat}": net[seat] for seat in SEATS}


@GAMES
def test_an_observation_counts_the_views_tiles_with_the_own_seat_first(options):
    env = started(**options)
    views = (env.view("player_2") for _ in random_steps(env, random.Random(3)))
    view = next(v for v in views if len(v.pool) > 3 and any(seat.melds for seat in v.seats))
    cells = env.observe("player_2")["observation"]

    def tiles(section, row=0):
        counts = cells[env.sections[section]].reshape(-1, len(env.tiles))[row]
        return sorted(np.repeat(env.tiles, counts))

    assert tiles("hand") == sorted(view.hand.held)
    assert tiles("pool") == sorted(view.pool)
    assert cells[env.sections["wall"]] == view.wall
    seats = [view.seats[seat] for seat in (2, 3, 0, 1)]
    for row, seat in enumerate(seats):
        assert tiles("melds", row) == sorted(tile for meld in seat.melds for tile in meld.tiles)


def test_an_exchange_is_picked_a_tile_at_a_time():
    env = started(goulash=True)
    agent, picked = env.agent_selection, []
    for _ in range(3):
        assert env.agent_selection == agent
        assert env.observe(agent)["observation"][env.sections["passing"]].sum() == len(picked)
        picked += env.actions[allowed(env)[0]].tiles
        env.step(allowed(env)[0])
    assert env.agent_selection != agent and not allowed(env, agent)
    assert [action for _, action in env._deal.actions] == [("exchange", tuple(picked))]


def test_the_numbering_that_models_are_trained_on_is_fixed():
    def layout(rules):
        env = sparrow_v0.raw_env(rules)
        text = repr((list(map(str, env.actions)), env.tiles, env.sections))
        return len(env.actions), zlib.crc32(text.encode())

    assert (layout("australian"), layout("monster")) == ((636, 169613006), (44, 2709721957))


def test_an_environment_can_be_pickled_in_mid_deal():
    env = started()
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin):
        list(random_steps(each, random.Random(1)))
    assert seen(twin, "player_0") == seen(env, "player_0")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda env: env.step(0), r"Action 0 \(pass\) is not in player_\d's action_mask"),
        (lambda env: env.step(-1), "An action is from 0 to"),
        (lambda env: env.step(None), "An action is from 0 to"),
        (lambda env: env.step(sparrow.Action("pass")), "not one of view.options"),
        (lambda env: env.observe("east"), "player_0 to player_3"),
        (lambda env: env.render(), "render_mode"),
        (lambda _: sparrow_v0.env(render_mode="rgb_array"), '"ansi" or "human"'),
        (lambda _: sparrow_v0.env("monster", goulash=True), "has no Goulash"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, message):
    env = started()
    before = seen(env, env.agent_selection)
    with pytest.raises(sparrow.SparrowError, match=message):
        mistake(env)
    assert seen(env, env.agent_selection) == before


def test_it_renders_the_view_of_the_agent_to_act():
    env = started(render_mode="ansi")
    assert env.render() == str(env.view(env.agent_selection))


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import sparrow.pettingzoo"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert ran.stderr.count("Traceback") == 1
    assert ran.stderr.endswith('run: pip install ".[pettingzoo]"\n')


def test_a_given_wall_is_dealt_by_the_first_agent():
    env = sparrow_v0.env()
    env.reset(seed=5, options={"wall": "19m 19p 19s ESWN RdGdWdWd"})
    env.step(sparrow.Action("win"))
    assert sparrow.Game.from_record(env.to_record()).result.net == (12000, -4000, -4000, -4000)


@pytest.mark.parametrize("options", [{"wall": "11111m"}, {"wall": "J"}, {"wall": 5}, "123m"])
def test_a_bad_wall_is_refused_and_changes_nothing(options):
    env, twin = started(), started()
    with pytest.raises(sparrow.SparrowError, match="wall"):
        env.reset(seed=9, options=options)
    assert env.to_record() == twin.to_record()
    env.reset()
    twin.reset()
    assert env.to_record() == twin.to_record()


@GAMES
def test_an_episode_has_a_record(options):
    env = started(seed=2, **options)
    while not env.terminations[env.agent_selection]:
        env.step(STEADY.choose(env.view(env.agent_selection)))
    game = sparrow.Game.from_record(env.to_record())
    assert game.view(0)[1:] == env.view("player_0")[1:]
    assert game.result.net == tuple(env.rewards.values())
