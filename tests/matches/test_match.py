import random
from hashlib import sha256

import pytest

from tests.support.play import FAIR_SEED, SETUPS, VARIANTS, decisions, packed
from tests.support.replies import reloaded, reply_bytes, step_of
from turnkeeper.api.records import begin_record, verify
from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import AmbiguousMove, IllegalMove, MatchOver, StaleDecision, TooLarge
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.registry import find_game
from turnkeeper.matches.match import create_match
from turnkeeper.matches.packing import pack
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action

DUEL = VARIANTS["duel-2"]
TOTAL_WAR = VARIANTS["quartermaster-total_war-public-6"]


def legal(match, seat):
    return [match.state.move_id(move) for move in match.state.moves(seat)]


def test_views_show_the_commitment_and_salts_but_never_the_seed():
    match = create_match(DUEL, FAIR_SEED, ["ada's salt", "塩"])
    for update in step_of(reloaded(match)).updates:
        assert update.view.seed_commitment == sha256(FAIR_SEED.encode()).hexdigest()
        assert (update.view.salts, update.view.practice) == (["ada's salt", "塩"], False)
    assert FAIR_SEED.encode() not in reply_bytes(match)


def test_each_salt_changes_the_deal():
    deals = {packed(create_match(DUEL, FAIR_SEED, salts).state) for salts in ([], ["a"], ["a", "b"], ["a", "c"])}
    assert len(deals) == 4


def test_a_seed_short_enough_to_guess_makes_a_practice_match():
    assert [create_match(DUEL, "x" * size, []).deal.practice for size in (31, 32)] == [True, False]


@pytest.mark.parametrize(("seed", "salts"), [("x" * 1025, []), ("x", ["s"] * 9), ("x", ["s" * 65, "s" * 64])])
def test_seeds_and_salts_have_limits(seed, salts):
    with pytest.raises(TooLarge):
        create_match(DUEL, seed, salts)


def test_chosen_seats_are_kept_in_the_state():
    seats = [
        ("bo", ["united_states", "soviet_union", "united_kingdom"]),
        ("ada", ["japan"]),
        ("", ["italy", "germany"]),
    ]
    match = create_match(make_setup(find_game("quartermaster"), seats=seats), FAIR_SEED, [])
    assert step_of(reloaded(match)).waiting_for == ["bo", "ada", "germany_italy"]


@pytest.mark.parametrize("word", ["resign", "timeout", " Resign\r\n"])
def test_a_forfeit_loses_for_the_whole_team_whoever_is_deciding(word):
    match = next(match for match, _, _ in decisions(TOTAL_WAR, 0) if match.deciders() == 1 and match.number() > 30)
    match.act("soviet_union", [word])
    step = step_of(match)
    assert (set(step.outcome.winners), step.outcome.reason) == ({"germany", "japan", "italy"}, word.strip().lower())
    assert not step.waiting_for
    for update in step.updates:
        assert (update.outcome, update.HasField("decision")) == (step.outcome, False)
        assert [event.forfeit.seat for event in update.events] == ["soviet_union"]
    with pytest.raises(MatchOver):
        reloaded(match).act("germany", ["resign"])


def test_an_abort_has_no_winner():
    match = create_match(DUEL, FAIR_SEED, [])
    match.act("", ["abort"])
    outcome = step_of(reloaded(match)).outcome
    assert (outcome.winners, outcome.reason) == ([], "abort")


@pytest.mark.parametrize("word", ["abort", "ABORT", " Abort ", "ａｂｏｒｔ"])
def test_a_seat_cannot_abort(word):
    match = create_match(TOTAL_WAR, FAIR_SEED, [])
    with pytest.raises(IllegalMove, match="only the host"):
        match.act("italy", [word])
    assert match.outcome() is None


def verdict_on(*actions):
    record = begin_record(DUEL, FAIR_SEED, [])
    record.actions.extend(actions)
    return pb.VerifyMatchResponse.FromString(verify(pb.VerifyMatchRequest(record=record)))


def test_a_stored_record_may_name_a_seat_in_its_abort_and_a_decision_by_its_ordinal():
    pick = legal(create_match(DUEL, FAIR_SEED, []), 0)[0]
    verdict = verdict_on(action("first", pick, "first.1"), action("second", "abort", "second.1"))
    assert (verdict.valid, verdict.outcome.reason) == (True, "abort")
    assert verdict_on(action("first", pick, "first.2")).error.reason == "STALE_DECISION"
    assert verdict_on(action("third", "abort")).error.reason == "UNKNOWN_SEAT"


def test_an_abort_without_a_seat_may_name_any_open_decision():
    match = create_match(DUEL, FAIR_SEED, [])
    answered = match.decision_id(0)
    match.act("first", legal(match, 0)[:1])
    with pytest.raises(StaleDecision):
        match.act("", ["abort"], answered)
    match.act("", ["abort"], match.decision_id(1))
    assert match.outcome().reason == "abort"


def test_a_decision_id_refuses_a_repeated_answer_and_a_late_timeout():
    match = create_match(DUEL, FAIR_SEED, [])
    match.act("first", legal(match, 0)[:1])
    answered = match.decision_id(1)
    match.act("second", legal(match, 1)[:1], answered)
    for move in (legal(match, 1)[0], "timeout"):
        with pytest.raises(StaleDecision):
            match.act("second", [move], answered)
    with pytest.raises(StaleDecision):
        match.act("first", ["timeout"], match.decision_id(0))


def test_the_order_of_simultaneous_answers_changes_nothing():
    results = set()
    for order in range(4):
        rng, match = random.Random(order), create_match(TOTAL_WAR, FAIR_SEED, [])
        for _ in range(30):
            seat = rng.choice(members(match.deciders()))
            others = {other: match.decision_id(other) for other in members(match.deciders()) if other != seat}
            match.act(TOTAL_WAR.seats[seat].id, legal(match, seat)[:1])
            assert others == {other: match.decision_id(other) for other in others}
        results.add((pack(match), match.digest()))
    assert len(results) == 1


def test_several_moves_in_one_action_equal_the_same_moves_one_by_one():
    single, moves = create_match(TOTAL_WAR, FAIR_SEED, []), []
    for _ in range(5):
        moves.append(legal(single, 0)[0])
        single.act("germany", moves[-1:])
    together = create_match(TOTAL_WAR, FAIR_SEED, [])
    together.act("germany", moves)
    assert pack(together) == pack(single)


def test_an_action_of_several_moves_cannot_peek():
    """The second player takes the first pick of the second group straight after a pick that shows that group."""
    match = create_match(DUEL, FAIR_SEED, [])
    for seat in (0, 1):
        match.act(DUEL.seats[seat].id, legal(match, seat)[:1])
    shows_the_group = legal(match, 1)[0]
    after = reloaded(match)
    after.act("second", [shows_the_group])
    assert (after.deciders(), after.undo_is_fair) == (0b10, False)
    answers = set()
    for guess in (legal(after, 1)[0], shows_the_group, "nonsense"):
        with pytest.raises(IllegalMove) as refusal:
            reloaded(match).act("second", [shows_the_group, guess])
        answers.add(str(refusal.value))
    assert len(answers) == 1


def test_undo_is_fair_when_nothing_came_to_light():
    match = create_match(DUEL, FAIR_SEED, [])
    match.act("first", legal(match, 0)[:1])
    assert step_of(match).undo_is_fair


def test_a_move_may_be_typed_loosely_and_gives_the_same_match():
    match, seat, move_id = next(at for at in decisions(DUEL, 0) if at[2].startswith("build:") and "_" in at[2])
    clean = reloaded(match)
    clean.act(DUEL.seats[seat].id, [move_id])
    loose = move_id.upper().replace("_", " ").replace(":", " : ")
    for typed in (f" {loose}\r\n", move_id.partition("@")[0], move_id.replace(":", "：")):
        twin = reloaded(match)
        twin.act(DUEL.seats[seat].id.title() + " ", [typed])
        assert pack(twin) == pack(clean)


def test_a_short_move_that_fits_two_senators_is_ambiguous():
    for seed in range(50):
        for match, seat, _ in decisions(VARIANTS["duel-agora-2"], seed):
            if sum(move_id.startswith("discard:conspirator@") for move_id in legal(match, seat)) == 2:
                with pytest.raises(AmbiguousMove, match=r"discard:conspirator@\d+ or discard:conspirator@\d+"):
                    match.act(match.setup.seats[seat].id, ["discard:conspirator"])
                return
    pytest.fail("no match had two conspirators to choose from")


def test_each_viewers_sequence_rises_whenever_its_table_changes():
    for setup in (SETUPS["duel-agora-2"], SETUPS["quartermaster-total_war-public-2"]):
        last = {}
        for match, _, _ in decisions(setup, "sequence"):
            for update in step_of(match).updates:
                before = last.get(update.viewer)
                if before is not None and (update.view, update.decision) != (before.view, before.decision):
                    assert update.sequence > before.sequence
                last[update.viewer] = update


def test_a_quick_prompt_and_its_pass_stay_out_of_other_viewers_updates():
    setup, asked = VARIANTS["quartermaster-total_war-quick-6"], 0
    for match, seat, _ in decisions(setup, "quick"):
        if match.state.is_discreet():
            asked += 1
            before = step_of(match)
            assert [update.viewer for update in before.updates if update.waiting_for] == [setup.seats[seat].id]
            after = reloaded(match)
            after.act(setup.seats[seat].id, ["pass"])
            for old, new in zip(before.updates, step_of(after).updates, strict=True):
                if new.viewer != setup.seats[seat].id:
                    assert new.sequence == old.sequence + 2 * len(new.events) + bool(new.waiting_for)
                    assert not any("pass" in event.text.lower() for event in new.events)
    assert asked > 5
