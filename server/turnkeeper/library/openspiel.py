"""Importing this registers each game with OpenSpiel, as `turnkeeper_duel` and so on. Needs `turnkeeper[openspiel]`.

>>> import pyspiel
>>> state = pyspiel.load_game("turnkeeper_duel(agora=true)").new_initial_state()
>>> len(state.legal_actions())
4
"""

import random
from collections.abc import Callable
from hashlib import sha256
from typing import Any

import numpy as np
import pyspiel

from turnkeeper.engine.errors import BadRequest
from turnkeeper.engine.game import Game
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.library.match import Match
from turnkeeper.library.observations import layout_of, observation

_LONGEST_MATCH = 10_000  # Several times as many moves as random play has ever needed.
_RANDOM_DEALS = -1


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`match` is the match behind it. Players are the seats in their order, and actions are the move numbers."""

    def __init__(self, game: "SpielGame", match: Match) -> None:
        super().__init__(game)
        self.match = match

    def current_player(self) -> int:
        """Where several seats may decide at once, they take turns."""
        waiting = self.match.waiting_for
        return self.match.seats.index(waiting[0]) if waiting else int(pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return self.match.outcome() is not None

    def returns(self) -> list[float]:
        """The winners share 1, and the losers share -1."""
        outcome, seats = self.match.outcome(), self.match.seats
        winners = outcome.winners if outcome else ()
        if not winners:
            return [0.0] * len(seats)
        return [1 / len(winners) if seat in winners else -1 / (len(seats) - len(winners)) for seat in seats]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        return SpielState(self.get_game(), self.match.sample(self.match.seats[player], repr(sampler())))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.match.legal_numbers(self.match.seats[player]))

    def _apply_action(self, action: int) -> None:
        self.match.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.match.move_id(action)

    def __str__(self) -> str:
        return str(self.match)


class _Observer:
    def __init__(self, size: int) -> None:
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = observation(state.match, state.match.seats[player])

    def string_from(self, state: SpielState, player: int) -> str:
        """Searches tell nodes apart by this, so it covers the tensor and the legal moves as well as the table."""
        match, seat = state.match, state.match.seats[player]
        digest = sha256(observation(match, seat).tobytes()).hexdigest()[:16]
        return f"{match.table(seat)}\nmoves: {' '.join(match.legal_moves(seat))}\n{digest}"


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Its parameters are a flag for each expansion, the options, `players` and `seed`."""

    def __init__(self, game: Game, params: dict[str, Any] | None = None) -> None:
        chosen = _parameters(game) | (params or {})
        self._variant = (game.id, *(name for name in game.expansions if chosen[name]))
        self._settings = {name: chosen[name] for name in ("players", *game.options)}
        self._seeds = random.Random(None if chosen["seed"] == _RANDOM_DEALS else chosen["seed"])
        example = Match(*self._variant, **self._settings)
        self._size = len(layout_of(example).names)
        info = pyspiel.GameInfo(
            num_distinct_actions=game.move_count,
            max_chance_outcomes=0,
            num_players=len(example.seats),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_LONGEST_MATCH,
        )
        super().__init__(_game_type(game), info, chosen)

    def new_initial_state(self) -> SpielState:
        """A new deal each time."""
        return SpielState(self, Match(*self._variant, seed=self._seeds.getrandbits(128), **self._settings))

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> _Observer:
        if params:
            raise BadRequest("the observation takes no parameters")
        return _Observer(self._size)


def _parameters(game: Game) -> dict[str, Any]:
    """OpenSpiel reads a value of digits as an integer, and insists on the type of the default."""
    options = {name: int(values[0]) if values[0].isdigit() else values[0] for name, values in game.options.items()}
    return dict.fromkeys(game.expansions, False) | options | {"players": min(game.seatings), "seed": _RANDOM_DEALS}


def _game_type(game: Game) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"turnkeeper_{game.id}",
        long_name=game.name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(game.seatings),
        min_num_players=min(game.seatings),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


def _register(game: Game) -> None:
    class Registered(SpielGame):
        def __init__(self, params: dict[str, Any] | None = None) -> None:
            super().__init__(game, params)

    pyspiel.register_game(_game_type(game), Registered)


for _game_id in GAME_IDS:
    _register(find_game(_game_id))
