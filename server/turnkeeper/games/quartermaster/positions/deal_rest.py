"""Deals the pieces and cards that a position leaves out."""

from typing import Final, final

from turnkeeper.engine.bits import count, members, only
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, card_of
from turnkeeper.games.quartermaster.components.countries import HOMES
from turnkeeper.games.quartermaster.components.numbers import Country, Slot
from turnkeeper.games.quartermaster.model.moments import OPENING
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import in_order
from turnkeeper.games.quartermaster.positions.checks import path_of
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.secrets.undealt import Dealer, unplaced

NOT_GIVEN: Final = -1


@final
class Sizes:
    """How many cards a country's zones are to hold in the end, each of which may be NOT_GIVEN."""

    def __init__(self, hand: int = NOT_GIVEN, face_down: int = NOT_GIVEN, deck: int = NOT_GIVEN) -> None:
        self.hand: Final = hand
        self.face_down: Final = face_down
        self.deck: Final = deck


def place_starting_army(state: QuartermasterState, country: Country) -> None:
    """An Army in its Home space, as at the start (Q4.1), unless the position has put an enemy there."""
    state.board.pieces[country] = only(HOMES[country]) & ~state.board.enemies_of(country)


def deal_the_rest(state: QuartermasterState, country: Country, sizes: Sizes) -> None:
    """Fills the country's zones, which hold the cards that the position lists, with those that it does not."""
    zones, variant = state.zones[country], state.variant
    dealer = Dealer(state, _unlisted(state, country))
    hand = sizes.hand
    if hand == NOT_GIVEN:
        full = variant.opening_hand if state.step == OPENING else HAND_SIZE
        spare = dealer.left() - max(0, sizes.face_down - len(zones.face_down)) - max(0, sizes.deck - len(zones.deck))
        hand = len(zones.hand) or max(0, min(full, spare))
    zones.face_down = in_order(dealer.fill_from(variant.can_lie_face_down[country], zones.face_down, sizes.face_down))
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


def _unlisted(state: QuartermasterState, country: Country) -> list[Slot]:
    """Raises BadPosition if a card is listed more often than the deck has it."""
    zones = state.zones[country]
    listed = zones.hand + zones.face_down + zones.deck + zones.pile_up + zones.pile_down
    rest = unplaced(state.variant, country, listed, zones.statuses)
    if len(listed) + count(zones.statuses) + len(rest) != len(state.variant.decks[country]):
        _refuse_surplus(state, country)
    return rest


def _refuse_surplus(state: QuartermasterState, country: Country) -> None:
    zones, rest = state.zones[country], list(state.variant.decks[country])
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


def _lack(state: QuartermasterState, country: Country, slot: Slot) -> str:
    card_id, copies = CARD_IDS[card_of(country, slot)], state.variant.decks[country].count(slot)
    if copies:
        return f"{card_id} is listed too often; the deck has {copies}"
    for expansion in state.variant.expansions:
        for substitute in [card.id for deck in expansion.decks for card in deck.cards if card.replaces == card_id]:
            return f"{card_id} is not in the game with {expansion.id}; {substitute} takes its place"
    absent = [name for name in state.setup.game.expansions if name not in state.setup.expansions]
    return f"{card_id} is not in the game without {' or '.join(absent)}"
