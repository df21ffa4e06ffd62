import numpy as np
import pytest
from pettingzoo import test as zoo

import turnkeeper
from tests.support.library import positions
from tests.support.play import VARIANTS
from turnkeeper.library.environment import Environment, observation
from turnkeeper_client import files

each_variant = pytest.mark.parametrize("setup", VARIANTS.values(), ids=VARIANTS)


def environment_of(setup):
    return Environment(setup.game.id, *setup.expansions, **setup.options)


# PettingZoo exempts its own card games from this advice by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
@pytest.mark.filterwarnings("ignore:We recommend agents to be named", "ignore:Action mask numpy array is all zeros")
@each_variant
def test_it_passes_pettingzoos_own_tests(setup):
    zoo.api_test(environment_of(setup), num_cycles=1000)
    zoo.seed_test(lambda: environment_of(setup), num_cycles=30)


@each_variant
def test_an_observation_holds_only_what_the_agent_knows(setup):
    size = environment_of(setup).observation_space(setup.seats[0].id)["observation"].shape
    seen = set()
    matches = positions(setup)
    for number, match in enumerate(matches):
        for seat in match.seats:
            observed = observation(match, seat)
            assert observed.shape == size
            assert np.array_equal(observation(match.sample(seat, number), seat), observed)
            seen.add(observed.tobytes())
    assert len(seen) > len(matches)


@each_variant
def test_the_layout_covers_the_array_once(setup):
    env = environment_of(setup)
    size = len(observation(env.match, setup.seats[0].id))
    assert [index for field in env.layout.values() for index in range(size)[field]] == list(range(size))


def test_an_agent_sees_its_own_hand_and_not_a_teammates():
    env = Environment("quartermaster", "total_war")
    env.reset(seed=3)
    seen = env.observe("germany")["observation"]
    assert seen[env.layout["germany.hand"]].sum() == seen[env.layout["italy.hand_count"]] == 12
    assert seen[env.layout["italy.hand"]].sum() == 0


@pytest.mark.parametrize("game", ["duel", "quartermaster"])
def test_the_mask_is_the_legal_moves_and_the_winners_are_rewarded(game):
    env = Environment(game, render_mode="ansi")
    env.reset(seed=5)
    twin, rewards = turnkeeper.Match(game, seed=5), {}
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        assert legal.tolist() == sorted(twin.legal_numbers())
        assert over or reward == 0
        rewards[agent] = reward
        env.step(None if over else legal[-1])
        if not over:
            twin.apply(legal[-1])
    assert rewards == {seat: 1 if seat in twin.outcome().winners else -1 for seat in twin.seats}
    assert env.render() == str(twin)


def test_an_illegal_action_changes_nothing():
    env = Environment("duel")
    env.reset(seed=1)
    before = env.match.table()
    for action in (0, None):
        with pytest.raises(turnkeeper.IllegalMove):
            env.step(action)
    assert (env.match.table(), env.agent_selection) == (before, "first")


def test_resets_follow_from_the_last_seed():
    deals = []
    for env in (Environment("duel"), Environment("duel")):
        env.reset(seed=1)
        for _ in range(2):
            env.reset()
            deals.append(env.match.seed)
    assert deals[:2] == deals[2:]
    assert deals[0] != deals[1]


@each_variant
def test_every_entry_has_a_name_and_bounds_that_play_stays_inside(setup):
    env = environment_of(setup)
    box = env.observation_space(setup.seats[0].id)["observation"]
    assert len(set(env.names)) == len(env.names) == box.shape[0]
    assert (box.high == 1).mean() > 0.5
    assert box.high.max() < 1000
    for match in positions(setup):
        for seat in match.seats:
            seen = observation(match, seat)
            assert (seen < box.high)[box.high > 200].all(), "a count was cut to its bound"
            assert box.contains(seen), [
                env.names[index] for index in np.flatnonzero((seen > box.high) | (seen < box.low))
            ]


def test_the_state_is_every_agents_observation():
    env = Environment("quartermaster", players=3)
    env.reset(seed=2)
    assert env.state_space.contains(env.state())
    assert np.array_equal(env.state().reshape(3, -1), [env.observe(agent)["observation"] for agent in env.agents])


def test_an_episode_can_begin_at_a_position_of_its_own_setup(tmp_path):
    start = turnkeeper.Match("duel", "agora", seed=1)
    for _ in range(30):
        start.apply(start.legal_numbers()[0])
    files.save(tmp_path / "position.json", start.position())
    env = Environment("duel", "agora")
    for position in (start, start.position(), tmp_path / "position.json"):
        env.reset(options={"position": position})
        assert (env.match.position(), env.agent_selection) == (start.position(), start.waiting_for[0])
        env.step(env.match.legal_numbers()[0])
    with pytest.raises(turnkeeper.Refusal, match="the environment's is duel for"):
        Environment("duel").reset(options={"position": start})
