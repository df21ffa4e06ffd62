"""Where one country's cards are, and what people remember of them (Q12)."""

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.components.cards import ANY_KIND, RESPONSE
from turnkeeper.games.quartermaster.components.numbers import CardKind, Slot, Slots
from turnkeeper.games.quartermaster.model.events import DECK, HAND, TABLE, Zone


def plus(cards: bytes, slot: Slot) -> bytes:
    """Sorted slots with one more."""
    place = 0
    while place < len(cards) and cards[place] < slot:
        place += 1
    return cards[:place] + byte_of(slot) + cards[place:]


def minus(cards: bytes, slot: Slot) -> bytes:
    """The slots without the first copy of this one, if there is any."""
    for place in range(len(cards)):
        if cards[place] == slot:
            return cards[:place] + cards[place + 1 :]
    return cards


def slots_in(cards: bytes) -> Slots:
    """The set of the slots that occur."""
    mask = 0
    for place in range(len(cards)):  # Compiled, this is quicker than walking the bytes.
        mask |= only(cards[place])
    return mask


def holds(cards: bytes, slot: Slot) -> bool:
    place = 0
    while place < len(cards) and cards[place] != slot:
        place += 1
    return place < len(cards)


def in_order(cards: bytes) -> bytes:
    """Sorted, as every zone but the deck is kept."""
    return bytes(sorted(cards))


@final
@mypyc_attr(acyclic=True)
class Zones:
    """Cards are slots. Every `bytes` but the deck is sorted, and the length of each is public.

    The owner knows everything here but the order of the deck between `known_top` and `known_bottom`. Others know
    `pile_up`, `statuses`, `used`, `shown`, `known_discards`, `discarded_kinds` and the `shown_top` cards of the deck.
    """

    def __init__(
        self,
        deck: bytes,
        hand: bytes = b"",
        face_down: bytes = b"",
        pile_up: bytes = b"",
        pile_down: bytes = b"",
        statuses: Slots = 0,
        used: Slots = 0,
        known_top: int = 0,
        known_bottom: int = 0,
        shown_top: int = 0,
        shown: bytes = b"",
        known_discards: bytes = b"",
        discarded_kinds: bytes = b"",
    ) -> None:
        self.deck = deck  # Top first.
        self.hand = hand
        self.face_down = face_down  # On the table.
        self.pile_up = pile_up
        self.pile_down = pile_down
        self.statuses = statuses  # Those on the table.
        self.used = used  # The Status cards that cannot be used again this turn.
        self.known_top = known_top
        self.known_bottom = known_bottom
        self.shown_top = shown_top
        self.shown = shown  # The cards that everyone knows to be in the hand.
        self.known_discards = known_discards  # The cards that everyone knows to be in `pile_down`.
        self.discarded_kinds = discarded_kinds  # The kind of each other card there of which everyone knows that much.

    def at(self, zone: Zone) -> bytes:
        """The cards of the DECK, the HAND or the whole PILE, or those face down on the TABLE."""
        if zone == HAND:
            return self.hand
        if zone == DECK:
            return self.deck
        return self.face_down if zone == TABLE else self.pile_up + self.pile_down

    def pile_size(self) -> int:
        return len(self.pile_up) + len(self.pile_down)

    def pile_slots(self) -> Slots:
        return slots_in(self.pile_up) | slots_in(self.pile_down)

    def take_top(self, wanted: int) -> bytes:
        """Takes as many of the cards wanted as the deck has."""
        taken = self.deck[:wanted]
        self.deck = self.deck[wanted:]
        self.known_top = max(0, self.known_top - wanted)
        self.shown_top = max(0, self.shown_top - wanted)
        self.known_bottom = min(self.known_bottom, len(self.deck))
        return taken

    def draw(self, wanted: int) -> bytes:
        for slot in self.deck[: min(wanted, self.shown_top)]:
            self.shown = plus(self.shown, slot)
        drawn = self.take_top(wanted)
        for slot in drawn:
            self.hand = plus(self.hand, slot)
        return drawn

    def discard_top(self, wanted: int) -> bytes:
        for slot in self.deck[: min(wanted, self.shown_top)]:
            self.known_discards = plus(self.known_discards, slot)
        lost = self.take_top(wanted)
        for slot in lost:
            self.pile_down = plus(self.pile_down, slot)
        return lost

    def put_on_top(self, slot: Slot, openly: bool) -> None:
        self.deck = byte_of(slot) + self.deck
        self.known_top += 1
        self.shown_top = self.shown_top + 1 if openly else 0

    def put_at_bottom(self, slot: Slot) -> None:
        self.deck += byte_of(slot)
        self.known_bottom += 1

    def replace_deck(self, shuffled: bytes) -> None:
        self.deck = shuffled
        self.known_top = self.known_bottom = self.shown_top = 0

    def add_to_hand_openly(self, slot: Slot) -> None:
        self.hand = plus(self.hand, slot)
        self.shown = plus(self.shown, slot)

    def take_from_hand_openly(self, slot: Slot) -> None:
        self.hand = minus(self.hand, slot)
        self.shown = minus(self.shown, slot)

    def take_from_hand_secretly(self, slot: Slot, suspects: Slots) -> None:
        """Others know only that it was one of the slots in `suspects`, so each of those may have gone."""
        self.hand = minus(self.hand, slot)
        for known in self.shown:
            if has(suspects, known):
                self.shown = minus(self.shown, known)
                suspects &= ~only(known)

    def discard_face_up(self, slot: Slot) -> None:
        self.pile_up = plus(self.pile_up, slot)

    def discard_face_down(self, slot: Slot, known_kind: CardKind) -> None:
        self.pile_down = plus(self.pile_down, slot)
        if known_kind != ANY_KIND:
            self.discarded_kinds = plus(self.discarded_kinds, known_kind)

    def take_from_pile_openly(self, slot: Slot, kind: CardKind) -> None:
        """Of identical cards, a face-up one goes first (Q12.5)."""
        if holds(self.pile_up, slot):
            self.pile_up = minus(self.pile_up, slot)
        else:
            self.pile_down = minus(self.pile_down, slot)
            if holds(self.known_discards, slot):
                self.known_discards = minus(self.known_discards, slot)
            else:
                self.discarded_kinds = minus(self.discarded_kinds, kind)

    def turn_face_down(self, slots: Slots) -> int:
        """Turns over the pile's face-up cards that are among the slots, and says how many there were."""
        turned = 0
        for slot in self.pile_up:
            if has(slots, slot):
                self.pile_up = minus(self.pile_up, slot)
                self.pile_down = plus(self.pile_down, slot)
                turned += 1
        return turned

    def restore_response(self, slot: Slot, turned: int) -> None:
        """A Response goes from the pile to the table, just after `turned` others or itself were turned face down."""
        self.pile_down = minus(self.pile_down, slot)
        self.face_down = plus(self.face_down, slot)
        for _ in range(turned):
            self.discarded_kinds = plus(self.discarded_kinds, RESPONSE)
        self.discarded_kinds = minus(self.discarded_kinds, RESPONSE)

    def copy(self) -> Zones:
        return Zones(
            self.deck,
            self.hand,
            self.face_down,
            self.pile_up,
            self.pile_down,
            self.statuses,
            self.used,
            self.known_top,
            self.known_bottom,
            self.shown_top,
            self.shown,
            self.known_discards,
            self.discarded_kinds,
        )
