"""A PettingZoo environment for every game. Needs the extra `turnkeeper[pettingzoo]`."""

import random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from turnkeeper.engine.errors import IllegalMove
from turnkeeper.library.episodes import RENDER_MODES, Episodes, reward
from turnkeeper.library.observations import action_mask, observation

__all__ = ["Environment", "observation"]

Observation = dict[str, Any]


class Environment(AECEnv[str, Observation, SupportsIndex | None]):
    """The agents are the seats, and the actions are the move numbers.

    The only reward comes at the end: 1 for each winner, -1 for each loser, and 0 for all after a draw. An illegal
    action raises IllegalMove and changes nothing. `match` is the match being played. `layout` gives the slice of
    the observation array that each field has, and `names` has a name for each entry.

    >>> env = Environment("duel", "agora")
    >>> env.reset(seed=1)
    >>> seen = env.observe("first")
    >>> int(seen["action_mask"].sum()), seen["observation"][env.layout["own.coins"]].tolist()
    (4, [7.0])
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "name": "turnkeeper_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, game: str, *expansions: str, render_mode: str | None = None, **settings: Any) -> None:
        """`settings` are those of `Match`, such as `players=2` or `prompts="quick"`. Raises BadSetup."""
        self._episodes = Episodes((game, *expansions), settings, render_mode)
        self.render_mode = render_mode
        self._seeds = random.Random()
        self.match = self._episodes.example
        self.possible_agents = self.match.seats
        self.layout, self.names = self._episodes.layout.fields, self._episodes.layout.names
        self.state_space = self._episodes.box(len(self.possible_agents))
        self.action_spaces = {agent: spaces.Discrete(self.match.move_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._episodes.box(),
                action_mask=spaces.Box(0, 1, (self.match.move_count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Match(seed=seed)` does, or begins at `options["position"]`: a `Match`, a `Position` or its file.

        Later resets without a seed follow from the last seed given.
        """
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(int(seed))
        self.match = self._episodes.begin(seed, options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.match.waiting_for[0]

    def observe(self, agent: str) -> Observation:
        mask = action_mask(self.match, agent)
        if agent != self.agent_selection:
            mask[:] = 0
        return {"observation": observation(self.match, agent), "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """Every agent's observation, one after another, for a central critic."""
        return np.concatenate([observation(self.match, agent) for agent in self.possible_agents])

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalMove(f"{self.agent_selection} must choose an action; None is only for after the end")
        self.match.apply(action, self.agent_selection)
        if self.match.outcome() is None:
            self.agent_selection = self.match.waiting_for[0]
        else:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: reward(self.match, agent) for agent in self.agents}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The spectator's table: returned in the mode `ansi`, and printed in `human`."""
        return self._episodes.render(self.match)

    def close(self) -> None:
        """There is nothing to release."""
