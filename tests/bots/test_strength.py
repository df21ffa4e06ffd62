"""Floors under the bots' play. The real win rates come from `turnkeeper tournament`."""

import tomllib
from importlib.resources import files
from itertools import islice

import pytest

from tests.support.play import VARIANTS, decisions
from turnkeeper.bots.advice import suggest
from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.bots.playouts import PlayoutSearch
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.weights import WEIGHTS_FILE
from turnkeeper.games.registry import GAME_IDS, find_game


def winner(setup, bots, deal):
    state, turn = setup.game.create(setup, chance_from(deal)), 0
    while state.deciders():
        seat, turn = lowest(state.deciders()), turn + 1
        state.apply(seat, suggest(state, seat, bots[setup.seats[seat].team], f"{deal} {turn}")[0].move)
    return bots[state.outcome().team]


@pytest.mark.parametrize("name", [name for name in VARIANTS if "public" not in name])
def test_greedy_beats_random_from_both_sides(name):
    for bots in (["greedy", "random"], ["random", "greedy"]):
        assert winner(VARIANTS[name], bots, "strength") == "greedy"


def can_force_a_win(state, team):
    if not state.deciders():
        return state.outcome().team == team
    seat = lowest(state.deciders())
    results = (can_force_a_win(after(state, seat, move), team) for move in state.moves(seat))
    return any(results) if seat == team else all(results)


def test_search_wins_the_endgames_that_can_be_won():
    tested = 0
    for deal in range(150):
        for match, seat, _ in decisions(VARIANTS["duel-2"], deal):
            state, structure = match.state, match.state.structure
            if state.age == 3 and not structure.face_down and structure.present.bit_count() <= 3:
                winning = [move for move in state.moves(seat) if can_force_a_win(after(state, seat, move), seat)]
                if 0 < len(winning) < len(state.moves(seat)):
                    tested += 1
                    assert suggest(state, seat, "search", "", 400)[0].move in winning
    assert tested >= 20


def test_playouts_overturn_a_wrong_first_opinion():
    setup, picks = VARIANTS["quartermaster-quick-6"], []
    for deal in range(8):
        for match, seat, _ in islice(decisions(setup, deal), 120):
            opinions = suggest(match.state, seat, "greedy")
            good, bad = opinions[0], opinions[-1]
            if good.value > bad.value + 0.1:
                evaluator = Evaluator(setup.game.heuristic(), setup.seats[seat].team)
                misled = [Candidate(bad.move, 0.52, 0), Candidate(good.move, 0.5, 0)]
                picks.append(
                    PlayoutSearch(evaluator, Worlds(match.state, seat, ""), misled).run(12, None)[0].move == good.move
                )
    assert len(picks) >= 20
    assert sum(picks) >= 0.9 * len(picks)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_weights_were_fitted_to_todays_features(game_id):
    weights = find_game(game_id).heuristic().weights
    rows = tomllib.loads(files(weights.package).joinpath(WEIGHTS_FILE).read_text())
    assert list(rows) == weights.names
    assert {len(row) for row in rows.values()} == {weights.stages}
