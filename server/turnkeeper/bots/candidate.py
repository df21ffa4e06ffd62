"""A bot's opinion of a move."""

from typing import Final, final

from turnkeeper.engine.outcome import Outcome


@final
class Candidate:
    """`value` estimates the seat's chance to win after the move; `visits` counts the iterations that began with it.

    `ending` is how the match ends on the search's best line after the move, if that line gets so far: in the worst
    world tried if it is a loss, and else in the likeliest. It is `certain` if the winner can force a win in every
    world tried.
    """

    def __init__(
        self, move: int, value: float, visits: int, ending: Outcome | None = None, certain: bool = False
    ) -> None:
        self.move: Final = move
        self.value: Final = value
        self.visits: Final = visits
        self.ending: Final = ending
        self.certain: Final = certain

    def __repr__(self) -> str:
        return f"Candidate(move={self.move}, value={self.value:.3f}, visits={self.visits})"


def by_value(candidate: Candidate) -> float:
    return candidate.value


def chance(value: float) -> float:
    """Rounding can carry a mean of certain results just past 0 or 1."""
    return 0.0 if value < 0.0 else 1.0 if value > 1.0 else value


def handicapped(value: float, handicap: float) -> float:
    """A chance whose odds are multiplied by a factor."""
    odds = handicap * value
    return odds / (odds + (1.0 - value))
