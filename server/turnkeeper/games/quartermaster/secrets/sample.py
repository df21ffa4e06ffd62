"""Worlds that one viewer cannot tell from the real one. Hidden cards are dealt anew from what `view` gives."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.engine.bits import count, has, lowest, only
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import NOBODY, Event, Viewer
from turnkeeper.games.quartermaster.components.countries import MAJORS
from turnkeeper.games.quartermaster.components.numbers import Countries, Country
from turnkeeper.games.quartermaster.model.events import HAND, PASSED, PILE, TABLE
from turnkeeper.games.quartermaster.model.moves import PASS
from turnkeeper.games.quartermaster.model.specs import Claim, all_met
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import in_order
from turnkeeper.games.quartermaster.secrets.memory import claims_made, is_known_to_have_a_move, reasons_to_be_asked
from turnkeeper.games.quartermaster.secrets.undealt import Dealer, unplaced
from turnkeeper.games.quartermaster.secrets.view import (
    OwnCards,
    PublicCards,
    is_kept_from,
    own_cards,
    public_cards,
    write_known,
)

_FREE_DEALS: Final = 16


def sample(state: QuartermasterState, viewer: Viewer, chance: Chance) -> QuartermasterState:
    """See `State.sample`.

    During another seat's quick prompt, the sample stands at the last question that looks the same to the viewer and
    that some deal gives an answer to. That is the same question whichever of them is really open.
    """
    questions = _questions_that_look_alike(state, viewer) if is_kept_from(state, viewer) else [state]
    world = _dealt_anew(questions.pop(), viewer, chance)
    while questions and len(world.moves(lowest(world.deciders()))) == 1:
        world = _dealt_anew(questions.pop(), viewer, chance)
    return world


def _questions_that_look_alike(state: QuartermasterState, viewer: Viewer) -> list[QuartermasterState]:
    """The state, and each later one that passes could lead to without the viewer noticing anything."""
    found, seen = [state], _known(state, viewer)
    events: list[Event] = []
    later = state.twin(state.chance)
    later.events = events
    while True:
        later.quick = False  # So that who is asked next follows from public facts, and not from the real cards.
        later.apply(lowest(later.deciders()), PASS)
        later.quick = True
        if not later.is_discreet() or any([event.kind != PASSED for event in events]):
            return found
        if is_kept_from(later, viewer):
            if _known(later, viewer) != seen:
                return found
            found.append(later.twin(state.chance))
        elif len(later.moves(viewer)) > 1:
            return found


def _known(state: QuartermasterState, viewer: Viewer) -> bytes:
    out = BytesWriter()
    write_known(out, state, viewer)
    return out.getvalue()


def _dealt_anew(state: QuartermasterState, viewer: Viewer, chance: Chance) -> QuartermasterState:
    world = state.twin(chance)
    known: Countries = 0
    for own in own_cards(state, viewer):
        _deal_own(world, public_cards(state, own.country), own)
        known |= only(own.country)
    for country in range(MAJORS):
        if not has(known, country):
            _deal_unseen(world, country, public_cards(state, country))
    world.learners = NOBODY
    return world


def _deal_own(world: QuartermasterState, public: PublicCards, own: OwnCards) -> None:
    """The player knows which cards its deck holds, but not the order between its known ends."""
    placed = own.hand + own.face_down + own.pile_down + public.pile_up + own.deck_top + own.deck_bottom
    dealer = Dealer(world, unplaced(world.variant, own.country, placed, public.statuses))
    upper = dealer.fill(own.deck_top, public.deck_count - len(own.deck_bottom))
    world.zones[own.country].deck = upper + own.deck_bottom


def _deal_unseen(world: QuartermasterState, country: Country, public: PublicCards) -> None:
    """Deals until the country has what it is known to have.

    Free deals give the exact odds, but may almost never succeed. After a few, the cards needed are planted, which
    gives nearly the same odds when the need is so rarely met.
    """
    claims = claims_made(world, country)
    for _ in range(_FREE_DEALS):
        _deal(world, country, public, [])
        if _is_credible(world, country, claims):
            return
    for reason in _shuffled_reasons(world, country):
        if _deal(world, country, public, sorted(claims + reason, key=_breadth)) and _is_credible(
            world, country, claims
        ):
            return
    # The real cards fail too, as when frames written by hand claimed one card twice. Such a cost is passed over.
    _deal(world, country, public, [])


def _breadth(claim: Claim) -> tuple[int, int]:
    """A narrow claim is planted first, since its card may meet a broad one too."""
    return len(claim.zones), count(claim.slots)


def _deal(world: QuartermasterState, country: Country, public: PublicCards, claims: list[Claim]) -> bool:
    """False, and the zones unsound, if the cards planted for the claims were needed elsewhere."""
    variant, zones = world.variant, world.zones[country]
    zones.hand, zones.face_down, zones.pile_down = public.in_hand, b"", public.known_discards
    placed = public.pile_up + zones.hand + public.deck_top + zones.pile_down
    dealer = Dealer(world, unplaced(variant, country, placed, public.statuses))
    for claim in claims:
        _plant(world, country, public, dealer, claim)
    zones.face_down = dealer.fill_from(variant.can_lie_face_down[country], zones.face_down, public.face_down_count)
    pile, kinds = zones.pile_down, public.discarded_kinds
    for kind in kinds:
        pile = dealer.fill_from(variant.kind_masks[country][kind], pile, len(pile) + 1)
    if len(zones.face_down) < public.face_down_count or len(pile) < len(zones.pile_down) + len(kinds):
        return False
    zones.hand = in_order(dealer.fill(zones.hand, public.hand_count))
    zones.deck = dealer.fill(public.deck_top, public.deck_count)
    zones.pile_down = in_order(dealer.fill(pile, public.pile_count - len(public.pile_up)))
    return True


def _plant(world: QuartermasterState, country: Country, public: PublicCards, dealer: Dealer, claim: Claim) -> None:
    """Adds a card that meets the claim to the zones as dealt so far, if it needs one and there is room."""
    zones, kinds = world.zones[country], public.discarded_kinds
    coming = [kind for kind in kinds if world.variant.kind_masks[country][kind] & ~claim.slots == 0]
    if claim.is_met(zones) or (PILE in claim.zones and len(coming) > 0):
        return
    if HAND in claim.zones and len(zones.hand) < public.hand_count:
        zones.hand = dealer.fill_from(claim.slots, zones.hand, len(zones.hand) + 1)
    elif TABLE in claim.zones and len(zones.face_down) < public.face_down_count:
        zones.face_down = dealer.fill_from(claim.slots, zones.face_down, len(zones.face_down) + 1)
    elif PILE in claim.zones and zones.pile_size() + len(kinds) < public.pile_count:
        zones.pile_down = dealer.fill_from(claim.slots, zones.pile_down, len(zones.pile_down) + 1)


def _is_credible(world: QuartermasterState, country: Country, claims: list[Claim]) -> bool:
    if not all_met(claims, world.zones[country]):
        return False
    return not is_known_to_have_a_move(world, country) or len(world.moves(world.setup.seat_of_role[country])) > 1


def _shuffled_reasons(world: QuartermasterState, country: Country) -> list[list[Claim]]:
    """The country's `reasons_to_be_asked` in random order, and last the empty one."""
    reasons = reasons_to_be_asked(world, country)
    order = list(range(len(reasons)))
    world.shuffle("unplaced", order)
    mixed = [reasons[index] for index in order]
    mixed.append([])
    return mixed
