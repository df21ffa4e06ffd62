"""What the seats remember of a set of face-down cards: conspiracies (D18.4) or divinities (P11.3)."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter, write_i64_le, write_u16_le
from mypy_extensions import mypyc_attr, u8

from turnkeeper.engine.bits import has
from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.basics import NONE

_CARDS: Final = 0xFFFF
_MIXED: Final = 254


@final
@mypyc_attr(acyclic=True)
class Recall:
    """A seat knows exactly where each card is that it has `seen`, unless the card is `mixed` for it.

    When the opponent takes up cards and secretly decides where each goes, and the seat knew something of any, they
    become a mixed group: the seat knows only that each card it has seen of a group lies in one of that group's places.
    Which places form a group is public; which of them hold seen cards is not. All are masks of the true cards.
    """

    def __init__(self, seen: int = 0, groups: tuple[int, ...] = ()) -> None:
        # Sixteen bits for each seat. The groups are in ascending order of seat, then oldest first.
        self._seen: Final = seen
        self._groups: Final = groups

    def seen(self, seat: int) -> int:
        return self._seen >> 16 * seat & _CARDS

    def groups(self, seat: int) -> list[int]:
        return [group >> 16 * seat for group in self._groups if group >> 16 * seat & _CARDS]

    def mixed(self, seat: int) -> int:
        cards = 0
        for group in self._groups:
            cards |= group
        return cards >> 16 * seat & _CARDS

    def known(self, seat: int) -> int:
        """The cards whose exact place the seat knows."""
        return self.seen(seat) & ~self.mixed(seat)

    def write_place(self, out: BytesWriter, seat: int, card: int) -> None:
        """What a seat knows of the place where a card lies: the card, or else the seen cards of its mixed group."""
        if has(self.mixed(seat), card):
            for index, group in enumerate(self.groups(seat)):
                if has(group, card):
                    out.append(_MIXED)
                    out.append(u8(index))
                    write_i64_le(out, group & self.seen(seat))
        else:
            out.append(u8(card if has(self.seen(seat), card) else NONE))

    def after_look(self, seat: int, cards: int) -> Recall:
        return Recall(self._seen | cards << 16 * seat, self._groups_without(cards << 16 * seat))

    def after_mixing(self, mixer: int, cards: int) -> Recall:
        seat = 1 - mixer
        if not cards & (self.seen(seat) | self.mixed(seat)):
            return self
        groups = [self.groups(0), self.groups(1)]
        merged = cards | sum([group for group in groups[seat] if group & cards])
        groups[seat] = [*[group for group in groups[seat] if not group & cards], merged]
        return make_recall([self.seen(0), self.seen(1)], groups)

    def after_showing(self, cards: int) -> Recall:
        """Face-up cards need no remembering."""
        both = cards | cards << 16
        return Recall(self._seen & ~both, self._groups_without(both))

    def _groups_without(self, cards: int) -> tuple[int, ...]:
        return tuple([group & ~cards for group in self._groups if group & ~cards])

    def pack(self, out: BytesWriter) -> None:
        write_u16_le(out, self.seen(0))
        write_u16_le(out, self.seen(1))
        out.append(sum([1 if group <= _CARDS else 16 for group in self._groups]) if self._groups else 0)
        for group in self._groups:
            write_u16_le(out, group if group <= _CARDS else group >> 16)


def make_recall(seen: list[int], groups: list[list[int]]) -> Recall:
    """From each seat's seen cards and groups."""
    return Recall(seen[0] | seen[1] << 16, tuple(groups[0] + [group << 16 for group in groups[1]]))


def read_recall(reader: Reader) -> Recall:
    seen = reader.u16() | reader.u16() << 16
    counts = reader.byte()
    if not counts:
        return Recall(seen)
    firsts = [reader.u16() for _ in range(counts & 15)]
    return Recall(seen, tuple(firsts + [reader.u16() << 16 for _ in range(counts >> 4)]))
