"""The host's own endings, and what else a record can say of a match."""

import pytest

from tests.support.play import FAIR_SEED, VARIANTS, decisions
from tests.support.replies import reloaded, step_of
from turnkeeper.api.positions import export_position, import_position
from turnkeeper.api.records import begin_record, verify
from turnkeeper.engine.errors import BadRequest, BadSetup, IllegalMove
from turnkeeper.matches.match import create_match
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action

DUEL = VARIANTS["duel-2"]
TOTAL_WAR = VARIANTS["quartermaster-total_war-public-6"]
ALLIES = ["united_kingdom", "soviet_union", "united_states"]


def verdict_on(record, **request):
    return pb.VerifyMatchResponse.FromString(verify(pb.VerifyMatchRequest(record=record, **request)))


def whole_record(setup):
    record = begin_record(setup, f"{FAIR_SEED} 0", [])
    for match, seat, move_id in decisions(setup, 0):
        record.actions.append(action(match.setup.seats[seat].id, move_id))
    record.digest = match.digest()
    return record


@pytest.mark.parametrize(
    ("move", "winners", "reason", "team"),
    [("draw", [], "draw", ""), (" Award : Allies", ALLIES, "award", "allies")],
)
def test_the_host_can_draw_or_award_a_match_and_every_form_shows_it(move, winners, reason, team):
    match, record = create_match(TOTAL_WAR, FAIR_SEED, []), begin_record(TOTAL_WAR, FAIR_SEED, [])
    match.act("", [move])
    assert [event.forfeit for event in step_of(match, "japan").updates[0].events] == [
        pb.Forfeit(reason=reason, team=team)
    ]
    record.actions.append(action("", move))
    record.digest = match.digest()
    imported = import_position(export_position(match))
    for outcome in (step_of(reloaded(match)).outcome, step_of(imported).outcome, verdict_on(record).outcome):
        assert (outcome.winners, outcome.reason) == (winners, reason)
    assert verdict_on(record).confirmed


def test_each_ending_has_a_digest_of_its_own():
    endings = [("", "abort"), ("", "draw"), ("", "award:first"), ("", "award:second"), ("second", "resign")]
    matches = [create_match(DUEL, FAIR_SEED, []) for _ in endings]
    for match, (seat, move) in zip(matches, endings, strict=True):
        match.act(seat, [move])
    assert len({match.digest() for match in matches}) == len(endings)


@pytest.mark.parametrize(
    ("seat", "move"),
    [("first", "draw"), ("first", "award:first"), ("first", "award：first"), ("", "award"), ("", "award:axis")],
)
def test_a_seat_can_do_neither_and_an_award_needs_a_team(seat, move):
    match = create_match(DUEL, FAIR_SEED, [])
    with pytest.raises(IllegalMove):
        match.act(seat, [move])
    assert match.outcome() is None


def test_tags_and_makers_are_not_in_the_digest():
    record = whole_record(DUEL)
    record.tags["player.first"] = "Ada"
    record.actions[3].by = "clock"
    assert verdict_on(record).confirmed
    record.ClearField("digest")
    assert (verdict_on(record).valid, verdict_on(record).confirmed) == (True, False)


def test_a_record_from_a_newer_release_says_so():
    record = whole_record(DUEL)
    record.rules_revision += 1
    record.actions[9].moves[0] = "invent:something"
    assert "newer release" in verdict_on(record).error.message
    record.setup.expansions.append("leaders")
    with pytest.raises(BadSetup, match="newer release"):
        verdict_on(record)


def test_catching_up_can_ask_for_events_only_and_for_a_range():
    record = whole_record(DUEL)
    full = verdict_on(record, audience=pb.Audience(viewers=["first"]))
    brief = verdict_on(record, audience=pb.Audience(viewers=["first"], events_only=True), first_step=5, last_step=20)
    for step in full.steps:
        step.updates[0].ClearField("view")
        step.updates[0].ClearField("decision")
    assert (brief.steps[:], brief.confirmed, brief.next_step) == (full.steps[5:21], True, 0)
    assert len(verdict_on(record, audience=pb.Audience(), last_step=0).steps) == 1
    with pytest.raises(BadRequest):
        verdict_on(record, audience=pb.Audience(events_only=True, moves_only=True))
