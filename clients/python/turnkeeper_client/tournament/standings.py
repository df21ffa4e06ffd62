"""The table of results: each entrant's tally, and the places with their tie-breaks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, permutations

from turnkeeper_client.reports import estimates
from turnkeeper_client.reports.estimates import DealScore, Estimate
from turnkeeper_client.tournament.pairing import byes, points
from turnkeeper_client.tournament.plan import Plan
from turnkeeper_client.tournament.results import FaultKind, Result


@dataclass
class Tally:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    deals: list[tuple[int, int]] = field(default_factory=list)  # The wins and the matches in each.

    def add_deal(self, scored: list[float]) -> None:
        """Counts the points scored in each match of one deal."""
        self.wins += scored.count(1)
        self.draws += scored.count(0.5)
        self.losses += scored.count(0)
        self.deals.append((scored.count(1), len(scored)))

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def win_rate(self) -> Estimate:
        return estimates.share(self.deals)

    def __str__(self) -> str:
        return f"{self.wins}-{self.draws}-{self.losses}"


@dataclass
class Standing:
    entrant: int
    name: str
    points: float
    byes: int
    rating: Estimate
    rank: int = 0
    shares_rank: bool = False
    tie_break: str = ""  # The last one that parted this entrant from another with the same points.
    faults: Counter[FaultKind] = field(default_factory=Counter)
    overall: Tally = field(default_factory=Tally)
    against: dict[int, Tally] = field(default_factory=dict)


def standings(plan: Plan, results: Sequence[Result]) -> list[Standing]:
    """In the order of their places. Neither ratings nor the order of entry decide a place."""
    deals = _deals(results)
    scores = Counter(DealScore(one, other, sum(scored)) for one, other, scored in deals if one < other)
    totals, sat_out, ratings = points(plan, results), byes(plan, results), estimates.ratings(len(plan.entrants), scores)
    rows = [
        Standing(index, entrant.name, totals[index], sat_out[index], ratings[index])
        for index, entrant in enumerate(plan.entrants)
    ]
    for one, other, scored in deals:
        rows[one].overall.add_deal(scored)
        rows[one].against.setdefault(other, Tally()).add_deal(scored)
    for result in results:
        for side, entrant in enumerate(result.fixture.sides):
            rows[entrant].faults.update(result.faults_of(side))
    placed: list[Standing] = []
    for sharing in _places(rows):
        for row in sharing:
            row.rank, row.shares_rank = len(placed) + 1, len(sharing) > 1
        placed += sorted(sharing, key=lambda row: row.name.casefold())
    return placed


def _deals(results: Sequence[Result]) -> list[tuple[int, int, list[float]]]:
    """For each deal and each of its two entrants: the entrant, the opponent, and the points in each match."""
    scored: defaultdict[tuple[str, int, int], list[float]] = defaultdict(list)
    for result in results:
        first, second = result.fixture.sides
        scored[result.fixture.deal_id, first, second].append(result.points[0])
        scored[result.fixture.deal_id, second, first].append(result.points[1])
    return [(one, other, each) for (_, one, other), each in scored.items()]


def _places(rows: list[Standing]) -> list[list[Standing]]:
    """The entrants who hold each place, from the first. `rows` is in the plan's order."""
    places = list(_split(rows, [row.points for row in rows]))
    for name, tie_break in TIE_BREAKS.items():
        tied_groups, places = places, []
        for tied in tied_groups:
            parts = list(_split(tied, tie_break(tied, rows)))
            places += parts
            for row in tied if len(parts) > 1 else ():
                row.tie_break = name
    return places


def _split(rows: list[Standing], scores: list[float]) -> Iterator[list[Standing]]:
    """Groups of equal score, from the highest."""
    ordered = sorted(zip(scores, rows, strict=True), key=lambda pair: -pair[0])
    for _, group in groupby(ordered, key=lambda pair: pair[0]):
        yield [row for _, row in group]


def _fewer_byes(tied: list[Standing], everyone: list[Standing]) -> list[float]:
    return [-row.byes for row in tied]


def _head_to_head(tied: list[Standing], everyone: list[Standing]) -> list[float]:
    """Points against the others who are tied. It parts nobody unless they all met, and equally often."""
    meetings = {len(one.against.get(other.entrant, Tally()).deals) for one, other in permutations(tied, 2)}
    if len(meetings) != 1 or meetings == {0}:
        return [0] * len(tied)
    return [sum(row.against[other.entrant].points for other in tied if other is not row) for row in tied]


def _sonneborn_berger(tied: list[Standing], everyone: list[Standing]) -> list[float]:
    """Points against each opponent, times that opponent's final points."""
    return [sum(tally.points * everyone[other].points for other, tally in row.against.items()) for row in tied]


# In the order in which they apply. Each scores the entrants who are still tied, and the highest goes ahead.
TIE_BREAKS: dict[str, Callable[[list[Standing], list[Standing]], list[float]]] = {
    "fewer byes": _fewer_byes,
    "head-to-head": _head_to_head,
    "Sonneborn-Berger": _sonneborn_berger,
}
