"""Counts the matches of one variant into tables. Matches with the same deal are resampled together."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from turnkeeper_client.reports import estimates
from turnkeeper_client.reports.estimates import Estimate
from turnkeeper_client.stats.facts import KINDS, Facts, Kind

_MOST_BARS = 20


class Line(NamedTuple):
    """`times` out of `out_of`. For a component that is how often its side won, and `taken` is its share of matches."""

    id: str
    name: str
    times: int
    out_of: int
    estimate: Estimate
    taken: Estimate | None = None


class Section(NamedTuple):
    id: str
    title: str
    lines: list[Line]


class Spread(NamedTuple):
    """A number that every match has. `bars` counts the matches in equal steps from `lowest` to `highest`."""

    id: str
    name: str
    mean: Estimate
    lowest: int
    highest: int
    bars: list[int]


def results(matches: Sequence[Facts]) -> list[Section]:
    endings = sorted({match.ending for match in matches})
    sides = _lines((team, match.deal, team == match.winner) for match in matches for team in match.scores)
    ended = _lines((ending, match.deal, ending == match.ending) for match in matches for ending in endings)
    players = _lines((name, match.deal, team == match.winner) for match in matches for name, team in match.players)
    sections = [
        Section("side", "Wins by side", sides),
        Section("ending", "Endings", sorted(ended, key=lambda line: -line.times)),
        Section("entrant", "Wins by entrant", sorted(players, key=lambda line: (-line.estimate.value, line.id))),
    ]
    return [section for section in sections if section.lines]


def spreads(matches: Sequence[Facts]) -> Iterator[Spread]:
    for team in matches[0].scores:
        yield _spread(f"score_{team}", f"Score of {team}", matches, [match.scores[team] for match in matches])
    yield _spread("actions", "Length in actions", matches, [match.actions for match in matches])


def components(matches: Sequence[Facts], name_of: Callable[[Kind, str], str]) -> Iterator[Section]:
    """For each kind, the components from the most often taken."""
    deal_sizes = Counter(match.deal for match in matches)
    trials: defaultdict[Kind, list[tuple[str, Hashable, bool]]] = defaultdict(list)
    taken: defaultdict[tuple[Kind, str], Counter[Hashable]] = defaultdict(Counter)
    for match in matches:
        for kind, component, team in match.taken:
            trials[kind].append((component, match.deal, team == match.winner))
        for key in {(kind, component) for kind, component, _ in match.taken}:
            taken[key][match.deal] += 1
    for kind in filter(trials.__contains__, KINDS):
        lines = [
            line._replace(
                name=name_of(kind, line.id),
                taken=estimates.share((taken[kind, line.id].get(deal, 0), size) for deal, size in deal_sizes.items()),
            )
            for line in _lines(trials[kind])
        ]
        yield Section(kind.id, kind.title, sorted(lines, key=lambda line: (-line.out_of, line.id)))


def _lines(trials: Iterable[tuple[str, Hashable, bool]]) -> list[Line]:
    """From trials, each of which has an id, a deal and whether it succeeded."""
    by_id: defaultdict[str, list[tuple[Hashable, int]]] = defaultdict(list)
    for line_id, deal, succeeded in trials:
        by_id[line_id].append((deal, succeeded))
    return [
        Line(line_id, line_id, sum(value for _, value in values), len(values), estimates.share(_by_deal(values)))
        for line_id, values in by_id.items()
    ]


def _spread(spread_id: str, name: str, matches: Sequence[Facts], values: list[int]) -> Spread:
    lowest, highest = min(values), max(values)
    step = (highest - lowest) // _MOST_BARS + 1
    counts = Counter((value - lowest) // step for value in values)
    mean = estimates.mean(_by_deal(zip((match.deal for match in matches), values, strict=True)))
    return Spread(spread_id, name, mean, lowest, highest, [counts[bar] for bar in range(max(counts) + 1)])


def _by_deal(values: Iterable[tuple[Hashable, int]]) -> Iterable[tuple[int, int]]:
    """For each deal, the sum of its values and how many there are."""
    sums: dict[Hashable, tuple[int, int]] = {}
    for deal, value in values:
        total, count = sums.get(deal, (0, 0))
        sums[deal] = total + value, count + 1
    return sums.values()
