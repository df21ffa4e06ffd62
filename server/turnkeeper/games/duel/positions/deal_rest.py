"""Deals what a partial position leaves out."""

from typing import Final

from turnkeeper.engine.bits import count, has, mask_of, only
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.duel.components.board import BOARD_TOKENS, DRAFT_GROUP, DRAFT_ORDER, LAST_AGE
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import NONE, Card, Progress, Slots
from turnkeeper.games.duel.components.symbols import AGE_BACK
from turnkeeper.games.duel.model.rows import replaced
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.secrets.undealt import (
    UNDEALT,
    deal_cards,
    purple_wanted,
    removed_wanted,
    unnamed_cards,
    unnamed_wonders,
)

_WONDERS_EACH: Final = len(DRAFT_ORDER) // 2


def deal_rest(state: DuelState) -> None:
    _deal_wonders(state)
    _deal_board(state)
    _deal_tucked(state)
    if not state.structure.present and (state.age or state.variant.lays_out_before_draft):
        _lay_out_the_rest(state)
    for expansion in state.variant.expansions:
        expansion.deal_left_out(state)
    state.box |= mask_of(unnamed_tokens(state))
    deal_cards(state)
    state.refresh()


def _deal_wonders(state: DuelState) -> None:
    first, second = state.cities
    wonders = shuffled(state, "wonders", unnamed_wonders(state))
    owned = count(first.unbuilt | first.built | second.unbuilt | second.built)
    if not state.age:
        for wonder in wonders[: max(len(DRAFT_ORDER) - owned - count(state.draft | state.next_draft), 0)]:
            if owned < DRAFT_GROUP and count(state.next_draft) < DRAFT_GROUP:
                state.next_draft |= only(wonder)
            else:
                state.draft |= only(wonder)
    elif not owned:
        first.unbuilt = mask_of(wonders[:_WONDERS_EACH])
        second.unbuilt = mask_of(wonders[_WONDERS_EACH : 2 * _WONDERS_EACH])


def _deal_board(state: DuelState) -> None:
    first, second = state.cities
    state.box |= (state.box_shown | first.box_seen | second.box_seen) & mask_of(unnamed_tokens(state))
    tokens = shuffled(state, "progress tokens", unnamed_tokens(state))
    if not state.board:
        state.board = mask_of(tokens[: max(BOARD_TOKENS - count(first.progress | second.progress), 0)])


def _deal_tucked(state: DuelState) -> None:
    while UNDEALT in state.tucked:
        state.tucked = replaced(state.tucked, state.tucked.index(UNDEALT), spare_card(state))


def unnamed_tokens(state: DuelState) -> list[Progress]:
    """The progress tokens that are nowhere."""
    named = state.board | state.box | state.cities[0].progress | state.cities[1].progress
    for part in state.parts:
        named |= mask_of(part.progress_tokens())
    return [token for token in state.variant.progress_tokens if not has(named, token)]


def arrange(state: DuelState, cards: bytes, face_down: Slots) -> None:
    """Lays out a card, a mark or NONE for each slot. Covered face-down cards need not be in the set."""
    structure = state.structure
    layout = state.variant.layout(state.age)
    present = mask_of([slot for slot in range(len(cards)) if cards[slot] != NONE])
    structure.arrange(layout, cards, present, face_down)
    structure.face_down |= layout.face_down & present & ~structure.accessible


def spare_card(state: DuelState) -> Card:
    """An unnamed card that can have been played, of the earliest age that has one. Raises BadPosition."""
    unnamed = unnamed_cards(state)
    for age in range(1, state.age + 1):
        cards = [card for card in unnamed if CARDS[card].age == age and CARDS[card].back == AGE_BACK]
        if len(cards) > removed_wanted(state, age):
            return shuffled(state, "age cards", cards)[0]
    raise BadPosition("cities: no card is left to tuck under a wonder or a conspiracy")


def _lay_out_the_rest(state: DuelState) -> None:
    """Marks as many slots, from slot 0 on, as the age's unnamed cards can fill."""
    age = max(state.age, 1)
    variant = state.variant
    unnamed = unnamed_cards(state)
    of_age = len([card for card in unnamed if CARDS[card].age == age and CARDS[card].back == AGE_BACK])
    size = max(of_age - removed_wanted(state, age), 0)
    if age == LAST_AGE:
        size += purple_wanted(state, unnamed)
    shares = variant.ageless_per_age
    ageless = len([card for card in unnamed if not CARDS[card].age]) - variant.spare_ageless_cards
    ageless += len([card for card in state.upcoming if card != UNDEALT and not CARDS[card].age])
    size += max(min(ageless - sum(shares[age:]), shares[age - 1]), 0)
    # Cards that are still to be tucked away come from earlier ages first.
    earlier = len([card for card in unnamed if 0 < CARDS[card].age < age])
    earlier -= sum([removed_wanted(state, past) for past in range(1, age)])
    size -= max(sum([part.cards().count(UNDEALT) for part in state.parts]) - earlier, 0)
    layout = variant.layout(age)
    size = max(size, 0)
    arrange(state, bytes([UNDEALT] * size + [NONE] * (layout.size - size)), 0)
