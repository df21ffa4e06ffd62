"""`turnkeeper tournament`"""

import secrets
import shlex
import sqlite3
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from turnkeeper.cli.connection import ServerChoice, server_choice
from turnkeeper.cli.variant import variant_options
from turnkeeper.engine.names import tidy

if TYPE_CHECKING:
    from turnkeeper_client.tournament.plan import Plan
    from turnkeeper_client.tournament.store import Store

_SECONDS = click.FloatRange(0.001, 86_400)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--game", help="duel or quartermaster.")
@variant_options
@click.option(
    "--entrant",
    "entrants",
    multiple=True,
    metavar="[NAME=]PLAYER",
    help="random, greedy, search, search@ITERATIONS, level1 to level6, a Python MODULE:FUNCTION, or the HOST:PORT of "
    "a PlayerService. Repeat for each entrant.",
)
@click.option("--format", type=click.Choice(["round-robin", "swiss"], False), help="[default: round-robin]")
@click.option("--rounds", type=click.IntRange(1), help="[default: 1; for swiss, enough to leave one unbeaten]")
@click.option("--deals", type=click.IntRange(1), help="For each pair in a round; two matches each.  [default: 10]")
@click.option("--seed", help="All deals follow from it.  [default: random]")
@click.option("--move-seconds", type=_SECONDS, help="An outside bot's time for one answer.  [default: 5]")
@click.option("--match-seconds", type=_SECONDS, help="And for a whole match, or it loses.  [default: 600]")
@click.option("--faults", type=click.IntRange(0), help="Bad answers forgiven in a match.  [default: 3]")
@click.option("--at-once", type=click.IntRange(1, 32), help="Matches in play at a time.  [default: one for each core]")
@click.option("--allow-absent", is_flag=True, help="Play even if an outside bot does not answer at the start.")
@server_choice
def tournament(folder: Path, at_once: int | None, allow_absent: bool, server: ServerChoice, **choices: Any) -> None:
    """Run a bot tournament in FOLDER, or resume the one that is there."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from turnkeeper.cli.function_bots import served
    from turnkeeper.service.keys.seal_keys import add_key
    from turnkeeper.service.processes.server import usable_cores
    from turnkeeper_client.text import printable
    from turnkeeper_client.tournament import reports, runner, summary
    from turnkeeper_client.tournament.plan import TournamentError
    from turnkeeper_client.tournament.standings import standings
    from turnkeeper_client.tournament.store import Store

    at_once, ring, started = at_once or min(usable_cores(), 32), folder / "seal-keys", time.monotonic()
    database = folder / "tournament.sqlite"
    functions: dict[str, str] = {}
    try:
        if not database.exists():
            _plan(None, choices).check()  # A mistyped folder is not made.
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not server.address and not ring.exists():
            add_key(ring)
        with ExitStack() as stack:
            store = stack.enter_context(closing(Store(database)))
            plan = _plan(store.plan(), choices)
            plan.check()
            functions = {
                function: stack.enter_context(served(function, at_once))
                for function in _functions(plan, store, choices["entrants"])
            }
            client = stack.enter_context(server.connect(seal_keys=ring, bot_processes=at_once))
            runner.begin(plan, store, client, allow_absent)
            with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
                task = bar.add_task("Matches", total=plan.match_count())
                results = runner.run(plan, store, client, functions, at_once, lambda _: bar.advance(task))
            rows = standings(plan, results)
            reports.write_reports(folder, plan, store, results, rows)
    except TournamentError as error:
        raise click.ClickException(str(error)) from None
    except sqlite3.Error as error:
        raise click.ClickException(f"cannot use {database}: {error}") from None
    except KeyboardInterrupt:
        named = [f"--entrant={entrant}" for entrant in choices["entrants"] if functions]
        again = shlex.join(["turnkeeper", "tournament", str(folder), *named])
        click.echo(f"Every move so far is stored. To go on: {printable(again)}", err=True)
        raise
    click.echo(summary.winner(rows))
    Console().print(summary.terminal_table(rows))
    for note in summary.notes(plan, results, rows):
        click.echo(note)
    seconds, report = time.monotonic() - started, printable(str(folder / "report.html"))
    click.echo(f"{len(results)} matches; this run took {seconds:.1f} s. See {report}")


def _functions(plan: "Plan", store: "Store", typed_entrants: tuple[str, ...]) -> set[str]:
    """Those that have matches to play. Only the command line says what code runs, since a folder can be anyone's."""
    from turnkeeper_client.tournament.plan import TournamentError

    functions = {entrant.function for entrant in plan.entrants if entrant.function}
    if store.finished_count() >= plan.match_count():
        return set()
    if functions and not typed_entrants:
        raise TournamentError(
            f"going on would run {', '.join(sorted(functions))}; to agree, give every --entrant again"
        )
    return functions


def _plan(stored: "Plan | None", choices: dict[str, Any]) -> "Plan":
    """The plan that the options describe. To resume, any that are given must agree with the stored one."""
    from turnkeeper_client.tournament.plan import Plan, TournamentError, parse_entrant

    tidied: dict[str, Any] = {
        "game": tidy(choices["game"] or ""),
        "options": tuple(sorted(choices["options"].items())),
        "entrants": tuple(map(parse_entrant, choices["entrants"])),
    }
    given = {name: value for name, value in (choices | tidied).items() if value not in (None, (), "")}
    if stored is not None:
        if changed := [name for name, value in given.items() if getattr(stored, name) != value]:
            raise TournamentError(f"the tournament in this folder has other {', '.join(changed)}; use a new folder")
        return stored
    if "game" not in given:
        raise TournamentError("this folder has no tournament to resume; give --game and at least two --entrant")
    plan = replace(Plan(given["game"], (), secrets.token_hex(32)), **given)
    if plan.format == "swiss" and "rounds" not in given:
        return replace(plan, rounds=(len(plan.entrants) - 1).bit_length())
    return plan
