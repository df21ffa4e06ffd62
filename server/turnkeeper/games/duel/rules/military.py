"""The conflict pawn and the military tokens (D9)."""

from typing import Final

from turnkeeper.engine.bits import lowest, mask_of, only
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import CAPITAL, MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.numbers import MilitaryToken
from turnkeeper.games.duel.model import causes, events
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.coins import lose

# For each position from -CAPITAL on, the set of the token that is taken there.
_TOKEN_AT: Final = bytes(
    [
        mask_of([token for token, at in enumerate(MILITARY_TOKEN_POSITIONS) if at == position])
        for position in range(-CAPITAL, CAPITAL + 1)
    ]
)


def lead(state: DuelState, seat: SeatIndex) -> int:
    """How far a seat has pushed the pawn past the middle; negative if it is behind."""
    return -state.pawn if seat else state.pawn


def advance(state: DuelState, seat: SeatIndex, shields: int, cause: Cause) -> None:
    depth = len(state.stack)
    for moved in range(min(shields, CAPITAL - lead(state, seat))):
        position = state.pawn + 1 - 2 * seat
        if _is_blocked(state, seat, position):
            break
        log = state.events
        start = log.pop().a if moved and log and log[-1].kind == events.PAWN_MOVED else state.pawn
        state.pawn = position
        state.emit(events.PAWN_MOVED, seat, cause, start, position)
        for expansion in state.variant.expansions:
            expansion.on_pawn_moved(state, seat)
        reached = state.military_tokens & _TOKEN_AT[position + CAPITAL]
        if reached:
            take_token(state, seat, lowest(reached), cause, depth)
    state.keep_cause(seat, cause, depth)


def take_token(state: DuelState, seat: SeatIndex, token: MilitaryToken, cause: Cause, depth: int) -> None:
    """Resolves a token. Its choices wait for those of tokens taken earlier, which lie above `depth` (D9.5)."""
    state.military_tokens &= ~only(token)
    state.emit(events.MILITARY_TOKEN_TAKEN, seat, cause, token)
    spec = state.variant.military_tokens[token]
    lose(state, 1 - seat, spec.opponent_loses, causes.MILITARY_TOKEN[token])
    state.push_effects(spec.effects, seat, causes.MILITARY_TOKEN[token], depth)


def _is_blocked(state: DuelState, seat: SeatIndex, position: int) -> bool:
    return any(expansion.blocks_pawn(state, seat, position) for expansion in state.variant.expansions)
