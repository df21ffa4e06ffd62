"""The cards of the age being played (D4)."""

from __future__ import annotations

from typing import final

from librt.strings import BytesWriter, write_i32_le
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.layouts import Layout
from turnkeeper.games.duel.components.numbers import NONE, Card, Slot, Slots
from turnkeeper.games.duel.model.packing import read_occupied, write_occupied


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Structure:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.cards = b""  # By slot. Means nothing at a slot that is not `present`.
        self.present: Slots = 0
        self.face_down: Slots = 0
        self.accessible: Slots = 0  # Follows from `present`.
        self.newly_shown: Slots = 0  # Turned up since this copy was made. It is neither packed nor copied.

    def arrange(self, layout: Layout, cards: bytes, present: Slots, face_down: Slots) -> None:
        self.layout = layout
        self.cards = cards
        self.present = present
        self.face_down = face_down
        self._uncover()

    def shown(self, slot: Slot) -> Card:
        """The card that lies face up in a slot, or NONE."""
        return self.cards[slot] if has(self.present & ~self.face_down, slot) else NONE

    def take(self, slot: Slot) -> Card:
        self.present &= ~only(slot)
        self.face_down &= self.present
        self._uncover()
        return self.cards[slot]

    def _uncover(self) -> None:
        present: i64 = self.present
        uncovered: i64 = 0
        bit: i64 = 1
        for covering in self.layout.covered_by:
            if not covering & present:
                uncovered |= bit
            bit <<= 1
        self.accessible = int(uncovered & present)

    def copy_from(self, other: Structure) -> None:
        self.layout = other.layout
        self.cards = other.cards
        self.present = other.present
        self.face_down = other.face_down
        self.accessible = other.accessible

    def pack(self, out: BytesWriter) -> None:
        write_i32_le(out, self.present)
        write_i32_le(out, self.face_down)
        write_occupied(out, self.cards, self.present)

    def unpack(self, reader: Reader, layout: Layout) -> None:
        present = reader.i32()
        face_down = reader.i32()
        self.arrange(layout, read_occupied(reader, layout.size, present), present, face_down)
