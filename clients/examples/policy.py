"""Trains a small policy for 7 Wonders Duel, and is then an entrant for a tournament. Run it in this folder:

    python policy.py
    turnkeeper tournament cup --game duel --entrant policy:choose --entrant random
    turnkeeper show cup/records/r1-d1-e1-e2.json --at 40

It needs `pip install '.[gymnasium]'`.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import turnkeeper
from turnkeeper.library.single_agent import SingleAgentEnvironment

WEIGHTS = Path("policy.npy")


def train(episodes: int = 400, rate: float = 0.1) -> NDArray[np.float64]:
    """REINFORCE on a preference for each move number. A stronger policy would also read the observation."""
    env, rng = SingleAgentEnvironment("duel", opponent="random"), np.random.default_rng(1)
    preferences, usual_reward = np.zeros(env.match.move_count), 0.0
    for episode in range(episodes):
        env.reset(seed=episode)
        gradient, reward, over = np.zeros_like(preferences), 0.0, False
        while not over:
            legal = np.flatnonzero(env.action_masks())
            odds = np.exp(preferences[legal])
            move = rng.choice(legal, p=odds / odds.sum())
            gradient[legal] -= odds / odds.sum()
            gradient[move] += 1
            _, reward, over, _, _ = env.step(move)
        preferences += rate * (reward - usual_reward) * gradient
        usual_reward += 0.05 * (reward - usual_reward)
    return preferences


@cache
def trained() -> NDArray[np.float64]:
    return np.asarray(np.load(WEIGHTS))


def choose(match: turnkeeper.Match) -> int:
    """A tournament calls this with a sample of what the deciding seat knows."""
    return max(match.legal_numbers(), key=trained().__getitem__)


if __name__ == "__main__":
    np.save(WEIGHTS, train())
