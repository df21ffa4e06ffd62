"""A decision's id tells apart the lines of play that its seat can tell apart, and nothing else."""

import random

import pytest

from tests.api.quartermaster.scene import Scene
from tests.support.play import SETUPS, decisions
from tests.support.replies import reloaded, step_of
from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import StaleDecision


def test_a_late_move_from_an_undone_line_is_stale():
    undone, current = (Scene(germany={"hand": ["plunder", "v_weapons", "build_army"]}) for _ in range(2))
    undone.do("discard:germany.plunder")
    current.do("discard:germany.v_weapons")
    with pytest.raises(StaleDecision):
        current.match.act("germany", ["done"], undone.decision.decision_id)


def next_decisions(match, seat, move):
    """The id of each decision that follows the move, with all that its seat is shown."""
    line = reloaded(match)
    line.act(match.setup.seats[seat].id, [match.state.move_id(move)])
    for decider in members(line.deciders()):
        update = step_of(line, match.setup.seats[decider].id).updates[0]
        yield update.decision.decision_id, (update.view, update.decision)


@pytest.mark.parametrize("name", ["quartermaster-quick-2", "quartermaster-total_war-public-6"])
def test_lines_that_a_seat_can_tell_apart_never_share_an_id(name):
    rng, compared = random.Random(name), 0
    for match, seat, _ in decisions(SETUPS[name], "ids"):
        if match.number() > 250:
            break
        moves, shown_by_id = match.state.moves(seat), {}
        for move in rng.sample(moves, min(3, len(moves))):
            for decision_id, shown in next_decisions(match, seat, move):
                assert shown_by_id.setdefault(decision_id, shown) == shown
        compared += len(shown_by_id) > 1
    assert compared > 100


@pytest.mark.parametrize("name", ["quartermaster-public-2", "quartermaster-total_war-public-6"])
def test_an_id_stays_the_same_while_other_seats_make_their_opening_discards(name):
    ids = {}
    for match, seat, _ in decisions(SETUPS[name], "opening"):
        if match.state.decision_kind(seat) != "opening_discard":
            break
        for decider in members(match.deciders()):
            assert ids.setdefault(decider, match.decision_id(decider)) == match.decision_id(decider)
        del ids[seat]
    assert match.number() >= 18
