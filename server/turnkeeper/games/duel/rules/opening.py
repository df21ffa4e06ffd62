"""Setup (D2)."""

from turnkeeper.engine.events import EVERYONE
from turnkeeper.games.duel.components.basics import (
    BOARD_TOKENS,
    DRAFT_GROUP,
    DRAFT_ORDER,
    LAST_AGE,
    NONE,
    PURPLE_CARDS_DEALT,
    REMOVED_PER_AGE,
    mask_of,
)
from turnkeeper.games.duel.model import causes, events, frames
from turnkeeper.games.duel.model.state import DuelState


def shuffled(state: DuelState, what: str, items: list[int]) -> list[int]:
    result = items.copy()
    if result:
        state.shuffle(what, result)
    return result


def deal(state: DuelState) -> None:
    """Deals a blank state, and queues the draft."""
    variant = state.variant
    tokens = shuffled(state, "progress tokens", variant.progress_tokens)
    state.board = mask_of(tokens[:BOARD_TOKENS])
    state.box = mask_of(tokens[BOARD_TOKENS:])
    wonders = shuffled(state, "wonders", variant.wonders)
    state.draft = mask_of(wonders[:DRAFT_GROUP])
    state.next_draft = mask_of(wonders[DRAFT_GROUP : 2 * DRAFT_GROUP])
    _deal_decks(state)
    for expansion in variant.expansions:
        expansion.deal(state)
    if variant.lays_out_before_draft:
        lay_out(state, 1)
    state.emit(events.WONDERS_OFFERED, NONE, causes.RULES, state.draft)
    state.push(frames.DRAFT_WONDER, DRAFT_ORDER[0])


def _deal_decks(state: DuelState) -> None:
    variant = state.variant
    ageless = shuffled(state, "ageless cards", variant.ageless_cards)
    for index, share in enumerate(list(variant.ageless_per_age)):
        cards = shuffled(state, "age cards", variant.age_cards[index])
        state.removed += bytes(sorted(cards[:REMOVED_PER_AGE]))
        deck = cards[REMOVED_PER_AGE:] + ageless[:share]
        ageless = ageless[share:]
        if index + 1 == LAST_AGE:
            deck += shuffled(state, "purple cards", variant.purple_cards)[:PURPLE_CARDS_DEALT]
        state.upcoming += bytes(shuffled(state, "deck", deck))


def decks_to_come(state: DuelState) -> list[tuple[int, bytes]]:
    """Each age that has not been laid out, and its deck."""
    decks: list[tuple[int, bytes]] = []
    start = 0
    for age in range(max(state.age, int(state.variant.lays_out_before_draft)) + 1, LAST_AGE + 1):
        end = start + state.variant.layout(age).size
        decks.append((age, state.upcoming[start:end]))
        start = end
    return decks


def lay_out(state: DuelState, age: int) -> None:
    layout = state.variant.layout(age)
    state.structure.arrange(layout, state.upcoming[: layout.size], (1 << layout.size) - 1, layout.face_down)
    state.upcoming = state.upcoming[layout.size :]
    state.learners = EVERYONE
    state.emit(events.STRUCTURE_LAID, NONE, causes.RULES, age)
    for expansion in state.variant.expansions:
        expansion.on_layout(state, age)
