"""Makes a state from a position, which may be written by hand and may be hostile.

Errors name the fields of the position's message.
"""

from turnkeeper.engine.bits import only
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.events import NOBODY
from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS, COUNTRY_IDS, GERMANY, MAJORS, SOVIET_UNION
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.model.moments import OVER, is_in_turn
from turnkeeper.games.quartermaster.model.specs import all_met
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.positions.checks import path_of
from turnkeeper.games.quartermaster.rules.resolution import settle
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND, WINNING_LEAD, begin_step, eastern_front
from turnkeeper.games.quartermaster.secrets.memory import claims_made
from turnkeeper.games.quartermaster.secrets.view import public_cards


def start(state: QuartermasterState) -> None:
    """Checks a state whose fields have all been set, and plays it on to its first decision, keeping the events.

    Raises BadPosition.
    """
    state.events = []
    state.update_standing()
    state.check()
    _check_ending(state)
    for country in range(MAJORS):
        _check_shown_cards(state, country)
        if not all_met(claims_made(state, country), state.zones[country]):
            raise BadPosition(f"quartermaster.pending: {COUNTRY_IDS[country]} lacks a card that this calls for")
    if not state.stack and is_in_turn(state.step):
        if state.active == GERMANY and not state.eastern_front:
            state.eastern_front = eastern_front(state.board)
        begin_step(state, state.step)
    settle(state)
    state.check()
    state.learners = NOBODY


def _check_ending(state: QuartermasterState) -> None:
    """Before the last round, only a winning lead ends the game (Q11.5)."""
    lead = abs(state.total(AXIS) - state.total(ALLIES))
    if state.step == OVER and state.round < LAST_ROUND and lead < WINNING_LEAD:
        raise BadPosition(f"quartermaster.step: a lead of {lead} does not end the game in round {state.round}")


def _check_shown_cards(state: QuartermasterState, country: Country) -> None:
    """Only Women Conscripts leaves a card on a deck for all to see, and the rules rely on that."""
    public = public_cards(state, country)
    possible = only(BUILD_ARMY) if country == SOVIET_UNION else 0
    for field, cards in [("shown_top", public.deck_top), ("known_discards", public.known_discards)]:
        if slots_in(cards) & ~possible:
            raise BadPosition(f"{path_of(country, field)}: only a Soviet Build Army card can be known to all there")
