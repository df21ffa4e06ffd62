"""`turnkeeper play`"""

import os
import shlex
import sys
from datetime import datetime
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import platformdirs

from turnkeeper.cli.connection import connect, server_options
from turnkeeper.cli.variant import variant_options
from turnkeeper.engine.names import tidy

if TYPE_CHECKING:
    from turnkeeper.v1.referee_pb2 import Position, Setup

_INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
_DEFAULT_BOT = "search"
_DEFAULT_LANGUAGE = "en"
_DEFAULT_PLAYERS = 2


@click.command()
@click.argument("game", required=False)
@variant_options
@click.option("--players", type=click.IntRange(1, 100), metavar="N", help="How many seats there are.  [default: 2]")
@click.option("--seed", default="", help="Decides the deal and the bots' moves.  [default: random]")
@click.option("--seat", "seats", multiple=True, help="Yours; repeat it for more people, or watch as spectator.")
@click.option(
    "--bot", type=click.Choice(["random", "greedy", "search"], False), default=_DEFAULT_BOT, show_default=True
)
@click.option("--language", type=click.Choice(["en", "ja"], False), default=_DEFAULT_LANGUAGE, show_default=True)
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Keep the match in this new file.")
@click.option("--resume", type=_INPUT, help="Go on with a saved record, and keep it up to date.")
@click.option("--position", type=_INPUT, help="Start from a position.")
@server_options
def play(
    game: str | None,
    expansions: tuple[str, ...],
    options: dict[str, str],
    players: int | None,
    seed: str,
    seats: tuple[str, ...],
    bot: str,
    language: str,
    save: Path | None,
    resume: Path | None,
    position: Path | None,
    **server: Any,
) -> None:
    """Play GAME, duel or quartermaster, against bots in this terminal."""
    from turnkeeper.v1 import referee_pb2 as pb
    from turnkeeper_client import BadFile, load
    from turnkeeper_client.terminal import sitting as sittings
    from turnkeeper_client.terminal.table import Table
    from turnkeeper_client.terminal.words import Words

    if not (game or resume or position):
        raise click.UsageError("name a game, duel or quartermaster, or give --resume or --position")
    if resume and (position or expansions or options or players or seed):
        raise click.UsageError(
            "a record has its own deal: --resume takes no --position, --with, --option, --players or --seed"
        )
    if save and save.exists() and not any(source and save.samefile(source) for source in (resume, position)):
        raise click.UsageError(f"{save} exists already; go on with it by --resume, or choose another name")
    if save and not os.access(save.parent, os.W_OK):
        raise click.UsageError(f"cannot save to {save}: its folder is missing or read-only")
    asked = pb.Setup(game=game, expansions=expansions, options=options, players=players)

    with connect(**server) as client:
        try:
            if resume:
                sitting = sittings.resume(client, resume, language)
            elif position:
                sitting = sittings.set_up(client, _completed(load(position, pb.Position), asked, seed), language)
            else:
                asked.players = players or _DEFAULT_PLAYERS
                sitting = sittings.deal(client, asked, seed, language)
        except BadFile as error:
            raise click.ClickException(str(error)) from None
        if game and tidy(game) != sitting.setup.game:
            raise click.UsageError(f"{resume or position} is a match of {sitting.setup.game}")
        people = _people(seats, sitting.setup)
        words = Words(language)
        keyboard = TextIOWrapper(sys.stdin.buffer, sys.stdin.encoding, errors="replace")
        table = Table(sitting, people, bot, save or resume or _new_file(sitting.setup.game), words, keyboard)
        try:
            table.run()
        finally:
            if sitting.step.waiting_for and table.file.exists():
                command = ["turnkeeper", "play", "--resume" if sitting.record else "--position", str(table.file)]
                command += [f"--seat={seat}" for seat in seats]
                command += [f"--bot={bot}"] * (bot != _DEFAULT_BOT)
                command += [f"--language={language}"] * (language != _DEFAULT_LANGUAGE)
                click.echo(words("resume", command=shlex.join(command)))


def _completed(position: "Position", asked: "Setup", seed: str) -> "Position":
    """The position, with the command line's setup and seed where it has none."""
    if not position.setup.game:
        position.setup.MergeFrom(asked)
        position.setup.game = asked.game or position.WhichOneof("game") or ""
        if not position.setup.seats:
            position.setup.players = position.setup.players or _DEFAULT_PLAYERS
    elif asked.expansions or asked.options or asked.players:
        raise click.UsageError("the position has its own setup, so --with, --option and --players do not apply")
    if seed and (position.seed or position.chance_key):
        raise click.UsageError("the position has its own chance, so --seed does not apply")
    position.seed = position.seed or seed
    return position


def _people(seats: tuple[str, ...], setup: "Setup") -> list[str]:
    known = [seat.id for seat in setup.seats]
    chosen = list(dict.fromkeys(map(tidy, seats))) or known[:1]
    if chosen == ["spectator"]:
        return []
    if not set(chosen) <= set(known):
        raise click.BadParameter(f"this match has {', '.join(known)}; or watch as spectator", param_hint="--seat")
    return chosen


def _new_file(game: str) -> Path:
    folder = platformdirs.user_state_path("turnkeeper") / "matches"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.json"
