"""Pantheon's share of a sample."""

from turnkeeper.engine.events import Viewer
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, MYTHOLOGIES, mythology_of
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.expansions.pantheon.view import is_face_up
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.sample import memory_after_redeal, redeal


def resample_pantheon(state: DuelState, viewer: Viewer) -> None:
    pantheon = pantheon_of(state)
    hidden = list(pantheon.decks)
    if not is_face_up(state):
        hidden += [divinity for divinity in pantheon.spaces if divinity != NONE]
    substitutes = list(range(len(DIVINITY_IDS)))
    for mythology in range(MYTHOLOGIES):
        cards = [divinity for divinity in hidden if mythology_of(divinity) == mythology]
        redeal(state, pantheon.memory, viewer, cards, substitutes)
    pantheon.memory = memory_after_redeal(pantheon.memory, viewer, substitutes)
    pantheon.decks = bytes([substitutes[divinity] for divinity in pantheon.decks])
    pantheon.spaces = bytes([NONE if divinity == NONE else substitutes[divinity] for divinity in pantheon.spaces])

    if state.stack:
        frame = state.stack[-1]
        if frame.seat != viewer and frame.kind in (kinds.GATE_DIVINITY, kinds.THEATER_DIVINITY):
            # Whether tokens are drawn depends on whether Enki is among the cards now (P6.17).
            state.variant.steps[frame.kind].start(state, frame)
