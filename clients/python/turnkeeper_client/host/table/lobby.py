"""Making a table, taking its seats, and the fair deal: the seed is fixed first, and the players' salts come after."""

import secrets
from dataclasses import dataclass

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.bots import BOTS
from turnkeeper_client.client import Client
from turnkeeper_client.host.match import Match, require_valid
from turnkeeper_client.host.refusals import Reason, quoted
from turnkeeper_client.host.table import clocks, pace, tokens
from turnkeeper_client.host.table.chat import one_line
from turnkeeper_client.host.table.model import Device, Draft, Seat, Table, TimeControl

TRANSFER_SECONDS = 15 * 60
_MOST_NAME_CHARACTERS = 40
_MOST_SALT_BYTES = 64
_MOST_START_BYTES = 16 << 10


@dataclass(frozen=True)
class Origin:
    """Who makes a table and when, and how long it may stay a lobby."""

    creator: str
    now: float
    lobby_seconds: float


def check_bot(name: str) -> str:
    if (bot := name.strip().lower()) not in BOTS:
        raise Reason.BAD_REQUEST.because(f"there is no bot {quoted(name)}; the bots are {', '.join(BOTS)}")
    return bot


def new_table(referee: Client, request: api.CreateTableRequest, origin: Origin, invite: bytes) -> Draft:
    control, window = clocks.read_control(request.time_control), pace.read_window(request.window_seconds)
    match = _chosen_start(referee, request)
    record = match.start.record if match else _undealt(referee.check_setup(request.setup))
    table = _lobby(tokens.new_table_id(), record, control, window, origin)
    table.invite = invite
    if match:
        table.chosen_start, table.state = True, match.state
        table.position = match.start.position.SerializeToString() if match.start.position else b""
    if len(table.record) + len(table.position) > _MOST_START_BYTES:
        raise Reason.TOO_LARGE.because(f"the record's tags, or the position, have over {_MOST_START_BYTES} bytes")
    for seat_id, bot in request.bots.items():
        table.seat(seat_id).bot = check_bot(bot)
    draft = Draft(referee, table, match, origin.now)
    start_if_full(draft)
    return draft


def offer_rematch(draft: Draft, token: bytes) -> Table:
    tokens.own_seats(draft.table, token)
    if not draft.table.outcome:
        raise Reason.NOT_ALLOWED.because("a rematch comes after the match")
    draft.table.rematch = draft.table.rematch or tokens.new_table_id()
    return draft.table


def rematch_of(referee: Client, last: Table, origin: Origin) -> Draft:
    """Each seat is kept for the token that held it, or the other one if there are two."""
    table = _lobby(last.rematch, _undealt(last.start().record.setup), last.time_control, last.window, origin)
    for seat, earlier in zip(table.seats, last.seats[::-1] if len(last.seats) == 2 else last.seats, strict=True):
        seat.name, seat.kept_for, seat.bot = earlier.name, earlier.token, "" if earlier.token else earlier.bot
    return Draft(referee, table, None, origin.now)


def invited_seats(table: Table, invite: bytes, now: float) -> tuple[list[Seat], bool]:
    """The seats that an invitation can take, and whether it moves them from another device."""
    for number, device in table.devices.items():
        if device.transfer == invite and now < device.transfer_expires_at:
            return [seat for seat in table.seats if seat.device == number], True
    seats = table.seats if invite == table.invite else [seat for seat in table.seats if seat.kept_for == invite]
    if not seats:
        raise Reason.BAD_INVITE.because("this invitation is wrong, used up or out of date; ask for a new one")
    return [seat for seat in seats if seat.is_free], False


def join(draft: Draft, request: api.JoinTableRequest, invite: bytes, token: bytes) -> None:
    table = draft.table
    held = tokens.held_seats(table, token)
    if held and (not request.seat or table.seat(request.seat) in held):
        return  # A retry.
    seats, moves_seats = invited_seats(table, invite, draft.now)
    if moves_seats:
        if held:
            raise Reason.BAD_REQUEST.because("seats that move need a new token")
        table.devices[seats[0].device].transfer = b""
        for seat in seats:
            seat.token = token
        return
    seat = _free_seat(table, seats, request.seat)
    if len(request.salt.encode()) > _MOST_SALT_BYTES:
        raise Reason.TOO_LARGE.because(f"a salt has up to {_MOST_SALT_BYTES} bytes")
    seat.name = one_line(request.name, "the name", _MOST_NAME_CHARACTERS) or seat.name
    seat.token, seat.salt = token, request.salt
    seat.device = held[0].device if held else max(table.devices, default=0) + 1
    table.devices.setdefault(seat.device, Device())
    start_if_full(draft)


def leave(draft: Draft, token: bytes) -> None:
    seats = tokens.own_seats(draft.table, token)
    if not draft.table.is_lobby:
        raise Reason.NOT_ALLOWED.because("the match has started; resign, or let a bot play the seat")
    del draft.table.devices[seats[0].device]
    for seat in seats:
        seat.name, seat.token, seat.salt, seat.device, seat.orders = "", b"", "", 0, {}


def offer_transfer(draft: Draft, token: bytes, invite: bytes) -> float:
    """Gives the time at which the invitation expires."""
    device = draft.table.devices[tokens.own_seats(draft.table, token)[0].device]
    device.transfer, device.transfer_expires_at = invite, draft.now + TRANSFER_SECONDS
    return device.transfer_expires_at


def seat_bot(draft: Draft, seat: Seat, bot: str) -> None:
    """Fills a free seat with a bot, or with no `bot` frees a bot's seat."""
    if seat.token:
        raise Reason.SEAT_TAKEN.because(f"a person has taken the seat {seat.id}")
    seat.name, seat.bot = "", bot
    start_if_full(draft)


def start_if_full(draft: Draft) -> None:
    table = draft.table
    if any(seat.is_free for seat in table.seats):
        return
    if draft.dealt is None:
        record = table.start().record
        draft.dealt = Match.deal(draft.referee, record.setup, record.seed, [s.salt for s in table.seats if s.salt])
        table.record = draft.dealt.start.record.SerializeToString()
    table.expires_at = 0.0
    for seat in table.seats:
        seat.salt, seat.clock = "", clocks.full_clock(table)
    pace.reveal(draft)


def _chosen_start(referee: Client, request: api.CreateTableRequest) -> Match | None:
    if request.HasField("record"):
        require_valid(referee, request.record)
        return Match.from_record(referee, request.record)
    if request.HasField("position"):
        return Match.from_position(referee, request.position)
    return Match.deal(referee, request.setup, request.seed) if request.seed else None


def _undealt(setup: pb.Setup) -> pb.MatchRecord:
    return pb.MatchRecord(setup=setup, seed=secrets.token_hex(32))


def _lobby(table_id: str, record: pb.MatchRecord, control: TimeControl, window: float, origin: Origin) -> Table:
    return Table(
        id=table_id,
        created_at=origin.now,
        creator=origin.creator,
        invite=b"",
        record=record.SerializeToString(),
        seats=[Seat(seat.id, seat.team) for seat in record.setup.seats],
        time_control=control,
        window=window,
        expires_at=origin.now + origin.lobby_seconds,
    )


def _free_seat(table: Table, invited: list[Seat], seat_id: str) -> Seat:
    if not seat_id:
        if not invited:
            raise Reason.SEAT_TAKEN.because("every seat is taken")
        return invited[0]
    seat = table.seat(seat_id)
    if seat not in invited:
        raise Reason.SEAT_TAKEN.because(f"the seat {seat.id} is taken, or kept for someone else")
    return seat
