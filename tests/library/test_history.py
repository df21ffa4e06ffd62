"""A library match as a record, a position, events and views."""

import pickle
import subprocess
import sys

import pytest

from tests.support.play import FAIR_SEED, VARIANTS, decisions, packed
from tests.support.replies import step_of
from turnkeeper import IllegalMove, Match, MatchOver, Refusal
from turnkeeper.api.records import verify
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import files

SEED = f"{FAIR_SEED} 0"


def side_by_side(setup):
    """Yields the referee's match and the library's at each decision of the same random play, and at the end."""
    match = Match(setup.game.id, *setup.expansions, seed=SEED, **setup.options)
    for refereed, seat, move_id in decisions(setup, 0):
        yield refereed, match
        match.apply(move_id, setup.seats[seat].id)
    yield refereed, match


def played(moves):
    match = Match("duel", "agora", seed=SEED)
    for _ in range(moves):
        match.apply(match.legal_numbers()[0])
    return match


def verdict_on(record):
    return pb.VerifyMatchResponse.FromString(verify(pb.VerifyMatchRequest(record=record)))


@pytest.mark.parametrize("setup", VARIANTS.values(), ids=VARIANTS)
def test_round_trips_at_every_decision_change_nothing(setup):
    for _, match in side_by_side(setup):
        record, position = match.record(), match.position()
        from_record, from_position = Match.from_record(record), Match.from_position(position)
        assert (from_record.record(), from_record.position(), from_position.position()) == (record, position, position)
        assert packed(from_record.state) == packed(from_position.state) == packed(match.state)
    assert verdict_on(record).confirmed


@pytest.mark.parametrize("name", ["duel-agora-pantheon-2", "quartermaster-total_war-quick-6"])
def test_updates_and_events_are_those_that_a_server_sends(name):
    viewer, told = VARIANTS[name].seats[1].id, []
    for refereed, match in side_by_side(VARIANTS[name]):
        update = step_of(refereed, viewer, language="ja").updates[0]
        assert match.update(viewer, language="ja") == update
        assert match.events(viewer, since=-1, language="ja") == update.events[:]
        told += update.events
    assert match.copy().events(viewer, language="ja") == told
    assert match.view(viewer, language="ja") == update.view


def test_events_and_views_keep_secrets():
    match = Match("quartermaster", seed=SEED)
    card = match.legal_moves("japan")[0].partition(":")[2]
    match.apply(f"discard:{card}", "japan")
    seen = {viewer: f"{match.events(viewer)} {match.view(viewer)}" for viewer in ("japan", "italy", "spectator")}
    assert {viewer for viewer, text in seen.items() if f'"{card}"' in text} == {"japan"}


def test_a_copy_and_a_pickle_go_their_own_ways_with_the_history_so_far():
    match = played(10)
    start = match.record()
    for twin in (match.copy(), pickle.loads(pickle.dumps(match))):
        move = twin.legal_moves()[-1]
        twin.apply(move)
        assert twin.record().actions[:-1] == start.actions[:]
        assert (twin.record().actions[-1].moves, twin.seed) == ([move], SEED)
    assert match.record() == start


def test_a_record_can_be_opened_part_way_from_its_file_and_keeps_its_notes(tmp_path):
    match = played(20)
    match.resign("second")
    record = match.record()
    record.tags["event"], record.actions[2].by = "Club night", "bot"
    files.save(tmp_path / "match.json", record)
    assert Match.from_record(tmp_path / "match.json").record() == record
    earlier = Match.from_record(str(tmp_path / "match.json"), at=7)
    assert (earlier.position(), earlier.record().digest) == (played(7).position(), "")
    earlier.apply(earlier.legal_moves()[0])
    assert (earlier.record().tags["event"], earlier.record().actions[2].by) == ("Club night", "bot")


def test_resigning_ends_the_match_in_every_form():
    match = played(9)
    loser = next(seat for seat in match.seats if seat not in match.waiting_for)
    winner = match.waiting_for[0]
    match.resign(loser)
    forms = [match.copy(), match.sample(loser), pickle.loads(pickle.dumps(match))]
    for form in [match, *forms, Match.from_record(match.record()), Match.from_position(match.position())]:
        assert (form.outcome(), form.waiting_for, form.legal_moves()) == (((winner,), "resign"), [], [])
        assert form.events()[-1].forfeit.seat == loser
        with pytest.raises(MatchOver):
            form.apply(0)
    with pytest.raises(MatchOver):
        match.resign(winner)
    assert verdict_on(match.record()).confirmed


def test_what_cannot_be_opened_is_refused_with_its_cause(tmp_path):
    match = played(5)
    match.resign()
    forged, illegal = match.record(), match.record()
    forged.actions[-1].seat = "first" if forged.actions[-1].seat == "second" else "second"
    illegal.actions[3].moves[0] = "pass"
    cases = {
        "not the record's": lambda: Match.from_record(forged),
        "action 3 of the record": lambda: Match.from_record(illegal),
        "give 0 to 6": lambda: Match.from_record(match.record(), at=7),
        "cannot read": lambda: Match.from_position(tmp_path / "missing.json"),
        "expected a Position": lambda: Match.from_position(match.record()),
        "has no record": lambda: played(5).sample("first").record(),
    }
    for cause, call in cases.items():
        with pytest.raises(Refusal, match=cause):
            call()


@pytest.mark.parametrize("name", ["duel-agora-pantheon-2", "quartermaster-total_war-public-6"])
def test_numbers_and_ids_convert_both_ways(name):
    for _, match in side_by_side(VARIANTS[name]):
        assert [match.move_id(number) for number in match.legal_numbers()] == match.legal_moves()
        assert [match.move_number(move) for move in match.legal_moves()] == match.legal_numbers()
    assert all(match.move_id(number) for number in range(match.move_count))
    with pytest.raises(IllegalMove, match="no move number"):
        match.move_id(match.move_count)


def test_records_and_events_load_no_grpc():
    script = "import sys, turnkeeper as t; t.Match.from_record(t.Match('duel').record()).events(); print(*sys.modules)"
    assert "grpc" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()
