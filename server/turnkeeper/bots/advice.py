"""Asking a bot for a move."""

from collections.abc import Callable, Sequence
from typing import Final

from turnkeeper.bots.candidate import Candidate, by_value
from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.bots.greedy import greedy
from turnkeeper.bots.levels import LEVELS, level_of, with_slips
from turnkeeper.bots.search import search
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import has
from turnkeeper.engine.chance import derive
from turnkeeper.engine.errors import BadRequest, NotYourTurn, TooLarge, quoted
from turnkeeper.engine.game import Move, Setup, State
from turnkeeper.engine.moves import find_move
from turnkeeper.engine.names import tidy

RANDOM: Final = "random"
GREEDY: Final = "greedy"
SEARCH: Final = "search"
BOTS: Final = [RANDOM, GREEDY, SEARCH, *LEVELS]
MOST_AMONG: Final = 16


def suggest(
    state: State,
    seat: int,
    bot: str = SEARCH,
    seed: str = "",
    iterations: int = 0,
    out_of_time: Callable[[], bool] | None = None,
    among: list[Move] | None = None,
) -> list[Candidate]:
    """The moves that a bot weighed for a deciding seat, its choice first.

    The answer follows from the seed, the budget and what the seat knows. `search` makes so many iterations, by default
    the variant's number, and ends early once `out_of_time()`. With `among`, which is from `find_among`, it weighs
    exactly those moves. Raises BadRequest, NotYourTurn or TooLarge.
    """
    bot = find_bot(bot)
    setup = state.setup
    check_iterations(setup, iterations)
    if seat < 0 or not has(state.deciders(), seat):
        raise NotYourTurn("the seat has no decision, so there is no move to suggest")
    worlds = Worlds(state, seat, seed)
    evaluator = Evaluator(setup.game.heuristic(), setup.seats[seat].team)
    if needs_no_thought(state, seat, bot, among):
        moves = among or worlds.get(0).moves(seat)
        pick = int.from_bytes(derive("random bot", [seed]), "little") % len(moves)
        value = evaluator.estimate(worlds.get(0))
        return [Candidate(move, value, 0) for move in (moves[pick:] + moves[:pick] if among else [moves[pick]])]
    if bot == GREEDY:
        return greedy(evaluator, worlds, out_of_time, among)
    level = level_of(bot, evaluator.heuristic)
    if level is None:
        return search(evaluator, worlds, iterations or evaluator.heuristic.iterations(setup), out_of_time, among)
    return with_slips(level, _glance(evaluator, worlds, among), worlds.get(0), seat, seed)


def _glance(evaluator: Evaluator, worlds: Worlds, among: list[Move] | None) -> list[Candidate]:
    """The moves, best first, by one look ahead in one sample."""
    world = worlds.get(0)
    moves = among or evaluator.heuristic.shortlist(world, worlds.seat)
    values = evaluator.values(world, worlds.seat, moves, 1)
    candidates = [Candidate(move, value, 0) for move, value in zip(moves, values, strict=True)]
    return sorted(candidates, key=by_value, reverse=True)


def needs_no_thought(state: State, seat: int, bot: str, among: list[Move] | None) -> bool:
    """A forced move is weighed only for a caller who names it, and so wants its value."""
    return bot == RANDOM or (not among and len(state.moves(seat)) == 1)


def find_among(state: State, seat: int, move_ids: Sequence[str]) -> list[Move] | None:
    """The deciding seat's moves that the ids name, each once; None for no ids. Raises IllegalMove or TooLarge."""
    if len(move_ids) > MOST_AMONG:
        raise TooLarge(f"among lists {len(move_ids)} moves; the limit is {MOST_AMONG}")
    if not move_ids:
        return None
    moves = state.moves(seat)
    named = {find_move(state, seat, moves, move_id) for move_id in move_ids}
    return [move for move in moves if move in named]  # So that the order in which they are named changes nothing.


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
