"""The teams' chances through a match, drawn in the terminal as one team's share of each column."""

from collections.abc import Iterator, Mapping

import numpy as np
from rich.text import Text

from turnkeeper.v1 import table_pb2 as api

_ROWS = 11  # Odd, so that an even chance is the middle of a row.
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LABELS = {_ROWS - 1: "100% ┤", _ROWS // 2: " 50% ┤", 0: "  0% ┤"}
_MARGIN = len(_LABELS[0])
_MOST_COLUMNS = 100


def plot(review: api.Review, marks: Mapping[int, str], width: int) -> Iterator[Text]:
    """The first team's chance, with a line beneath it for `marks`, which are single characters by their steps.

    Where two marks fall into one column, the earlier of the mapping is shown.
    """
    columns, last = max(min(width - _MARGIN, _MOST_COLUMNS), 2), max(review.actions, 1)
    steps, chances = [point.step for point in review.chances], [point.chances[0] for point in review.chances]
    heights = np.rint(np.interp(np.linspace(0, last, columns), steps, chances) * _ROWS * 8).astype(int)
    for row in reversed(range(_ROWS)):
        bars = "".join(_EIGHTHS[eighths] for eighths in np.clip(heights - 8 * row, 0, 8))
        yield Text.assemble((_LABELS.get(row, "│").rjust(_MARGIN), "dim"), (bars.rstrip(), "cyan"))
    placed = {round(step / last * (columns - 1)): mark for step, mark in reversed(list(marks.items()))}
    axis = [(placed[column], "bold red") if column in placed else ("─", "dim") for column in range(columns)]
    yield Text.assemble(("└".rjust(_MARGIN), "dim"), *axis)
    yield Text(" " * _MARGIN + "0" + str(review.actions).rjust(columns - 1), "dim")
