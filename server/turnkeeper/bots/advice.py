"""Asking a bot for a move."""

from collections.abc import Callable
from typing import Final

from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.bots.greedy import greedy
from turnkeeper.bots.search import search
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import has
from turnkeeper.engine.chance import derive
from turnkeeper.engine.errors import BadRequest, NotYourTurn, TooLarge, quoted
from turnkeeper.engine.game import Setup, State
from turnkeeper.engine.names import tidy

RANDOM: Final = "random"
GREEDY: Final = "greedy"
SEARCH: Final = "search"
BOTS: Final = (RANDOM, GREEDY, SEARCH)


def suggest(
    state: State,
    seat: int,
    bot: str = SEARCH,
    seed: str = "",
    iterations: int = 0,
    out_of_time: Callable[[], bool] | None = None,
) -> list[Candidate]:
    """The moves that a bot weighed for a deciding seat, its choice first.

    The answer follows from the seed, the budget and what the seat knows. `search` makes so many iterations, by default
    the variant's number, and ends early once `out_of_time()`. Raises BadRequest, NotYourTurn or TooLarge.
    """
    bot = find_bot(bot)
    setup = state.setup
    check_iterations(setup, iterations)
    if seat < 0 or not has(state.deciders(), seat):
        raise NotYourTurn("the seat has no decision, so there is no move to suggest")
    worlds = Worlds(state, seat, seed)
    evaluator = Evaluator(setup.game.heuristic(), setup.seats[seat].team)
    if needs_no_thought(state, seat, bot):
        moves = worlds.get(0).moves(seat)
        pick = int.from_bytes(derive("random bot", [seed]), "little") % len(moves)
        return [Candidate(moves[pick], evaluator.estimate(worlds.get(0)), 0)]
    if bot == GREEDY:
        return greedy(evaluator, worlds, out_of_time)
    return search(evaluator, worlds, iterations or evaluator.heuristic.iterations(setup), out_of_time)


def needs_no_thought(state: State, seat: int, bot: str) -> bool:
    return bot == RANDOM or len(state.moves(seat)) == 1


def find_bot(name: str) -> str:
    """The bot that a person meant; `search` if none is named. Raises BadRequest."""
    bot = tidy(name) or SEARCH
    if bot not in BOTS:
        raise BadRequest(f"there is no bot {quoted(name)}; the bots are {', '.join(BOTS)}")
    return bot


def most_iterations(setup: Setup) -> int:
    """Bounds a search's memory as well as its time."""
    return setup.game.heuristic().most_iterations(setup)


def check_iterations(setup: Setup, iterations: int) -> None:
    if iterations < 0:
        raise BadRequest(f"iterations is {iterations}; give a positive number, or 0 for the default")
    if iterations > most_iterations(setup):
        raise TooLarge(f"{iterations} iterations were asked for; the limit here is {most_iterations(setup)}")
