"""Makes a state from a position, which may be written by hand and may be hostile.

Errors name the fields of the position's message.
"""

from typing import Final, final

from turnkeeper.engine.bits import count, members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.events import NOBODY
from turnkeeper.games.quartermaster.card_ids import BUILD_ARMY, CARD_IDS, card_of
from turnkeeper.games.quartermaster.claims import all_met, claims_made
from turnkeeper.games.quartermaster.countries import ALLIES, AXIS, COUNTRY_IDS, GERMANY, HOMES, MAJORS, SOVIET_UNION
from turnkeeper.games.quartermaster.dealing import Dealer, face_down_slots, in_order, unplaced
from turnkeeper.games.quartermaster.invariants import path_of
from turnkeeper.games.quartermaster.rules import turn
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.state import State
from turnkeeper.games.quartermaster.view import public_cards
from turnkeeper.games.quartermaster.zones import slots_in

NOT_GIVEN: Final = -1


@final
class Sizes:
    """How many cards a country's zones are to hold in the end, each of which may be NOT_GIVEN."""

    def __init__(self, hand: int = NOT_GIVEN, face_down: int = NOT_GIVEN, deck: int = NOT_GIVEN) -> None:
        self.hand: Final = hand
        self.face_down: Final = face_down
        self.deck: Final = deck


def place_starting_army(state: State, country: int) -> None:
    """Q4.1, unless the position has put an enemy there."""
    state.board.pieces[country] = 1 << HOMES[country] & ~state.board.enemies_of(country)


def deal_the_rest(state: State, country: int, sizes: Sizes) -> None:
    """Fills the country's zones, which hold the cards that the position lists, with those that it does not."""
    zones, edition = state.zones[country], state.edition
    dealer = Dealer(state, _unlisted(state, country))
    hand = sizes.hand
    if hand == NOT_GIVEN:
        full = edition.opening_hand if state.step == turn.OPENING else HAND_SIZE
        spare = dealer.left() - max(0, sizes.face_down - len(zones.face_down)) - max(0, sizes.deck - len(zones.deck))
        hand = len(zones.hand) or max(0, min(full, spare))
    zones.face_down = in_order(dealer.fill_from(face_down_slots(edition, country), zones.face_down, sizes.face_down))
    zones.hand = in_order(dealer.fill(zones.hand, hand))
    zones.deck = dealer.fill(zones.deck, len(zones.deck) + dealer.left() if sizes.deck == NOT_GIVEN else sizes.deck)
    zones.pile_down = in_order(dealer.fill(zones.pile_down, len(zones.pile_down) + dealer.left()))
    for field, size, cards in [
        ("face_down_count", sizes.face_down, zones.face_down),
        ("hand_count", sizes.hand, zones.hand),
        ("deck_count", sizes.deck, zones.deck),
    ]:
        if size not in (NOT_GIVEN, len(cards)):
            why = f"{len(cards)} are listed" if size < len(cards) else f"only {len(cards)} cards can go there"
            raise BadPosition(f"{path_of(country, field)}: is {size}, but {why}")


def _unlisted(state: State, country: int) -> list[int]:
    """Raises BadPosition if a card is listed more often than the deck has it."""
    zones = state.zones[country]
    listed = zones.hand + zones.face_down + zones.deck + zones.pile_up + zones.pile_down
    rest = unplaced(state.edition, country, listed, zones.statuses)
    if len(listed) + count(zones.statuses) + len(rest) != len(state.edition.decks[country]):
        _refuse_surplus(state, country)
    return rest


def _refuse_surplus(state: State, country: int) -> None:
    zones, rest = state.zones[country], list(state.edition.decks[country])
    for field, cards in [
        ("statuses", bytes(members(zones.statuses))),
        ("hand", zones.hand),
        ("face_down", zones.face_down),
        ("deck", zones.deck),
        ("face_up_discards", zones.pile_up),
        ("face_down_discards", zones.pile_down),
    ]:
        for slot in cards:
            if slot not in rest:
                raise BadPosition(f"{path_of(country, field)}: {_lack(state, country, slot)}")
            rest.remove(slot)


def _lack(state: State, country: int, slot: int) -> str:
    card_id, copies = CARD_IDS[card_of(country, slot)], state.edition.decks[country].count(slot)
    if copies:
        return f"{card_id} is listed too often; the deck has {copies}"
    if not state.edition.total_war:
        return f"{card_id} is not in the game without total_war"
    substitutes = [card.id for card in state.edition.cards if card.replaces == card_id]
    return f"{card_id} is not in the game with total_war; {substitutes[0]} takes its place"


def start(state: State) -> None:
    """Checks a state whose fields have all been set, and plays it on to its first decision. Raises BadPosition."""
    state.restand()
    state.check()
    _check_ending(state)
    for country in range(MAJORS):
        _check_shown_cards(state, country)
        if not all_met(claims_made(state, country), state.zones[country]):
            raise BadPosition(f"quartermaster.pending: {COUNTRY_IDS[country]} lacks a card that this calls for")
    if not state.stack and state.step not in (turn.OPENING, turn.OVER):
        if state.active == GERMANY and not state.front:
            state.front = turn.eastern_front(state.board)
        turn.begin_step(state, state.step)
    state.resume()
    state.check()
    state.learners = NOBODY


def _check_ending(state: State) -> None:
    """Q11.5."""
    lead = abs(state.total(AXIS) - state.total(ALLIES))
    if state.step == turn.OVER and state.round < turn.LAST_ROUND and lead < turn.WINNING_LEAD:
        raise BadPosition(f"quartermaster.step: a lead of {lead} does not end the game in round {state.round}")


def _check_shown_cards(state: State, country: int) -> None:
    """Only Women Conscripts leaves a card on a deck for all to see, and the rules rely on that."""
    public = public_cards(state, country)
    possible = 1 << BUILD_ARMY if country == SOVIET_UNION else 0
    for field, cards in [("shown_top", public.deck_top), ("known_discards", public.in_pile_down())]:
        if slots_in(cards) & ~possible:
            raise BadPosition(f"{path_of(country, field)}: only a Soviet Build Army card can be known to all there")
