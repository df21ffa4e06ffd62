"""Deals the components that a state does not hold into the places that are marked for them.

Samples and partial positions both end here. What is dealt depends on the rest of the state and on its chance alone.
"""

from typing import Final

from turnkeeper.engine.bits import has, members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.duel.components.board import LAST_AGE, PURPLE_CARDS_DEALT
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import Age, Card, Wonder
from turnkeeper.games.duel.components.symbols import AGE_BACK, SENATOR_BACK
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import decks_to_come, shuffled

# The marks: for any component, and, plus a back, for a card of the structure that has that back.
UNDEALT: Final = 254
OF_BACK: Final = 240


def fill(places: bytes, mark: int, stock: list[int], complaint: str) -> bytes:
    """Replaces each mark with the next component, which leaves the stock. Raises BadPosition if it runs out."""
    filled = list(places)
    for index in range(len(filled)):
        if filled[index] == mark:
            if not stock:
                raise BadPosition(complaint)
            filled[index] = stock.pop()
    return bytes(filled)


def unnamed_wonders(state: DuelState) -> list[Wonder]:
    first, second = state.cities
    named = first.unbuilt | first.built | second.unbuilt | second.built | state.draft | state.next_draft
    return [wonder for wonder in state.variant.wonders if not has(named, wonder)]


def deal_cards(state: DuelState) -> None:
    """Fills the decks to come, the structure and the removed cards. The rest were played, and are discarded.

    Raises BadPosition.
    """
    unnamed = unnamed_cards(state)
    purple_left = purple_wanted(state, unnamed)
    by_age: list[list[Card]] = [[] for _ in range(LAST_AGE + 1)]  # Senators first.
    purple: list[Card] = []
    for card in shuffled(state, "cards", unnamed):
        if CARDS[card].back == AGE_BACK or CARDS[card].back == SENATOR_BACK:
            by_age[CARDS[card].age].append(card)
        elif len(purple) < purple_left:
            purple.append(card)
    _take(by_age[0], state.variant.spare_ageless_cards)
    _deal_decks(state, by_age, purple)
    _deal_backs(state, by_age, purple)
    removed = list(state.removed)
    for age in range(1, LAST_AGE + 1):
        removed += _take(by_age[age], removed_wanted(state, age))
    state.removed = bytes(sorted(removed))
    if UNDEALT in state.structure.cards:
        _deal_any(state, by_age, purple)
    state.discard += bytes(sorted([card for cards in by_age for card in cards] + purple))


def unnamed_cards(state: DuelState) -> list[Card]:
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
    unnamed: list[Card] = []
    for card in state.variant.cards:
        if copies[card]:
            copies[card] -= 1
        else:
            unnamed.append(card)
    return unnamed


def removed_wanted(state: DuelState, age: Age) -> int:
    """How many of an age's removed cards are still to be dealt."""
    return max(state.variant.removed_from(age) - len([card for card in state.removed if CARDS[card].age == age]), 0)


def purple_wanted(state: DuelState, unnamed: list[Card]) -> int:
    """How many purple cards are still to be dealt."""
    return max(PURPLE_CARDS_DEALT - len([card for card in state.variant.purple_cards if card not in unnamed]), 0)


def _take(stock: list[int], wanted: int) -> list[int]:
    """Up to so many cards, which leave the stock."""
    return [stock.pop() for _ in range(min(wanted, len(stock)))]


def _deal_decks(state: DuelState, by_age: list[list[Card]], purple: list[Card]) -> None:
    decks = b""
    for age, deck in decks_to_come(state):
        named_senators = len([card for card in deck if card != UNDEALT and not CARDS[card].age])
        cards = _take(by_age[0], state.variant.ageless_in(age) - named_senators)
        if age == LAST_AGE:
            cards += _take(purple, len(purple))
        cards += _take(by_age[age], deck.count(UNDEALT) - len(cards))
        decks += fill(deck, UNDEALT, shuffled(state, "deck", cards), "decks: too few cards are left to deal them")
    state.upcoming = decks


def _deal_backs(state: DuelState, by_age: list[list[Card]], purple: list[Card]) -> None:
    structure = state.structure
    complaint = "structure: too few cards with those backs are left to deal it"
    cards = fill(structure.cards, OF_BACK + AGE_BACK, by_age[max(state.age, 1)], complaint)
    cards = fill(cards, OF_BACK + SENATOR_BACK, by_age[0], complaint)
    structure.cards = fill(cards, OF_BACK + CARDS[state.variant.purple_cards[0]].back, purple, complaint)


def _deal_any(state: DuelState, by_age: list[list[Card]], purple: list[Card]) -> None:
    structure = state.structure
    age = max(state.age, 1)
    lying = [structure.cards[slot] for slot in members(structure.present)]
    senators = len([card for card in lying if card != UNDEALT and not CARDS[card].age])
    stock = _take(by_age[0], state.variant.ageless_in(age) - senators)
    stock = shuffled(state, "deck", stock + _take(by_age[age], len(by_age[age])) + _take(purple, len(purple)))
    structure.cards = fill(structure.cards, UNDEALT, stock, "structure: too few cards are left to deal it")
    by_age[age] = stock
