"""The players' time. Clocks follow the match as everyone sees it, so they show nothing of what a Hold hides."""

from collections.abc import Container

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table.model import Seat, Table, TimeControl

_DAY = 24 * 60 * 60
_MOST_DAYS = 30
_SECONDS_AFTER_RUNNING_OUT = 30


def read_control(control: api.TimeControl) -> TimeControl:
    bank, increment, days = control.bank_seconds, control.increment_seconds, control.days_per_move
    if (days and (bank or increment)) or (increment and not bank):
        raise Reason.BAD_REQUEST.because("a clock has either a bank of seconds, with any increment, or days for a move")
    if max(bank, increment) > _DAY or days > _MOST_DAYS:
        raise Reason.BAD_REQUEST.because(f"a bank or an increment is at most a day, and a move {_MOST_DAYS} days")
    return TimeControl(bank, increment, days)


def full_clock(table: Table) -> float:
    return float(table.time_control.days * _DAY or table.time_control.bank)


def runs_out_at(table: Table, seat: Seat) -> float:
    """0 unless the seat's clock is running."""
    is_running = seat.waited_since and not seat.bot and full_clock(table)
    return seat.waited_since + seat.clock if is_running else 0.0


def stop(table: Table, seat: Seat, now: float) -> None:
    if table.time_control.bank and seat.waited_since and not seat.bot:
        seat.clock = max(seat.clock - max(now - seat.waited_since, 0.0), 0.0)
    seat.waited_since = 0.0


def follow(table: Table, waiting_for: Container[str], now: float, starts_at: float) -> None:
    """Stops the clocks of the seats that are not waited for, and starts those of the seats that are."""
    for seat in table.seats:
        if seat.id not in waiting_for:
            stop(table, seat, now)
        elif not seat.waited_since:
            seat.waited_since = starts_at


def change_hands(table: Table, seat: Seat, bot: str, now: float) -> None:
    """Lets a bot stand in for a person, or with no `bot` hands the seat back. A bot spends none of their time."""
    waited_since = seat.waited_since
    stop(table, seat, now)
    # A bank has been charged up to now. The days for a move are not, so they must not begin again.
    seat.bot = bot
    seat.waited_since = waited_since if table.time_control.days else waited_since and max(waited_since, now)
    if not bot and not seat.clock:
        seat.clock = min(full_clock(table), _SECONDS_AFTER_RUNNING_OUT)


def is_whole_team(table: Table, seat: Seat) -> bool:
    return all(other is seat or other.team != seat.team for other in table.seats)


def abandoned_at(table: Table, seat: Seat, patience: float) -> float:
    """From when others may put a bot in the seat; 0 if they may not. They may not where the clock will end the wait."""
    control = table.time_control
    if not seat.waited_since or seat.bot or control.days or (control.bank and is_whole_team(table, seat)):
        return 0.0
    return seat.waited_since + patience
