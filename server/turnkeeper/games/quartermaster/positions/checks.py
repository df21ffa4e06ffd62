"""What must be true of any position. Imported positions are held to it as hostile input."""

from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, STATUS, card_of
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    COUNTRY_COUNT,
    COUNTRY_IDS,
    MAJORS,
    is_major,
)
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA, SPACE_IDS
from turnkeeper.games.quartermaster.model.frames import STRANDING
from turnkeeper.games.quartermaster.model.moments import OPENING, STEP_IDS
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import in_order, slots_in
from turnkeeper.games.quartermaster.positions.stack_checks import check_stack
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND


def check(state: QuartermasterState) -> None:
    """Raises BadPosition."""
    _check_clock(state)
    _check_board(state)
    for country in range(MAJORS):
        _check_cards(state, country)
        _check_memory(state, country)
    check_stack(state)


def path_of(country: Country, field: str) -> str:
    """As errors name a field of a country's holdings."""
    return f"quartermaster.countries[{COUNTRY_IDS[country]}].{field}"


def _require(is_so: bool, field: str, complaint: str) -> None:
    if not is_so:
        raise BadPosition(f"quartermaster.{field}: {complaint}")


def _require_of(country: Country, is_so: bool, field: str, complaint: str) -> None:
    if not is_so:
        raise BadPosition(f"{path_of(country, field).rstrip('.')}: {complaint}")


def _spaces(spaces: Spaces) -> str:
    return ", ".join([SPACE_IDS[space] for space in members(spaces)])


def _check_clock(state: QuartermasterState) -> None:
    _require(1 <= state.round <= LAST_ROUND, "round", f"must be from 1 to {LAST_ROUND}")
    _require(is_major(state.active), "active_country", "must be a major country")
    _require(0 <= state.step < len(STEP_IDS), "step", "is not a step")
    _require(state.variant.has_step(state.step), "step", "the Air step is only in Total War")
    _require(state.step != OPENING or state.round + state.active == 1, "step", "the opening precedes the first turn")


def _check_board(state: QuartermasterState) -> None:
    board = state.board
    for country in range(COUNTRY_COUNT):
        pieces, air = board.pieces[country], board.air[country]
        _require_of(country, state.variant.has_country(country) or pieces == 0, "", "this country is only in Total War")
        _require_of(country, state.variant.has_air_forces or air == 0, "air_forces", "Air Forces are only in Total War")
        _require_of(country, board.reserve(country, LAND) >= 0, "armies", "the country does not have so many")
        _require_of(country, board.reserve(country, SEA) >= 0, "navies", "the country does not have so many")
        _require_of(country, board.air_reserve(country) >= 0, "air_forces", "the country does not have so many")
        if board.stranded(country):
            moving = any([frame.kind == STRANDING and frame.country == country for frame in state.stack])
            _require_of(
                country, moving, "air_forces", f"the country has no piece in {_spaces(board.stranded(country))}"
            )
    contested = board.held_by(AXIS) & board.held_by(ALLIES)
    _require(contested == 0, "countries", f"enemies share {_spaces(contested)}")


def _check_cards(state: QuartermasterState, country: Country) -> None:
    zones, variant = state.zones[country], state.variant
    misplaced = zones.statuses & ~variant.kind_masks[country][STATUS]
    _require_of(country, misplaced == 0, "statuses", "only Status cards lie face up on the table")
    statuses = bytes(members(zones.statuses))
    found = in_order(zones.deck + zones.hand + zones.face_down + zones.pile_up + zones.pile_down + statuses)
    dealt = variant.decks[country]
    if found != dealt:
        for slot in sorted({*found, *dealt}):
            held, due, name = found.count(slot), dealt.count(slot), CARD_IDS[card_of(country, slot)]
            _require_of(country, held == due, "", f"has {held} of {name}, and this edition has {due}")
    for cards in (zones.hand, zones.face_down, zones.pile_up, zones.pile_down, zones.shown, zones.known_discards):
        if len(cards) > 1:
            _require_of(country, cards == in_order(cards), "", "its cards are not in their standard order")
    _require_of(
        country, zones.used & ~zones.statuses == 0, "spent", "only a Status card on the table can have been used"
    )
    misplaced = slots_in(zones.face_down) & ~variant.can_lie_face_down[country]
    _require_of(country, misplaced == 0, "face_down", "such a card cannot lie face down")
    if state.step == OPENING:
        dealt_size = HAND_SIZE <= len(zones.hand) <= variant.opening_hand
        _require_of(country, dealt_size, "hand", f"an opening hand has {HAND_SIZE} to {variant.opening_hand} cards")


def _check_memory(state: QuartermasterState, country: Country) -> None:
    zones = state.zones[country]
    _require_of(country, zones.known_top <= len(zones.deck), "known_top", "the deck is not so large")
    _require_of(country, zones.known_bottom <= len(zones.deck), "known_bottom", "the deck is not so large")
    _require_of(country, zones.shown_top <= zones.known_top, "shown_top", "cannot be more than known_top")
    if zones.shown:
        _require_of(country, _among(zones.shown, zones.hand), "shown_in_hand", "is not in the hand")
    if zones.known_discards or zones.discarded_kinds:
        absent = "is not among the face-down discards"
        known = zones.known_discards
        _require_of(country, _among(known, zones.pile_down), "known_discards", absent)
        kinds = _kinds(state, country, known) + zones.discarded_kinds
        _require_of(country, _among(kinds, _kinds(state, country, zones.pile_down)), "discarded_types", absent)


def _among(some: bytes, others: bytes) -> bool:
    """Copies count."""
    return all([some.count(each) <= others.count(each) for each in some])


def _kinds(state: QuartermasterState, country: Country, slots: bytes) -> bytes:
    return bytes([state.variant.cards[card_of(country, slot)].kind for slot in slots])
