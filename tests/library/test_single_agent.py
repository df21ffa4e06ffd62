import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import turnkeeper
from tests.support.play import VARIANTS
from turnkeeper.library.single_agent import SingleAgentEnvironment


def episode(env, **reset):
    """Plays the first legal action each time, and gives the rewards and the observations."""
    seen, rewards, over = [env.reset(**reset)[0]], [], False
    while not over:
        mask = env.action_masks()
        assert (mask.dtype, np.flatnonzero(mask).tolist()) == (bool, sorted(env.match.legal_numbers(env.seat)))
        observed, reward, over, cut, info = env.step(mask.argmax())
        assert (cut, info) == (False, {"seat": env.seat})
        seen.append(observed)
        rewards.append(reward)
    return rewards, np.array(seen)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("setup", VARIANTS.values(), ids=VARIANTS)
def test_it_passes_gymnasiums_checker(setup):
    env = SingleAgentEnvironment(setup.game.id, *setup.expansions, opponent="random", **setup.options)
    check_env(env, skip_render_check=True)


@pytest.mark.parametrize(("game", "opponent"), [("duel", "greedy"), ("quartermaster", "random")])
def test_an_episode_follows_from_its_seed_and_rewards_the_result(game, opponent):
    env = SingleAgentEnvironment(game, opponent=opponent)
    (rewards, seen), (_, again) = episode(env, seed=4), episode(env, seed=4)
    assert np.array_equal(seen, again)
    assert rewards == [0] * (len(rewards) - 1) + [1 if env.seat in env.match.outcome().winners else -1]


def test_the_seat_is_drawn_unless_it_is_given():
    drawn, given = SingleAgentEnvironment("duel", opponent="random"), SingleAgentEnvironment("duel", seat="Second")
    assert {drawn.reset(seed=seed)[1]["seat"] for seed in range(12)} == {"first", "second"}
    assert (given.reset(seed=1)[1]["seat"], given.match.waiting_for) == ("second", ["second"])


def test_an_illegal_action_loses_and_says_why():
    env = SingleAgentEnvironment("duel", seat="first")
    env.reset(seed=1)
    _, reward, over, _, info = env.step(0)
    assert (reward, over, env.match.outcome().reason) == (-1, True, "resign")
    assert "not legal" in info["illegal_move"]


def test_bad_settings_are_refused_at_once():
    for settings in ({"seat": "third"}, {"opponent": "oracle"}, {"iterations": 10**9}, {"seed": 1}):
        with pytest.raises(turnkeeper.Refusal):
            SingleAgentEnvironment("duel", **settings)
