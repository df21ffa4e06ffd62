"""What the host itself must do at a table, and when. All of it follows from what is stored, so any host can do it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from math import inf

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.bots import LEVELS, STRONGEST
from turnkeeper_client.host.match import BY_BOT, BY_CLOCK, BY_ORDERS, Match
from turnkeeper_client.host.table import clocks, games, moves, pace, stand_ins
from turnkeeper_client.host.table.model import Draft, Seat, Table

_BOT_SECONDS = 0.7
# A bot answers a secret decision after just so long, having thought for at most half of it.
_SECRET_BOT_SECONDS = 0.3
# For a quick prompt, which no clock counts because the others could read the clock.
_QUICK_PROMPT_SECONDS = 60.0


@dataclass(frozen=True, slots=True)
class Duty:
    at: float
    do: Callable[[Draft], None]


@dataclass(frozen=True, slots=True)
class Question:
    """A decision that a bot must answer."""

    seat: str
    bot: str
    decision: pb.Decision
    seconds: float

    @property
    def is_long(self) -> bool:
        return self.bot in (STRONGEST, *LEVELS) and self.seconds >= _BOT_SECONDS and len(self.decision.moves) > 1


def next_duty(table: Table, match: Match, advice: Mapping[str, str]) -> Duty | None:
    """`advice` has the moves that bots have chosen, by the id of the decision."""
    return None if table.outcome else min(_duties(table, match, advice), key=lambda duty: duty.at, default=None)


def bot_questions(table: Table, match: Match) -> Iterator[Question]:
    for seat, decision in _open_decisions(table, match):
        if seat.bot and not pace.automatic_answer(table, seat, decision):
            yield Question(seat.id, seat.bot, decision, _bot_delay(table, seat, decision) / 2 or _BOT_SECONDS)


def _open_decisions(table: Table, match: Match) -> Iterator[tuple[Seat, pb.Decision]]:
    for seat_id in match.step.waiting_for:
        if pace.may_act(table, seat_id):
            yield table.seat(seat_id), match.update(seat_id).decision


def _duties(table: Table, match: Match, advice: Mapping[str, str]) -> Iterator[Duty]:
    hold = table.hold
    for seat, decision in _open_decisions(table, match):
        if seat.must_decide:
            if hold and hold.passes:
                yield Duty(pace.passes_at(table, hold), partial(_pass_at_end, seat.id, games.way_to_decline(decision)))
            elif len(table.devices) > 1 and pace.is_discreet(match, seat.id):
                allowed = clocks.full_clock(table) if table.time_control.days else _QUICK_PROMPT_SECONDS
                yield Duty(table.asked_at + allowed, partial(_play, seat.id, decision.default_move, BY_CLOCK))
        elif move := pace.automatic_answer(table, seat, decision):
            yield Duty(-inf, partial(_play, seat.id, move, BY_BOT if seat.bot else BY_ORDERS))
        else:
            delay = _bot_delay(table, seat, decision)
            # A bot that is late declines, since it can be late only if it has something to think about.
            if move := advice.get(decision.decision_id) or (games.way_to_decline(decision) if delay else ""):
                yield Duty(table.asked_at + delay if delay else -inf, partial(_play, seat.id, move, BY_BOT))
    if hold and hold.seat not in match.step.waiting_for:
        yield Duty(pace.ends_at(hold), pace.reveal)
    for seat in table.seats:
        if at := clocks.runs_out_at(table, seat):
            yield Duty(at, partial(_run_out, seat.id))


def _bot_delay(table: Table, seat: Seat, decision: pb.Decision) -> float:
    """The random bot is as quick with a choice as without one."""
    is_hidden = decision.timing_is_secret and len(table.devices) > 1 and seat.bot != "random"
    return min(_SECRET_BOT_SECONDS, table.window) if is_hidden else 0.0


def _play(seat_id: str, move: str, by: str, draft: Draft) -> None:
    moves.play(draft, draft.table.seat(seat_id), [move], by)


def _pass_at_end(seat_id: str, move: str, draft: Draft) -> None:
    if draft.table.hold:
        draft.table.hold.ran_out = True
    _play(seat_id, move, BY_CLOCK, draft)


def _run_out(seat_id: str, draft: Draft) -> None:
    stand_ins.run_out(draft, draft.table.seat(seat_id))
