"""What the tree search finds out for sure, and what it must not take for granted."""

import tracemalloc
from itertools import islice

from tests.support.play import VARIANTS, decisions
from turnkeeper.bots.advice import suggest
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from

DUEL = VARIANTS["duel-2"]


def exact_value(state, team):
    if not state.deciders():
        return Evaluator(DUEL.game.heuristic(), team).estimate(state)
    seat = lowest(state.deciders())
    values = [exact_value(after(state, seat, move), team) for move in state.moves(seat)]
    return max(values) if seat == team else min(values)


def open_endgames():
    """Positions with nothing left to chance, in which the move matters, with each move's exact value."""
    for deal in range(150):
        for match, seat, _ in decisions(DUEL, deal):
            state, structure = match.state, match.state.structure
            if state.age == 3 and not structure.face_down and structure.present.bit_count() <= 3:
                values = {move: exact_value(after(state, seat, move), seat) for move in state.moves(seat)}
                if len(set(values.values())) > 1:
                    yield state, seat, values


def test_endgames_are_solved():
    tested = 0
    for state, seat, values in open_endgames():
        best = suggest(state, seat, "search", "", 2000)[0]
        assert best.value == values[best.move] == max(values.values())
        if best.value == 1:
            assert best.certain
            assert best.ending.team == seat
        compared = suggest(state, seat, "search", "", 4000, None, list(values))
        assert {candidate.move: candidate.value for candidate in compared} == values
        tested += 1
    assert tested >= 20


def test_a_move_is_judged_by_its_risk_and_not_by_the_card_that_it_turns_up():
    judge, turned_up = Evaluator(DUEL.game.heuristic(), 0), 0
    for match, seat, _ in decisions(DUEL, "risk"):
        state = match.state
        worlds = [state.sample(seat, chance_from(str(number))) for number in range(4)]
        for move in state.moves(seat) if state.age and state.structure.present.bit_count() > 1 else ():
            children = [after(world, seat, move) for world in worlds]
            assert len({judge.estimate(child) for child in children}) == 1
            turned_up += len({judge.estimate(child.copy()) for child in children}) > 1
    assert turned_up >= 50


def test_the_last_move_of_an_age_is_weighed_over_many_layouts_of_the_next():
    """Were it weighed on a single one, the value would swing with the seed as that layout's luck does."""
    match, seat = next(
        (m, seat) for m, seat, _ in decisions(DUEL, "ages") if m.state.structure.present.bit_count() == 1
    )
    move, judge = match.state.moves(seat)[0], Evaluator(DUEL.game.heuristic(), seat)
    searched = [suggest(match.state, seat, "search", str(seed), 400, None, [move])[0].value for seed in range(6)]
    layouts = [after(match.state.sample(seat, chance_from(str(seed))), seat, move) for seed in range(6)]
    searched_on_one = [suggest(state, lowest(state.deciders()), "search", "", 400)[0].value for state in layouts]
    assert all(judge.estimate(state) == judge.estimate(layouts[0]) for state in layouts)
    assert max(searched) - min(searched) < (max(searched_on_one) - min(searched_on_one)) / 2


def test_an_iteration_takes_under_two_kilobytes():
    match, seat, _ = next(islice(decisions(DUEL, "memory"), 25, None))
    DUEL.game.heuristic()
    tracemalloc.start()
    suggest(match.state, seat, "search", "", 3000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 100 < peak / 3000 < 2000
