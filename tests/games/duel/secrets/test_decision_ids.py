"""A decision's id tells it from the decisions of other lines of play, such as one that was undone."""

import pytest

from tests.support.duel import DUELS, update
from tests.support.play import decisions
from tests.support.replies import reloaded
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.errors import StaleDecision
from turnkeeper.matches.match import create_match, practice_match


def after(match, move_id):
    match = reloaded(match)
    match.act(match.setup.seats[lowest(match.deciders())].id, [move_id])
    return match


def test_a_late_click_from_an_undone_line_is_stale():
    match = create_match(DUELS["duel-2"], "x", [])
    for _ in range(6):
        match = after(match, match.state.move_id(match.state.default_move(lowest(match.deciders()))))
    undone, played = after(match, "build:quarry@14"), after(match, "discard:tavern@19")
    late = update(undone, "second").decision
    with pytest.raises(StaleDecision):
        played.act("second", [late.default_move], late.decision_id)
    undone.act("second", [late.default_move], late.decision_id)


def neighbours(match, seat):
    """Positions that differ little: those one move on, and those that the seat's opponent takes for this one."""
    state = match.state
    for move in state.moves(seat)[:8]:
        yield after(match, state.move_id(move))
    for key in range(2):
        yield practice_match(state.sample(1 - seat, chance_from(str(key))), match.moves_made, 0)


@pytest.mark.parametrize("setup", DUELS.values(), ids=DUELS)
def test_decisions_that_a_seat_can_tell_apart_never_share_an_id(setup):
    seen = {}
    for seed in range(2):
        for match, seat, _ in decisions(setup, seed):
            for other in neighbours(match, seat):
                if other.deciders():
                    sent = update(other, setup.seats[lowest(other.deciders())].id)
                    shown = (sent.view.duel, list(sent.decision.moves), list(sent.decision.causes))
                    assert seen.setdefault(sent.decision.decision_id, shown) == shown
    assert len(seen) > 500
