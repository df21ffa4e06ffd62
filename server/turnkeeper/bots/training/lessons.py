"""Many positions as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from turnkeeper.bots.training.self_play import Lesson
from turnkeeper.engine.network import ROW_BITS
from turnkeeper.engine.weights import STAGE, Weights

Array: TypeAlias = NDArray[Any]


@dataclass
class Lessons:
    """A row for each position, as seen from its sheet's viewpoint."""

    inputs: sparse.csr_array  # Two columns for each feature: that team's amount, and the other's.
    shares: Array  # How much each stage's weights count.
    targets: Array

    @classmethod
    def of(cls, lessons: Sequence[Lesson], weights: Weights) -> Self:
        parts = [np.asarray(lesson.sheet.signals) for lesson in lessons]
        signals, starts = np.concatenate(parts), np.cumsum([0, *map(len, parts)], dtype=np.int32)
        amounts, columns = (signals >> ROW_BITS).astype(np.float32), (signals % (1 << ROW_BITS)).astype(np.int32)
        progress = np.array([lesson.sheet.progress for lesson in lessons]) / STAGE
        return cls(
            sparse.csr_array((amounts, columns, starts), (len(lessons), 2 * len(weights.names))),
            np.maximum(1 - abs(progress[:, None] - np.arange(weights.stages)), 0).astype(np.float32),
            np.array([abs(int(lesson.sheet.viewpoint) - lesson.target) for lesson in lessons], np.float32),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(
            sparse.vstack([part.inputs for part in parts], format="csr"),
            np.concatenate([part.shares for part in parts]),
            np.concatenate([part.targets for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.targets)

    def __getitem__(self, rows: Array) -> Self:
        return type(self)(self.inputs[rows], self.shares[rows], self.targets[rows])
