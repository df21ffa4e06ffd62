"""The methods of a match that a tight loop calls. `Match` documents them."""

from __future__ import annotations

import operator
from typing import Any, Final, Self, SupportsIndex

from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import lowest, only
from turnkeeper.engine.errors import IllegalMove, match_over, not_your_turn
from turnkeeper.engine.game import State
from turnkeeper.engine.moves import find_move
from turnkeeper.engine.setups import find_seat, seat_ids

_NO_SEAT: Final = -1
_NO_MOVES: Final[list[int]] = []


# A call from one method to another would go through the subclass, at Python's speed. So the helpers are functions.
@mypyc_attr(allow_interpreted_subclasses=True)
class Core:
    def __init__(self, state: State, seed: str) -> None:
        self.seed = seed
        self._state = state
        # The moves that were listed last, until one is played. The list is never changed or handed out.
        self._listed = _NO_MOVES
        self._listed_for = _NO_SEAT

    def legal_numbers(self, seat: str | None = None) -> list[int]:
        index = _decider(self._state, seat)
        return [] if index == _NO_SEAT else _moves(self, index).copy()

    def legal_moves(self, seat: str | None = None) -> list[str]:
        state = self._state
        index = _decider(state, seat)
        return [] if index == _NO_SEAT else [state.move_id(move) for move in _moves(self, index)]

    def apply(self, move: int | str | SupportsIndex, seat: str | None = None) -> None:
        state = self._state
        index = require_decider(state, seat)
        moves = _moves(self, index)
        if isinstance(move, str):
            number = find_move(state, index, moves, move)
        else:
            number = move if isinstance(move, int) else operator.index(move)
            _require_among(moves, number)
        self._listed_for = _NO_SEAT
        state.apply(index, number)

    def copy(self) -> Self:
        kind: Any = type(self)
        twin: Self = kind.__new__(kind)
        twin.seed = self.seed
        twin._state = self._state.copy()
        twin._listed = self._listed
        twin._listed_for = self._listed_for
        return twin


def require_decider(state: State, seat: str | None) -> int:
    """The named seat, or else the first that has a decision. Raises MatchOver, NotYourTurn or UnknownSeat."""
    index = _decider(state, seat)
    if index != _NO_SEAT:
        return index
    outcome = state.outcome()
    if outcome is not None:
        raise match_over(outcome.reason)
    raise not_your_turn(str(seat), seat_ids(state.setup, state.deciders()))


def _decider(state: State, seat: str | None) -> int:
    deciders = state.deciders()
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
