"""The options that give a team points to start with, as a handicap or after bidding for sides."""

import pytest

from tests.api.quartermaster.scene import Scene
from tests.support.play import FAIR_SEED
from tests.support.replies import reloaded, step_of
from turnkeeper.api.positions import export_position, import_position, sample_positions
from turnkeeper.engine.errors import BadSetup
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.matches.match import create_match


def match_with(**options):
    return create_match(make_setup(GAME, options=options), FAIR_SEED, [])


def points(match):
    view = step_of(match, "spectator").updates[0].view.quartermaster
    return view.axis_points, view.allies_points


def test_they_show_in_views_and_survive_a_state_a_position_and_a_sample():
    match = match_with(axis_points="7", allies_points="2")
    (sample,) = sample_positions(match, 0, 1, "seed")
    for each in (match, reloaded(match), import_position(export_position(match)), import_position(sample)):
        assert points(each) == (7, 2)


@pytest.mark.parametrize(("start", "is_over"), [("3", False), ("4", True)])
def test_they_count_toward_the_winning_lead_and_have_a_line_in_the_score(start, is_over):
    scene = Scene(
        options={"axis_points": start}, active_country="united_states", step="draw", axis_points={"cards": 26}
    )
    outcome = scene.update().outcome
    assert outcome.reason == "lead" * is_over
    if is_over:
        axis, allies = ({each.id: each.points for each in score.categories} for score in outcome.scores)
        assert (outcome.scores[0].total, axis["starting_points"]) == (30, 4)
        assert "starting_points" not in allies


def test_the_digest_covers_them_unless_they_are_0():
    digests = [
        match_with(**options).digest()
        for options in ({}, {"axis_points": "0"}, {"axis_points": "1"}, {"allies_points": "1"})
    ]
    assert digests[0] == digests[1]
    assert len(set(digests)) == 3


@pytest.mark.parametrize("value", ["30", "-1", "many"])
def test_they_stay_below_a_winning_lead(value):
    with pytest.raises(BadSetup, match="allies_points"):
        match_with(allies_points=value)
