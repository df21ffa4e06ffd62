"""A bot's opinion of a move."""

from typing import Final, final


@final
class Candidate:
    """`value` estimates the seat's chance to win after the move; `visits` counts the iterations that began with it."""

    def __init__(self, move: int, value: float, visits: int) -> None:
        self.move: Final = move
        self.value: Final = value
        self.visits: Final = visits

    def __repr__(self) -> str:
        return f"Candidate(move={self.move}, value={self.value:.3f}, visits={self.visits})"


def by_value(candidate: Candidate) -> float:
    return candidate.value


def chance(value: float) -> float:
    """Rounding can carry a mean of certain results just past 0 or 1."""
    return 0.0 if value < 0.0 else 1.0 if value > 1.0 else value
