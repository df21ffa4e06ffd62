"""Match records: begun at the deal, and replayed for an audit."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.audience import read_audience
from turnkeeper.api.endings import outcome_bytes
from turnkeeper.api.refusals import error_message
from turnkeeper.api.setups import read_setup, setup_message
from turnkeeper.api.steps import write_step
from turnkeeper.api.wire.fields import Field
from turnkeeper.engine.errors import DigestMismatch, Refusal, TooLarge
from turnkeeper.engine.game import Setup
from turnkeeper.engine.setups import find_seat
from turnkeeper.matches.match import ABORT, CHECKSUM_MARK, Match, create_match, forfeit_in
from turnkeeper.v1 import referee_pb2 as pb

MOST_ACTIONS: Final = 50_000
# A reply stops growing here, below the 4 MiB that gRPC clients accept by default.
_STEP_BYTES_PER_REPLY: Final = 3 << 20
_STEPS: Final = Field(pb.VerifyMatchResponse, "steps")


def begin_record(setup: Setup, seed: str, salts: list[str]) -> pb.MatchRecord:
    return pb.MatchRecord(setup=setup_message(setup), seed=seed, salts=salts, rules_revision=setup.game.rules_revision)


def play_action(match: Match, action: pb.Action) -> None:
    match.act(action.seat, action.moves[:], action.decision_id)


def replay_action(match: Match, action: pb.Action) -> None:
    """Plays an action of a record, whichever release accepted it.

    A record is one line of play, so the ordinal is enough to name a decision. Stored aborts can name a seat.
    """
    seat, moves = action.seat, action.moves[:]
    if seat and forfeit_in(moves) == ABORT:
        find_seat(match.setup, seat)
        seat = ""
    match.act(seat, moves, action.decision_id.partition(CHECKSUM_MARK)[0])


def verify(request: pb.VerifyMatchRequest) -> bytes:
    """A serialized VerifyMatchResponse. Raises a Refusal only if the match cannot even be dealt."""
    record = request.record
    if len(record.actions) > MOST_ACTIONS:
        raise TooLarge(f"the record has {len(record.actions)} actions; the limit is {MOST_ACTIONS}")
    setup = read_setup(record.setup)
    match = create_match(setup, record.seed, record.salts[:])
    audience = read_audience(setup, request.audience) if request.HasField("audience") else None
    verdict = pb.VerifyMatchResponse(
        seed_commitment=match.deal.commitment.hex(), rules_revision=setup.game.rules_revision
    )
    out = BytesWriter()
    actions, first_step = record.actions, request.first_step
    legal = 0
    try:
        while True:
            if audience is not None and legal >= first_step:
                if len(out) < _STEP_BYTES_PER_REPLY:
                    write_step(out, _STEPS, match, b"", audience)
                else:
                    verdict.next_step, audience = legal, None
            outcome = match.outcome()
            if outcome is not None:
                verdict.outcome.ParseFromString(outcome_bytes(match, outcome))
            if legal == len(actions):
                break
            replay_action(match, actions[legal])
            legal += 1
        _check_digest(record.digest.strip().lower(), verdict.outcome.digest)
        verdict.valid = True
    except Refusal as refusal:
        verdict.error.CopyFrom(error_message(refusal))
        if record.rules_revision not in (0, verdict.rules_revision):
            verdict.error.message += (
                f" (played under rules revision {record.rules_revision}, judged by {verdict.rules_revision})"
            )
    verdict.legal_actions = legal
    out.write(verdict.SerializeToString())
    return out.getvalue()


def _check_digest(claimed: str, replayed: str) -> None:
    if claimed and not replayed:
        raise DigestMismatch("the record has a final digest, but its actions do not finish the match")
    if claimed and claimed != replayed:
        raise DigestMismatch(f"the actions are legal, but end with the digest {replayed}, not the record's")
