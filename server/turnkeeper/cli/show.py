"""`turnkeeper show`"""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from turnkeeper.engine.names import tidy

if TYPE_CHECKING:
    from turnkeeper import Match
    from turnkeeper.v1.referee_pb2 import Event, MatchRecord
    from turnkeeper_client.terminal.display import Display

_JUDGE = "judge"
_SPECTATOR = "spectator"


@click.command()
@click.argument("file", metavar="RECORD", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--at", type=click.IntRange(0), metavar="N", help="After so many actions.  [default: all that are legal]")
@click.option("--viewer", default=_SPECTATOR, show_default=True, help="A seat, or judge to see every secret.")
@click.option("--events", type=click.IntRange(0), default=12, show_default=True, help="How many of the last to list.")
@click.option("--language", type=click.Choice(["en", "ja"], False), default="en", show_default=True)
@click.option("--export", type=click.Path(dir_okay=False, path_type=Path), help="Save the position in this new file.")
def show(file: Path, at: int | None, viewer: str, events: int, language: str, export: Path | None) -> None:
    """Draw the table at any point of a match record. The record is never changed.

    Exits with 1 if the record is not valid, after drawing the table.
    """
    from turnkeeper import Match
    from turnkeeper.cli.records import catalog, replay
    from turnkeeper_client import save
    from turnkeeper_client.terminal.display import Display
    from turnkeeper_client.terminal.screen import Screen
    from turnkeeper_client.terminal.words import Words

    if export and os.path.lexists(export):
        raise click.UsageError(f"{export} exists already; choose another name")
    replayed = replay(file)
    (record, verdict), setup, viewer = replayed, replayed.setup(), tidy(viewer)
    at = verdict.legal_actions if at is None else at
    if at > verdict.legal_actions:
        raise click.BadParameter(f"the record has {verdict.legal_actions} legal actions", param_hint="--at")
    seats = [seat.id for seat in setup.seats]
    if viewer not in (*seats, _SPECTATOR, _JUDGE):
        raise click.BadParameter(f"choose {', '.join(seats)}, {_SPECTATOR} or {_JUDGE}", param_hint="--viewer")
    record.digest = ""  # It has been judged, and a disputed record is what most needs looking at.
    match = Match.from_record(record, at)

    screen = Screen(Words(language), sys.stdin)
    display = Display(catalog(setup, language), setup, screen)
    is_judge = viewer == _JUDGE and viewer not in seats
    viewers = [_SPECTATOR, *seats] if is_judge else [viewer]
    _heading(display, record, at, viewers)
    updates = [match.update(each, language=language) for each in viewers]
    news = [event.text for event in _events(match, viewers, language) if display.board.is_news(event)]
    display.table(updates[0], news[max(len(news) - events, 0) :])
    if is_judge:
        display.secrets(match.position())
    for update in updates:
        if update.HasField("decision"):
            display.decision(update.decision)
    if updates[0].HasField("outcome"):
        display.outcome(updates[0].outcome, verdict.confirmed or not verdict.valid)
    elif waiting := dict.fromkeys(seat for update in updates for seat in update.waiting_for):
        screen.say("waiting_for", seats=display.board.listed(map(display.board.seat_name, waiting)))
    if export:
        save(export, match.position())
        screen.say("saved", file=export)
    if not verdict.valid:
        raise click.ClickException(f"the record is not valid: {replayed.problem()}")


def _heading(display: "Display", record: "MatchRecord", at: int, viewers: list[str]) -> None:
    """The tags, the place in the record, and the latest action if it is a viewer's own: a move's id can be a secret."""
    for name, value in sorted(record.tags.items()):
        display.screen.say("tag", name=name, value=value)
    display.screen.say("after_actions", at=at, count=len(record.actions))
    if at and tidy((last := record.actions[at - 1]).seat) in ("", *viewers):
        moves = " ".join([*last.moves, *[f"({last.by})"] * bool(last.by)])
        display.screen.say("last_action", action=f"{last.seat} {moves}".strip())


def _events(match: "Match", viewers: list[str], language: str) -> list["Event"]:
    """Every viewer is told of every event, and those who saw its secret are told more."""
    versions = zip(*[match.events(viewer, language=language) for viewer in viewers], strict=True)
    return [max(each, key=_facts_size) for each in versions]


def _facts_size(event: "Event") -> int:
    return event.duel.ByteSize() + event.quartermaster.ByteSize()
