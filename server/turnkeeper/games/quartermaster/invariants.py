"""What must be true of any position. Imported positions are held to it as hostile input."""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.quartermaster.card_ids import CARD_IDS, STATUS, card_of
from turnkeeper.games.quartermaster.countries import ALLIES, AXIS, COUNTRY_COUNT, COUNTRY_IDS, MAJORS
from turnkeeper.games.quartermaster.dealing import face_down_slots, in_order
from turnkeeper.games.quartermaster.frame import START_OF_AIR, STRANDING
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND, OPENING, OVER
from turnkeeper.games.quartermaster.spaces import LAND, SEA, SPACE_IDS
from turnkeeper.games.quartermaster.stack_invariants import check_stack
from turnkeeper.games.quartermaster.view import public_cards
from turnkeeper.games.quartermaster.zones import slots_in

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State


def check(state: State) -> None:
    """Raises BadPosition."""
    _check_clock(state)
    _check_board(state)
    for country in range(MAJORS):
        _check_cards(state, country)
        _check_memory(state, country)
    check_stack(state)


def path_of(country: int, field: str) -> str:
    """As errors name a field of a country's holdings."""
    return f"quartermaster.countries[{COUNTRY_IDS[country]}].{field}"


def _require(holds: bool, field: str, complaint: str) -> None:
    if not holds:
        raise BadPosition(f"quartermaster.{field}: {complaint}")


def _require_of(country: int, holds: bool, field: str, complaint: str) -> None:
    if not holds:
        raise BadPosition(f"{path_of(country, field).rstrip('.')}: {complaint}")


def _spaces(spaces: int) -> str:
    return ", ".join([SPACE_IDS[space] for space in members(spaces)])


def _check_clock(state: State) -> None:
    _require(1 <= state.round <= LAST_ROUND, "round", f"must be from 1 to {LAST_ROUND}")
    _require(0 <= state.active < MAJORS, "active_country", "must be a major country")
    _require(0 <= state.step <= OVER, "step", "is not a step")
    _require(state.step != START_OF_AIR or state.edition.total_war, "step", "the Air step is only in Total War")
    _require(state.step != OPENING or state.round + state.active == 1, "step", "the opening precedes the first turn")


def _check_board(state: State) -> None:
    board = state.board
    for country in range(COUNTRY_COUNT):
        pieces, air = board.pieces[country], board.air[country]
        if not state.edition.total_war:
            _require_of(country, country < MAJORS or pieces == 0, "", "this country is only in Total War")
            _require_of(country, air == 0, "air_forces", "Air Forces are only in Total War")
        _require_of(country, board.reserve(country, LAND) >= 0, "armies", "the country does not have so many")
        _require_of(country, board.reserve(country, SEA) >= 0, "navies", "the country does not have so many")
        _require_of(country, board.air_reserve(country) >= 0, "air_forces", "the country does not have so many")
        if air & ~pieces:
            moving = any([frame.kind == STRANDING and frame.country == country for frame in state.stack])
            _require_of(country, moving, "air_forces", f"the country has no piece in {_spaces(air & ~pieces)}")
    contested = board.held_by(AXIS) & board.held_by(ALLIES)
    _require(contested == 0, "countries", f"enemies share {_spaces(contested)}")


def _check_cards(state: State, country: int) -> None:
    zones, edition = state.zones[country], state.edition
    misplaced = zones.statuses & ~edition.kind_masks[country][STATUS]
    _require_of(country, misplaced == 0, "statuses", "only Status cards lie face up on the table")
    statuses = bytes(members(zones.statuses))
    found = in_order(zones.deck + zones.hand + zones.face_down + zones.pile_up + zones.pile_down + statuses)
    dealt = edition.decks[country]
    if found != dealt:
        for slot in sorted({*found, *dealt}):
            has, due, name = found.count(slot), dealt.count(slot), CARD_IDS[card_of(country, slot)]
            _require_of(country, has == due, "", f"has {has} of {name}, and this edition has {due}")
    for cards in (zones.hand, zones.face_down, zones.pile_up, zones.pile_down, zones.shown, zones.hints):
        if len(cards) > 1:
            _require_of(country, cards == in_order(cards), "", "its cards are not in their standard order")
    _require_of(
        country, zones.used & ~zones.statuses == 0, "spent", "only a Status card on the table can have been used"
    )
    misplaced = slots_in(zones.face_down) & ~face_down_slots(edition, country)
    _require_of(country, misplaced == 0, "face_down", "such a card cannot lie face down")
    if state.step == OPENING:
        dealt_size = HAND_SIZE <= len(zones.hand) <= edition.opening_hand
        _require_of(country, dealt_size, "hand", f"an opening hand has {HAND_SIZE} to {edition.opening_hand} cards")


def _check_memory(state: State, country: int) -> None:
    zones = state.zones[country]
    _require_of(country, zones.known_top <= len(zones.deck), "known_top", "the deck is not so large")
    _require_of(country, zones.known_bottom <= len(zones.deck), "known_bottom", "the deck is not so large")
    _require_of(country, zones.shown_top <= zones.known_top, "shown_top", "cannot be more than known_top")
    if zones.shown:
        _require_of(country, _among(zones.shown, zones.hand), "shown_in_hand", "is not in the hand")
    if zones.hints:
        public, absent = public_cards(state, country), "is not among the face-down discards"
        known = public.in_pile_down()
        _require_of(country, _among(known, zones.pile_down), "known_discards", absent)
        kinds = _kinds(state, country, known) + public.kinds_in_pile_down()
        _require_of(country, _among(kinds, _kinds(state, country, zones.pile_down)), "discarded_types", absent)


def _among(some: bytes, others: bytes) -> bool:
    """Copies count."""
    return all([some.count(each) <= others.count(each) for each in some])


def _kinds(state: State, country: int, slots: bytes) -> bytes:
    cards, first = state.edition.cards, card_of(country, 0)
    return bytes([cards[first + slot].kind for slot in slots])
