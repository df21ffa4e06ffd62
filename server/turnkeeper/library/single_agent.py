"""A Gymnasium environment in which one agent plays against a built-in bot. Needs the extra `turnkeeper[gymnasium]`."""

from typing import Any, ClassVar, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from turnkeeper.bots.advice import check_iterations, find_bot
from turnkeeper.engine.errors import BadRequest, IllegalMove
from turnkeeper.engine.setups import find_seat
from turnkeeper.library.episodes import RENDER_MODES, Episodes, reward
from turnkeeper.library.observations import action_mask, observation

Observation = NDArray[np.float32]

_SEEDS = 1 << 63


class SingleAgentEnvironment(gymnasium.Env[Observation, Any]):
    """The agent has one seat, and a bot plays all the others. The actions are the move numbers.

    The only reward comes at the end: 1 for a win, -1 for a loss and 0 for a draw. Gymnasium requires that every action
    is accepted, so an illegal one resigns the match, with the reason in `info["illegal_move"]`.

    >>> env = SingleAgentEnvironment("duel", seat="first", opponent="random")
    >>> seen, info = env.reset(seed=1)
    >>> int(env.action_masks().sum())
    4
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": RENDER_MODES, "render_fps": 1}  # type: ignore[misc]

    def __init__(
        self,
        game: str,
        *expansions: str,
        seat: str | None = None,
        opponent: str = "greedy",
        iterations: int = 0,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        """With no `seat`, each episode draws one. `iterations` is the budget of `search`. Raises a Refusal."""
        self._episodes = Episodes((game, *expansions), settings, render_mode)
        self.render_mode = render_mode
        self.match = self._episodes.example
        setup = self.match.state.setup
        check_iterations(setup, iterations)
        self._seats = self.match.seats if seat is None else [self.match.seats[find_seat(setup, seat)]]
        self._opponent, self._iterations = find_bot(opponent), iterations
        self.seat = self._seats[0]
        self.layout, self.names = self._episodes.layout.fields, self._episodes.layout.names
        self.observation_space = self._episodes.box()
        self.action_space = gymnasium.spaces.Discrete(self.match.move_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deals, or begins at `options["position"]`. The bot then plays until the agent must decide."""
        super().reset(seed=seed)
        self.match = self._episodes.begin(self._draw_seed() if seed is None else seed, options)
        self.seat = self._seats[self.np_random.integers(len(self._seats))]
        self._let_the_bot_play()
        if self.match.outcome():
            raise BadRequest(f"the match ends before {self.seat} has a decision; begin at an earlier position")
        return observation(self.match, self.seat), {"seat": self.seat}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        info = {"seat": self.seat}
        try:
            self.match.apply(action, self.seat)
        except IllegalMove as refusal:
            self.match.resign(self.seat)
            info["illegal_move"] = str(refusal)
        self._let_the_bot_play()
        if self.render_mode == "human":
            self.render()
        over = self.match.outcome() is not None
        return observation(self.match, self.seat), reward(self.match, self.seat), over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, as sb3-contrib's MaskablePPO expects."""
        return action_mask(self.match, self.seat).view(np.bool_)

    def render(self) -> Any:
        """The spectator's table: returned in the mode `ansi`, and printed in `human`."""
        return self._episodes.render(self.match)

    def _let_the_bot_play(self) -> None:
        match = self.match
        while (waiting := match.waiting_for) and self.seat not in waiting:
            match.apply(match.suggest(self._opponent, seed=self._draw_seed(), iterations=self._iterations))

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(_SEEDS))
