"""Opponents for people: bots that look less far than `search`, and make small mistakes."""

from math import exp, log
from typing import Final, final

from turnkeeper.bots.candidate import Candidate
from turnkeeper.engine.chance import derive
from turnkeeper.engine.game import Heuristic, State

_NEAR_CERTAINTY: Final = 1e-15
_LUCK_BYTES: Final = 4


@final
class Level:
    """`share` is its part of the default iterations. With none, it looks one move ahead in one sample.

    A move whose log-odds are `noise` below the best move's is played 1/e times as often. One that is more than
    `worst_slip` below is never played. Log-odds keep the mistakes as small in a lopsided match as in a close one.
    """

    def __init__(self, share: float, noise: float, worst_slip: float) -> None:
        self.share: Final = share
        self.noise: Final = noise
        self.worst_slip: Final = worst_slip


# From the weakest up. The level above these is `search` itself.
_TREE_LEVELS: Final = [
    Level(share=0.0, noise=0.60, worst_slip=1.5),
    Level(share=0.0, noise=0.25, worst_slip=0.8),
    Level(share=0.0, noise=0.08, worst_slip=0.3),
    Level(share=0.02, noise=0.08, worst_slip=0.3),
    Level(share=0.15, noise=0.04, worst_slip=0.15),
]
_PLAYOUT_LEVELS: Final = [
    Level(share=0.0, noise=0.40, worst_slip=1.0),
    Level(share=0.0, noise=0.20, worst_slip=0.6),
    Level(share=0.0, noise=0.10, worst_slip=0.3),
    Level(share=0.0, noise=0.02, worst_slip=0.1),
    Level(share=0.20, noise=0.02, worst_slip=0.1),
]
LEVELS: Final = [f"level{number}" for number in range(1, len(_TREE_LEVELS) + 2)]


def level_of(bot: str, heuristic: Heuristic) -> Level | None:
    """None for a bot that is not held back."""
    if bot not in LEVELS[:-1]:
        return None
    return (_PLAYOUT_LEVELS if heuristic.playout_turns() else _TREE_LEVELS)[LEVELS.index(bot)]


def with_slips(level: Level, candidates: list[Candidate], world: State, seat: int, seed: str) -> list[Candidate]:
    """The candidates with the level's pick moved to the front.

    It never slips into the default move, since passing halfway through one's own card is no mistake that people make.
    """
    best, idle = candidates[0], world.default_move(seat)
    plausible, weights = [best], [1.0]
    for candidate in candidates[1:]:
        slip = max(0.0, _log_odds(best.value) - _log_odds(candidate.value))
        if level.noise > 0.0 and slip <= level.worst_slip and candidate.move != idle:
            plausible.append(candidate)
            weights.append(exp(-slip / level.noise))
    # The moves are mixed in, so that a caller who keeps one seed does not get the same luck at every decision.
    luck = derive("level", [seed, *[world.move_id(candidate.move) for candidate in candidates]], _LUCK_BYTES)
    left = sum(weights) * int.from_bytes(luck, "little") / (1 << 8 * _LUCK_BYTES)
    pick = best
    for index in range(len(plausible)):
        if left >= 0.0:
            pick = plausible[index]
        left -= weights[index]
    return [pick, *[candidate for candidate in candidates if candidate is not pick]]


def _log_odds(value: float) -> float:
    return log(max(value, _NEAR_CERTAINTY) / max(1.0 - value, _NEAR_CERTAINTY))
