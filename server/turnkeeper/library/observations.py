"""What a seat knows of a match, as an array for a learner. Needs NumPy."""

import numpy as np
from numpy.typing import NDArray

from turnkeeper.engine.features import Features, Layout
from turnkeeper.engine.setups import find_seat
from turnkeeper.library.match import Match


def observation(match: Match, seat: str) -> NDArray[np.float32]:
    """What a seat knows of a match, as the environments give it. Raises UnknownSeat."""
    features = _features(match, seat, Features())
    indexes = np.frombuffer(features.indexes.getvalue(), "<i4")
    values = np.frombuffer(features.values.getvalue(), "<i2")
    return np.bincount(indexes, values, features.size).astype(np.float32)


def layout_of(match: Match) -> Layout:
    """The fields of the array, and each entry's name and bounds. They are the same for all matches of one setup."""
    layout = Layout()
    _features(match, match.seats[0], Features(layout))
    return layout


def action_mask(match: Match, seat: str) -> NDArray[np.int8]:
    """1 for the number of each of the seat's legal moves."""
    mask = np.zeros(match.move_count, np.int8)
    mask[match.legal_numbers(seat)] = 1
    return mask


def _features(match: Match, seat: str, out: Features) -> Features:
    state = match._state
    state.setup.game.observe(state, find_seat(state.setup, seat), out)
    return out
