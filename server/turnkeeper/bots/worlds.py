"""Samples of a position, which are all that a bot is given of it."""

from typing import Final, final

from turnkeeper.engine.chance import Chance, derive
from turnkeeper.engine.game import State


def blindfold(state: State, seat: int, seed: str) -> State:
    """A sample of what a seat knows. A bot gives the same answer on it as on the position itself."""
    return state.sample(seat, Chance(derive("bot", [seed])))


@final
class Worlds:
    """An endless, repeatable series of positions that a seat cannot tell from the true one, which is not kept."""

    def __init__(self, state: State, seat: int, seed: str) -> None:
        self.seat: Final = seat
        self._samples: Final = [blindfold(state, seat, seed)]
        self._seed: Final = seed
        self._chances: Final[list[Chance]] = []

    def get(self, index: int) -> State:
        """Shared: copy it before playing on it."""
        return self.nth(self._samples, index)

    def nth(self, samples: list[State], index: int) -> State:
        """As `get`, for a later position, whose samples so far are given and are added to."""
        while len(samples) <= index:
            if len(self._chances) < len(samples):
                self._chances.append(Chance(derive("bot", [self._seed, str(len(samples))])))
            samples.append(samples[0].sample(self.seat, self._chances[len(samples) - 1]))
        return samples[index]
