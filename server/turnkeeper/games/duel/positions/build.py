"""Makes a match of a position: deals what it leaves out, and refuses it if it is impossible."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.engine.bits import count
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.events import NOBODY
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import DRAFT_ORDER
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.model.causes import RULES
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.results import UNDECIDED
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import bad_frame, check_result, check_sizes, check_table, require
from turnkeeper.games.duel.positions.deal_rest import deal_rest
from turnkeeper.games.duel.rules.resolution import settle
from turnkeeper.games.duel.rules.scoring import end_match, result, supremacy

# A partial position has less room than a state, so that play from it stays within the limits of an exact one.
_MOST_COINS: Final = 999
_MOST_FRAMES: Final = 16


def accept_exact(state: DuelState) -> None:
    """Takes a position that leaves nothing out, and whose last frame has started. Raises BadPosition."""
    state.refresh()
    check_table(state)
    if not state.stack:
        _end_if_over(state)
    check_result(state)
    if state.stack:
        _check_started(state)


def accept_partial(state: DuelState) -> None:
    """Deals what a position leaves out, and plays on to its first decision, noting the events.

    Raises BadPosition."""
    require(not state.drawn, "drawn: can be given only in an exact position")
    check_sizes(state, _MOST_COINS, _MOST_FRAMES)
    deal_rest(state)
    written = len(state.stack)
    if state.stack or supremacy(state)[0] == UNDECIDED:
        _add_first_frame(state)
    check_table(state, added_frames=len(state.stack) - written)
    state.events = []
    if state.stack:
        settle(state)
    else:
        _end_if_over(state)
    state.check()
    state.learners = NOBODY


def _add_first_frame(state: DuelState) -> None:
    """The frame that carries the match on, if the position has none."""
    if state.stack and KINDS[state.stack[0].kind].flow:
        return
    drafted = count(state.cities[0].unbuilt | state.cities[1].unbuilt)
    if state.age:
        frame = Frame(kinds.END_TURN if state.stack else kinds.TURN, state.turn, RULES)
    elif drafted < len(DRAFT_ORDER):
        frame = Frame(kinds.DRAFT_WONDER, DRAFT_ORDER[drafted], RULES, drafted)
    else:
        frame = Frame(kinds.START_AGE, 0, RULES)
    state.stack.insert(0, frame)


def _end_if_over(state: DuelState) -> None:
    victory, winner = result(state)
    if victory != UNDECIDED:
        end_match(state, victory, winner)


def _check_started(state: DuelState) -> None:
    """Starting the last frame again must change nothing but its draw: else its seat would choose among unseen cards."""
    frame = state.stack[-1]
    again = state.twin(state.chance)
    asks = state.variant.steps[frame.kind].start(again, again.stack.pop())
    again.stack.append(frame)
    if count(again.drawn) != count(state.drawn):
        raise BadPosition(f"drawn: this decision draws {count(again.drawn)} progress tokens")
    again.drawn = state.drawn
    seen = again.cities[frame.seat].box_seen = state.cities[frame.seat].box_seen
    if not asks or _packed(again) != _packed(state) or state.drawn & ~seen:
        problem = f"{KINDS[frame.kind].id} has not begun, or its seat has not seen its options"
        raise bad_frame(len(state.stack) - 1, problem)


def _packed(state: DuelState) -> bytes:
    out = BytesWriter()
    state.pack(out)
    return out.getvalue()
