"""Pace without tells: what the others see of a seat's secret decisions, and when, does not depend on what it holds.

When such a decision opens, a Hold begins, and the others go on seeing the match as it stood then. The seat itself goes
on at once, and the host answers for it wherever it has no choice. The others catch up with the seat's next real move;
or, if the match has come to someone else, when the window ends.
"""

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.match import SPECTATOR, Match
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table import clocks, games, orders
from turnkeeper_client.host.table.model import Draft, Hold, Seat, Table

WINDOW_SECONDS = 3.0
EXTENSION_SECONDS = 30.0
_MOST_WINDOW_SECONDS = 60
# The host passes this share of a window before its end, so that the time that passing takes is hidden too.
_MARGIN = 0.05


def read_window(seconds: float) -> float:
    if not 0 <= seconds <= _MOST_WINDOW_SECONDS:
        raise Reason.BAD_REQUEST.because(f"a window lasts up to {_MOST_WINDOW_SECONDS} seconds")
    return seconds or WINDOW_SECONDS


def has_windows(table: Table) -> bool:
    """They need someone at another device to hide from, and players who are there."""
    return len(table.devices) > 1 and not table.time_control.days


def is_discreet(match: Match, seat_id: str) -> bool:
    """Whether the seat has a quick prompt, which the others are not told of."""
    return seat_id in match.step.waiting_for and seat_id not in match.update(SPECTATOR).waiting_for


def is_secret(match: Match, seat_id: str) -> bool:
    """Whether the seat has a decision whose timing others could learn from."""
    decision = match.decision(seat_id)
    return decision is not None and (decision.timing_is_secret or is_discreet(match, seat_id))


def may_act(table: Table, seat_id: str) -> bool:
    return table.hold is None or table.hold.seat == seat_id


def has_just_come_to_another(draft: Draft) -> bool:
    """Whether the latest action has put a secret decision to another seat, which the host may be about to answer."""
    hold, actions = draft.table.hold, draft.match.actions
    return hold is not None and hold.count == len(actions) > 0 and hold.seat != actions[-1].seat


def automatic_answer(table: Table, seat: Seat, decision: pb.Decision) -> str:
    """The move that the host makes at once for a person, or "" if there is none."""
    if seat.bot:
        # A bot that stood in during a Hold would think only where the seat holds something.
        return games.way_to_decline(decision) if table.hold and decision.timing_is_secret else ""
    move = orders.answer(seat, decision)
    in_plain_sight = not has_windows(table) and len({person.team for person in table.people()}) > 1
    if in_plain_sight and decision.timing_is_secret and games.declines([move]) and not orders.cover(seat, decision):
        return ""  # Only the player's own click can hide an empty hand.
    return move


def reveal(draft: Draft) -> None:
    """Shows everyone the match as it stands, and begins a Hold if its decision needs one."""
    table, match, now = draft.table, draft.match, draft.now
    if table.hold:
        clocks.stop(table, table.seat(table.hold.seat), now)
    seen = match.update(SPECTATOR)
    table.asked_at, table.hold = now, _new_hold(draft, seen)
    clocks.follow(table, seen.waiting_for, now, table.hold.ends_at if table.hold else now)
    if match.outcome is not None:
        table.outcome, table.proposals, table.fair_moves = match.outcome.SerializeToString(), [], []
    elif not seen.unchanged:
        table.proposals = [each for each in table.proposals if each.kind != api.PROPOSAL_KIND_TAKE_BACK]


def note_who_is_asked(draft: Draft) -> None:
    """Brings up to date what follows from the rest of a table. Every change ends with this."""
    table, match = draft.table, draft.match
    table.state = match.state
    for seat in table.seats:
        decision = match.decision(seat.id) if may_act(table, seat.id) and not seat.bot else None
        seat.must_decide = decision is not None and not automatic_answer(table, seat, decision)
    if hold := table.hold:
        update = match.update(hold.seat)
        hold.has_window = not update.HasField("decision") or _can_be_hidden(update.decision)
        passed_before = hold.passes
        hold.passes = hold.has_window and table.seat(hold.seat).must_decide and _must_be_quick(update)
        if hold.passes and not passed_before and not hold.ran_out and draft.now >= passes_at(table, hold):
            hold.extended_until = draft.now + table.window  # The player took longer over the question before this one.


def extend(draft: Draft, seat: Seat, release: bool) -> None:
    hold = draft.table.hold
    if hold is None or hold.seat != seat.id or not hold.has_window or seat.bot:
        if release:
            return
        raise Reason.NOT_ALLOWED.because("the window has ended")
    hold.extended_until, hold.ran_out = (0.0, True) if release else (draft.now + EXTENSION_SECONDS, False)


def ends_at(hold: Hold) -> float:
    return max(hold.ends_at, hold.extended_until)


def passes_at(table: Table, hold: Hold) -> float:
    return ends_at(hold) - _MARGIN * table.window


def _new_hold(draft: Draft, seen: pb.Update) -> Hold | None:
    table, match = draft.table, draft.match
    if not has_windows(table) or len(seen.waiting_for) != 1:
        return None
    seat = table.seat(seen.waiting_for[0])
    decision = match.update(seat.id).decision
    if seat.bot or not _can_be_hidden(decision) or orders.cover(seat, decision):
        return None
    return Hold(seat.id, len(match.actions), match.state, draft.now + table.window)


def _can_be_hidden(decision: pb.Decision) -> bool:
    return decision.timing_is_secret and bool(games.way_to_decline(decision))


def _must_be_quick(update: pb.Update) -> bool:
    """A reaction in another's turn must, unless it has an option that needs no card and that anyone may think over."""
    decision = update.decision
    needs_cards = all(games.card_of(move) or games.declines([move.id]) for move in decision.moves)
    return games.is_reaction(decision) and needs_cards and not games.is_own_turn(update)
