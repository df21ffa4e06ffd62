"""A finished tournament in words, for both the terminal and the report."""

from collections import Counter
from collections.abc import Sequence

from rich.table import Table

from turnkeeper_client.reports.output import text_table
from turnkeeper_client.tournament.plan import Plan
from turnkeeper_client.tournament.results import FaultKind, Result
from turnkeeper_client.tournament.standings import Standing


def winner(rows: Sequence[Standing]) -> str:
    best = rows[0]
    points = counted(best.points, "point")
    level = [row for row in rows if row.points == best.points and row.rank > 1]
    ahead = f", ahead of {_listed([row.name for row in level])} on {best.tie_break}" if level else ""
    if best.shares_rank:
        return f"{_listed([row.name for row in rows if row.rank == 1])} share first place with {points} each{ahead}."
    return f"{best.name} won with {points}{ahead}."


def notes(plan: Plan, results: Sequence[Result], rows: Sequence[Standing]) -> list[str]:
    """How the deals were used, as the stored matches show it, and what byes were worth."""
    uses = Counter(result.seed for result in results)
    twice, once = (sum(times == wanted for times in uses.values()) for wanted in (2, 1))
    exposed = {
        plan.entrants[entrant].name
        for result in results
        for entrant in result.fixture.sides
        if uses[result.seed] > 1 and len(set(plan.entrants[entrant].endpoints)) == 1
    }
    lines = []
    if twice:
        lines.append(f"Played from both sides: {counted(twice, 'deal')}.")
    if once:
        lines.append(f"Played once, so that no bot's address met a deal twice: {counted(once, 'deal')}.")
    if exposed:
        lines.append(f"Under an earlier release, {_listed(sorted(exposed))} met both sides of a deal at one address.")
    if any(row.byes for row in rows):
        lines.append(f"Points include {plan.bye_points():g} for each bye.")
    return lines


def place(row: Standing) -> str:
    return f"{row.rank}=" if row.shares_rank else str(row.rank)


def faults(row: Standing) -> str:
    return ", ".join(f"{row.faults[kind]} {kind}" for kind in FaultKind if row.faults[kind])


def counted(number: float, noun: str) -> str:
    return f"{number:.10g} {noun}{'s' * (number != 1)}"


def terminal_table(rows: Sequence[Standing]) -> Table:
    """The columns for byes, tie-breaks and faults appear only if someone has one."""
    columns = {
        "#": [place(row) for row in rows],
        "Entrant": [row.name for row in rows],
        "Points": [f"{row.points:.10g}" for row in rows],
        "Byes": [str(row.byes or "") for row in rows],
        "Tie-break": [row.tie_break for row in rows],
        "W-D-L": [str(row.overall) for row in rows],
        "Won (95%)": [row.overall.win_rate.text(".0%") for row in rows],
        "Rating (95%)": [row.rating.text(".0f") for row in rows],
        "Faults": [faults(row) for row in rows],
    }
    return text_table(columns)


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
