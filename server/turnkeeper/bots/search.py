"""Looking ahead, in the way that suits the game."""

from collections.abc import Callable

from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.bots.greedy import greedy
from turnkeeper.bots.playouts import PlayoutSearch
from turnkeeper.bots.tree import TreeSearch
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.game import Move


def search(
    evaluator: Evaluator,
    worlds: Worlds,
    iterations: int,
    out_of_time: Callable[[], bool] | None,
    among: list[Move] | None = None,
) -> list[Candidate]:
    """The shortlisted moves, best first; or the given ones, each with a like share of the iterations."""
    if not evaluator.heuristic.playout_turns():
        return TreeSearch(evaluator, worlds, among).run(iterations, out_of_time)
    opinions = greedy(evaluator, worlds, out_of_time, among)
    if len(opinions) == 1 and not among:
        return opinions
    return PlayoutSearch(evaluator, worlds, opinions, evenly=bool(among)).run(iterations, out_of_time)
