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
    """A bot that looks one move ahead in one sample, and then slips.

    A move whose log-odds are `noise` below the best move's is played 1/e times as often. One that is more than
    `worst_slip` below is never played. Log-odds keep the mistakes as small in a lopsided match as in a close one.
    """

    def __init__(self, noise: float, worst_slip: float) -> None:
        self.noise: Final = noise
        self.worst_slip: Final = worst_slip


# From the weakest up, and tuned to be evenly spaced in rating. The level above these is `search` itself.
_TREE_LEVELS: Final = [Level(1.5, 3.5), Level(0.68, 2.0), Level(0.38, 1.2), Level(0.2, 0.75), Level(0.04, 0.15)]
_PLAYOUT_LEVELS: Final = [Level(0.55, 1.5), Level(0.33, 0.9), Level(0.215, 0.65), Level(0.13, 0.45), Level(0.02, 0.1)]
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
        if slip <= level.worst_slip and candidate.move != idle:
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
