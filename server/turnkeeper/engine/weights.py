"""A linear judgement of positions: named features, each with a weight at every stage of the match."""

import tomllib
from abc import abstractmethod
from importlib.resources import files
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import Mask, lowest, without_lowest
from turnkeeper.engine.game import Heuristic, State

WEIGHTS_FILE: Final = "weights.toml"
UNIT: Final = 1000  # Weights are thousandths of log-odds. Whole numbers add up alike on every machine.
STAGE: Final = 16  # Steps of progress from one stage to the next. Between stages, weights are blended.


@final
class Features:
    """Numbers the features of one game."""

    def __init__(self) -> None:
        self.names: Final[list[str]] = []

    def one(self, name: str) -> i64:
        self.names.append(name)
        return len(self.names) - 1

    def each(self, name: str, kinds: list[str]) -> i64:
        """The number of the first of a family."""
        self.names.extend([f"{name}.{kind}" for kind in kinds])
        return len(self.names) - len(kinds)

    def counts(self, name: str, least: int, most: int) -> i64:
        """A family by count. Add a count to the result to get its feature."""
        return self.each(name, [str(count) for count in range(least, most + 1)]) - least


@final
class Weights:
    def __init__(self, features: Features, stages: int, package: str) -> None:
        self.names: Final = features.names
        self.stages: Final = stages
        self.package: Final = package
        self.by_progress: list[vec[i64]] = []
        self.replace(tomllib.loads(files(package).joinpath(WEIGHTS_FILE).read_text(encoding="utf-8")))

    def replace(self, table: dict[str, list[int]]) -> None:
        """Takes each feature's weights by stage. A feature that is left out weighs nothing."""
        rows = [table.get(name, [0] * self.stages) for name in self.names]
        self.by_progress = [
            vec[i64]([_blend(row, progress) for row in rows]) for progress in range((self.stages - 1) * STAGE + 1)
        ]


def _blend(row: list[int], progress: int) -> int:
    stage, part = progress // STAGE, progress % STAGE
    return row[stage] + (row[stage + 1] - row[stage]) * part // STAGE if part else row[stage]


@final
class Sheet:
    """Adds up one position's features: those of team 0 for it, and those of team 1 against."""

    def __init__(self, weights: Weights, progress: int, entries: list[int] | None) -> None:
        self._weights: Final = weights.by_progress[progress]
        self._entries: Final = entries
        self._sign: i64 = 1
        self.total: i64 = 0

    def turn_to(self, team: i64) -> None:
        self._sign = 1 - 2 * team

    def add(self, feature: i64, amount: i64 = 1) -> None:
        self.total += self._weights[feature] * amount * self._sign
        if self._entries is not None and amount:
            self._entries.append(feature)
            self._entries.append(amount * self._sign)

    def add_each(self, family: i64, members: Mask) -> None:
        """Adds one of each feature of a family that is in a mask."""
        while members:
            self.add(family + lowest(members))
            members = without_lowest(members)


class WeightedHeuristic(Heuristic):
    def __init__(self, weights: Weights) -> None:
        self.weights: Final = weights

    @abstractmethod
    def progress(self, state: State) -> int:
        """How far the match has come, with STAGE steps to a stage."""

    @abstractmethod
    def fill(self, state: State, sheet: Sheet) -> None:
        """Adds both teams' features."""

    def lead(self, state: State) -> float:
        sheet = Sheet(self.weights, self.progress(state), None)
        self.fill(state, sheet)
        return int(sheet.total) / UNIT

    def entries(self, state: State) -> list[int]:
        """Features and their amounts in turn, to fit the weights on."""
        entries: list[int] = []
        self.fill(state, Sheet(self.weights, 0, entries))
        return entries
