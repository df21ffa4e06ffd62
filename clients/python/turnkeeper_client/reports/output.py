"""The forms of a report, in each of which whatever came from a user stays text."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from rich.table import Table
from rich.text import Text

from turnkeeper_client.text import printable

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def text_table(columns: dict[str, list[str]]) -> Table:
    """For the terminal, from each heading's cells. A column with nothing in it is left out."""
    shown = {heading: cells for heading, cells in columns.items() if any(cells)}
    table = Table(box=None, pad_edge=False)
    for heading in shown:
        table.add_column(heading, overflow="fold")
    for cells in zip(*shown.values(), strict=True):
        table.add_row(*(Text(printable(cell)) for cell in cells))
    return table


def write_csv(path: Path, header: str, lines: Iterable[Sequence[object]]) -> None:
    """`header` has the names of the columns, with spaces between them."""
    # The byte order mark tells spreadsheets that it is UTF-8; quotes hold where they split on semicolons.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(header.split())
        writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in line] for line in lines)


def write_page(path: Path, template: str, **values: object) -> None:
    """`template` is a path within this package. The page needs no other file, and runs no script."""
    loader = PackageLoader("turnkeeper_client", ".")
    templates = Environment(loader=loader, autoescape=True, trim_blocks=True, undefined=StrictUndefined)
    path.write_text(templates.get_template(template).render(values), encoding="utf-8")


def _as_text(cell: str) -> str:
    """A leading quote keeps a spreadsheet from taking the cell for a formula."""
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) else text
