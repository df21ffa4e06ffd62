"""Setting up (Q4). The opening discard needs no frame: a country has finished when it holds seven cards."""

from typing import Final

from turnkeeper.engine.bits import only
from turnkeeper.engine.game import Move, SeatIndex, Seats
from turnkeeper.games.quartermaster.components.cards import OWNER_OF
from turnkeeper.games.quartermaster.components.countries import HOMES, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.model.events import RULE_OF_DISCARDING, RULE_OF_DRAWING
from turnkeeper.games.quartermaster.model.moves import CARD_IN, DISCARD, slot_in
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.rules.decks import card_moves, discard_unseen, draw, shuffled

HAND_SIZE: Final = 7


def deal(state: QuartermasterState) -> None:
    for country in range(state.variant.country_count):
        state.board.pieces[country] = only(HOMES[country])
    for country in range(MAJORS):
        state.zones[country].deck = shuffled(state, country, "deck", state.variant.decks[country])
        draw(state, country, RULE_OF_DRAWING, state.variant.opening_hand)


def discards_due(state: QuartermasterState, country: Country) -> int:
    return len(state.zones[country].hand) - HAND_SIZE


def deciders(state: QuartermasterState) -> Seats:
    seats = 0
    for country in range(MAJORS):
        if discards_due(state, country) > 0:
            seats |= state.player_of(country)
    return seats


def next_country(state: QuartermasterState, seat: SeatIndex) -> Country:
    """A seat's countries discard in turn order."""
    for country in range(MAJORS):
        if state.setup.seat_of_role[country] == seat and discards_due(state, country) > 0:
            return country
    return NO_COUNTRY


def moves(state: QuartermasterState, seat: SeatIndex) -> list[Move]:
    country = next_country(state, seat)
    return card_moves(DISCARD, country, slots_in(state.zones[country].hand))


def apply(state: QuartermasterState, move: Move) -> None:
    discard_unseen(state, OWNER_OF[CARD_IN[move]], RULE_OF_DISCARDING, slot_in(move))
