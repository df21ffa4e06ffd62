"""Where one country's cards are, and what people remember of them (Q12)."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import mypyc_attr

from turnkeeper.engine.packing import Reader, byte_of, write_block
from turnkeeper.games.quartermaster.card_ids import ANY_KIND, RESPONSE
from turnkeeper.games.quartermaster.events import DECK, HAND, TABLE

KIND_HINT: Final = 64  # In `Zones.hints`, this plus a kind is some card of that kind; less than this is a slot.


def plus(cards: bytes, slot: int) -> bytes:
    """Sorted slots with one more."""
    place = 0
    while place < len(cards) and cards[place] < slot:
        place += 1
    return cards[:place] + byte_of(slot) + cards[place:]


def minus(cards: bytes, slot: int) -> bytes:
    """The slots without the first copy of this one, if there is any."""
    for place in range(len(cards)):
        if cards[place] == slot:
            return cards[:place] + cards[place + 1 :]
    return cards


def slots_in(cards: bytes) -> int:
    """The slots that occur, as a mask."""
    mask = 0
    for slot in cards:
        mask |= 1 << slot
    return mask


def has(cards: bytes, slot: int) -> bool:
    return slots_in(cards) >> slot & 1 == 1


@final
@mypyc_attr(acyclic=True)
class Zones:
    """Cards are slots. Every `bytes` but the deck is sorted, and the length of each is public.

    The owner knows everything here but the order of the deck between `known_top` and `known_bottom`. Others know
    `pile_up`, `statuses`, `used`, `shown`, `hints` and the `shown_top` cards of the deck.
    """

    def __init__(
        self,
        deck: bytes,
        hand: bytes = b"",
        face_down: bytes = b"",
        pile_up: bytes = b"",
        pile_down: bytes = b"",
        statuses: int = 0,
        used: int = 0,
        known_top: int = 0,
        known_bottom: int = 0,
        shown_top: int = 0,
        shown: bytes = b"",
        hints: bytes = b"",
    ) -> None:
        self.deck = deck  # Top first.
        self.hand = hand
        self.face_down = face_down  # On the table.
        self.pile_up = pile_up
        self.pile_down = pile_down
        self.statuses = statuses  # A mask of those on the table.
        self.used = used  # A mask of the Status cards that cannot be used again this turn.
        self.known_top = known_top
        self.known_bottom = known_bottom
        self.shown_top = shown_top
        self.shown = shown  # The cards that everyone knows to be in the hand.
        self.hints = hints  # What everyone knows of `pile_down`: one entry, a slot or a kind, for each card known.

    def at(self, place: int) -> bytes:
        """The cards of the DECK, the HAND or the whole PILE, or those face down on the TABLE."""
        if place == HAND:
            return self.hand
        if place == DECK:
            return self.deck
        return self.face_down if place == TABLE else self.pile_up + self.pile_down

    def pile_size(self) -> int:
        return len(self.pile_up) + len(self.pile_down)

    def pile_slots(self) -> int:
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
            self.hints = plus(self.hints, slot)
        lost = self.take_top(wanted)
        for slot in lost:
            self.pile_down = plus(self.pile_down, slot)
        return lost

    def put_on_top(self, slot: int, openly: bool) -> None:
        self.deck = byte_of(slot) + self.deck
        self.known_top += 1
        self.shown_top = self.shown_top + 1 if openly else 0

    def put_at_bottom(self, slot: int) -> None:
        self.deck += byte_of(slot)
        self.known_bottom += 1

    def replace_deck(self, shuffled: bytes) -> None:
        self.deck = shuffled
        self.known_top = self.known_bottom = self.shown_top = 0

    def add_to_hand_openly(self, slot: int) -> None:
        self.hand = plus(self.hand, slot)
        self.shown = plus(self.shown, slot)

    def take_from_hand_openly(self, slot: int) -> None:
        self.hand = minus(self.hand, slot)
        self.shown = minus(self.shown, slot)

    def take_from_hand_secretly(self, slot: int, suspects: int) -> None:
        """Others know only that it was one of the slots in `suspects`, so each of those may have gone."""
        self.hand = minus(self.hand, slot)
        for known in self.shown:
            if suspects >> known & 1:
                self.shown = minus(self.shown, known)
                suspects &= ~(1 << known)

    def discard_face_up(self, slot: int) -> None:
        self.pile_up = plus(self.pile_up, slot)

    def discard_face_down(self, slot: int, known_kind: int) -> None:
        self.pile_down = plus(self.pile_down, slot)
        if known_kind != ANY_KIND:
            self.hints = plus(self.hints, KIND_HINT + known_kind)

    def take_from_pile_openly(self, slot: int, kind: int) -> None:
        """Q12.5: of identical cards, a face-up one goes first."""
        if has(self.pile_up, slot):
            self.pile_up = minus(self.pile_up, slot)
        else:
            self.pile_down = minus(self.pile_down, slot)
            self.hints = minus(self.hints, slot if slot in self.hints else KIND_HINT + kind)

    def turn_face_down(self, slots: int) -> int:
        """Turns over the pile's face-up cards that are in the mask, and says how many there were."""
        turned = 0
        for slot in self.pile_up:
            if slots >> slot & 1:
                self.pile_up = minus(self.pile_up, slot)
                self.pile_down = plus(self.pile_down, slot)
                turned += 1
        return turned

    def restore_response(self, slot: int, turned: int) -> None:
        """A Response goes from the pile to the table, just after `turned` others or itself were turned face down."""
        self.pile_down = minus(self.pile_down, slot)
        self.face_down = plus(self.face_down, slot)
        for _ in range(turned):
            self.hints = plus(self.hints, KIND_HINT + RESPONSE)
        self.hints = minus(self.hints, KIND_HINT + RESPONSE)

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
            self.hints,
        )

    def pack(self, out: BytesWriter) -> None:
        write_block(out, self.deck)
        write_block(out, self.hand)
        write_block(out, self.face_down)
        write_block(out, self.pile_up)
        write_block(out, self.pile_down)
        write_i64_le(out, self.statuses)
        write_i64_le(out, self.used)
        out.append(self.known_top)
        out.append(self.known_bottom)
        out.append(self.shown_top)
        write_block(out, self.shown)
        write_block(out, self.hints)


def unpack_zones(reader: Reader) -> Zones:
    return Zones(
        deck=reader.block(),
        hand=reader.block(),
        face_down=reader.block(),
        pile_up=reader.block(),
        pile_down=reader.block(),
        statuses=reader.mask(),
        used=reader.mask(),
        known_top=reader.byte(),
        known_bottom=reader.byte(),
        shown_top=reader.byte(),
        shown=reader.block(),
        hints=reader.block(),
    )
