"""What the seats remember of a set of face-down cards: conspiracies (D18.4) or divinities (P11.3)."""

from __future__ import annotations

from typing import Final, TypeAlias, final

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import mypyc_attr, u8

from turnkeeper.engine.bits import Mask, has
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.model.packing import read_pair, read_set, write_pair, write_set

Groups: TypeAlias = tuple[Mask, ...]  # Oldest first.

_MIXED: Final = 254  # Neither a card nor NONE.


@final
@mypyc_attr(acyclic=True)
class Memory:
    """A seat knows exactly where each card is that it has `seen`, unless the card is `mixed` for it. Immutable.

    When the opponent takes up cards and secretly decides where each goes, and the seat knew something of any, they
    become a mixed group: the seat knows only that each card it has seen of a group lies in one of that group's places.
    Which places form a group is public; which of them hold seen cards is not. All are sets of the true cards.
    """

    def __init__(self, first_seen: Mask, second_seen: Mask, first_groups: Groups, second_groups: Groups) -> None:
        self._first_seen: Final = first_seen
        self._second_seen: Final = second_seen
        self._first_groups: Final = first_groups
        self._second_groups: Final = second_groups

    def seen(self, seat: SeatIndex) -> Mask:
        return self._second_seen if seat else self._first_seen

    def groups(self, seat: SeatIndex) -> Groups:
        return self._second_groups if seat else self._first_groups

    def mixed(self, seat: SeatIndex) -> Mask:
        cards = 0
        for group in self.groups(seat):
            cards |= group
        return cards

    def known(self, seat: SeatIndex) -> Mask:
        """The cards whose exact place the seat knows."""
        return self.seen(seat) & ~self.mixed(seat)

    def write_place(self, out: BytesWriter, seat: SeatIndex, card: int) -> None:
        """What a seat knows of the place where a card lies: the card, or else the seen cards of its mixed group."""
        groups = self.groups(seat)
        for index in range(len(groups)):
            if has(groups[index], card):
                out.append(_MIXED)
                out.append(u8(index))
                write_i64_le(out, groups[index] & self.seen(seat))
                return
        out.append(u8(card if has(self.seen(seat), card) else NONE))

    def after_look(self, seat: SeatIndex, cards: Mask) -> Memory:
        return self._with(seat, self.seen(seat) | cards, _less(self.groups(seat), cards))

    def after_mixing(self, mixer: SeatIndex, cards: Mask) -> Memory:
        seat = 1 - mixer
        if not cards & (self.seen(seat) | self.mixed(seat)):
            return self
        merged = cards | sum([group for group in self.groups(seat) if group & cards])
        others = [group for group in self.groups(seat) if not group & cards]
        return self._with(seat, self.seen(seat), (*others, merged))

    def after_showing(self, cards: Mask) -> Memory:
        """Face-up cards need no remembering."""
        first_groups, second_groups = _less(self._first_groups, cards), _less(self._second_groups, cards)
        return Memory(self._first_seen & ~cards, self._second_seen & ~cards, first_groups, second_groups)

    def _with(self, seat: SeatIndex, seen: Mask, groups: Groups) -> Memory:
        if seat:
            return Memory(self._first_seen, seen, self._first_groups, groups)
        return Memory(seen, self._second_seen, groups, self._second_groups)

    def pack(self, out: BytesWriter, wide: bool) -> None:
        write_set(out, self._first_seen, wide)
        write_set(out, self._second_seen, wide)
        write_pair(out, len(self._first_groups), len(self._second_groups), 4, wide)
        for seat in range(2):
            for group in self.groups(seat):
                write_set(out, group, wide)


NO_MEMORY: Final[Memory] = Memory(0, 0, (), ())


def unpack_memory(reader: Reader, wide: bool) -> Memory:
    first_seen = read_set(reader, wide)
    second_seen = read_set(reader, wide)
    firsts, seconds = read_pair(reader, 4, wide)
    return Memory(first_seen, second_seen, _read_groups(reader, firsts, wide), _read_groups(reader, seconds, wide))


def _read_groups(reader: Reader, how_many: int, wide: bool) -> Groups:
    return tuple([read_set(reader, wide) for _ in range(how_many)]) if how_many else ()


def _less(groups: Groups, cards: Mask) -> Groups:
    return tuple([group & ~cards for group in groups if group & ~cards])
