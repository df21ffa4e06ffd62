"""From a move id, as a program sends it or a person types it, to a legal move."""

from typing import Final

from turnkeeper.engine.errors import AmbiguousMove, IllegalMove, quoted
from turnkeeper.engine.game import Move, SeatIndex, State
from turnkeeper.engine.names import tidy

_LONGEST_ID: Final = 200
_MOVES_TO_LIST: Final = 8


def find_move(state: State, seat: SeatIndex, moves: list[Move], text: str) -> Move:
    """The one of a deciding seat's moves that the text names. `@slot` may be left off where only one move fits.

    Raises IllegalMove, or its kind AmbiguousMove.
    """
    for move in moves:
        if state.move_id(move) == text:
            return move
    wanted = tidy(text) if len(text) <= _LONGEST_ID else ""
    legal = {state.move_id(move): move for move in moves}
    if wanted in legal:
        return legal[wanted]
    fitting = [move_id for move_id in legal if move_id.partition("@")[0] == wanted]
    if len(fitting) == 1:
        return legal[fitting[0]]
    if fitting:
        raise AmbiguousMove(f"{quoted(text)} could mean {' or '.join(fitting)}")
    listed = ", ".join(list(legal)[:_MOVES_TO_LIST])
    more = f" and {len(legal) - _MOVES_TO_LIST} more" if len(legal) > _MOVES_TO_LIST else ""
    why = state.explain(seat, wanted) or "no such move is offered"
    raise IllegalMove(f"{quoted(text)} is not legal: {why}. Legal moves: {listed}{more}")
