"""What holds for every bot in every variant."""

import re
from itertools import count, islice

import pytest

from tests.support.play import SETUPS, VARIANTS, decisions, packed
from turnkeeper.bots.advice import find_among, most_iterations, suggest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.errors import BadRequest, IllegalMove, NotYourTurn, TooLarge

DUEL = VARIANTS["duel-2"]


def opinions(*arguments):
    return [(candidate.move, candidate.value, candidate.visits) for candidate in suggest(*arguments)]


def each_kind_of_decision(setup, seed):
    """The first decision of each kind in a match that has a choice, and every hundredth besides."""
    seen = set()
    for match, seat, _ in decisions(setup, seed):
        kind = match.state.decision_kind(seat)
        if len(match.state.moves(seat)) > 1 and (kind not in seen or match.number() % 100 == 0):
            seen.add(kind)
            yield match.state, seat


def duel_after(moves):
    match, seat, _ = next(islice(decisions(DUEL, "advice"), moves, None))
    return match.state, seat


@pytest.mark.parametrize(
    "name", [*(name for name in VARIANTS if "public" not in name), "quartermaster-total_war-public-2"]
)
def test_other_secrets_give_the_same_legal_advice(name):
    changed = 0
    for state, seat in each_kind_of_decision(SETUPS[name], "secrets"):
        before, other = packed(state), state.sample(seat, chance_from("other secrets"))
        changed += packed(other) != before
        for bot in ("random", "greedy", "search", "level1"):
            advice = opinions(state, seat, bot, "seed", 6)
            assert advice == opinions(other, seat, bot, "seed", 6)
            moves = [move for move, _, _ in advice]
            assert len(set(moves)) == len(moves) > 0
            assert set(moves) <= set(state.moves(seat))
            assert all(0 <= value <= 1 for _, value, _ in advice)
        assert packed(state) == before
    assert changed >= 3


def test_the_random_bot_reaches_every_move():
    state, seat = duel_after(10)
    assert {suggest(state, seat, "random", str(seed))[0].move for seed in range(300)} == set(state.moves(seat))


def test_greedy_lists_its_candidates_best_first():
    values = [candidate.value for candidate in suggest(*duel_after(10), "greedy")]
    assert values == sorted(values, reverse=True)
    assert values[0] > values[-1]


@pytest.mark.parametrize("name", ["duel-2", "quartermaster-quick-6"])
def test_a_search_makes_its_iterations_unless_time_runs_out(name):
    choices = ((match.state, seat) for match, seat, _ in decisions(VARIANTS[name], "advice"))
    state, seat = next(choice for choice in islice(choices, 10, None) if suggest(*choice, "greedy")[1:])
    assert sum(candidate.visits for candidate in suggest(state, seat, "search", "", 70)) == 70
    looks = count()
    assert 0 < sum(c.visits for c in suggest(state, seat, "search", "", 1000, lambda: next(looks) > 20)) < 100
    assert suggest(state, seat, "search", "", 1000, lambda: True)[0].move in state.moves(seat)


def test_a_bot_may_be_named_as_people_type():
    state, seat = duel_after(10)
    assert opinions(state, seat, " Greedy ") == opinions(state, seat, "greedy")


def test_bad_arguments_are_refused():
    state, seat = duel_after(10)
    with pytest.raises(BadRequest, match=re.escape("no bot 'clever'; the bots are random, greedy, search")):
        suggest(state, seat, "clever")
    with pytest.raises(BadRequest, match="iterations is -1"):
        suggest(state, seat, iterations=-1)
    with pytest.raises(TooLarge, match=f"limit here is {most_iterations(DUEL)}"):
        suggest(state, seat, iterations=most_iterations(DUEL) + 1)
    for idle in (1 - seat, -1, 9):
        with pytest.raises(NotYourTurn):
            suggest(state, idle)


@pytest.mark.parametrize("bot", ["random", "greedy", "search", "level1", "level5"])
@pytest.mark.parametrize("name", ["duel-2", "quartermaster-quick-6"])
def test_a_bot_weighs_exactly_the_moves_that_are_named(name, bot):
    match, seat, _ = next(islice(decisions(VARIANTS[name], "advice"), 10 if name == "duel-2" else 0, None))
    state = match.state
    move_ids = [state.move_id(move) for move in state.moves(seat)]
    for named in (move_ids[-1:], move_ids[1:4]):  # In the opening the shortlist has only one discard.
        advice = opinions(state, seat, bot, "seed", 6, None, find_among(state, seat, named))
        assert sorted(state.move_id(move) for move, _, _ in advice) == sorted(named)
        assert advice == opinions(state, seat, bot, "seed", 6, None, find_among(state, seat, named[::-1] * 2))


def test_named_moves_share_the_budget():
    state, seat = duel_after(10)
    best, *_, worst = suggest(state, seat, "greedy")
    visits = [each.visits for each in suggest(state, seat, "search", "", 60, None, [best.move, worst.move])]
    assert min(visits) >= 20
    assert suggest(state, seat, "search", "", 60, None, [worst.move])[0].visits == 60


def test_bad_named_moves_are_refused():
    state, seat = duel_after(10)
    with pytest.raises(IllegalMove, match="'build:moon' is not legal"):
        find_among(state, seat, ["build:moon"])
    with pytest.raises(TooLarge, match="among lists 17 moves; the limit is 16"):
        find_among(state, seat, ["pass"] * 17)
