"""An observation for a learner: a row of small numbers, most of them 0."""

from collections.abc import Sequence
from typing import Final, final

from librt.strings import BytesWriter, write_i16_le, write_i32_le
from mypy_extensions import i16, i32

from turnkeeper.engine.bits import Mask, lowest, without_lowest

_ONE_ENTRY: Final = [""]


@final
class Layout:
    """Where each field lies, and the name and bounds of each entry."""

    def __init__(self) -> None:
        self.fields: Final[dict[str, slice]] = {}
        self.names: Final[list[str]] = []
        self.least: Final[list[int]] = []
        self.most: Final[list[int]] = []

    def add(self, field: str, entries: Sequence[str], least: int, most: int | list[int]) -> None:
        self.fields[field] = slice(len(self.names), len(self.names) + len(entries))
        self.names.extend([f"{field}.{entry}" if entry else field for entry in entries])
        self.least.extend([least] * len(entries))
        self.most.extend([most] * len(entries) if isinstance(most, int) else most)


@final
class Features:
    """Each method appends one field, whose `entries` name its numbers. Only the numbers that are set are kept.

    A game must append the same fields for every position and viewer of one setup. A count that passes its bound, as
    one can in a position written by hand, is given as the bound.
    """

    def __init__(self, layout: Layout | None = None) -> None:
        self.layout: Final = layout  # If given, it is told of each field.
        self.size = 0
        self.indexes: Final = BytesWriter()  # Little-endian i32.
        self.values: Final = BytesWriter()  # Little-endian i16. Those at one index add up.
        self._section = ""
        self._item = -1

    def section(self, name: str, item: int = -1) -> None:
        """The fields that follow are called `name.field`, or `name.item.field`."""
        self._section = name
        self._item = item

    def number(self, name: str, value: int, most: int, least: int = 0) -> None:
        start = self._field(name, _ONE_ENTRY, least, most)
        if value:
            self._add(start, max(least, min(value, most)))

    def flag(self, name: str, value: bool) -> None:
        self.number(name, 1 if value else 0, 1)

    def numbers(self, name: str, entries: Sequence[str], values: list[int], most: int, least: int = 0) -> None:
        start = self._field(name, entries, least, most)
        for index, value in enumerate(values):
            self._add(start + index, max(least, min(value, most)))

    def one_of(self, name: str, entries: Sequence[str], member: int) -> None:
        """All 0 if the member is out of range, as a game's value for "none" is."""
        start = self._field(name, entries, 0, 1)
        if 0 <= member < len(entries):
            self._add(start + member, 1)

    def some_of(self, name: str, entries: Sequence[str], mask: Mask) -> None:
        start = self._field(name, entries, 0, 1)
        while mask:
            self._add(start + lowest(mask), 1)
            mask = without_lowest(mask)

    def tally(self, name: str, entries: Sequence[str], members: bytes, most: int | list[int]) -> None:
        """How often each member occurs. `most` is how often it can, for all alike or for each."""
        start = self._field(name, entries, 0, most)
        for member in members:
            self._add(start + member, 1)

    def order(self, name: str, entries: Sequence[str], members: bytes, most: int) -> None:
        """Where each member first occurs, from 1. There are at most `most` members."""
        start = self._field(name, entries, 0, most)
        for place in range(len(members)):
            if members.index(members[place]) == place:
                self._add(start + members[place], place + 1)

    def _field(self, name: str, entries: Sequence[str], least: int, most: int | list[int]) -> int:
        start = self.size
        self.size += len(entries)
        if self.layout is not None:
            section = self._section if self._item < 0 else f"{self._section}.{self._item}"
            self.layout.add(f"{section}.{name}", entries, least, most)
        return start

    def _add(self, index: int, value: int) -> None:
        write_i32_le(self.indexes, i32(index))
        write_i16_le(self.values, i16(value))


def numbered(first: int, last: int) -> list[str]:
    """Entries that are named by their numbers."""
    return [str(number) for number in range(first, last + 1)]
