"""A match of a tournament, and how it ended."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Fixture:
    """One match. Entrants are indexes into the plan's; `sides[0]` has the first seat."""

    round: int
    deal: int
    sides: tuple[int, int]

    @property
    def id(self) -> str:
        return f"r{self.round}-d{self.deal}-e{self.sides[0] + 1}-e{self.sides[1] + 1}"

    @property
    def deal_id(self) -> str:
        """Shared by this match and its return match, in which the sides are swapped, and by no others."""
        return Fixture(self.round, self.deal, (min(self.sides), max(self.sides))).id


class FaultKind(StrEnum):
    """Why an outside bot's answer could not be used. The values are stored."""

    SLOW = "slow"
    FAILED = "failed"
    ILLEGAL = "illegal"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True)
class Fault:
    side: int
    action: int  # The action of the record, counted from 1, that was played in place of the answer.
    kind: FaultKind
    forfeits: bool = False


@dataclass(frozen=True)
class Result:
    fixture: Fixture
    points: tuple[float, float]  # 1 for a win and a half for a draw.
    ending: str  # The reason in the referee's outcome.
    seed: str
    faults: tuple[Fault, ...] = ()

    @property
    def reason(self) -> str:
        """The ending, or the kind of fault that forfeited the match if it was not lost on time."""
        kinds = [fault.kind for fault in self.faults if fault.forfeits and fault.kind != FaultKind.SLOW]
        return f"forfeit_{kinds[0]}" if kinds else self.ending

    def faults_of(self, side: int) -> list[FaultKind]:
        return [fault.kind for fault in self.faults if fault.side == side]
