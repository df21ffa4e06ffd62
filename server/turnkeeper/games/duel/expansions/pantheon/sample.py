"""Pantheon's share of a sample."""

from turnkeeper.games.duel.components.basics import NONE
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, MYTHOLOGIES, mythology_of
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.expansions.pantheon.view import is_face_up
from turnkeeper.games.duel.model import frames
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.sample import recall_after_redeal, redeal


def resample_pantheon(state: DuelState, viewer: int) -> None:
    pantheon = pantheon_of(state)
    hidden = list(pantheon.decks)
    if not is_face_up(state):
        hidden += [divinity for divinity in pantheon.spaces if divinity != NONE]
    stand_ins = list(range(len(DIVINITY_IDS)))
    for mythology in range(MYTHOLOGIES):
        cards = [divinity for divinity in hidden if mythology_of(divinity) == mythology]
        redeal(state, pantheon.recall, viewer, cards, stand_ins)
    pantheon.recall = recall_after_redeal(pantheon.recall, viewer, stand_ins)
    pantheon.decks = bytes([stand_ins[divinity] for divinity in pantheon.decks])
    pantheon.spaces = bytes([NONE if divinity == NONE else stand_ins[divinity] for divinity in pantheon.spaces])

    if state.stack:
        frame = state.stack[-1]
        if frame.seat != viewer and frame.kind in (frames.GATE_DIVINITY, frames.THEATER_DIVINITY):
            # Whether tokens are drawn depends on whether Enki is among the cards now (P6.17).
            state.variant.steps[frame.kind].start(state, frame)
