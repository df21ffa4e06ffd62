"""`turnkeeper play`"""

import os
import shlex
import sys
from contextlib import suppress
from datetime import date, datetime
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

import click
import platformdirs

from turnkeeper.cli.connection import ServerChoice, server_choice
from turnkeeper.cli.variant import variant_options
from turnkeeper.engine.names import tidy

if TYPE_CHECKING:
    from turnkeeper.v1.referee_pb2 import Position, Setup
    from turnkeeper_client.terminal.autosave import Autosave

_INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
_DEFAULT_BOT = "search"
_DEFAULT_LANGUAGE = "en"
_DEFAULT_PLAYERS = 2


def _known_bot(context: click.Context, option: click.Parameter, name: str) -> str:
    from turnkeeper_client.bots import BOTS  # Only now, since its package loads protobuf.

    return click.Choice(BOTS, case_sensitive=False).convert(name, option, context)


@click.command()
@click.argument("game", required=False)
@variant_options
@click.option("--players", type=click.IntRange(1, 100), metavar="N", help="How many seats there are.  [default: 2]")
@click.option("--seed", default="", help="Decides the deal and the bots' moves.  [default: random]")
@click.option("--seat", "seats", multiple=True, help="Yours; repeat it for more people, or watch as spectator.")
@click.option(
    "--bot",
    metavar="NAME",
    default=_DEFAULT_BOT,
    show_default=True,
    callback=_known_bot,
    help="Plays the other seats: level1 (the easiest) to level6, random, greedy or search.",
)
@click.option("--language", type=click.Choice(["en", "ja"], False), default=_DEFAULT_LANGUAGE, show_default=True)
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Keep the match in this new file.")
@click.option("--resume", type=_INPUT, help="Go on with a saved record, and add your moves to it.")
@click.option("--at", type=click.IntRange(0), metavar="N", help="Resume after N actions, and save to a new file.")
@click.option("--position", type=_INPUT, help="Start from a position.")
@click.option("--tag", "tags", multiple=True, metavar="NAME=VALUE", help="For the record, such as player.first=Ada.")
@server_choice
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
    at: int | None,
    position: Path | None,
    tags: tuple[str, ...],
    server: ServerChoice,
) -> None:
    """Play GAME, duel or quartermaster, against bots in this terminal."""
    from turnkeeper.v1 import referee_pb2 as pb
    from turnkeeper_client import BadFile, load
    from turnkeeper_client.terminal import match as matches
    from turnkeeper_client.terminal.autosave import Autosave
    from turnkeeper_client.terminal.screen import Screen
    from turnkeeper_client.terminal.table import Table
    from turnkeeper_client.terminal.words import Words

    if not (game or resume or position):
        raise click.UsageError("name a game, duel or quartermaster, or give --resume or --position")
    if position and tags:
        raise click.UsageError("a match from a position has no record, so --tag does not apply")
    if resume and (position or expansions or options or players or seed):
        raise click.UsageError(
            "a record has its own deal: --resume takes no --position, --with, --option, --players or --seed"
        )
    if at is not None and not resume:
        raise click.UsageError("--at is a place in a record, so it needs --resume")
    goes_on = bool(resume) and at is None  # With the record's own match, and not with a new one.
    source, is_watching = resume or position, {tidy(seat) for seat in seats} == {"spectator"}
    file = save or (resume if goes_on and not is_watching else None)
    is_source = bool(source and file and file.exists() and file.samefile(source))
    if is_source and at is not None:
        raise click.UsageError(f"--at never changes {file}; give --save a new name, or leave it out")
    if file:
        _check_writable(file, is_source, is_watching)
    asked = pb.Setup(game=game, expansions=expansions, options=options, players=players)

    with server.connect_briefly() as client:
        try:
            if resume:
                match = matches.resume(client, resume, language, at)
            elif position:
                match = matches.set_up(client, _completed(load(position, pb.Position), asked, seed), language)
            else:
                asked.players = players or _DEFAULT_PLAYERS
                match = matches.deal(client, asked, seed, language)
        except BadFile as error:
            raise click.ClickException(str(error)) from None
        if game and tidy(game) != match.setup.game:
            raise click.UsageError(f"{source} is a match of {match.setup.game}")
        people = [] if is_watching else _people(seats, match.setup)
        if match.has_record:
            match.tags.update(({} if goes_on else _usual_tags(match.setup, people, bot)) | _typed_tags(tags))
        screen = Screen(Words(language), TextIOWrapper(sys.stdin.buffer, sys.stdin.encoding, errors="replace"))
        if is_watching and goes_on and match.step.waiting_for:
            screen.say("watching", file=resume)
        autosave = Autosave(match, screen, file if file or is_watching else _new_file(match.setup.game), is_source)
        try:
            Table(match, people, bot, screen, autosave).run()
        finally:
            unsaved = _rescue(autosave, match.setup.game)
            in_language = [f"--language={language}"] * (language != _DEFAULT_LANGUAGE)
            if match.step.waiting_for and autosave.file and not autosave.is_behind:
                command = ["turnkeeper", "play", "--resume" if match.has_record else "--position", str(autosave.file)]
                command += [f"--seat={seat}" for seat in seats]
                command += [f"--bot={bot}"] * (bot != _DEFAULT_BOT)
                command += in_language
                screen.say("resume", command=shlex.join(command))
            elif match.has_record and autosave.file and not autosave.is_behind:
                screen.say("to_review", command=shlex.join(["turnkeeper", "review", str(autosave.file), *in_language]))
        if unsaved:
            kept = "it is lost" if autosave.is_behind else f"it is in {autosave.file} instead"
            raise click.ClickException(f"the latest play could not be saved to {unsaved}; {kept}")


def _check_writable(file: Path, is_source: bool, is_watching: bool) -> None:
    if is_source and is_watching:
        raise click.UsageError(f"watching never changes {file}; give --save a new name, or leave it out")
    if file.exists() and not is_source:
        raise click.UsageError(f"{file} exists already; go on with it by --resume, or choose another name")
    if not os.access(file.resolve().parent, os.W_OK) or (is_source and not os.access(file, os.W_OK)):
        raise click.UsageError(f"cannot save to {file}: it is read-only or has no folder; give --save another name")


def _rescue(autosave: "Autosave", game: str) -> Path | None:
    """If the last save failed, tries a new file in the state folder, and gives the file that is out of date."""
    if not autosave.is_behind:
        return None
    stale = autosave.file
    with suppress(OSError):  # The caller finds the match still unsaved.
        autosave.save_as(str(_new_file(game)))
    return stale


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
    if not set(chosen) <= set(known):
        raise click.BadParameter(f"this match has {', '.join(known)}; or watch as spectator", param_hint="--seat")
    return chosen


def _usual_tags(setup: "Setup", people: list[str], bot: str) -> dict[str, str]:
    players = {f"player.{seat.id}": "person" if seat.id in people else bot for seat in setup.seats}
    return {"date": date.today().isoformat(), **players}


def _typed_tags(typed: tuple[str, ...]) -> dict[str, str]:
    tags = {name.strip(): value.strip() for name, _, value in (tag.partition("=") for tag in typed)}
    if not all([*tags, *tags.values()]):
        raise click.BadParameter("each must be NAME=VALUE", param_hint="--tag")
    return tags


def _new_file(game: str) -> Path:
    folder = platformdirs.user_state_path("turnkeeper") / "matches"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder / f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.getpid()}.json"
