"""Agora's share of a sample."""

from turnkeeper.engine.bits import members
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS
from turnkeeper.games.duel.components.basics import NONE
from turnkeeper.games.duel.expansions.agora.positions.deal_rest import deal_decrees
from turnkeeper.games.duel.expansions.agora.state import Held, agora_of
from turnkeeper.games.duel.expansions.agora.view import decree_dealt_to, locked_token, removed_cards
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.secrets.sample import recall_after_redeal, redeal
from turnkeeper.games.duel.secrets.undealt import UNDEALT
from turnkeeper.games.duel.secrets.view import box_tokens


def resample_agora(state: DuelState, real: DuelState, viewer: int) -> None:
    agora = agora_of(state)
    state.removed = bytes(removed_cards(real, viewer))
    if agora.face_down:
        shown = [decree_dealt_to(agora, chamber) for chamber in range(CHAMBERS)]
        agora.decrees = bytes([UNDEALT if decree == NONE else decree for decree in shown])
        deal_decrees(state)

    hidden = [held.conspiracy for hand in agora.hands for held in hand if not held.triggered] + list(agora.deck)
    stand_ins = list(range(len(CONSPIRACY_IDS)))
    redeal(state, agora.recall, viewer, hidden, stand_ins)
    agora.recall = recall_after_redeal(agora.recall, viewer, stand_ins)
    agora.deck = bytes([stand_ins[conspiracy] for conspiracy in agora.deck])
    for seat in range(2):
        hand = agora.hands[seat]
        agora.hands[seat] = tuple([Held(stand_ins[held.conspiracy], held.tucked, held.triggered) for held in hand])

    if agora.locked != NONE and locked_token(agora, viewer) == NONE:
        tokens = state.box | 1 << agora.locked
        unseen = tokens & ~(state.box_shown | box_tokens(real, viewer))
        agora.locked = shuffled(state, "box tokens", members(unseen))[0]
        state.box = tokens & ~(1 << agora.locked)
