"""What each caller may know of a table. Everything that a host sends of one is built here."""

import hashlib
from datetime import UTC, datetime
from functools import lru_cache

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.match import SPECTATOR, Match
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table import clocks, moves, pace, proposals, tokens
from turnkeeper_client.host.table.model import Seat, Table

_ORDERS = {True: api.STANDING_ORDER_ALWAYS, False: api.STANDING_ORDER_NEVER}


def shown_match(table: Table, match: Match, viewer: str) -> Match:
    """The match as the viewer sees it: during another's Hold, as it stood when that began.

    If the match ends behind a Hold, its seat is not told first, so that whoever sees an outcome can have the record.
    """
    if table.hold is not None and table.hold.seat != viewer:
        while len(match.actions) > table.hold.count:
            assert match.before is not None
            match = match.before
    elif table.hold is not None and match.outcome is not None:
        assert match.before is not None
        return match.before
    return match


def is_asked(table: Table, viewer: str) -> bool:
    return viewer != SPECTATOR and table.seat(viewer).must_decide


def write_update(out: pb.Update, update: pb.Update, *, decision: bool, events: bool) -> None:
    out.CopyFrom(update)
    out.unchanged = False
    if not decision:
        out.ClearField("decision")
    if not events:
        out.ClearField("events")


def write_table(out: api.Table, table: Table, token: bytes, patience: float) -> None:
    out.MergeFromString(_fixed_part(table.record, *_control(table)))
    out.table_id, out.window_seconds, out.casual = table.id, table.window, table.is_casual
    out.created_at, out.expires_at, out.rematch_table_id = table.created_at, table.expires_at, table.rematch
    out.phase = api.TABLE_PHASE_LOBBY if table.is_lobby else api.TABLE_PHASE_PLAYING
    if table.outcome:
        out.phase = api.TABLE_PHASE_OVER
        out.outcome.MergeFromString(table.outcome)
    for seat in table.seats:
        out.seats.add(
            id=seat.id,
            name=seat.name,
            device=seat.device,
            bot=seat.bot,
            clock_seconds=seat.clock,
            runs_out_at=clocks.runs_out_at(table, seat),
            abandoned_at=clocks.abandoned_at(table, seat, patience),
        )
    own = tokens.held_seats(table, token)
    for proposal in proposals.visible_to(table, own):
        kind = api.ProposalKind.Name(proposal.kind)
        out.proposals.add(proposal_id=proposal.id, kind=kind, seat=proposal.seat, waiting_for=proposal.waiting_for)
    for seat in own:
        _write_own_seat(out.own_seats.add(), table, seat)


def open_match(table: Table, match: Match | None, token: bytes) -> Match:
    """The match, for a caller who may know all its secrets. Raises Refused for any other."""
    if match is None or not (table.outcome or (table.is_casual and tokens.held_seats(table, token))):
        raise Reason.NOT_ALLOWED.because("a record or a review gives away secrets, so it comes when the match is over")
    return match


def record_for(table: Table, match: Match | None, token: bytes) -> api.GetRecordResponse:
    match = open_match(table, match, token)
    record = match.record()
    record.tags.setdefault("date", datetime.fromtimestamp(table.created_at, UTC).date().isoformat())
    for seat in table.seats:
        if name := seat.name if seat.token else f"{seat.bot} bot":
            record.tags[f"player.{seat.id}"] = name
    return api.GetRecordResponse(record=record, position=match.start.position)


def _control(table: Table) -> tuple[int, int, int]:
    return table.time_control.bank, table.time_control.increment, table.time_control.days


@lru_cache(maxsize=2048)
def _fixed_part(stored_record: bytes, bank: int, increment: int, days: int) -> bytes:
    record = pb.MatchRecord.FromString(stored_record)
    control = api.TimeControl(bank_seconds=bank, increment_seconds=increment, days_per_move=days)
    commitment = hashlib.sha256(record.seed.encode()).hexdigest() if record.seed else ""
    fixed = api.Table(setup=record.setup, seed_commitment=commitment, time_control=control if bank or days else None)
    return fixed.SerializeToString()


def _write_own_seat(out: api.OwnSeat, table: Table, seat: Seat) -> None:
    out.id, out.must_decide, out.can_take_back = seat.id, seat.must_decide, moves.can_take_back(table, seat)
    for card, always in seat.orders.items():
        out.orders[card] = _ORDERS[always]
    if (hold := table.hold) and hold.seat == seat.id and hold.has_window:
        window = out.window
        window.ends_at, window.passes, window.extended = (
            pace.passes_at(table, hold),
            hold.passes,
            bool(hold.extended_until),
        )
