"""What the PettingZoo and Gymnasium environments share: their settings, spaces, first positions and rewards."""

from typing import Any

import numpy as np
from gymnasium import spaces

from turnkeeper.engine.errors import BadPosition, BadRequest, BadSetup, quoted
from turnkeeper.library.match import Match
from turnkeeper.library.observations import layout_of

RENDER_MODES = ["ansi", "human"]


class Episodes:
    """Begins matches of one setup. The arguments are those of `Match`, but for the seed. Raises BadSetup."""

    def __init__(self, variant: tuple[str, ...], settings: dict[str, Any], render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise BadSetup(f"there is no render mode {quoted(str(render_mode))}; the modes are ansi, human")
        if "seed" in settings:
            raise BadSetup("an environment takes its seed in reset(seed=...)")
        self._variant = variant
        self._settings = settings
        self._render_mode = render_mode
        self.example = Match(*variant, **settings)
        self.layout = layout_of(self.example)

    def box(self, seats: int = 1) -> spaces.Space[Any]:
        """The space of so many seats' observations, one after another."""
        least, most = (np.array(bounds * seats, np.float32) for bounds in (self.layout.least, self.layout.most))
        return spaces.Box(least, most, dtype=np.float32)

    def begin(self, seed: int, options: dict[str, Any] | None) -> Match:
        """A new deal, or `options["position"]`: a `Match`, a `Position` or a position's file."""
        start = (options or {}).get("position")
        if start is None:
            return Match(*self._variant, seed=seed, **self._settings)
        match = start.copy() if isinstance(start, Match) else Match.from_position(start)
        if _setup_of(match) != _setup_of(self.example):
            raise BadPosition(f"setup: is {_setup_of(match)}, but the environment's is {_setup_of(self.example)}")
        if match.outcome():
            raise BadRequest("the position's match is over, so no episode can begin there")
        return match

    def render(self, match: Match) -> str | None:
        if self._render_mode == "human":
            print(match, end="\n\n")
        return str(match) if self._render_mode == "ansi" else None


def reward(match: Match, seat: str) -> float:
    outcome = match.outcome()
    return 0.0 if outcome is None or not outcome.winners else 1.0 if seat in outcome.winners else -1.0


def _setup_of(match: Match) -> str:
    setup = match.state.setup
    options = [f"{name}={value}" for name, value in setup.stated_options.items()]
    return f"{' '.join([setup.game.id, *setup.expansions, *options])} for {', '.join(match.seats)}"
