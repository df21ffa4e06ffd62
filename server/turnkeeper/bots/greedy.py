"""The greedy bot: finishes each move's effects as well as it can, and takes the best-looking result."""

from collections.abc import Callable
from typing import Final

from turnkeeper.bots.candidate import Candidate, by_value
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.game import Move

WORLDS: Final = 8
_MOST_ESTIMATES: Final = 4000  # Once a long chain of choices has cost so many, no further world is tried.
_FINALISTS: Final = 6  # After the second world only so many moves stay in the running.


def greedy(
    evaluator: Evaluator, worlds: Worlds, out_of_time: Callable[[], bool] | None, among: list[Move] | None = None
) -> list[Candidate]:
    """The given or else the shortlisted moves, best first, each valued in the same few worlds."""
    moves = among or evaluator.heuristic.shortlist(worlds.get(0), worlds.seat)
    running = [Candidate(move, 0.0, 0) for move in moves]
    dropped: list[Candidate] = []
    for index in range(WORLDS):
        if index == 2:
            running, dropped = running[:_FINALISTS], running[_FINALISTS:]
        running = [_averaged(evaluator, worlds, index, candidate) for candidate in running]
        running.sort(key=by_value, reverse=True)
        if len(running) == 1 or evaluator.estimates > _MOST_ESTIMATES or (out_of_time is not None and out_of_time()):
            break
    return running + [Candidate(loser.move, min(loser.value, running[-1].value), 0) for loser in dropped]


def _averaged(evaluator: Evaluator, worlds: Worlds, index: int, so_far: Candidate) -> Candidate:
    value = evaluator.settle(after(worlds.get(index), worlds.seat, so_far.move), 1)
    return Candidate(so_far.move, so_far.value + (value - so_far.value) / (index + 1), 0)
