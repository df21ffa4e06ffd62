"""Agora's share of a sample."""

from turnkeeper.engine.bits import members, only
from turnkeeper.engine.events import Viewer
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.expansions.agora.state import Held, agora_of
from turnkeeper.games.duel.expansions.agora.view import decree_dealt_to, locked_token, removed_cards
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.secrets.sample import memory_after_redeal, redeal
from turnkeeper.games.duel.secrets.undealt import UNDEALT, fill
from turnkeeper.games.duel.secrets.view import box_tokens


def resample_agora(state: DuelState, real: DuelState, viewer: Viewer) -> None:
    agora = agora_of(state)
    state.removed = bytes(removed_cards(real, viewer))
    if agora.face_down:
        shown = [decree_dealt_to(agora, chamber) for chamber in range(CHAMBERS)]
        agora.decrees = bytes([UNDEALT if decree == NONE else decree for decree in shown])
        deal_decrees(state)

    hidden = [held.conspiracy for hand in agora.hands for held in hand if not held.triggered] + list(agora.deck)
    substitutes = list(range(len(CONSPIRACY_IDS)))
    redeal(state, agora.memory, viewer, hidden, substitutes)
    agora.memory = memory_after_redeal(agora.memory, viewer, substitutes)
    agora.deck = bytes([substitutes[conspiracy] for conspiracy in agora.deck])
    for seat in range(2):
        hand = agora.hands[seat]
        agora.hands[seat] = tuple([Held(substitutes[held.conspiracy], held.tucked, held.triggered) for held in hand])

    if agora.locked != NONE and locked_token(agora, viewer) == NONE:
        tokens = state.box | only(agora.locked)
        unseen = tokens & ~(state.box_shown | box_tokens(real, viewer))
        agora.locked = shuffled(state, "box tokens", members(unseen))[0]
        state.box = tokens & ~only(agora.locked)


def deal_decrees(state: DuelState) -> None:
    """Fills the chambers that are marked UNDEALT."""
    agora = agora_of(state)
    stock = shuffled(state, "decrees", [decree for decree in state.variant.decrees if decree not in agora.decrees])
    agora.decrees = fill(agora.decrees, UNDEALT, stock, "agora.chambers: too few decrees are left")
