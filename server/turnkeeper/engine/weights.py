"""A learned judgement of positions, from named features.

Each feature has a weight at every stage of the match, and also feeds a network, which learns what the features are
worth together. The log-odds of a win are the weighted sum plus the network's output.
"""

from abc import abstractmethod
from importlib.resources import files
from typing import Final, final
from zipfile import ZipFile

from librt.vecs import append, vec
from mypy_extensions import i64

from turnkeeper.engine.bits import Mask, lowest, without_lowest
from turnkeeper.engine.game import Heuristic, State
from turnkeeper.engine.network import UNIT, Network, signal, weight_in

WEIGHTS_FILE: Final = "weights.zip"
NAMES: Final = "features.txt"
# The file's other members are tables of little-endian weights. The first two have a row for each of the NAMES.
STAGED: Final = "staged"
FIRST: Final = "first"  # A row has the weights for the team from whose side the network looks, then for the other.
SECOND: Final = "second"
LAST: Final = "last"
STAGE: Final = 16  # Steps of progress from one stage to the next. Between stages, weights are blended.
CONSTANT: Final = 0  # The feature that every position has.
_USUAL_SIGNALS: Final = 256


@final
class Features:
    """Numbers the features of one game."""

    def __init__(self) -> None:
        self.names: Final[list[str]] = ["constant"]
        self.network_inputs = 0  # So many of the first features feed the network; with 0, all do.

    def end_network_inputs(self) -> None:
        """The features that follow are only weighed, which is quicker and needs fewer matches to learn."""
        self.network_inputs = len(self.names)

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


def clamp(amount: i64, limit: i64) -> i64:
    """An amount kept within a limit on either side of zero."""
    return max(-limit, min(limit, amount))


def read_tables(archive: ZipFile, names: list[str]) -> dict[str, bytes]:
    """The tables with a row for each of these features. A feature that the file lacks weighs nothing."""
    rows = {name: row for row, name in enumerate(archive.read(NAMES).decode().split())}
    tables = {member: archive.read(member) for member in (STAGED, FIRST, SECOND, LAST)}
    for member in (STAGED, FIRST):
        table, size = tables[member], len(tables[member]) // len(rows)
        picked = [table[rows[name] * size : (rows[name] + 1) * size] if name in rows else bytes(size) for name in names]
        tables[member] = b"".join(picked)
    return tables


@final
class Weights:
    def __init__(self, features: Features, stages: int, package: str) -> None:
        self.names: Final = features.names
        self.network_inputs: Final = features.network_inputs or len(features.names)
        self.stages: Final = stages
        self.package: Final = package
        with files(package).joinpath(WEIGHTS_FILE).open("rb") as file:
            self.replace(read_tables(ZipFile(file), self.names))

    def replace(self, tables: dict[str, bytes]) -> None:
        self.by_progress = [self._blend(tables[STAGED], step) for step in range((self.stages - 1) * STAGE + 1)]
        self.network = Network(tables[FIRST], tables[SECOND], tables[LAST])

    def _blend(self, staged: bytes, progress: i64) -> vec[i64]:
        stages: i64 = self.stages
        stage = min(progress // STAGE, stages - 2)
        part = progress - stage * STAGE
        blended = vec[i64](capacity=len(self.names))
        for row in range(i64(len(self.names))):
            before, after = weight_in(staged, row * stages + stage), weight_in(staged, row * stages + stage + 1)
            blended = append(blended, before + ((after - before) * part + STAGE // 2) // STAGE)
        return blended


@final
class Sheet:
    """Collects one position's features. In `total`, the weighted sum, team 0's count for it and team 1's against.

    The features whose numbers are below `listed` are also kept as `signals`.
    """

    def __init__(self, weights: Weights, progress: int, listed: i64 = 0) -> None:
        self._listed: Final = listed
        self.progress: Final = progress
        self._weights: Final = weights.by_progress[progress]
        self._team: i64 = 0
        self.viewpoint: i64 = 0  # The team from whose side the network looks. Set it before adding anything.
        self.signals = vec[i64](capacity=min(listed, i64(_USUAL_SIGNALS)))
        self.total: i64 = 0

    def turn_to(self, team: i64) -> None:
        self._team = team

    def add(self, feature: i64, amount: i64 = 1) -> None:
        if amount:
            self.total += self._weights[feature] * amount * (1 - 2 * self._team)
            if feature < self._listed:
                self.signals = append(self.signals, signal(2 * feature + (self._team ^ self.viewpoint), amount))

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

    def sheet(self, state: State, listed: int) -> Sheet:
        sheet = Sheet(self.weights, self.progress(state), listed)
        self.fill(state, sheet)
        sheet.turn_to(sheet.viewpoint)
        sheet.add(CONSTANT)
        return sheet

    def lead(self, state: State) -> float:
        sheet = self.sheet(state, self.weights.network_inputs)
        return int(sheet.total + self.weights.network.output(sheet.signals) * (1 - 2 * sheet.viewpoint)) / UNIT
