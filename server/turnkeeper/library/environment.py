"""A PettingZoo environment for every game. Needs the extra `turnkeeper[pettingzoo]`."""

import random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from turnkeeper.engine.errors import BadSetup, IllegalMove, quoted
from turnkeeper.engine.features import Features
from turnkeeper.engine.setups import find_seat
from turnkeeper.library.match import Match

Observation = dict[str, Any]

_LIMITS = np.iinfo(np.int16)


def observation(match: Match, seat: str) -> NDArray[np.float32]:
    """What a seat knows of a match, as an environment gives it. Raises UnknownSeat."""
    features = _features(match, seat, Features())
    indexes, values = (
        np.frombuffer(features.indexes.getvalue(), "<i4"),
        np.frombuffer(features.values.getvalue(), "<i2"),
    )
    return np.bincount(indexes, values, features.size).astype(np.float32)


def _features(match: Match, seat: str, out: Features) -> Features:
    state = match._state
    state.setup.game.observe(state, find_seat(state.setup, seat), out)
    return out


class Environment(AECEnv[str, Observation, SupportsIndex | None]):
    """The agents are the seats, and the actions are the move numbers.

    The only reward comes at the end: 1 for each winner, -1 for each loser, and 0 for all after a draw. An illegal
    action raises IllegalMove and changes nothing. `match` is the match being played, and `layout` gives the slice of
    the observation array that each field has.

    >>> env = Environment("duel", "agora")
    >>> env.reset(seed=1)
    >>> seen = env.observe("first")
    >>> int(seen["action_mask"].sum()), seen["observation"][env.layout["own.coins"]].tolist()
    (4, [7.0])
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "turnkeeper_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, game: str, *expansions: str, render_mode: str | None = None, **settings: Any) -> None:
        """`settings` are those of `Match`, such as `players=2` or `prompts="quick"`. Raises BadSetup."""
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadSetup(f"there is no render mode {quoted(str(render_mode))}; the modes are ansi, human")
        if "seed" in settings:
            raise BadSetup("an environment takes its seed in reset(seed=...)")
        self.render_mode = render_mode
        self._variant = (game, *expansions)
        self._settings = settings
        self._seeds = random.Random()
        self.match = Match(*self._variant, **settings)
        self.possible_agents = self.match.seats
        self.layout: dict[str, slice] = {}
        size = _features(self.match, self.possible_agents[0], Features(self.layout)).size
        self.action_spaces = {agent: spaces.Discrete(self.match.move_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(_LIMITS.min, _LIMITS.max, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (self.match.move_count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Match(seed=seed)` does. Later resets without a seed follow from the last seed given."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(int(seed))
        self.match = Match(*self._variant, seed=seed, **self._settings)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.match.waiting_for[0]

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(self.match.move_count, np.int8)
        if agent == self.agent_selection:
            mask[self.match.legal_numbers(agent)] = 1
        return {"observation": observation(self.match, agent), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalMove(f"{self.agent_selection} must choose an action; None is only for after the end")
        self.match.apply(action, self.agent_selection)
        outcome = self.match.outcome()
        if outcome is None:
            self.agent_selection = self.match.waiting_for[0]
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            if outcome.winners:
                self.rewards = {agent: 1.0 if agent in outcome.winners else -1.0 for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The spectator's table: returned in the mode `ansi`, and printed in `human`."""
        if self.render_mode == "human":
            print(self.match, end="\n\n")
        return str(self.match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
