"""Filling the Pantheon: the tokens on the structure (P2), and the start of age II (P3)."""

from typing import Final, final

from turnkeeper.engine.bits import has, mask_of, only
from turnkeeper.engine.game import Move
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.numbers import NONE, Divinity, Slots
from turnkeeper.games.duel.components.pantheon import ENKI, ENKI_TOKENS, GATE, SPACES, TOKEN_MYTHOLOGY, TOKEN_OFFERING
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of, token_slots
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.rows import replaced, without
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.science import pick_from_box, take_from_box

_DRAWN: Final = 2


def take_token(state: DuelState, slots: Slots, cause: Cause) -> bool:
    """Gives the turn player the token on the highest of these slots that has one (P2.4). Returns whether one had."""
    pantheon = pantheon_of(state)
    for index in range(len(pantheon.tokens) - 1, -1, -1):
        token = pantheon.tokens[index]
        slot = token_slots(state, state.age)[index]
        if token != NONE and has(slots, slot):
            seat = state.turn
            pantheon.tokens = replaced(pantheon.tokens, index, NONE)
            state.emit(events.TOKEN_TAKEN, seat, cause, token, slot)
            mythology = TOKEN_MYTHOLOGY[token]
            if mythology == NONE:
                pantheon.offerings[seat] |= only(TOKEN_OFFERING[token])
            else:
                pantheon.mythology_tokens[seat] += byte_of(mythology)
                state.refresh()
                state.push(kinds.PLACE_DIVINITY, seat, causes.PANTHEON_TOKEN[token], mythology)
            return True
    return False


def look_at_divinities(state: DuelState, frame: Frame, divinities: list[Divinity]) -> bool:
    """Shows cards of the decks to one seat, with any tokens drawn for Enki. Returns whether there are any."""
    if not divinities:
        return False
    pantheon = pantheon_of(state)
    pantheon.memory = pantheon.memory.after_look(frame.seat, mask_of(divinities))
    state.learners |= only(frame.seat)
    state.confide(events.DIVINITIES_SEEN, frame.seat, frame.cause, [state.drawn, *divinities], len(divinities))
    return True


def open_pantheon(state: DuelState) -> None:
    """Puts the Gate in the empty space, turns every divinity up and gives Enki his tokens (P3.1, P3.2)."""
    pantheon = pantheon_of(state)
    if NONE in pantheon.spaces:
        pantheon.spaces = replaced(pantheon.spaces, pantheon.spaces.index(NONE), GATE)
    for space, divinity in enumerate(pantheon.spaces):
        if divinity != NONE:
            pantheon.memory = pantheon.memory.after_showing(only(divinity))
            state.emit(events.DIVINITY_REVEALED, NONE, causes.RULES, divinity, space)
    if ENKI in pantheon.spaces:
        pantheon.enki_tokens = pick_from_box(state, ENKI_TOKENS)
        take_from_box(state, pantheon.enki_tokens)
        state.emit(events.ENKI_TOKENS_DRAWN, NONE, causes.DIVINITY[ENKI], pantheon.enki_tokens)


@final
class PlaceDivinity(Step):
    """Draws two divinities of a deck, or as many as it has, and puts one face down in an empty space (P2.2, P2.5)."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        drawn = pantheon_of(state).deck(frame.mythology)[:_DRAWN]
        return self.can_act(state, frame) and look_at_divinities(state, frame, drawn)

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        pantheon = pantheon_of(state)
        empty = mask_of([space for space in range(SPACES) if pantheon.spaces[space] == NONE])
        found: list[Move] = []
        for divinity in pantheon.deck(frame.mythology)[:_DRAWN]:
            moves.PLACE_DIVINITY.offer(found, divinity, empty)
        return found

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        pantheon = pantheon_of(state)
        divinity = moves.first_of(move)
        space = moves.second_of(move)
        drawn = pantheon.deck(frame.mythology)[:_DRAWN]
        if len(drawn) > 1:
            pantheon.memory = pantheon.memory.after_mixing(frame.seat, mask_of(drawn))
        pantheon.decks = without(pantheon.decks, divinity)
        pantheon.spaces = replaced(pantheon.spaces, space, divinity)
        state.confide(events.DIVINITY_PLACED, frame.seat, frame.cause, [divinity], frame.mythology, space)


STEPS: Final[dict[int, Step]] = {kinds.PLACE_DIVINITY: PlaceDivinity()}
