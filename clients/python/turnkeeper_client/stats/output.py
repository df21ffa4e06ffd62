"""The statistics as tables for the terminal, as a CSV file and as a page."""

from collections.abc import Iterator
from pathlib import Path

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from turnkeeper_client.reports.estimates import Estimate
from turnkeeper_client.reports.output import text_table, write_csv, write_page
from turnkeeper_client.stats.collection import Collection, Variant
from turnkeeper_client.stats.sections import Line

_COLUMNS = "variant section id name count out_of value low high taken taken_low taken_high"


def terminal_tables(collection: Collection, top: int) -> Iterator[RenderableType]:
    """Of each kind of component, only the `top` that were taken most often."""
    for variant in collection.variants.values():
        yield Rule(Text(f"{variant.name}; matches: {len(variant.matches)}", "bold"))
        for section in variant.results:
            yield _table(section.title, section.lines, "Share (95%)")
        spreads = variant.spreads
        yield text_table(
            {
                "Scores and length": [spread.name for spread in spreads],
                "Mean (95%)": [spread.mean.text(".1f") for spread in spreads],
                "Range": [f"{spread.lowest} to {spread.highest}" for spread in spreads],
            }
        )
        for section in variant.components if top else ():
            part = f" (top {top} of {len(section.lines)})" if len(section.lines) > top else ""
            yield _table(section.title + part, section.lines[:top], "Its side won (95%)")
    yield from map(Text, collection.notes())


def _table(title: str, lines: list[Line], measure: str) -> RenderableType:
    return text_table(
        {
            title: [line.name for line in lines],
            "In matches (95%)": [line.taken.text(".0%") if line.taken else "" for line in lines],
            measure: [line.estimate.text(".0%") for line in lines],
            "Count": [f"{line.times} of {line.out_of}" for line in lines],
        }
    )


def save_csv(collection: Collection, path: Path) -> None:
    write_csv(path, _COLUMNS, (row for variant in collection.variants.values() for row in _rows(variant)))


def save_page(collection: Collection, path: Path) -> None:
    write_page(path, "stats/stats.html.jinja", variants=collection.variants.values(), notes=collection.notes())


def _rows(variant: Variant) -> Iterator[list[object]]:
    for section in [*variant.results, *variant.components]:
        for line in section.lines:
            counts = [line.id, line.name, line.times, line.out_of]
            yield [variant.name, section.id, *counts, *_cells(line.estimate), *_cells(line.taken)]
    for spread in variant.spreads:
        counts = [spread.id, spread.name, "", len(variant.matches)]
        yield [variant.name, "mean", *counts, *_cells(spread.mean), *_cells(None)]


def _cells(estimate: Estimate | None) -> list[object]:
    if estimate is None:
        return [""] * 3
    return [round(number, 4) for number in estimate] if estimate.has_interval else [round(estimate.value, 4), "", ""]
