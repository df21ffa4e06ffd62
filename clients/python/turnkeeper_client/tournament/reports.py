"""The files that a finished tournament leaves: records, CSV files and an HTML report."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from turnkeeper_client.files import save
from turnkeeper_client.reports.estimates import AVERAGE_RATING
from turnkeeper_client.reports.output import write_csv, write_page
from turnkeeper_client.text import printable
from turnkeeper_client.tournament import summary
from turnkeeper_client.tournament.plan import Plan
from turnkeeper_client.tournament.results import Result
from turnkeeper_client.tournament.standings import TIE_BREAKS, Standing
from turnkeeper_client.tournament.store import Store

_STANDINGS = (
    "rank name points wins draws losses faults win_rate win_rate_low win_rate_high rating rating_low rating_high "
    "byes tie_break"
)
_MATCHES = "match round first second first_points second_points reason first_faults second_faults deal"
_FAULTS = "match name action kind"


def write_reports(folder: Path, plan: Plan, store: Store, results: Sequence[Result], rows: Sequence[Standing]) -> None:
    (folder / "records").mkdir(0o700, exist_ok=True)
    for result in results:
        match = store.match(result.fixture.id)
        assert match is not None
        record = store.record(match)
        record.tags["event"] = printable(folder.resolve().name)
        for seat, name in zip(record.setup.seats, _names(plan, result), strict=True):
            record.tags[f"player.{seat.id}"] = name
        save(folder / "records" / f"{match.id}.json", record)
    write_csv(folder / "standings.csv", _STANDINGS, map(_standing_cells, rows))
    write_csv(folder / "matches.csv", _MATCHES, _match_lines(plan, results))
    write_csv(folder / "faults.csv", _FAULTS, _fault_lines(plan, results))
    values = {"summary": summary, "tie_breaks": TIE_BREAKS, "average": AVERAGE_RATING}
    write_page(folder / "report.html", "tournament/report.html.jinja", plan=plan, rows=rows, results=results, **values)


def _standing_cells(row: Standing) -> list[object]:
    tally = row.overall
    counts = [tally.wins, tally.draws, tally.losses, row.faults.total()]
    estimates = [*(round(rate, 4) for rate in tally.win_rate), *(round(rating, 1) for rating in row.rating)]
    return [row.rank, row.name, row.points, *counts, *estimates, row.byes, row.tie_break]


def _match_lines(plan: Plan, results: Sequence[Result]) -> Iterator[list[object]]:
    deals: dict[str, int] = {}  # Numbered, since a seed must stay out of the files that get published.
    for result in results:
        fixture, deal = result.fixture, deals.setdefault(result.seed, len(deals) + 1)
        faults = [len(result.faults_of(side)) for side in (0, 1)]
        yield [fixture.id, fixture.round, *_names(plan, result), *result.points, result.reason, *faults, deal]


def _fault_lines(plan: Plan, results: Sequence[Result]) -> Iterator[list[object]]:
    for result in results:
        for fault in result.faults:
            yield [result.fixture.id, _names(plan, result)[fault.side], fault.action, fault.kind]


def _names(plan: Plan, result: Result) -> list[str]:
    return [plan.entrants[entrant].name for entrant in result.fixture.sides]
