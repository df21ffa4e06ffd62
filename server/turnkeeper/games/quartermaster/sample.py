"""Worlds that one viewer cannot tell from the real one. Hidden cards are dealt anew from what `view` gives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from turnkeeper.engine.bits import count, members
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import NOBODY
from turnkeeper.games.quartermaster.card_ids import AIR_POWER, BOLSTER, STATUS
from turnkeeper.games.quartermaster.claims import Claim, all_met, claims_made
from turnkeeper.games.quartermaster.countries import MAJORS
from turnkeeper.games.quartermaster.dealing import Dealer, face_down_slots, in_order, unplaced
from turnkeeper.games.quartermaster.events import HAND, PILE, TABLE
from turnkeeper.games.quartermaster.questions import AIR_ACTION
from turnkeeper.games.quartermaster.rules.reactions import fits
from turnkeeper.games.quartermaster.view import OwnCards, PublicCards, own_cards, public_cards

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

_FREE_DEALS: Final = 16


def sample(state: State, viewer: int, chance: Chance) -> State:
    """See `State.sample`. With quick prompts the same country is asked, so that much is not hidden."""
    world = state.with_chance(chance)
    known = 0
    for own in own_cards(state, viewer):
        _deal_own(world, public_cards(state, own.country), own)
        known |= 1 << own.country
    for country in range(MAJORS):
        if not known >> country & 1:
            _deal_unseen(world, country, public_cards(state, country))
    world.learners = NOBODY
    return world


def _deal_own(world: State, public: PublicCards, own: OwnCards) -> None:
    """The player knows which cards its deck holds, but not the order between its known ends."""
    placed = own.hand + own.face_down + own.pile_down + public.pile_up + own.deck_top + own.deck_bottom
    dealer = Dealer(world, unplaced(world.edition, own.country, placed, public.statuses))
    upper = dealer.fill(own.deck_top, public.deck_count - len(own.deck_bottom))
    world.zones[own.country].deck = upper + own.deck_bottom


def _deal_unseen(world: State, country: int, public: PublicCards) -> None:
    """Deals until the country has what it is known to have.

    Free deals give the exact odds, but may almost never succeed. After a few, the cards needed are planted, which
    gives nearly the same odds when the need is so rarely met.
    """
    claims = claims_made(world, country)
    for _ in range(_FREE_DEALS):
        _deal(world, country, public, [])
        if _is_credible(world, country, claims):
            return
    for cause in _causes_to_be_asked(world, country):
        if _deal(world, country, public, sorted(claims + cause, key=_breadth)) and _is_credible(world, country, claims):
            return
    # The real cards fail too, as when frames written by hand claimed one card twice. Such a cost is passed over.
    _deal(world, country, public, [])


def _breadth(claim: Claim) -> int:
    """A narrow claim is planted first, since its card may meet a broad one too."""
    return 64 * len(claim.places) + count(claim.slots)


def _deal(world: State, country: int, public: PublicCards, claims: list[Claim]) -> bool:
    """False, and the zones unsound, if the cards planted for the claims were needed elsewhere."""
    edition, zones = world.edition, world.zones[country]
    zones.hand, zones.face_down, zones.pile_down = public.in_hand, b"", public.in_pile_down()
    placed = public.pile_up + zones.hand + public.deck_top + zones.pile_down
    dealer = Dealer(world, unplaced(edition, country, placed, public.statuses))
    for claim in claims:
        _plant(world, country, public, dealer, claim)
    zones.face_down = dealer.fill_from(face_down_slots(edition, country), zones.face_down, public.face_down_count)
    pile, kinds = zones.pile_down, public.kinds_in_pile_down()
    for kind in kinds:
        pile = dealer.fill_from(edition.kind_masks[country][kind], pile, len(pile) + 1)
    if len(zones.face_down) < public.face_down_count or len(pile) < len(zones.pile_down) + len(kinds):
        return False
    zones.hand = in_order(dealer.fill(zones.hand, public.hand_count))
    zones.deck = dealer.fill(public.deck_top, public.deck_count)
    zones.pile_down = in_order(dealer.fill(pile, public.pile_count - len(public.pile_up)))
    return True


def _plant(world: State, country: int, public: PublicCards, dealer: Dealer, claim: Claim) -> None:
    """Adds a card that meets the claim to the zones as dealt so far, if it needs one and there is room."""
    zones, kinds = world.zones[country], public.kinds_in_pile_down()
    coming = [kind for kind in kinds if world.edition.kind_masks[country][kind] & ~claim.slots == 0]
    if claim.is_met(zones) or (PILE in claim.places and len(coming) > 0):
        return
    if HAND in claim.places and len(zones.hand) < public.hand_count:
        zones.hand = dealer.fill_from(claim.slots, zones.hand, len(zones.hand) + 1)
    elif TABLE in claim.places and len(zones.face_down) < public.face_down_count:
        zones.face_down = dealer.fill_from(claim.slots, zones.face_down, len(zones.face_down) + 1)
    elif PILE in claim.places and zones.pile_size() + len(kinds) < public.pile_count:
        zones.pile_down = dealer.fill_from(claim.slots, zones.pile_down, len(zones.pile_down) + 1)


def _is_credible(world: State, country: int, claims: list[Claim]) -> bool:
    if not all_met(claims, world.zones[country]):
        return False
    return not _is_known_to_have_a_move(world, country) or len(world.moves(world.setup.seat_of_role[country])) > 1


def _is_known_to_have_a_move(world: State, country: int) -> bool:
    """Quick prompts stop only for a country that can do more than pass (Q10.16)."""
    return country == world.asked and world.is_discreet()


def _causes_to_be_asked(world: State, country: int) -> list[list[Claim]]:
    """The sets of hidden cards that might each give the country its move, in random order, and last the empty set."""
    causes: list[list[Claim]] = []
    if _is_known_to_have_a_move(world, country):
        window = world.stack[-1]
        listeners = world.edition.listeners(window)
        for mark in members(window.marks):
            card = listeners[mark].card
            if card.owner != country or not fits(world, card, window):
                continue
            needs = card.claims(world, 0)
            if card.kind == STATUS:
                causes.append(needs)
            if card.kind == BOLSTER:
                causes.append([Claim(1 << card.slot, [HAND]), *needs])
            if face_down_slots(world.edition, country) >> card.slot & 1:
                causes.append([Claim(1 << card.slot, [TABLE]), *needs])
        if world.question == AIR_ACTION:
            causes.append([Claim(1 << AIR_POWER, [HAND])])
    order = list(range(len(causes)))
    world.shuffle("unplaced", order)
    mixed = [causes[index] for index in order]
    mixed.append([])
    return mixed
