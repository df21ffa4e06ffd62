"""Playing an action at a table, and taking one back."""

from collections.abc import Sequence

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.match import BY_BOT, BY_PLAYER, id_meant
from turnkeeper_client.host.refusals import Reason, quoted
from turnkeeper_client.host.table import clocks, games, pace, tokens
from turnkeeper_client.host.table.model import Draft, Seat, Table

_MOST_FAIR_MOVES = 30
_MOST_TAKE_BACKS = 1000
_MOST_MOVE_CHARACTERS = 200


def play_for_player(draft: Draft, token: bytes, request: api.PlayMoveRequest) -> None:
    """Judges by what the seat is shown, so that a refusal tells nothing of a Hold."""
    draft.require_playing()
    table, moves = draft.table, request.moves
    seats = [tokens.own_seat(table, token, request.seat)] if request.seat else tokens.own_seats(table, token)
    asked = [(seat, draft.match.update(seat.id).decision) for seat in seats if seat.must_decide]
    if request.decision_id:
        asked = [(seat, decision) for seat, decision in asked if decision.decision_id == request.decision_id]
        if not asked:
            raise Reason.STALE_DECISION.because(f"decision {quoted(request.decision_id)} is not open for you")
    if not asked:
        raise Reason.NOT_YOUR_TURN.because("you have no decision to answer now")
    seat, decision = asked[0]
    # The referee would also take `timeout`, though not among several moves, so it can judge those after the first.
    first = id_meant(moves[0], (move.id for move in decision.moves)) if moves else None
    if first is None or any(len(move) > _MOST_MOVE_CHARACTERS for move in moves):
        raise Reason.ILLEGAL_MOVE.because(f"{quoted(' '.join(moves))} is not on offer; send the id of a listed move")
    play(draft, seat, [first, *moves[1:]], BY_PLAYER)


def play(draft: Draft, seat: Seat, moves: Sequence[str], by: str) -> None:
    table, before = draft.table, draft.match
    is_real = by in (BY_PLAYER, BY_BOT) and not (games.declines(moves) and pace.is_secret(before, seat.id))
    draft.dealt = before.played(pb.Action(seat=seat.id, moves=moves, by=by), draft.language)
    if not draft.match.step.undo_is_fair:
        table.fair_moves = []
    elif is_real and by == BY_PLAYER:
        table.fair_moves = [*table.fair_moves, (seat.id, len(before.actions))][-_MOST_FAIR_MOVES:]
    if table.hold and not is_real:
        table.hold.passes = False
        if by == BY_PLAYER:
            table.hold.extended_until = 0.0
        return
    clocks.stop(table, seat, draft.now)
    if is_real and by == BY_PLAYER:
        seat.clock += table.time_control.increment
        table.proposals = [
            each for each in table.proposals if each.kind != api.PROPOSAL_KIND_DRAW or seat.id not in each.waiting_for
        ]
    pace.reveal(draft)


def end(draft: Draft, action: pb.Action) -> None:
    """Ends the match early, unless it has ended by itself behind a Hold."""
    if draft.match.outcome is None:
        draft.dealt = draft.match.played(action, draft.language)
    pace.reveal(draft)


def can_take_back(table: Table, seat: Seat) -> bool:
    """Never during another's Hold, where the answer could depend on how far that seat has got."""
    is_last = bool(table.fair_moves) and table.fair_moves[-1][0] == seat.id
    return is_last and not seat.bot and pace.may_act(table, seat.id) and table.take_backs < _MOST_TAKE_BACKS


def take_back(draft: Draft) -> None:
    """Takes back the latest move that a person made, and what bots and the host have played since."""
    table = draft.table
    _, count = table.fair_moves.pop()
    draft.dealt = draft.match.rewound(count)
    table.take_backs += 1
    pace.reveal(draft)
