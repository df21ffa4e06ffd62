"""The levels make small mistakes, and no absurd ones."""

from collections import Counter
from itertools import islice
from math import exp

import pytest

from tests.games.duel.table import FIVE_SYMBOLS, YOU, Table
from tests.support.play import VARIANTS, decisions
from turnkeeper import Match
from turnkeeper.bots.advice import suggest
from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.levels import LEVELS, Level, level_of, with_slips
from turnkeeper.library.single_agent import SingleAgentEnvironment
from turnkeeper_client.tournament.plan import Entrant, parse_entrant


def duel():
    match, seat, _ = next(islice(decisions(VARIANTS["duel-2"], "levels"), 10, None))
    return match.state, seat


@pytest.mark.parametrize("lead", [-6, 0, 6])
def test_slips_go_by_log_odds_and_are_bounded_however_the_match_stands(lead):
    state, seat = duel()
    idle = state.default_move(seat)
    best, close, far = [move for move in state.moves(seat) if move != idle][:3]
    slips = {best: 0, idle: 0.1, close: 0.5, far: 1.1}
    candidates = [Candidate(move, 1 / (1 + exp(slip - lead)), 0) for move, slip in slips.items()]
    picks = Counter(with_slips(Level(0.5, 1.0), candidates, state, seat, str(n))[0].move for n in range(1000))
    assert set(picks) == {best, close}
    assert picks[close] / picks[best] == pytest.approx(exp(-1), abs=0.07)


def test_the_weakest_level_varies_its_moves_but_takes_a_win():
    state, seat = duel()
    assert len({suggest(state, seat, "level1", str(seed))[0].move for seed in range(20)}) > 1
    state = Table(age=3, offer="university", you=FIVE_SYMBOLS, coins=(20, 7)).state
    picks = {state.move_id(suggest(state, YOU, "level1", str(seed))[0].move) for seed in range(10)}
    assert [pick.partition("@")[0] for pick in picks] == ["build:university"]


def test_the_top_level_is_search():
    top, search = (suggest(*duel(), bot, "seed", 30) for bot in (LEVELS[-1], "search"))
    assert [(each.move, each.value) for each in top] == [(each.move, each.value) for each in search]


def test_a_larger_budget_does_not_make_a_level_stronger():
    state, seat = duel()
    assert {each.visits for each in suggest(state, seat, "level1", "", 10_000)} == {0}


@pytest.mark.parametrize("name", ["duel-2", "quartermaster-quick-6"])
def test_each_level_slips_less_than_the_one_below(name):
    levels = [level_of(bot, VARIANTS[name].game.heuristic()) for bot in LEVELS[:-1]]
    ladder = [-level.noise for level in levels]
    assert ladder == sorted(set(ladder))


def test_the_weakest_level_beats_random():
    wins = 0
    for seed in range(10):
        match, ours = Match("duel", seed=seed), ("first", "second")[seed % 2]
        for number in range(200):
            if match.waiting_for:
                match.apply(match.suggest("level1" if ours in match.waiting_for else "random", seed=number))
        wins += ours in match.outcome().winners
    assert wins >= 7


def test_a_level_can_be_a_learners_opponent():
    environment = SingleAgentEnvironment("duel", seat="second", opponent="Level2")
    environment.reset(seed=1)
    assert environment.match.waiting_for == ["second"]


def test_a_level_can_enter_a_tournament():
    assert [parse_entrant(f"Gentle={level.title()}") for level in LEVELS] == [
        Entrant("Gentle", level) for level in LEVELS
    ]
