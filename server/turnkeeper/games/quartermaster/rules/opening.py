"""Setting up (Q4). The opening discard needs no frame: a country has finished when it holds seven cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from turnkeeper.games.quartermaster.card_ids import NO_CARD, OWNER_OF
from turnkeeper.games.quartermaster.countries import HOMES, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.moves import CARD_IN, DISCARD, slot_in
from turnkeeper.games.quartermaster.rules.decks import card_moves, discard_unseen, draw, shuffled
from turnkeeper.games.quartermaster.zones import slots_in

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

HAND_SIZE: Final = 7


def deal(state: State) -> None:
    for country in range(state.edition.country_count):
        state.board.pieces[country] = 1 << HOMES[country]
    for country in range(MAJORS):
        state.zones[country].deck = shuffled(state, country, "deck", state.edition.decks[country])
        draw(state, country, NO_CARD, state.edition.opening_hand)


def deciders(state: State) -> int:
    seats = 0
    for country in range(MAJORS):
        if len(state.zones[country].hand) > HAND_SIZE:
            seats |= state.player_of(country)
    return seats


def next_country(state: State, seat: int) -> int:
    """A seat's countries discard in turn order."""
    for country in range(MAJORS):
        if state.setup.seat_of_role[country] == seat and len(state.zones[country].hand) > HAND_SIZE:
            return country
    return NO_COUNTRY


def moves(state: State, seat: int) -> list[int]:
    country = next_country(state, seat)
    return card_moves(DISCARD, country, slots_in(state.zones[country].hand))


def apply(state: State, move: int) -> None:
    discard_unseen(state, OWNER_OF[CARD_IN[move]], NO_CARD, slot_in(move))
