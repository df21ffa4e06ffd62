"""Floors under the bots' play. The real win rates come from `make strength`."""

from collections import Counter
from importlib.resources import files
from itertools import islice, pairwise
from statistics import mean
from zipfile import ZipFile

import pytest

from tests.strength.matches import play
from tests.support.play import VARIANTS, decisions
from turnkeeper.bots.advice import suggest
from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.bots.playouts import PlayoutSearch
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.weights import NAMES, WEIGHTS_FILE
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


def test_playouts_flatter_neither_team():
    """The two teams' values for one stretch of a match add up to 1, on average."""
    gaps = []
    for deal in range(4):
        forecasts = play(VARIANTS["quartermaster-quick-6"], ["search", "search"], f"flattery {deal}", 4).forecasts
        gaps += [one + other - 1 for (team, one), (next_team, other) in pairwise(forecasts) if team != next_team]
    assert len(gaps) > 100
    assert abs(mean(gaps)) < 0.03


def sparring_wins(name, aim, is_opposed, zeal=0.9):
    """How the sparring partner wins, in 40 matches that look one move ahead. Unopposed, it meets the default moves."""
    setup, wins = VARIANTS[name], Counter()
    heuristic = setup.game.heuristic()
    evaluators = [Evaluator(heuristic, 0), Evaluator(heuristic, 1, aim, zeal)]
    for deal in range(40):
        state = setup.game.create(setup, chance_from(f"sparring {deal}"))
        while state.deciders():
            seat = lowest(state.deciders())
            best = evaluators[seat].best_of(state, seat, state.moves(seat), 0)[0]
            state.apply(seat, best if seat or is_opposed else state.default_move(seat))
        wins[state.outcome().reason] += state.outcome().team == 1
    return wins


@pytest.mark.parametrize(
    ("name", "aim"), [("duel-2", "science"), ("duel-2", "military"), ("duel-agora-2", "political")]
)
def test_the_heuristic_holds_off_a_sparring_partner_who_goes_for_one_victory(name, aim):
    assert sparring_wins(name, aim, is_opposed=False)[aim] > sparring_wins(name, aim, is_opposed=False, zeal=0.0)[aim]
    assert sparring_wins(name, aim, is_opposed=True).total() < 20


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_weights_were_trained_on_todays_features(game_id):
    weights = find_game(game_id).heuristic().weights
    file = files(weights.package).joinpath(WEIGHTS_FILE)
    assert ZipFile(file).read(NAMES).decode().split() == weights.names
    assert len(set(weights.names)) == len(weights.names)
    assert len(file.read_bytes()) < 2_000_000
