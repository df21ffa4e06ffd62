"""The secrets that stand in for accounts, and the seats that they hold."""

import hashlib
import re
import secrets

from turnkeeper_client.host.match import SPECTATOR, id_meant
from turnkeeper_client.host.refusals import Reason, quoted
from turnkeeper_client.host.table.model import Seat, Table

_TABLE_ID = re.compile(r"[0-9a-f]{24}")
_TOKEN = re.compile(r"[\w-]{32,128}", re.ASCII)
_MOST_REQUEST_ID = 64
_REMEMBERED_REQUESTS = 4


def new_table_id() -> str:
    return secrets.token_hex(12)


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> bytes:
    """Secrets are long and random, so a quick hash is enough, and comparing hashes gives nothing away by its timing."""
    return hashlib.sha256(secret.encode()).digest()[:20]


def chosen_token(token: str) -> str:
    if token and not _TOKEN.fullmatch(token):
        raise Reason.BAD_REQUEST.because("a token has 32 to 128 letters, digits, - and _; or leave it out")
    return token or new_secret()


def invitation(table_id: str, secret: str) -> str:
    return f"{table_id}.{secret}"


def read_invitation(invite: str) -> tuple[str, bytes]:
    """The table's id, and the hash of the secret."""
    table_id, _, secret = invite.strip().partition(".")
    if not is_table_id(table_id) or not secret:
        raise Reason.BAD_INVITE.because("this is not an invitation; it may have been cut short")
    return table_id, hashed(secret)


def held_seats(table: Table, token: bytes) -> list[Seat]:
    return [seat for seat in table.seats if seat.token == token]


def own_seats(table: Table, token: bytes) -> list[Seat]:
    """As `held_seats`, for a call that needs one."""
    if seats := held_seats(table, token):
        return seats
    raise Reason.BAD_TOKEN.because("this needs the token of a seat at this table, as `authorization: Bearer TOKEN`")


def own_seat(table: Table, token: bytes, seat_id: str) -> Seat:
    """The named one of the token's seats, or its only one."""
    seats = own_seats(table, token)
    if not seat_id and len(seats) > 1:
        raise Reason.BAD_REQUEST.because("the token holds several seats; say which is meant")
    seat = table.seat(seat_id) if seat_id else seats[0]
    if seat.token != token:
        raise Reason.NOT_ALLOWED.because(f"the token does not hold the seat {quoted(seat_id)}")
    return seat


def viewer_of(table: Table, token: bytes, wanted: str) -> str:
    """A caller with no seat is the spectator, whichever viewer it asks for."""
    seats = held_seats(table, token)
    if not seats or id_meant(wanted, [SPECTATOR]):
        return SPECTATOR
    return own_seat(table, token, wanted or seats[0].id).id


def is_repeated(table: Table, token: bytes, request_id: str) -> bool:
    """Whether the device has made this request already. If not, it is remembered."""
    device = table.devices[own_seats(table, token)[0].device]
    if len(request_id) > _MOST_REQUEST_ID:
        raise Reason.TOO_LARGE.because(f"a request id has up to {_MOST_REQUEST_ID} characters")
    if not request_id:
        return False
    mark = hashed(request_id)[:8]
    if mark in device.requests:
        return True
    device.requests = [*device.requests, mark][-_REMEMBERED_REQUESTS:]
    return False
