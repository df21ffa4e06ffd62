"""Deals the components that a state does not hold into the places that are marked for them.

Samples and partial positions both end here. What is dealt depends on the rest of the state and on its chance alone.
"""

from typing import Final

from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.duel.components.basics import (
    AGE_BACK,
    LAST_AGE,
    NONE,
    PURPLE_CARDS_DEALT,
    REMOVED_PER_AGE,
    SENATOR_BACK,
    mask_of,
)
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import decks_to_come, shuffled

# The marks: for any component, and, plus a back, for a card of the structure that has that back.
UNDEALT: Final = 254
OF_BACK: Final = 240

_CARD_COUNT: Final = len(CARDS)


def fill(places: bytes, mark: int, stock: list[int], complaint: str) -> bytes:
    """Replaces each mark with the next component, which leaves the stock. Raises BadPosition if it runs out."""
    filled = list(places)
    for index in range(len(filled)):
        if filled[index] == mark:
            if not stock:
                raise BadPosition(complaint)
            filled[index] = stock.pop()
    return bytes(filled)


def unnamed_wonders(state: DuelState) -> list[int]:
    first, second = state.cities
    named = first.unbuilt | first.built | second.unbuilt | second.built | state.draft | state.next_draft
    return [wonder for wonder in state.variant.wonders if not named >> wonder & 1]


def unnamed_tokens(state: DuelState) -> list[int]:
    """The progress tokens that are nowhere."""
    named = state.board | state.box | state.cities[0].progress | state.cities[1].progress
    for part in state.parts:
        named |= mask_of(part.progress_tokens())
    return [token for token in state.variant.progress_tokens if not named >> token & 1]


def arrange(state: DuelState, cards: bytes, face_down: int) -> None:
    """Lays out a card, a mark or NONE for each slot. Covered face-down cards need not be in the mask."""
    structure = state.structure
    layout = state.variant.layout(state.age)
    present = mask_of([slot for slot in range(len(cards)) if cards[slot] != NONE])
    structure.arrange(layout, cards, present, face_down)
    structure.face_down |= layout.face_down & present & ~structure.accessible


def spare_card(state: DuelState) -> int:
    """An unnamed card that can have been played, of the earliest age that has one. Raises BadPosition."""
    unnamed = _unnamed_cards(state)
    for age in range(1, state.age + 1):
        cards = [card for card in unnamed if CARDS[card].age == age and CARDS[card].back == AGE_BACK]
        if len(cards) > _removed_wanted(state, age):
            return shuffled(state, "age cards", cards)[0]
    raise BadPosition("cities: no card is left to tuck under a wonder or a conspiracy")


def lay_out_the_rest(state: DuelState) -> None:
    """Marks as many slots, from slot 0 on, as the age's unnamed cards can fill."""
    age = max(state.age, 1)
    variant = state.variant
    unnamed = _unnamed_cards(state)
    of_age = len([card for card in unnamed if CARDS[card].age == age and CARDS[card].back == AGE_BACK])
    size = max(of_age - _removed_wanted(state, age), 0)
    if age == LAST_AGE:
        size += _purple_wanted(state, unnamed)
    shares = list(variant.ageless_per_age)
    ageless = len([card for card in unnamed if not CARDS[card].age])
    ageless += len([card for card in state.upcoming if card < _CARD_COUNT and not CARDS[card].age])
    size += max(min(ageless - sum(shares[age:]), shares[age - 1]), 0)
    # Cards that are still to be tucked away come from earlier ages first.
    earlier = len([card for card in unnamed if 0 < CARDS[card].age < age])
    earlier -= sum([_removed_wanted(state, past) for past in range(1, age)])
    size -= max(sum([part.cards().count(UNDEALT) for part in state.parts]) - earlier, 0)
    layout = variant.layout(age)
    size = max(size, 0)
    arrange(state, bytes([UNDEALT] * size + [NONE] * (layout.size - size)), 0)


def deal_cards(state: DuelState) -> None:
    """Fills the decks to come, the structure and the removed cards. The rest were played, and are discarded.

    Raises BadPosition.
    """
    unnamed = _unnamed_cards(state)
    purple_wanted = _purple_wanted(state, unnamed)
    by_age: list[list[int]] = [[] for _ in range(LAST_AGE + 1)]  # Senators first.
    purple: list[int] = []
    for card in shuffled(state, "cards", unnamed):
        if CARDS[card].back == AGE_BACK or CARDS[card].back == SENATOR_BACK:
            by_age[CARDS[card].age].append(card)
        elif len(purple) < purple_wanted:
            purple.append(card)
    _deal_decks(state, by_age, purple)
    _deal_backs(state, by_age, purple)
    removed = list(state.removed)
    for age in range(1, LAST_AGE + 1):
        removed += _take(by_age[age], _removed_wanted(state, age))
    state.removed = bytes(sorted(removed))
    if UNDEALT in state.structure.cards:
        _deal_any(state, by_age, purple)
    state.discard += bytes(sorted([card for cards in by_age for card in cards] + purple))


def _unnamed_cards(state: DuelState) -> list[int]:
    """Every copy of a card of this variant that is nowhere, in order; purple cards that are out of play too."""
    copies = [0] * 256
    first, second = state.cities
    for cards in (first.cards, second.cards, state.discard, state.tucked, state.upcoming, state.removed):
        for index in range(len(cards)):
            copies[cards[index]] += 1
    for slot in members(state.structure.present):
        copies[state.structure.cards[slot]] += 1
    for part in state.parts:
        for card in part.cards():
            copies[card] += 1
    unnamed: list[int] = []
    for card in state.variant.cards:
        if copies[card]:
            copies[card] -= 1
        else:
            unnamed.append(card)
    return unnamed


def _removed_wanted(state: DuelState, age: int) -> int:
    return max(REMOVED_PER_AGE - len([card for card in state.removed if CARDS[card].age == age]), 0)


def _purple_wanted(state: DuelState, unnamed: list[int]) -> int:
    return max(PURPLE_CARDS_DEALT - len([card for card in state.variant.purple_cards if card not in unnamed]), 0)


def _take(stock: list[int], wanted: int) -> list[int]:
    """Up to so many cards, which leave the stock."""
    return [stock.pop() for _ in range(min(wanted, len(stock)))]


def _deal_decks(state: DuelState, by_age: list[list[int]], purple: list[int]) -> None:
    decks = b""
    for age, deck in decks_to_come(state):
        named_senators = len([card for card in deck if card != UNDEALT and not CARDS[card].age])
        cards = _take(by_age[0], list(state.variant.ageless_per_age)[age - 1] - named_senators)
        if age == LAST_AGE:
            cards += _take(purple, len(purple))
        cards += _take(by_age[age], deck.count(UNDEALT) - len(cards))
        decks += fill(deck, UNDEALT, shuffled(state, "deck", cards), "decks: too few cards are left to deal them")
    state.upcoming = decks


def _deal_backs(state: DuelState, by_age: list[list[int]], purple: list[int]) -> None:
    structure = state.structure
    complaint = "structure: too few cards with those backs are left to deal it"
    cards = fill(structure.cards, OF_BACK + AGE_BACK, by_age[max(state.age, 1)], complaint)
    cards = fill(cards, OF_BACK + SENATOR_BACK, by_age[0], complaint)
    structure.cards = fill(cards, OF_BACK + CARDS[state.variant.purple_cards[0]].back, purple, complaint)


def _deal_any(state: DuelState, by_age: list[list[int]], purple: list[int]) -> None:
    structure = state.structure
    age = max(state.age, 1)
    lying = [structure.cards[slot] for slot in members(structure.present)]
    senators = len([card for card in lying if card != UNDEALT and not CARDS[card].age])
    stock = _take(by_age[0], list(state.variant.ageless_per_age)[age - 1] - senators)
    stock = shuffled(state, "deck", stock + _take(by_age[age], len(by_age[age])) + _take(purple, len(purple)))
    structure.cards = fill(structure.cards, UNDEALT, stock, "structure: too few cards are left to deal it")
    by_age[age] = stock
