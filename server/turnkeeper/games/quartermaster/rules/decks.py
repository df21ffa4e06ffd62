"""Drawing, discarding and shuffling (Q9), with who sees what (Q12)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.card_ids import ANY_KIND, BASIC_KINDS, BUILD_ARMY, card_of
from turnkeeper.games.quartermaster.countries import COUNTRY_IDS
from turnkeeper.games.quartermaster.events import (
    DECK,
    FOR_EMPTY_DECK,
    HAND,
    MOVED_OPENLY,
    MOVED_SECRETLY,
    PAID_UNSEEN,
    PILE,
    SHUFFLED,
    TABLE,
    TURNED_FACE_DOWN,
)
from turnkeeper.games.quartermaster.frame import HAND_DISCARD, Frame, Handler
from turnkeeper.games.quartermaster.moves import DISCARD, PASS, add_cards, slot_in
from turnkeeper.games.quartermaster.questions import DISCARD_CARD
from turnkeeper.games.quartermaster.zones import has, minus, slots_in

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

FOR_GUARDS: Final = 1  # A stage of HandDiscard.


def card_moves(verb: int, country: int, slots: int) -> list[int]:
    moves: list[int] = []
    add_cards(moves, verb, country, slots)
    return moves


def card_moves_or_pass(verb: int, country: int, slots: int) -> list[int]:
    """For a compulsory pick from hidden cards, which is asked even if there is nothing to pick (Q10.15)."""
    return card_moves(verb, country, slots) if slots else [PASS]


def shuffled(state: State, country: int, zone: str, cards: bytes) -> bytes:
    slots = list(cards)
    state.shuffle(f"{COUNTRY_IDS[country]}.{zone}", slots)
    return bytes(slots)


def shuffle_deck(state: State, country: int, cause: int) -> None:
    zones = state.zones[country]
    zones.replace_deck(shuffled(state, country, "deck", zones.deck))
    state.log(SHUFFLED, country, cause)


def draw(state: State, country: int, cause: int, wanted: int) -> None:
    _log_from_deck(state, country, cause, state.zones[country].draw(wanted), HAND)


def discard_from_deck(state: State, country: int, cause: int, wanted: int) -> None:
    """Q9.2: each card that the deck lacks costs a point."""
    lost = state.zones[country].discard_top(wanted)
    _log_from_deck(state, country, cause, lost, PILE)
    state.score(country, cause, len(lost) - wanted, FOR_EMPTY_DECK)


def _log_from_deck(state: State, country: int, cause: int, cards: bytes, place: int) -> None:
    if cards:
        state.learners |= state.player_of(country)
        state.log_secret(MOVED_SECRETLY, country, cause, cards, len(cards), DECK, place)


def take_from_deck(state: State, country: int, slot: int) -> None:
    """Part of a search, so the caller shuffles afterwards."""
    zones = state.zones[country]
    zones.replace_deck(minus(zones.deck, slot))


def discard_unseen(state: State, country: int, cause: int, slot: int, kind: int = ANY_KIND) -> None:
    """From the hand, face down. Others learn only the kind, if a cost named one."""
    zones = state.zones[country]
    zones.take_from_hand_secretly(slot, state.edition.kind_masks[country][kind])
    zones.discard_face_down(slot, kind)
    if kind == ANY_KIND:
        state.log_secret(MOVED_SECRETLY, country, cause, byte_of(slot), 1, HAND, PILE)
    else:
        state.reveal(country)
        state.log_secret(PAID_UNSEEN, country, cause, byte_of(slot), kind)


def discard_openly(state: State, country: int, cause: int, slot: int) -> None:
    """From the hand, face up."""
    zones = state.zones[country]
    zones.take_from_hand_openly(slot)
    zones.discard_face_up(slot)
    state.reveal(country)
    state.log(MOVED_OPENLY, country, cause, card_of(country, slot), HAND, PILE)


def discard_status(state: State, country: int, cause: int, slot: int) -> None:
    zones = state.zones[country]
    if not zones.statuses >> slot & 1:
        return
    zones.statuses &= ~(1 << slot)
    zones.used &= ~(1 << slot)
    zones.discard_face_up(slot)
    state.restand()
    state.log(MOVED_OPENLY, country, cause, card_of(country, slot), TABLE, PILE)


def take_from_pile(state: State, country: int, slot: int) -> None:
    """Openly (Q12.5). The caller puts the card somewhere and logs it."""
    state.zones[country].take_from_pile_openly(slot, state.edition.cards[card_of(country, slot)].kind)
    state.reveal(country)


def return_to_hand(state: State, country: int, cause: int, slot: int) -> None:
    take_from_pile(state, country, slot)
    state.zones[country].add_to_hand_openly(slot)
    state.log(MOVED_OPENLY, country, cause, card_of(country, slot), PILE, HAND)


def turn_face_down(state: State, country: int, cause: int, kind: int) -> int:
    """Q12.5: hides the discard pile's cards of a kind before one leaves it secretly. Says how many were turned."""
    turned = state.zones[country].turn_face_down(state.edition.kind_masks[country][kind])
    if turned:
        state.log(TURNED_FACE_DOWN, country, cause, turned)
    return turned


def recover_at_random(state: State, country: int, cause: int, wanted: int) -> None:
    """Moves random cards from the discard pile to the top of the deck. Only the owner sees them."""
    zones = state.zones[country]
    if zones.pile_size() == 0:
        return
    turn_face_down(state, country, cause, ANY_KIND)
    zones.hints = b""
    picked = shuffled(state, country, "discard_pile", zones.pile_down)[:wanted]
    for slot in picked[::-1]:
        zones.pile_down = minus(zones.pile_down, slot)
        zones.put_on_top(slot, openly=False)
    state.log_secret(MOVED_SECRETLY, country, cause, picked, len(picked), PILE, DECK)


@final
class HandDiscard(Handler):
    """`country` discards `count` more cards of the kind `topic` from its hand, or as many as it has (Q9.3, Q9.4).

    At the stage FOR_GUARDS the discards must leave a Build Army card in the pile.
    """

    def run(self, state: State, frame: Frame) -> None:
        hand = state.zones[frame.country].hand
        if BASIC_KINDS >> frame.topic & 1:  # The copies are identical, so there is nothing to choose.
            if has(hand, frame.topic):
                discard_openly(state, frame.country, frame.card, frame.topic)
        elif len(hand) > frame.count or frame.topic != ANY_KIND:
            state.ask(frame, frame.country, DISCARD_CARD)
        else:
            for slot in hand:
                discard_unseen(state, frame.country, frame.card, slot)

    def moves(self, state: State, frame: Frame) -> list[int]:
        zones = state.zones[frame.country]
        slots = slots_in(zones.hand) & state.edition.kind_masks[frame.country][frame.topic]
        if frame.stage == FOR_GUARDS and frame.count == 1 and not zones.pile_slots() >> BUILD_ARMY & 1:
            slots &= 1 << BUILD_ARMY
        return card_moves_or_pass(DISCARD, frame.country, slots)

    def apply(self, state: State, frame: Frame, move: int) -> None:
        if move != PASS:
            discard_unseen(state, frame.country, frame.card, slot_in(move), frame.topic)
            if frame.count > 1:
                state.push(frame.but(count=frame.count - 1))


def demand_discards(state: State, country: int, cause: int, wanted: int, kind: int = ANY_KIND, stage: int = 0) -> None:
    state.push(Frame(HAND_DISCARD, cause, country, topic=kind, stage=stage, count=wanted))
