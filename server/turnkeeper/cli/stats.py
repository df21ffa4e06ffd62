"""`turnkeeper stats`"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click


def _not_a_record(_context: click.Context, _parameter: click.Parameter, file: Path | None) -> Path | None:
    if file and file.suffix.lower() == ".json":
        raise click.BadParameter(f"{file} is named like a record, which this would replace")
    return file


def report_option(name: str, text: str) -> Callable[[Any], Any]:
    """An option that names a file to write a report to."""
    file = click.Path(dir_okay=False, writable=True, path_type=Path)
    return click.option(name, type=file, callback=_not_a_record, help=text)


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@report_option("--csv", "Also write every figure to this CSV file.")
@report_option("--html", "Also write a page with plots to this file.")
@click.option("--top", type=click.IntRange(0), default=10, show_default=True, help="Components of a kind to print.")
def stats(paths: tuple[Path, ...], csv: Path | None, html: Path | None, top: int) -> None:
    """Count the wins, endings, scores and components in a folder of match records.

    Exits with 1 if a record is not valid, after counting the others.
    """
    from rich.console import Console

    from turnkeeper.cli.records import catalog, replay_all
    from turnkeeper.v1.referee_pb2 import Audience
    from turnkeeper_client.stats import output
    from turnkeeper_client.stats.collection import Collection
    from turnkeeper_client.text import printable

    collection = Collection(catalog)
    for file, replayed in replay_all(paths, Audience(viewers=["spectator"], events_only=True)):
        if replayed.verdict.valid:
            collection.add(replayed.record, replayed.setup(), replayed.verdict)
        else:
            collection.left_out["not valid"] += 1
            click.echo(printable(f"not valid: {file}: {replayed.problem()}"), err=True)
    if not collection.variants:
        raise click.ClickException(" ".join(["there is no finished match to count.", *collection.notes()]))
    console = Console()
    for part in output.terminal_tables(collection, top):
        console.print(part)
        console.print()
    if csv:
        output.save_csv(collection, csv)
    if html:
        output.save_page(collection, html)
    if "not valid" in collection.left_out:
        raise SystemExit(1)
