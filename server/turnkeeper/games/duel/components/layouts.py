"""The shapes of the structure in each age (D4.1)."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import mask_of, members, only
from turnkeeper.games.duel.components.numbers import Slots

MOST_SLOTS: Final = 25


@final
class Layout:
    """Made from each row's columns, in half cards. A card covers those of the row before that it overlaps."""

    def __init__(self, rows: list[list[int]]) -> None:
        places = [(index + 1, column) for index, columns in enumerate(rows) for column in columns]
        self.size: Final = len(places)
        self.rows: Final = bytes([row for row, _ in places])
        self.columns: Final = bytes([column for _, column in places])
        self.slots: Final[Slots] = mask_of(range(len(places)))
        self.back_row: Final[Slots] = mask_of(range(len(rows[0])))
        self.face_down: Final[Slots] = mask_of([slot for slot, place in enumerate(places) if place[0] % 2 == 0])
        self.covered_by: Final = vec[i64]([_covering(places, row, column) for row, column in places])
        # For each slot, itself and all that cannot be taken before it.
        self.holds_back: Final = vec[i64]([only(slot) for slot in range(len(places))])
        for slot in range(len(places)):
            for covering in members(self.covered_by[slot]):
                self.holds_back[covering] |= self.holds_back[slot]


def _covering(places: list[tuple[int, int]], row: int, column: int) -> Slots:
    return mask_of([slot for slot, place in enumerate(places) if place[0] == row + 1 and abs(place[1] - column) == 1])


def _centred(middle: int, widths: list[int]) -> list[list[int]]:
    return [list(range(middle - width + 1, middle + width, 2)) for width in widths]


BASE_LAYOUTS: Final[list[Layout]] = [
    Layout(_centred(6, [2, 3, 4, 5, 6])),
    Layout(_centred(6, [6, 5, 4, 3, 2])),
    Layout([*_centred(6, [2, 3, 4]), [4, 8], *_centred(6, [4, 3, 2])]),
]
AGORA_LAYOUTS: Final[list[Layout]] = [
    Layout(_centred(7, [3, 4, 5, 6, 7])),
    Layout(_centred(7, [7, 6, 5, 4, 3])),
    Layout(_centred(7, [2, 3, 4, 5, 4, 3, 2])),
]
