"""Makes a match of a position: deals what it leaves out, and refuses it if it is impossible."""

import re
from typing import Final

from librt.strings import BytesWriter

from turnkeeper.engine.bits import count
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.events import NOBODY
from turnkeeper.games.duel.components.basics import BOARD_TOKENS, DRAFT_GROUP, DRAFT_ORDER, mask_of, replaced
from turnkeeper.games.duel.model import frames
from turnkeeper.games.duel.model.causes import RULES
from turnkeeper.games.duel.model.frames import KINDS, Frame
from turnkeeper.games.duel.model.state import UNDECIDED, DuelState
from turnkeeper.games.duel.positions.checks import bad_frame, check_result, check_sizes, check_table, require
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.resolution import settle
from turnkeeper.games.duel.rules.scoring import end_match, result, supremacy
from turnkeeper.games.duel.secrets.undealt import (
    UNDEALT,
    deal_cards,
    lay_out_the_rest,
    spare_card,
    unnamed_tokens,
    unnamed_wonders,
)

# A partial position has less room than a state, so that play from it stays within the limits of an exact one.
_MOST_COINS: Final = 999
_MOST_FRAMES: Final = 16
_WONDERS_EACH: Final = len(DRAFT_ORDER) // 2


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
    _deal_rest(state)
    written = len(state.stack)
    if state.stack or supremacy(state)[0] == UNDECIDED:
        _add_first_frame(state)
    try:
        check_table(state)
    except BadPosition as refusal:  # A frame's index counts the added frame too.
        added = len(state.stack) - written
        message = re.sub(r"^frames\[(\d+)]", lambda path: f"frames[{max(int(path[1]) - added, 0)}]", str(refusal))
        raise BadPosition(message) from None
    state.events = []
    if state.stack:
        settle(state)
    else:
        _end_if_over(state)
    state.check()
    state.learners = NOBODY


def _deal_rest(state: DuelState) -> None:
    _deal_wonders(state)
    _deal_board(state)
    _deal_tucked(state)
    if not state.structure.present and (state.age or state.variant.lays_out_before_draft):
        lay_out_the_rest(state)
    for expansion in state.variant.expansions:
        expansion.deal_left_out(state)
    state.box |= mask_of(unnamed_tokens(state))
    deal_cards(state)
    state.refresh()


def _deal_wonders(state: DuelState) -> None:
    first, second = state.cities
    wonders = shuffled(state, "wonders", unnamed_wonders(state))
    owned = count(first.unbuilt | first.built | second.unbuilt | second.built)
    if not state.age:
        for wonder in wonders[: max(len(DRAFT_ORDER) - owned - count(state.draft | state.next_draft), 0)]:
            if owned < DRAFT_GROUP and count(state.next_draft) < DRAFT_GROUP:
                state.next_draft |= 1 << wonder
            else:
                state.draft |= 1 << wonder
    elif not owned:
        first.unbuilt = mask_of(wonders[:_WONDERS_EACH])
        second.unbuilt = mask_of(wonders[_WONDERS_EACH : 2 * _WONDERS_EACH])


def _deal_board(state: DuelState) -> None:
    first, second = state.cities
    state.box |= (state.box_shown | first.box_seen | second.box_seen) & mask_of(unnamed_tokens(state))
    tokens = shuffled(state, "progress tokens", unnamed_tokens(state))
    if not state.board:
        state.board = mask_of(tokens[: max(BOARD_TOKENS - count(first.progress | second.progress), 0)])


def _deal_tucked(state: DuelState) -> None:
    while UNDEALT in state.tucked:
        state.tucked = replaced(state.tucked, state.tucked.index(UNDEALT), spare_card(state))


def _add_first_frame(state: DuelState) -> None:
    """The frame that carries the match on, if the position has none."""
    if state.stack and KINDS[state.stack[0].kind].flow:
        return
    drafted = count(state.cities[0].unbuilt | state.cities[1].unbuilt)
    if state.age:
        frame = Frame(frames.END_TURN if state.stack else frames.TURN, state.turn, RULES)
    elif drafted < len(DRAFT_ORDER):
        frame = Frame(frames.DRAFT_WONDER, DRAFT_ORDER[drafted], RULES, drafted)
    else:
        frame = Frame(frames.START_AGE, 0, RULES)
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
