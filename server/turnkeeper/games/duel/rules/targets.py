"""The choice that a build would lead to, so that a table can show its targets before the move is played."""

from typing import Final

from turnkeeper.engine.bits import Mask, has, mask_of
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import SCIENCE_PAIR
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model import causes, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState

# The steps that choose among face-up cards which no part of a build can change.
_FORESEEABLE: Final[Mask] = mask_of([kinds.DESTROY_CARD, kinds.BUILD_DISCARDED, kinds.STEAL_CARD])


def choice_after(state: DuelState, seat: SeatIndex, move: Move) -> Frame | None:
    """The step that follows a legal move on a slot, if its options already lie on the table."""
    verb = moves.verb_of(move)
    if verb is moves.BUILD_WONDER:
        wonder = moves.first_of(move)
        effects = WONDERS[wonder].effects
        if len(effects) and has(_FORESEEABLE, effects[0].kind):
            return Frame(effects[0].kind, seat, causes.WONDER[wonder], effects[0].arg)
    elif verb is moves.BUILD:
        card = state.structure.cards[moves.second_of(move)]
        symbol = CARDS[card].symbol
        if symbol != NONE and count_in(state.cities[seat].science, symbol) + 1 == SCIENCE_PAIR:
            return Frame(kinds.PROGRESS_BOARD, seat, causes.CARD[card])
    return None
