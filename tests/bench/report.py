"""Measures rows in rounds, and shows them as a table and a chart."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from statistics import median

from matplotlib.figure import Figure
from rich import box
from rich.console import Console
from rich.table import Table


@dataclass
class Row:
    """Something to measure, and the reference that it is divided by."""

    name: str
    game: str
    measure: Callable[[], float]
    unit: str
    reference: Callable[[], float]
    target: float | None = None
    bare: Callable[[], float] | None = None  # The floor of our own transport, shown beside the usual one.
    pairs: list = field(default_factory=list)
    bare_pairs: list = field(default_factory=list)

    def median(self, of):
        return median(of(*pair) for pair in self.pairs)

    @property
    def ratio(self):
        return self.median(lambda ours, theirs: ours / theirs)


def measure(rows, rounds):
    """Each round measures a reference just before its rows, so that a slow spell of the machine hits both."""
    for _ in range(rounds):
        once = cache(lambda game, reference: reference())
        for row in rows:
            theirs, bare = once(row.game, row.reference), row.bare and once(row.game, row.bare)
            ours = row.measure()
            row.pairs.append((ours, theirs))
            if bare:
                row.bare_pairs.append((ours, bare))


def print_table(rows):
    lines = []
    for row in rows:
        verdict = "" if row.target is None else f"{row.target} {'met' if row.ratio <= row.target else 'MISSED'}"
        costs = row.median(lambda ours, _: ours), row.median(lambda _, theirs: theirs)
        ratio, bare = f"{row.ratio:.2f} {row.unit}", ""
        if row.bare_pairs:
            share = median(ours / theirs for ours, theirs in row.bare_pairs)
            bare = f"{share:.2f} of {median(theirs for _, theirs in row.bare_pairs):.0f} µs"
        lines.append([row.name, row.game, *(f"{cost:.2f}" for cost in costs), ratio, verdict, bare])
    show(["Interface", "Game", "CPU µs", "Reference µs", "Ratio", "Target", "In bare calls or messages"], lines)


def show(headings, lines):
    table = Table(*headings, box=box.MARKDOWN)
    for line in lines:
        table.add_row(*line)
    Console(width=170).print(table)


def draw_chart(rows, path):
    figure = Figure(figsize=(9, 0.3 * len(rows) + 1), layout="constrained")
    axes = figure.subplots()
    shares = [row.ratio / row.target for row in rows]
    colours = ["#2a7f62" if share <= 1 else "#c0392b" for share in shares]
    bars = axes.barh([f"{row.game}: {row.name}" for row in rows], shares, color=colours)
    axes.bar_label(bars, [f" {row.ratio:.2f} {row.unit}" for row in rows], fontsize=8)
    axes.axvline(1, color="black", linewidth=1)
    axes.set(xlabel="CPU per operation, as a share of its target (shorter is better)", xlim=(0, max(1, *shares) * 1.3))
    axes.invert_yaxis()
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path)
