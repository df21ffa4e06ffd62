"""Match records: begun at the deal, and replayed for an audit."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.audience import read_audience
from turnkeeper.api.endings import outcome_bytes
from turnkeeper.api.refusals import error_message
from turnkeeper.api.setups import read_setup, setup_message
from turnkeeper.api.steps import write_step
from turnkeeper.api.wire.fields import Field
from turnkeeper.api.wire.sizes import REPLY_BYTES, reply_size
from turnkeeper.engine.errors import BadSetup, DigestMismatch, Refusal, TooLarge
from turnkeeper.engine.game import Setup
from turnkeeper.engine.names import tidy
from turnkeeper.engine.setups import find_seat
from turnkeeper.games.registry import find_game
from turnkeeper.matches.match import CHECKSUM_MARK, Match, create_match
from turnkeeper.v1 import referee_pb2 as pb

MOST_ACTIONS: Final = 50_000
# A reply takes no more steps beyond this, which leaves room for the last one and the verdict.
_STEP_BYTES_PER_REPLY: Final = REPLY_BYTES * 3 // 4
_STEPS: Final = Field(pb.VerifyMatchResponse, "steps")


def begin_record(setup: Setup, seed: str, salts: list[str]) -> pb.MatchRecord:
    return pb.MatchRecord(setup=setup_message(setup), seed=seed, salts=salts, rules_revision=setup.game.rules_revision)


def deal_again(record: pb.MatchRecord) -> Match:
    """The record's match before its first action. Raises BadSetup or TooLarge."""
    try:
        setup = read_setup(record.setup)
    except BadSetup as refusal:
        raise BadSetup(f"{refusal}. Unless it was edited, the record comes from a newer release: upgrade") from None
    return create_match(setup, record.seed, record.salts[:])


def revision_note(record: pb.MatchRecord) -> str:
    """What to add to the refusal of an action, if the record was played under other rules than today's."""
    played, ours = record.rules_revision, find_game(record.setup.game).rules_revision
    if played in (0, ours):
        return ""
    advice = "; the record comes from a newer release, so upgrade" if played > ours else ""
    return f" (played under rules revision {played}, judged by {ours}{advice})"


def play_action(match: Match, action: pb.Action) -> None:
    match.act(action.seat, action.moves[:], action.decision_id)


def replay_action(match: Match, action: pb.Action) -> None:
    """Plays an action of a record, whichever release accepted it.

    A record is one line of play, so the ordinal is enough to name a decision. Stored aborts can name a seat.
    """
    seat, moves = action.seat, action.moves[:]
    if seat and len(moves) == 1 and ":" not in moves[0] and tidy(moves[0]) == "abort":
        find_seat(match.setup, seat)
        seat = ""
    match.act(seat, moves, action.decision_id.partition(CHECKSUM_MARK)[0])


def verify(request: pb.VerifyMatchRequest, as_json: bool = False) -> bytes:
    """A serialized VerifyMatchResponse. Raises a Refusal only if the match cannot even be dealt."""
    record = request.record
    if len(record.actions) > MOST_ACTIONS:
        raise TooLarge(f"the record has {len(record.actions)} actions; the limit is {MOST_ACTIONS}")
    match = deal_again(record)
    setup = match.setup
    audience = read_audience(setup, request.audience) if request.HasField("audience") else None
    verdict = pb.VerifyMatchResponse(
        seed_commitment=match.deal.commitment.hex(), rules_revision=setup.game.rules_revision
    )
    out = BytesWriter()
    actions, first_step = record.actions, request.first_step
    last_step = request.last_step if request.HasField("last_step") else len(actions)
    legal = step_bytes = 0
    try:
        while True:
            if audience is not None and first_step <= legal <= last_step:
                if step_bytes < _STEP_BYTES_PER_REPLY:
                    step = BytesWriter()
                    write_step(step, _STEPS, match, b"", audience)
                    piece = step.getvalue()
                    step_bytes += reply_size(pb.VerifyMatchResponse, piece, as_json)
                    out.write(piece)
                else:
                    verdict.next_step, audience = legal, None
            outcome = match.outcome()
            if outcome is not None:
                verdict.outcome.ParseFromString(outcome_bytes(match, outcome))
            if legal == len(actions):
                break
            replay_action(match, actions[legal])
            legal += 1
        check_digest(record.digest, verdict.outcome.digest)
        verdict.valid, verdict.confirmed = True, bool(record.digest.strip())
    except Refusal as refusal:
        verdict.error.CopyFrom(error_message(refusal))
        verdict.error.message += revision_note(record)
    verdict.legal_actions = legal
    out.write(verdict.SerializeToString())
    return out.getvalue()


def check_digest(claimed: str, replayed: str) -> None:
    """Either is empty if there is none. Raises DigestMismatch."""
    claimed = claimed.strip().lower()
    if claimed and not replayed:
        raise DigestMismatch("the record has a final digest, but its actions do not finish the match")
    if claimed and claimed != replayed:
        raise DigestMismatch(f"the actions are legal, but end with the digest {replayed}, not the record's")
