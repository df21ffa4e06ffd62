"""`turnkeeper verify`"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from turnkeeper.v1.referee_pb2 import MatchRecord, VerifyMatchRequest, VerifyMatchResponse

_NOT_VALID = 1
_UNCONFIRMED_RESULT = 3  # click ends with 2 after a wrong command line.


def _sha256(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> str:
    digits = "".join((typed or "").split()).lower()
    if typed is not None and not re.fullmatch("[0-9a-f]{64}", digits):
        raise click.BadParameter(f"{typed!r} is not 64 hexadecimal digits")
    return digits


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--commitment", metavar="HEX", callback=_sha256, help="The seed's SHA-256, as a player was shown it.")
@click.option("--digest", metavar="HEX", callback=_sha256, help="The outcome's digest, as a player was shown it.")
@click.option("--viewer", help="Also print what this seat, or the spectator, saw happen.")
@click.option("--language", default="en", show_default=True, help="Of those events: en or ja.")
@click.option("--json", "as_json", is_flag=True, help="Print the VerifyMatchResponse, with the viewer's whole steps.")
def verify(file: Path, commitment: str, digest: str, viewer: str | None, language: str, as_json: bool) -> None:
    """Replay a match record, with no server or key.

    Exits with 1 if it is not valid, and with 3 if it has a result but there is no digest to confirm that.
    """
    from google.protobuf import json_format

    from turnkeeper.engine.errors import Refusal
    from turnkeeper.v1 import referee_pb2 as pb
    from turnkeeper_client.files import BadFile, load
    from turnkeeper_client.text import printable

    try:
        record = load(file, pb.MatchRecord)
        audience = None if viewer is None else pb.Audience(viewers=[viewer], language=language)
        verdict = _replay(pb.VerifyMatchRequest(record=record, audience=audience))
    except (BadFile, Refusal) as error:
        raise click.ClickException(str(error)) from None
    _compare(verdict, commitment, digest)
    conclusion, status = _conclusion(record, verdict, digest)
    if as_json:
        # JSON escapes only some of the characters that a terminal acts on.
        text = json_format.MessageToJson(verdict, ensure_ascii=False)
        click.echo("".join(each if each.isprintable() or each == "\n" else json.dumps(each)[1:-1] for each in text))
        if status == _UNCONFIRMED_RESULT:
            click.echo(conclusion, err=True)
    else:
        for line in [*_events(verdict), *_deal(record, verdict), *_outcome(verdict), conclusion]:
            click.echo(printable(line))
    raise SystemExit(status)


def _replay(request: "VerifyMatchRequest") -> "VerifyMatchResponse":
    """The verdict with every page of its steps."""
    from turnkeeper.api import records
    from turnkeeper.v1 import referee_pb2 as pb

    verdict = pb.VerifyMatchResponse.FromString(records.verify(request))
    while verdict.next_step:
        request.first_step, verdict.next_step = verdict.next_step, 0
        verdict.MergeFromString(records.verify(request))
    return verdict


def _compare(verdict: "VerifyMatchResponse", commitment: str, digest: str) -> None:
    """Overturns a valid verdict if the record is not of the match that the player was shown."""
    from turnkeeper.api.refusals import error_message
    from turnkeeper.engine.errors import DigestMismatch

    if commitment and commitment != verdict.seed_commitment:
        problem = "the record's seed is not the one that --commitment was made for"
    elif digest and digest != verdict.outcome.digest:
        ending = "end with another digest" if verdict.HasField("outcome") else "do not finish the match"
        problem = f"the actions are legal, but {ending}, so this is not the match of --digest"
    else:
        return
    if verdict.valid:
        verdict.valid = False
        verdict.error.CopyFrom(error_message(DigestMismatch(problem)))


def _conclusion(record: "MatchRecord", verdict: "VerifyMatchResponse", digest: str) -> tuple[str, int]:
    """The last line, and the exit status."""
    legal = verdict.legal_actions
    if not verdict.valid:
        place = f"action {legal + 1} (actions[{legal}]): " if legal < len(record.actions) else ""
        return f"not valid: {place}{verdict.error.reason}: {verdict.error.message}", _NOT_VALID
    if digest or record.digest.strip():
        return f"valid: {legal} actions", 0
    if not verdict.HasField("outcome"):
        return f"unconfirmed: {legal} legal actions, not finished", 0
    advice = "the record has no digest; give the one that a player was shown as --digest"
    return f"unconfirmed: {legal} legal actions, but {advice}", _UNCONFIRMED_RESULT


def _events(verdict: "VerifyMatchResponse") -> Iterator[str]:
    for step in verdict.steps:
        for event in step.updates[0].events:
            yield f"{step.number:5}  {event.text}"


def _deal(record: "MatchRecord", verdict: "VerifyMatchResponse") -> Iterator[str]:
    """All that decided the deal, with the setup's defaults spelled out."""
    from turnkeeper.api.setups import read_setup, setup_message

    setup = setup_message(read_setup(record.setup))
    options = [f"{name}={value}" for name, value in sorted(setup.options.items())]
    yield f"setup: {', '.join([' + '.join([setup.game, *setup.expansions]), *options])}"
    seats = [f"{seat.id} ({', '.join(seat.countries)})" if seat.countries else seat.id for seat in setup.seats]
    yield f"seats: {', '.join(seats)}"
    yield f"salts: {', '.join(map(repr, record.salts)) or 'none'}"
    yield f"seed commitment: {verdict.seed_commitment}"


def _outcome(verdict: "VerifyMatchResponse") -> Iterator[str]:
    if verdict.HasField("outcome"):
        outcome = verdict.outcome
        points = ", ".join(f"{score.team} {score.total}" for score in outcome.scores)
        yield f"winners: {', '.join(outcome.winners) or 'none'} ({outcome.reason}; {points})"
        yield f"digest: {outcome.digest}" + (" (practice: the seed is short)" if outcome.practice else "")
