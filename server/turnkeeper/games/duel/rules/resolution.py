"""Runs the stack of frames, depth first, from one decision to the next (D14)."""

from turnkeeper.engine.game import Move
from turnkeeper.games.duel.model.moves import PASS
from turnkeeper.games.duel.model.results import UNDECIDED
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.scoring import end_match, supremacy


def legal_moves(state: DuelState) -> list[Move]:
    frame = state.stack[-1]
    found = state.variant.steps[frame.kind].options(state, frame)
    if frame.may_pass:
        found.append(PASS)
    return found


def default_move(state: DuelState) -> Move:
    frame = state.stack[-1]
    return PASS if frame.may_pass else state.variant.steps[frame.kind].default(state, frame)


def play(state: DuelState, move: Move) -> None:
    frame = state.stack.pop()
    if move != PASS:
        depth = len(state.stack)
        state.variant.steps[frame.kind].apply(state, frame, move)
        state.keep_cause(frame.seat, frame.cause, depth)
    settle(state)


def settle(state: DuelState) -> None:
    """Starts the last frame, and goes on until a seat must decide or the match is over."""
    while state.stack:
        victory, winner = supremacy(state)  # An immediate victory cuts short whatever is waiting (D16.4).
        if victory != UNDECIDED:
            end_match(state, victory, winner)
            return
        frame = state.stack.pop()
        if state.variant.steps[frame.kind].start(state, frame):
            state.stack.append(frame)
            return
