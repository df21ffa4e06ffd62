"""A bot in a person's seat."""

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.bots import STRONGEST
from turnkeeper_client.host.match import BY_CLOCK
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table import clocks, lobby, moves, tokens
from turnkeeper_client.host.table.model import Draft, Seat

# The strongest, so that nobody gains by putting a bot in an opponent's seat.
_STAND_IN = STRONGEST
# If a clock is found to have run out longer ago than this, no host was running when it did.
_OUTAGE_SECONDS = 10.0


def set_bot(draft: Draft, token: bytes, seat_id: str, name: str, patience: float) -> None:
    """`patience` is how long the match must have waited for a seat before others may give it to a bot."""
    table = draft.table
    tokens.own_seats(table, token)
    seat = table.seat(seat_id) if seat_id else tokens.own_seat(table, token, "")
    bot = name and lobby.check_bot(name)
    if table.is_lobby:
        lobby.seat_bot(draft, seat, bot)
        return
    draft.require_playing()
    if seat.token == token:
        _hand_over(draft, seat, bot)
    elif not (bot and seat.bot):  # Else it is done already.
        if not bot or not 0 < clocks.abandoned_at(table, seat, patience) <= draft.now:
            raise Reason.NOT_ALLOWED.because("another's seat can go to a bot only once it has been abandoned")
        _hand_over(draft, seat, _STAND_IN)


def run_out(draft: Draft, seat: Seat) -> None:
    if draft.now - clocks.runs_out_at(draft.table, seat) > _OUTAGE_SECONDS:
        seat.waited_since = draft.now  # The player could not have moved, so this wait costs them nothing.
    elif clocks.is_whole_team(draft.table, seat):
        moves.end(draft, pb.Action(seat=seat.id, moves=["timeout"], by=BY_CLOCK))
    else:
        _hand_over(draft, seat, _STAND_IN)


def _hand_over(draft: Draft, seat: Seat, bot: str) -> None:
    if bot != seat.bot:
        clocks.change_hands(draft.table, seat, bot, draft.now)
        if draft.table.hold and draft.table.hold.seat == seat.id:
            draft.table.hold.extended_until = 0.0
