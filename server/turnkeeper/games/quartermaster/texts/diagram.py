"""The table as plain text, for the library."""

from turnkeeper.engine.bits import has, members
from turnkeeper.engine.diagrams import listing
from turnkeeper.engine.events import Viewer
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, card_of
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    COUNTRY_IDS,
    NO_COUNTRY,
    TEAM_IDS,
    is_major,
)
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA, SPACE_IDS, STRAITS
from turnkeeper.games.quartermaster.model.moments import STEP_IDS, is_in_turn
from turnkeeper.games.quartermaster.model.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.supply import axis_straits, supplied
from turnkeeper.games.quartermaster.secrets.view import is_kept_from, own_cards, public_cards


def diagram(state: QuartermasterState, viewer: Viewer) -> list[str]:
    heading = f"round {state.round}, "
    heading += (
        f"{COUNTRY_IDS[state.active]}'s {STEP_IDS[state.step]} step" if is_in_turn(state.step) else STEP_IDS[state.step]
    )
    if state.asked != NO_COUNTRY and not is_kept_from(state, viewer):
        heading += f", {COUNTRY_IDS[state.asked]} to decide ({QUESTION_IDS[state.question]})"
    lines = [heading, f"{TEAM_IDS[AXIS]} {state.total(AXIS)}, {TEAM_IDS[ALLIES]} {state.total(ALLIES)}"]
    held = axis_straits(state.board)
    lines += listing("straits open to the axis", [strait.id for strait in STRAITS if has(held, strait.land)])
    secrets = {own.country: own for own in own_cards(state, viewer)}
    for country in range(state.variant.country_count):
        lines += _country(state, country)
        if country in secrets:
            own = secrets[country]
            lines += listing("  hand", _names(country, own.hand))
            lines += listing("  face down", _names(country, own.face_down))
            lines += listing("  top of deck", _names(country, own.deck_top))
            lines += listing("  bottom of deck", _names(country, own.deck_bottom))
    return lines


def _country(state: QuartermasterState, country: Country) -> list[str]:
    pieces = listing("  armies", _pieces(state, country, LAND)) + listing("  navies", _pieces(state, country, SEA))
    if not is_major(country):
        return [f"{COUNTRY_IDS[country]}:", *pieces]
    cards = public_cards(state, country)
    return [
        f"{COUNTRY_IDS[country]}: {cards.hand_count} in hand, {cards.deck_count} in deck, "
        f"{cards.pile_count} discarded, {cards.face_down_count} face down",
        *pieces,
        *listing("  statuses", _names(country, bytes(members(cards.statuses)))),
        *listing("  shown in hand", _names(country, cards.in_hand)),
    ]


def _pieces(state: QuartermasterState, country: Country, terrain: Spaces) -> list[str]:
    board = state.board
    in_supply = supplied(board, country)
    return [
        SPACE_IDS[space]
        + ("+air" if has(board.air[country], space) else "")
        + ("" if has(in_supply, space) else " (unsupplied)")
        for space in members(board.pieces[country] & terrain)
    ]


def _names(country: Country, slots: bytes) -> list[str]:
    return [CARD_IDS[card_of(country, slot)].partition(".")[2] for slot in slots]
