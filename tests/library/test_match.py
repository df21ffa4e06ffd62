import copy
import doctest
import pickle
import random
import subprocess
import sys

import pytest

import turnkeeper
from tests.support.library import library_match, positions
from tests.support.play import FAIR_SEED, SETUPS, VARIANTS, packed, play_through
from turnkeeper import Match
from turnkeeper.api.setups import setup_message
from turnkeeper.library import environment
from turnkeeper.library import match as match_module

each_variant = pytest.mark.parametrize("setup", VARIANTS.values(), ids=VARIANTS)


@pytest.mark.parametrize("module", [match_module, environment])
def test_the_docstrings_run(module):
    failed, tried = doctest.testmod(module)
    assert tried
    assert not failed


@each_variant
def test_a_match_goes_as_it_does_on_the_server(client, setup):
    steps, record = play_through([client], setup_message(setup))
    match = library_match(setup, record.seed)
    for step, action in zip(steps, record.actions, strict=False):
        assert match.waiting_for == step.waiting_for
        for update in step.updates[:-1]:
            assert match.legal_moves(update.viewer) == [move.id for move in update.decision.moves]
            assert match.legal_numbers(update.viewer) == [move.number for move in update.decision.moves]
            if update.viewer == action.seat:
                assert match.decision_kind(action.seat) == update.decision.kind
                assert match.default_move(action.seat) == update.decision.default_move
        match.apply(action.moves[0], action.seat)
    outcome = steps[-1].outcome
    assert match.outcome() == (tuple(outcome.winners), outcome.reason)
    assert {team: score.total for team, score in match.scores().items()} == {s.team: s.total for s in outcome.scores}
    assert match.legal_moves() == match.legal_numbers() == match.waiting_for == []
    assert f"over ({outcome.reason})" in str(match)
    with pytest.raises(turnkeeper.MatchOver):
        match.apply(0)


def test_salts_change_the_deal_as_they_do_on_the_server(client):
    step = client.create_match(setup_message(SETUPS["duel-2"]), FAIR_SEED, ["a", "b"]).step
    offered = [move.id for move in step.updates[0].decision.moves]
    assert Match("duel", seed=FAIR_SEED, salts=["a", "b"]).legal_moves() == offered
    assert Match("duel", seed=FAIR_SEED).legal_moves() != offered


def test_a_match_without_a_seed_can_be_dealt_again():
    one, other = Match("quartermaster"), Match("quartermaster")
    assert one.table("germany") != other.table("germany")
    assert Match("quartermaster", seed=one.seed).table("germany") == one.table("germany")


def test_a_refused_move_changes_nothing():
    match = Match("duel", seed=1)
    before = packed(match.state)
    match.legal_numbers().append(0)
    for move, seat, refusal in [
        (0, None, turnkeeper.IllegalMove),
        (-1, None, turnkeeper.IllegalMove),
        (10**30, None, turnkeeper.IllegalMove),
        ("build:altar", None, turnkeeper.IllegalMove),
        (match.legal_numbers()[0], "second", turnkeeper.NotYourTurn),
        (match.legal_numbers()[0], "third", turnkeeper.UnknownSeat),
        (1.5, None, TypeError),
    ]:
        with pytest.raises(refusal):
            match.apply(move, seat)
    assert packed(match.state) == before


def test_moves_listed_earlier_or_for_another_seat_are_not_taken_as_legal():
    duel = Match("duel", seed=1)
    taken = duel.legal_numbers()[0]
    duel.apply(taken)
    with pytest.raises(turnkeeper.IllegalMove):
        duel.apply(taken)
    war = Match("quartermaster", seed=1)
    japanese = war.legal_numbers("japan")[0]
    with pytest.raises(turnkeeper.IllegalMove):
        war.apply(japanese)
    war.apply(japanese, "Japan")


def test_a_wrong_setup_says_what_would_work():
    with pytest.raises(turnkeeper.BadSetup, match="agora, pantheon"):
        Match("duel", "total_war")
    with pytest.raises(turnkeeper.BadSetup, match="public, quick"):
        Match("quartermaster", prompts=True)
    with pytest.raises(turnkeeper.BadSetup, match="a list of strings"):
        Match("duel", salts="pepper")


def test_any_seating_can_be_chosen():
    match = Match("quartermaster", seats={"ann": ["germany", "japan"], "bo": ["italy"], "allies": []})
    assert match.teams == {"ann": "axis", "bo": "axis", "allies": "allies"}


@each_variant
@pytest.mark.parametrize("twin_of", [Match.copy, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_twin_is_independent_and_has_the_same_future(setup, twin_of):
    match = positions(setup, every=15)[1]
    twin = twin_of(match)
    assert (type(twin), twin.seed) == (Match, match.seed)
    before = packed(match.state)
    for each in (twin, match):
        assert packed(each.state) == before
        rng = random.Random(0)
        while numbers := each.legal_numbers():
            each.apply(rng.choice(numbers))
    assert packed(twin.state) == packed(match.state)


@each_variant
def test_a_table_shows_only_what_its_viewer_knows(setup):
    differed = False
    for number, match in enumerate(positions(setup)):
        for viewer in [*match.seats, "spectator"]:
            world = match.sample(viewer, number)
            assert world.table(viewer) == match.table(viewer)
            assert str(world) == str(match) or match.state.is_discreet()
            differed |= packed(world.state) != packed(match.state)
    assert differed


def test_a_table_shows_a_seat_its_own_secrets():
    match = Match("quartermaster", seed=1)
    assert "  hand: " not in str(match)
    assert match.table("japan").count("  hand: ") == 1
    assert all(move.partition(".")[2] in match.table("japan") for move in match.legal_moves("japan"))


@pytest.mark.parametrize("game", ["duel", "quartermaster"])
@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_a_bot_answers_as_it_does_on_the_server(client, game, bot):
    match = Match(game, seed=FAIR_SEED)
    step = client.create_match(setup_message(match.state.setup), FAIR_SEED).step
    answer = client.suggest_move(step.state, step.waiting_for[0], bot, seed="7", iterations=20)
    assert match.suggest(bot, seed=7, iterations=20) == answer.move
    assert match.advise(bot, seed=7, iterations=20) == [(it.move, it.value, it.visits) for it in answer.candidates]


def test_the_package_is_light_and_the_library_needs_no_protobuf():
    program = """
import sys, turnkeeper
assert [name for name in sys.modules if name.startswith("turnkeeper.")] == []
for game in ("duel", "quartermaster"):
    match = turnkeeper.Match(game)
    match.apply(match.suggest("greedy"))
    print(match.sample("spectator"))
assert not {"google.protobuf", "grpc", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.DEVNULL)
