"""The conflict pawn and the military tokens (D9)."""

from typing import Final

from turnkeeper.engine.bits import lowest
from turnkeeper.games.duel.components.basics import CAPITAL, MILITARY_TOKEN_COINS, MILITARY_TOKEN_POSITIONS, mask_of
from turnkeeper.games.duel.model import causes, events
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.coins import lose

# For each position from -CAPITAL on, the mask of the token that is taken there.
_TOKEN_AT: Final = bytes(
    [
        mask_of([token for token, at in enumerate(MILITARY_TOKEN_POSITIONS) if at == position])
        for position in range(-CAPITAL, CAPITAL + 1)
    ]
)


def lead(state: DuelState, seat: int) -> int:
    """How far a seat has pushed the pawn past the middle; negative if it is behind."""
    return -state.pawn if seat else state.pawn


def advance(state: DuelState, seat: int, shields: int, cause: int) -> None:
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


def take_token(state: DuelState, seat: int, token: int, cause: int, depth: int) -> None:
    """Its choices wait for those of tokens taken earlier, which lie above `depth` (D9.5)."""
    state.military_tokens &= ~(1 << token)
    state.emit(events.MILITARY_TOKEN_TAKEN, seat, cause, token)
    effects = state.variant.military_effects
    if effects:
        state.push_effects(effects[token], seat, causes.MILITARY_TOKEN + token, depth)
    else:
        lose(state, 1 - seat, MILITARY_TOKEN_COINS[token], causes.MILITARY_TOKEN + token)


def _is_blocked(state: DuelState, seat: int, position: int) -> bool:
    return any(expansion.blocks_pawn(state, seat, position) for expansion in state.variant.expansions)
