"""Runs the stack of frames, depth first, from one decision to the next (D14)."""

from turnkeeper.games.duel.model.moves import PASS
from turnkeeper.games.duel.model.state import UNDECIDED, DuelState
from turnkeeper.games.duel.rules.scoring import end_match, supremacy


def legal_moves(state: DuelState) -> list[int]:
    frame = state.stack[-1]
    step = state.variant.steps[frame.kind]
    found = step.options(state, frame)
    if step.may_pass(frame):
        found.append(PASS)
    return found


def play(state: DuelState, move: int) -> None:
    frame = state.stack.pop()
    if move != PASS:
        depth = len(state.stack)
        state.variant.steps[frame.kind].apply(state, frame, move)
        state.keep_cause(frame.seat, frame.cause, depth)
    settle(state)


def settle(state: DuelState) -> None:
    """Starts the last frame, and goes on until a seat must decide or the match is over."""
    while state.stack:
        victory, winner = supremacy(state)  # D16.4
        if victory != UNDECIDED:
            end_match(state, victory, winner)
            return
        frame = state.stack.pop()
        if state.variant.steps[frame.kind].start(state, frame):
            state.stack.append(frame)
            return
