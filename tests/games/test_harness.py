"""What every game must do, on seeded random matches of every variant and player count."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games.fingerprint import fingerprint
from tests.support.play import SETUPS, VARIANTS, decisions, packed
from tests.support.replies import TEST_RING, reloaded
from turnkeeper import version
from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import IllegalMove, MatchOver, NotYourTurn
from turnkeeper.engine.moves import find_move
from turnkeeper.matches.deal import LONGEST_SALT, MOST_SALTS, SALT_BYTES_PER_SEAT
from turnkeeper.matches.packing import pack

ROOT = Path(__file__).parents[2]
MOST_STATE_BYTES = {"duel": 512, "quartermaster": 2048}
GAMES = {"duel": 40, "quartermaster": 3}
MOST_DECISIONS = 20_000

every_setup = pytest.mark.parametrize("setup", SETUPS.values(), ids=SETUPS)
every_variant = pytest.mark.parametrize("setup", VARIANTS.values(), ids=VARIANTS)


@every_setup
def test_components_are_conserved_a_move_always_exists_and_the_game_ends(setup):
    for seed in range(GAMES[setup.game.id]):
        for match, _, _ in decisions(setup, seed):
            state = match.state
            state.check()
            assert match.number() < MOST_DECISIONS
            for seat in members(state.deciders()):
                moves = state.moves(seat)
                assert state.default_move(seat) in moves
                assert len({state.move_id(move) for move in moves}) == len(set(moves)) == len(moves)
                assert all(0 <= move < setup.game.move_count for move in moves)
        state.check()
        assert state.deciders() == 0
        with pytest.raises(MatchOver):
            match.act(setup.seats[0].id, ["pass"])


@every_setup
def test_a_twin_that_is_packed_after_every_move_stays_identical(setup):
    for seed in range(GAMES[setup.game.id]):
        twin = None
        for match, seat, move_id in decisions(setup, seed):
            if twin is not None:
                assert pack(twin) == pack(match)
                assert repr(twin.events) == repr(match.events)
                assert twin.undo_is_fair == match.undo_is_fair
            twin = reloaded(twin or match)
            assert twin.state.moves(seat) == match.state.moves(seat)
            twin.act(setup.seats[seat].id, [move_id])
        assert pack(twin) == pack(match)


@every_setup
def test_every_listed_move_applies_and_others_are_refused(setup):
    rng = random.Random(0)
    seen = ["", "pass", "done", "build", "build:", "play:nothing", "discard:x@99", ":::", "@"]
    for match, seat, _ in decisions(setup, "listed"):
        state, before = match.state, pack(match)
        legal = {state.move_id(move): move for move in state.moves(seat)}
        for move_id, move in legal.items():
            assert find_move(state, seat, state.moves(seat), move_id) == move
            child = state.copy()
            child.apply(seat, move)
            assert child.deciders() or child.outcome()
        seen += [move_id for move_id in legal if move_id not in seen]
        short = {move_id.partition("@")[0] for move_id in legal}
        for move_id in rng.sample(seen, 6):
            if move_id not in legal and move_id not in short:
                with pytest.raises(IllegalMove):
                    match.act(setup.seats[seat].id, [move_id])
        for idle in range(len(setup.seats)):
            if not state.deciders() >> idle & 1:
                with pytest.raises(NotYourTurn):
                    match.act(setup.seats[idle].id, [next(iter(legal))])
        assert pack(match) == before


@every_variant
def test_a_copy_plays_the_same_and_leaves_the_original_alone(setup):
    twin = None
    for match, seat, move_id in decisions(setup, "copy"):
        before = packed(match.state)
        assert twin is None or (packed(twin), twin.draws) == (before, match.state.draws)
        twin = match.state.copy()
        twin.apply(seat, find_move(twin, seat, twin.moves(seat), move_id))
        assert packed(match.state) == before


@every_variant
def test_default_moves_alone_finish_a_match(setup):
    match, _, _ = next(decisions(setup, "default"))
    while match.deciders():
        seat = members(match.deciders())[0]
        legal = [match.state.move_id(move) for move in match.state.moves(seat)]
        default = match.state.move_id(match.state.default_move(seat))
        assert default == "pass" or "pass" not in legal
        match.act(setup.seats[seat].id, [default])
        assert match.number() < MOST_DECISIONS
    assert match.outcome().reason


@every_variant
def test_states_stay_within_their_size_with_the_longest_salts_and_seat_ids(setup):
    room = MOST_SALTS + min(SALT_BYTES_PER_SEAT * len(setup.seats), MOST_SALTS * LONGEST_SALT)
    room += sum(32 - len(seat.id) for seat in setup.seats if seat.roles)
    for seed in range(GAMES[setup.game.id]):
        largest = max(len(TEST_RING.seal(match)) for match, _, _ in decisions(setup, seed))
        assert largest + room <= MOST_STATE_BYTES[setup.game.id]


@pytest.mark.skipif(version.KIND != "compiled" and not os.environ.get("CI"), reason="needs the compiled build")
def test_the_compiled_and_interpreted_builds_give_the_same_bytes():
    source = os.pathsep.join([str(ROOT / "server"), str(ROOT / "clients/python")])
    interpreted = subprocess.run(
        [sys.executable, "-m", "tests.games.fingerprint"],
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": source},
        capture_output=True,
        text=True,
        check=True,
    )
    assert version.KIND == "compiled"
    assert interpreted.stdout.split() == ["interpreted", fingerprint()]
