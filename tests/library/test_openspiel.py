import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import turnkeeper.library.openspiel  # noqa: F401 (Registers the games.)

GAMES = [
    "turnkeeper_duel(seed=1)",
    "turnkeeper_duel(agora=true,pantheon=true,seed=1)",
    "turnkeeper_quartermaster(prompts=quick,seed=1)",
    "turnkeeper_quartermaster(total_war=true,players=3,seed=1)",
]


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=False, verbose=False)


def test_a_seed_fixes_the_series_of_deals():
    games = [pyspiel.load_game(GAMES[0]) for _ in range(2)]
    first, second = ([game.new_initial_state().match.seed for _ in range(2)] for game in games)
    assert first == second
    assert first[0] != first[1]


def test_a_sample_keeps_what_the_player_knows_and_nothing_else():
    state = pyspiel.load_game(GAMES[3]).new_initial_state()
    world = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(0.0, 1.0))
    assert world.information_state_string(0) == state.information_state_string(0)
    assert world.information_state_string(1) != state.information_state_string(1)


@pytest.mark.parametrize(("name", "simulations", "moves"), [(GAMES[1], 8, 1000), (GAMES[2], 4, 40)])
def test_is_mcts_plays_through_our_samples(name, simulations, moves):
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.4, simulations, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal() and len(state.history()) < moves:
        state.apply_action(bot.step(state) if state.current_player() == 0 else rng.choice(state.legal_actions()))
    assert len(state.match.record().actions) == len(state.history()) >= 40
    assert sum(state.returns()) == 0
