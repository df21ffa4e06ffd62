"""What needs the consent of others: a team's resignation, a draw and a take-back."""

import secrets

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.match import RESIGN
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table import moves
from turnkeeper_client.host.table.model import Draft, Proposal, Seat, Table


def propose(draft: Draft, seat: Seat, kind: int) -> None:
    """Proposing what is open already counts as agreeing to it."""
    draft.require_playing()
    table = draft.table
    asked = _who_must_agree(table, seat, kind)
    proposal = next((each for each in visible_to(table, [seat]) if each.kind == kind), None)
    if proposal is None:
        proposal = Proposal(secrets.token_hex(8), kind, seat.id, [other.id for other in asked])
        table.proposals.append(proposal)
    _agree(draft, proposal, seat.device)


def answer(draft: Draft, seats: list[Seat], proposal_id: str, agree: bool) -> None:
    """`seats` are those of one device."""
    table = draft.table
    for proposal in visible_to(table, seats):
        if proposal.id == proposal_id:
            if agree:
                _agree(draft, proposal, seats[0].device)
            else:
                table.proposals.remove(proposal)


def visible_to(table: Table, seats: list[Seat]) -> list[Proposal]:
    teams = {seat.team for seat in seats}
    return [
        each for each in table.proposals if each.kind != api.PROPOSAL_KIND_RESIGN or table.seat(each.seat).team in teams
    ]


def _who_must_agree(table: Table, seat: Seat, kind: int) -> list[Seat]:
    opponents = [other for other in table.people() if other.team != seat.team]
    match kind:
        case api.PROPOSAL_KIND_RESIGN:
            return [other for other in table.people() if other.team == seat.team]
        case api.PROPOSAL_KIND_DRAW:
            if not opponents:
                raise Reason.NOT_ALLOWED.because("bots do not agree to a draw")
            return list(table.people())
        case api.PROPOSAL_KIND_TAKE_BACK:
            if not moves.can_take_back(table, seat):
                raise Reason.NOT_ALLOWED.because(
                    "only your own latest move can be taken back, until it shows something"
                )
            return [] if table.is_casual else opponents
    raise Reason.BAD_REQUEST.because("say which kind of proposal is meant")


def _agree(draft: Draft, proposal: Proposal, device: int) -> None:
    table = draft.table
    proposal.waiting_for = [seat_id for seat_id in proposal.waiting_for if table.seat(seat_id).device != device]
    if proposal.waiting_for:
        return
    table.proposals.remove(proposal)
    if proposal.kind == api.PROPOSAL_KIND_RESIGN:
        moves.end(draft, pb.Action(seat=proposal.seat, moves=[RESIGN]))
    elif proposal.kind == api.PROPOSAL_KIND_DRAW:
        moves.end(draft, pb.Action(moves=["draw"]))
    elif moves.can_take_back(table, table.seat(proposal.seat)):
        moves.take_back(draft)
