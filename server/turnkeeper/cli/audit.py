"""What `turnkeeper verify` concludes about records, and how it says so. Both ways in give the exit status."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from google.protobuf.json_format import MessageToDict

from turnkeeper.api.refusals import error_message
from turnkeeper.cli.records import Replay, replay, replay_all
from turnkeeper.engine.errors import DigestMismatch
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.text import printable, variant_name

_NOT_VALID = 1
_UNCONFIRMED_RESULT = 3  # click ends with 2 after a wrong command line.


class _Conclusion(NamedTuple):
    word: str
    detail: str
    status: int = 0


def one(file: Path, commitment: str, digest: str, audience: pb.Audience | None, as_json: bool) -> int:
    replayed = replay(file, audience)
    _compare(replayed.verdict, commitment, digest)
    word, detail, status = _conclude(replayed)
    if as_json:
        _print_json(MessageToDict(replayed.verdict), indent=2)
    else:
        for line in [*_account(replayed), f"{word}: {detail}"]:
            print(printable(line))
    return status


def many(paths: Sequence[Path], as_json: bool) -> int:
    """Prints a line for each record that is not confirmed, and a summary; or else a line of JSON for every record."""
    words = Counter(dict.fromkeys(["valid", "unconfirmed", "not valid"], 0))
    statuses, lines = set(), []
    for file, replayed in replay_all(paths):
        word, detail, status = _conclude(replayed)
        words[word] += 1
        statuses.add(status)
        if as_json:
            lines.append(json.dumps({"file": str(file), "verdict": MessageToDict(replayed.verdict)}))
        elif word != "valid":
            lines.append(printable(f"{word}: {file}: {detail}"))
    if not as_json:
        lines.append(f"records: {words.total()} ({', '.join(f'{count} {word}' for word, count in words.items())})")
    print(*lines, sep="\n")  # Only now, since the progress bar takes over standard output while it runs.
    return _NOT_VALID if _NOT_VALID in statuses else max(statuses)


def _compare(verdict: pb.VerifyMatchResponse, commitment: str, digest: str) -> None:
    """Confirms or overturns a valid verdict, by what a player was shown."""
    if not verdict.valid:
        return
    if commitment and commitment != verdict.seed_commitment:
        problem = "the record's seed is not the one that --commitment was made for"
    elif digest and digest != verdict.outcome.digest:
        ending = "end with another digest" if verdict.HasField("outcome") else "do not finish the match"
        problem = f"the actions are legal, but {ending}, so this is not the match of --digest"
    else:
        verdict.confirmed |= bool(digest)
        return
    verdict.valid = verdict.confirmed = False
    verdict.error.CopyFrom(error_message(DigestMismatch(problem)))


def _conclude(replayed: Replay) -> _Conclusion:
    verdict, legal = replayed.verdict, replayed.verdict.legal_actions
    if not verdict.valid:
        return _Conclusion("not valid", replayed.problem(), _NOT_VALID)
    if verdict.confirmed:
        return _Conclusion("valid", f"{legal} actions")
    if not verdict.HasField("outcome"):
        return _Conclusion("unconfirmed", f"{legal} legal actions, not finished")
    advice = "the record has no digest; give the one that a player was shown as --digest"
    return _Conclusion("unconfirmed", f"{legal} legal actions, but {advice}", _UNCONFIRMED_RESULT)


def _account(replayed: Replay) -> Iterator[str]:
    """The viewer's events, all that decided the deal, and the outcome."""
    (record, verdict), setup = replayed, replayed.setup()
    for step in verdict.steps:
        for event in step.updates[0].events:
            yield f"{step.number:5}  {event.text}"
    yield f"setup: {variant_name(setup)}"
    seats = [f"{seat.id} ({', '.join(seat.countries)})" if seat.countries else seat.id for seat in setup.seats]
    yield f"seats: {', '.join(seats)}"
    yield f"salts: {', '.join(map(repr, record.salts)) or 'none'}"
    if record.tags:
        yield f"tags, which no digest covers: {dict(sorted(record.tags.items()))}"
    yield f"seed commitment: {verdict.seed_commitment}"
    if verdict.HasField("outcome"):
        outcome = verdict.outcome
        points = ", ".join(f"{score.team} {score.total}" for score in outcome.scores)
        yield f"winners: {', '.join(outcome.winners) or 'none'} ({outcome.reason}; {points})"
        yield f"digest: {outcome.digest}" + (" (practice: the seed is short)" if outcome.practice else "")


def _print_json(value: object, indent: int) -> None:
    """JSON itself escapes only some of the characters that a terminal acts on."""
    text = json.dumps(value, indent=indent, ensure_ascii=False)
    print("".join(each if each.isprintable() or each == "\n" else json.dumps(each)[1:-1] for each in text))
