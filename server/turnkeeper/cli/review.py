"""`turnkeeper review`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from turnkeeper.cli.connection import ServerChoice, server_choice
from turnkeeper.cli.stats import report_option

if TYPE_CHECKING:
    from turnkeeper_client.review.reviewer import Reviewer


@click.command(context_settings={"show_default": True})
@click.argument("file", metavar="RECORD", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--effort", type=click.IntRange(1, 400), default=100, metavar="PERCENT", help="Of the usual thinking.")
@click.option("--top", type=click.IntRange(0), default=3, help="How many of each seat's worst moves to print.")
@click.option("--language", type=click.Choice(["en", "ja"], False), default="en")
@report_option("--csv", "Also write every chance and mistake to this CSV file.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole Review message instead.")
@server_choice
def review(
    file: Path, effort: int, top: int, language: str, csv: Path | None, as_json: bool, server: ServerChoice
) -> None:
    """Plot each side's chance through a match record, and list each seat's worst moves.

    A move is judged only by what its seat knew. The record is never changed.
    """
    from google.protobuf.json_format import MessageToJson

    from turnkeeper.cli.records import replay
    from turnkeeper_client.review.history import History
    from turnkeeper_client.review.output import Report, save_csv
    from turnkeeper_client.review.reviewer import Reviewer
    from turnkeeper_client.terminal.display import Display
    from turnkeeper_client.terminal.screen import Screen
    from turnkeeper_client.terminal.words import Words

    if csv and csv.exists() and csv.samefile(file):
        raise click.BadParameter(f"{csv} is the record, which this would replace", param_hint="--csv")
    if csv and not csv.parent.is_dir():
        raise click.BadParameter(f"there is no folder {csv.parent}", param_hint="--csv")
    replayed = replay(file)
    if not replayed.verdict.valid:
        raise click.ClickException(f"the record is not valid: {replayed.problem()}")
    record, setup, screen = replayed.record, replayed.setup(), Screen(Words(language), sys.stdin)
    with server.connect_briefly() as referee:
        display = Display(referee.get_catalog(setup, language), setup, screen)
        reviewer = Reviewer(referee, History.of_record(referee, record), language, effort)
        _finish(reviewer, screen.words("reviewing"))
    if as_json:
        click.echo(MessageToJson(reviewer.review, always_print_fields_with_no_presence=True))
    else:
        Report(screen, display.board, file, record.tags).print(reviewer.review, top)
        screen.console.print()
        if replayed.verdict.HasField("outcome"):
            display.verdict(replayed.verdict.outcome, replayed.verdict.confirmed)
        else:
            screen.say("unfinished")
    if csv:
        save_csv(reviewer.review, record.tags, csv)


def _finish(reviewer: "Reviewer", title: str) -> None:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=1)
        while not reviewer.done:
            reviewer.advance()
            bar.update(task, completed=reviewer.progress)
