"""An observation for a learner: a row of small numbers, most of them 0."""

from typing import Final, final

from librt.strings import BytesWriter, write_i16_le, write_i32_le
from mypy_extensions import i16, i32

from turnkeeper.engine.bits import Mask, lowest, without_lowest


@final
class Features:
    """Each method appends one field. Only the numbers that are set are kept, and those at one index add up.

    A game must append the same fields for every position and viewer of one setup.
    """

    def __init__(self, layout: dict[str, slice] | None = None) -> None:
        self.layout: Final = layout  # If given, it is told where each field lies.
        self.size = 0
        self.indexes: Final = BytesWriter()  # Little-endian i32.
        self.values: Final = BytesWriter()  # Little-endian i16.
        self._section = ""
        self._item = -1

    def section(self, name: str, item: int = -1) -> None:
        """The fields that follow are called `name.field`, or `name.item.field`."""
        self._section = name
        self._item = item

    def number(self, name: str, value: int) -> None:
        start = self._field(name, 1)
        if value:
            self._add(start, value)

    def flag(self, name: str, value: bool) -> None:
        self.number(name, 1 if value else 0)

    def numbers(self, name: str, values: list[int]) -> None:
        start = self._field(name, len(values))
        for index, value in enumerate(values):
            self._add(start + index, value)

    def one_of(self, name: str, size: int, member: int) -> None:
        """All 0 if the member is out of range, as a game's value for "none" is."""
        start = self._field(name, size)
        if 0 <= member < size:
            self._add(start + member, 1)

    def some_of(self, name: str, size: int, mask: Mask) -> None:
        start = self._field(name, size)
        while mask:
            self._add(start + lowest(mask), 1)
            mask = without_lowest(mask)

    def tally(self, name: str, size: int, members: bytes) -> None:
        """How often each member occurs."""
        start = self._field(name, size)
        for member in members:
            self._add(start + member, 1)

    def order(self, name: str, size: int, members: bytes) -> None:
        """Where each member first occurs, from 1."""
        start = self._field(name, size)
        for place in range(len(members)):
            if members.index(members[place]) == place:
                self._add(start + members[place], place + 1)

    def _field(self, name: str, size: int) -> int:
        start = self.size
        self.size += size
        if self.layout is not None:
            section = self._section if self._item < 0 else f"{self._section}.{self._item}"
            self.layout[f"{section}.{name}"] = slice(start, self.size)
        return start

    def _add(self, index: int, value: int) -> None:
        write_i32_le(self.indexes, i32(index))
        write_i16_le(self.values, i16(value))
