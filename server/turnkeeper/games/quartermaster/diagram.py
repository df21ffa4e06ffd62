"""The table as plain text, for the library."""

from turnkeeper.engine.bits import members
from turnkeeper.engine.diagrams import listing
from turnkeeper.games.quartermaster import view
from turnkeeper.games.quartermaster.card_ids import CARD_IDS, card_of
from turnkeeper.games.quartermaster.countries import (
    ALLIES,
    AXIS,
    COUNTRY_IDS,
    MAJORS,
    NO_COUNTRY,
    TEAM_IDS,
)
from turnkeeper.games.quartermaster.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.rules.supply import axis_straits, supplied
from turnkeeper.games.quartermaster.rules.turn import OPENING
from turnkeeper.games.quartermaster.spaces import LAND, SEA, SPACE_IDS, STRAITS
from turnkeeper.games.quartermaster.state import State


def diagram(state: State, viewer: int) -> list[str]:
    heading = f"round {state.round}, "
    heading += (
        f"{COUNTRY_IDS[state.active]}'s {view.STEP_IDS[state.step]} step"
        if state.step < OPENING
        else view.STEP_IDS[state.step]
    )
    if state.asked != NO_COUNTRY and (not state.is_discreet() or state.deciders() >> viewer & 1):
        heading += f", {COUNTRY_IDS[state.asked]} to decide ({QUESTION_IDS[state.question]})"
    lines = [heading, f"{TEAM_IDS[AXIS]} {state.total(AXIS)}, {TEAM_IDS[ALLIES]} {state.total(ALLIES)}"]
    held = axis_straits(state.board)
    lines += listing("straits open to the axis", [strait.id for strait in STRAITS if held >> strait.land & 1])
    secrets = {own.country: own for own in view.own_cards(state, viewer)}
    for country in range(state.edition.country_count):
        lines += _country(state, country)
        if country in secrets:
            own = secrets[country]
            lines += listing("  hand", _names(country, own.hand))
            lines += listing("  face down", _names(country, own.face_down))
            lines += listing("  top of deck", _names(country, own.deck_top))
            lines += listing("  bottom of deck", _names(country, own.deck_bottom))
    return lines


def _country(state: State, country: int) -> list[str]:
    pieces = listing("  armies", _pieces(state, country, LAND)) + listing("  navies", _pieces(state, country, SEA))
    if country >= MAJORS:
        return [f"{COUNTRY_IDS[country]}:", *pieces]
    cards = view.public_cards(state, country)
    return [
        f"{COUNTRY_IDS[country]}: {cards.hand_count} in hand, {cards.deck_count} in deck, "
        f"{cards.pile_count} discarded, {cards.face_down_count} face down",
        *pieces,
        *listing("  statuses", _names(country, bytes(members(cards.statuses)))),
        *listing("  shown in hand", _names(country, cards.in_hand)),
    ]


def _pieces(state: State, country: int, terrain: int) -> list[str]:
    board = state.board
    fed = supplied(board, country)
    return [
        SPACE_IDS[space]
        + ("+air" if board.air[country] >> space & 1 else "")
        + ("" if fed >> space & 1 else " (unsupplied)")
        for space in members(board.pieces[country] & terrain)
    ]


def _names(country: int, slots: bytes) -> list[str]:
    return [CARD_IDS[card_of(country, slot)].partition(".")[2] for slot in slots]
