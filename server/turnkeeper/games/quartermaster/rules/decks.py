"""Drawing, discarding and shuffling (Q9), with who sees what (Q12)."""

from typing import final

from turnkeeper.engine.bits import has, members, only
from turnkeeper.engine.game import Move
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.components.cards import ANY_KIND, BASIC_KINDS, BUILD_ARMY, card_of
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS
from turnkeeper.games.quartermaster.components.numbers import CardKind, Country, Slot, Slots
from turnkeeper.games.quartermaster.model.events import (
    DECK,
    FOR_EMPTY_DECK,
    HAND,
    MOVED_OPENLY,
    MOVED_SECRETLY,
    PAID_UNSEEN,
    PILE,
    RULE_OF_DISCARDING,
    SHUFFLED,
    TABLE,
    TURNED_FACE_DOWN,
    Cause,
    Zone,
    card_or,
)
from turnkeeper.games.quartermaster.model.frames import HandDiscard
from turnkeeper.games.quartermaster.model.moves import DISCARD, PASS, Verb, add_cards, slot_in
from turnkeeper.games.quartermaster.model.questions import DISCARD_CARD
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds, minus, slots_in


def card_moves(verb: Verb, country: Country, slots: Slots) -> list[Move]:
    moves: list[Move] = []
    add_cards(moves, verb, country, slots)
    return moves


def card_moves_or_pass(verb: Verb, country: Country, slots: Slots) -> list[Move]:
    """For a compulsory pick from hidden cards, which is asked even if there is nothing to pick (Q10.15)."""
    return card_moves(verb, country, slots) if slots else [PASS]


def out_of_sight(state: QuartermasterState, country: Country, slots: Slots) -> Slots:
    """Those of the country's cards of which not every copy lies face up."""
    zones, deck = state.zones[country], state.variant.decks[country]
    slots &= ~zones.statuses
    for slot in members(slots & slots_in(zones.pile_up)):
        if zones.pile_up.count(slot) == deck.count(slot):
            slots &= ~only(slot)
    return slots


def shuffled(state: QuartermasterState, country: Country, zone: str, cards: bytes) -> bytes:
    slots = list(cards)
    state.shuffle(f"{COUNTRY_IDS[country]}.{zone}", slots)
    return bytes(slots)


def shuffle_deck(state: QuartermasterState, country: Country, cause: Cause) -> None:
    zones = state.zones[country]
    zones.replace_deck(shuffled(state, country, "deck", zones.deck))
    state.log(SHUFFLED, country, cause)


def draw(state: QuartermasterState, country: Country, cause: Cause, wanted: int) -> None:
    _log_from_deck(state, country, cause, state.zones[country].draw(wanted), HAND)


def discard_from_deck(state: QuartermasterState, country: Country, cause: Cause, wanted: int) -> None:
    """Each card that the deck lacks costs a point (Q9.2)."""
    lost = state.zones[country].discard_top(wanted)
    _log_from_deck(state, country, cause, lost, PILE)
    state.score(country, cause, len(lost) - wanted, FOR_EMPTY_DECK)


def _log_from_deck(state: QuartermasterState, country: Country, cause: Cause, cards: bytes, zone: Zone) -> None:
    if cards:
        state.learners |= state.player_of(country)
        state.log_secret(MOVED_SECRETLY, country, cause, cards, len(cards), DECK, zone)


def take_from_deck(state: QuartermasterState, country: Country, slot: Slot) -> None:
    """Part of a search, so the caller shuffles afterwards."""
    zones = state.zones[country]
    zones.replace_deck(minus(zones.deck, slot))


def discard_unseen(
    state: QuartermasterState, country: Country, cause: Cause, slot: Slot, kind: CardKind = ANY_KIND
) -> None:
    """From the hand, face down. Others learn only the kind, if a cost named one."""
    zones = state.zones[country]
    zones.take_from_hand_secretly(slot, state.variant.kind_masks[country][kind])
    zones.discard_face_down(slot, kind)
    if kind == ANY_KIND:
        state.log_secret(MOVED_SECRETLY, country, cause, byte_of(slot), 1, HAND, PILE)
    else:
        state.reveal(country)
        state.log_secret(PAID_UNSEEN, country, cause, byte_of(slot), kind)


def discard_openly(state: QuartermasterState, country: Country, cause: Cause, slot: Slot) -> None:
    """From the hand, face up."""
    zones = state.zones[country]
    zones.take_from_hand_openly(slot)
    zones.discard_face_up(slot)
    state.reveal(country)
    state.log(MOVED_OPENLY, country, cause, card_of(country, slot), HAND, PILE)


def discard_status(state: QuartermasterState, country: Country, cause: Cause, slot: Slot) -> None:
    zones = state.zones[country]
    if not has(zones.statuses, slot):
        return
    zones.statuses &= ~only(slot)
    zones.used &= ~only(slot)
    zones.discard_face_up(slot)
    state.update_standing()
    state.log(MOVED_OPENLY, country, cause, card_of(country, slot), TABLE, PILE)


def take_from_pile(state: QuartermasterState, country: Country, slot: Slot) -> None:
    """The card is shown (Q12.5). The caller puts the card somewhere and logs it."""
    state.zones[country].take_from_pile_openly(slot, state.variant.cards[card_of(country, slot)].kind)
    state.reveal(country)


def return_to_hand(state: QuartermasterState, country: Country, cause: Cause, slot: Slot) -> None:
    take_from_pile(state, country, slot)
    state.zones[country].add_to_hand_openly(slot)
    state.log(MOVED_OPENLY, country, cause, card_of(country, slot), PILE, HAND)


def turn_face_down(state: QuartermasterState, country: Country, cause: Cause, kind: CardKind) -> int:
    """Hides the discard pile's cards of a kind before one leaves it secretly (Q12.5). Says how many were turned."""
    turned = state.zones[country].turn_face_down(state.variant.kind_masks[country][kind])
    if turned:
        state.log(TURNED_FACE_DOWN, country, cause, turned)
    return turned


def recover_at_random(state: QuartermasterState, country: Country, cause: Cause, wanted: int) -> None:
    """Moves random cards from the discard pile to the top of the deck. Only the owner sees them."""
    zones = state.zones[country]
    if zones.pile_size() == 0:
        return
    turn_face_down(state, country, cause, ANY_KIND)
    zones.known_discards = zones.discarded_kinds = b""
    picked = shuffled(state, country, "discard_pile", zones.pile_down)[:wanted]
    for slot in picked[::-1]:
        zones.pile_down = minus(zones.pile_down, slot)
        zones.put_on_top(slot, openly=False)
    state.log_secret(MOVED_SECRETLY, country, cause, picked, len(picked), PILE, DECK)


@final
class HandDiscardHandler(Handler[HandDiscard]):
    def run(self, state: QuartermasterState, frame: HandDiscard) -> None:
        hand, cause = state.zones[frame.country].hand, card_or(frame.card, RULE_OF_DISCARDING)
        if has(BASIC_KINDS, frame.card_kind):  # The copies are identical, so there is nothing to choose.
            if holds(hand, frame.card_kind):
                discard_openly(state, frame.country, cause, frame.card_kind)
        elif len(hand) > frame.remaining or frame.card_kind != ANY_KIND:
            state.ask(frame, frame.country, DISCARD_CARD)
        else:
            for slot in hand:
                discard_unseen(state, frame.country, cause, slot)

    def moves(self, state: QuartermasterState, frame: HandDiscard) -> list[Move]:
        zones = state.zones[frame.country]
        slots = slots_in(zones.hand) & state.variant.kind_masks[frame.country][frame.card_kind]
        if frame.for_guards and frame.remaining == 1 and not has(zones.pile_slots(), BUILD_ARMY):
            slots &= only(BUILD_ARMY)
        return card_moves_or_pass(DISCARD, frame.country, slots)

    def apply(self, state: QuartermasterState, frame: HandDiscard, move: Move) -> None:
        if move != PASS:
            cause = card_or(frame.card, RULE_OF_DISCARDING)
            discard_unseen(state, frame.country, cause, slot_in(move), frame.card_kind)
            if frame.remaining > 1:
                state.push(
                    HandDiscard(frame.card, frame.country, frame.remaining - 1, frame.card_kind, frame.for_guards)
                )

    def stake(self, state: QuartermasterState, frame: HandDiscard, move: Move) -> int:
        return 0 if frame.for_guards else frame.remaining
