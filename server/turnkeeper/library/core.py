"""The methods of a match that a tight loop calls. `Match` documents them."""

from __future__ import annotations

import operator
from typing import Any, Final, Self, SupportsIndex, TypeAlias

from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import lowest, only
from turnkeeper.engine.errors import IllegalMove, match_over, not_your_turn
from turnkeeper.engine.game import Move, SeatIndex, State
from turnkeeper.engine.moves import find_move
from turnkeeper.engine.outcome import Outcome
from turnkeeper.engine.setups import find_seat, seat_ids
from turnkeeper.matches.forfeits import Forfeit

# The moves so far: None, or the earlier trail, a seat, and a move's number or a forfeit's id. Copies share it.
Trail: TypeAlias = Any

_NO_SEAT: Final = -1
_NO_MOVES: Final[list[int]] = []


# A call from one method to another would go through the subclass, at Python's speed. So the helpers are functions.
@mypyc_attr(allow_interpreted_subclasses=True)
class Core:
    def __init__(self, state: State, seed: str, origin: Any) -> None:
        self.seed = seed
        self._state = state
        self._forfeit: Forfeit | None = None
        self._origin = origin
        self._trail: Trail = None
        self._history: Any = None  # Made when it is first needed, and never shared.
        # The moves that were listed last, until one is played. The list is never changed or handed out.
        self._listed = _NO_MOVES
        self._listed_for = _NO_SEAT

    def legal_numbers(self, seat: str | None = None) -> list[int]:
        index = _decider(self, seat)
        return [] if index == _NO_SEAT else _moves(self, index).copy()

    def legal_moves(self, seat: str | None = None) -> list[str]:
        state = self._state
        index = _decider(self, seat)
        return [] if index == _NO_SEAT else [state.move_id(move) for move in _moves(self, index)]

    def apply(self, move: int | str | SupportsIndex, seat: str | None = None) -> None:
        state = self._state
        index = require_decider(self, seat)
        moves = _moves(self, index)
        if isinstance(move, str):
            number = find_move(state, index, moves, move)
        else:
            number = move if isinstance(move, int) else operator.index(move)
            _require_among(moves, number)
        self._listed_for = _NO_SEAT
        self._trail = (self._trail, index, number)
        state.apply(index, number)

    def copy(self) -> Self:
        kind: Any = type(self)
        twin: Self = kind.__new__(kind)
        twin.seed = self.seed
        twin._state = self._state.copy()
        twin._forfeit = self._forfeit
        twin._origin = self._origin
        twin._trail = self._trail
        twin._history = None
        twin._listed = self._listed
        twin._listed_for = self._listed_for
        return twin


def require_decider(core: Core, seat: str | None) -> SeatIndex:
    """The named seat, or else the first that has a decision. Raises MatchOver, NotYourTurn or UnknownSeat."""
    index = _decider(core, seat)
    if index != _NO_SEAT:
        return index
    outcome = outcome_of(core)
    if outcome is not None:
        raise match_over(outcome.reason)
    raise not_your_turn(str(seat), seat_ids(core._state.setup, core._state.deciders()))


def outcome_of(core: Core) -> Outcome | None:
    return core._state.outcome() if core._forfeit is None else core._forfeit.outcome(core._state.setup)


def moves_between(earlier: Trail, later: Trail) -> list[tuple[SeatIndex, Move | str]]:
    """The moves that lead from one trail to another that continues it."""
    moves: list[tuple[SeatIndex, Move | str]] = []
    while later is not earlier:
        later, seat, move = later
        moves.append((seat, move))
    moves.reverse()
    return moves


def _decider(core: Core, seat: str | None) -> SeatIndex:
    state = core._state
    deciders = state.deciders() if core._forfeit is None else 0
    if seat is not None:
        deciders &= only(find_seat(state.setup, seat))
    return lowest(deciders) if deciders else _NO_SEAT


def _moves(core: Core, seat: int) -> list[int]:
    if core._listed_for != seat:
        core._listed = core._state.moves(seat)
        core._listed_for = seat
    return core._listed


def _require_among(moves: list[int], number: int) -> None:
    for move in moves:
        if move == number:
            return
    raise IllegalMove(f"move number {number} is not legal. Legal numbers: {moves}")
