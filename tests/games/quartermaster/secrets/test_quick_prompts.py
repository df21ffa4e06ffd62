"""With quick prompts, nothing that a viewer gets shows which other seat is asked, or who has passed (Q12.7)."""

import pytest

from tests.api.quartermaster.scene import Scene
from tests.support.play import SETUPS, decisions, packed
from tests.support.replies import reloaded, step_of
from turnkeeper.api.positions import import_position, sample_positions
from turnkeeper.engine.bits import members
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.events import SPECTATOR
from turnkeeper.engine.features import Features
from turnkeeper.engine.setups import viewer_id

QUICK = ["quartermaster-quick-6", "quartermaster-total_war-quick-6", "quartermaster-total_war-quick-3"]


def navy_battled(british, american):
    """Either Ally may be able to save the American Navy, and both are asked in the same window."""
    return Scene(
        total_war=True,
        prompts="quick",
        germany={"armies": ["germany", "western_europe"], "hand": ["sea_battle"]},
        united_kingdom={"face_down": [british], "hand_count": 0},
        united_states={
            "armies": ["eastern_united_states", "iceland"],
            "navies": ["north_atlantic", "north_sea"],
            "statuses": [american],
        },
    ).do("play:germany.sea_battle", "battle:north_sea:united_states")


def army_lost(italian, soviet):
    """Italy may be able to answer the loss of its Army, and then the Soviet Union its own battle."""
    return Scene(
        prompts="quick",
        active_country="soviet_union",
        soviet_union={"armies": ["moscow", "ukraine"], "hand": ["land_battle", "guards"], "statuses": [soviet]},
        italy={"armies": ["italy", "balkans"], "face_down": [italian]},
    ).do("play:soviet_union.land_battle", "battle:balkans:italy")


PAIRS = {
    "one window": (navy_battled, "destroyers", "rationing", "radar"),
    "two windows": (army_lost, "german_reinforcements_counterattack", "skilled_pilots", "stavka_forms_artillery_corps"),
}


def observation(match, seat):
    features = Features()
    match.setup.game.observe(match.state, seat, features)
    return features.indexes.getvalue(), features.values.getvalue()


@pytest.mark.parametrize("viewer", ["germany", "japan", "spectator"])
@pytest.mark.parametrize("name", PAIRS)
def test_positions_that_differ_in_who_is_asked_give_the_same_samples(name, viewer):
    scene_with, fitting, useless, status = PAIRS[name]
    one, two = scene_with(fitting, status), scene_with(useless, status)
    assert one.seat != two.seat
    assert one.update(viewer) == two.update(viewer)
    samples = sample_positions(one.match, one.viewer(viewer), 8, "seed")
    assert samples == sample_positions(two.match, two.viewer(viewer), 8, "seed")
    assert observation(one.match, 0) == observation(two.match, 0)
    for sample in samples:
        assert step_of(import_position(sample), viewer).updates[0].view == one.update(viewer).view


def shown(match, viewer):
    update = step_of(match, viewer_id(match.setup, viewer)).updates[0]
    update.ClearField("unchanged")
    update.ClearField("events")
    return update


@pytest.mark.parametrize("name", QUICK)
def test_a_pass_that_the_viewer_cannot_notice_changes_no_sample_and_each_sample_can_be_played(name):
    compared = 0
    for seed in range(12):
        for match, seat, _ in decisions(SETUPS[name], seed):
            if not match.state.is_discreet():
                continue
            after = reloaded(match)
            after.act(match.setup.seats[seat].id, ["pass"])
            if after.events or not after.state.is_discreet():
                continue
            for viewer in {0, 1, SPECTATOR} - {seat, *members(after.deciders())}:
                if shown(match, viewer) == shown(after, viewer):
                    compared += 1
                    one, two = (each.state.sample(viewer, chance_from("same")) for each in (match, after))
                    assert packed(one) == packed(two)
                    (position,) = sample_positions(match, viewer, 1, "seed")
                    world = import_position(position)
                    assert shown(world, viewer).view.quartermaster == shown(match, viewer).view.quartermaster
                    assert len(world.state.moves(members(world.deciders())[0])) > 1
    assert compared > 0


def without_progress(update):
    """Leaves out what an unseen pass can change without an event: how far the turn and a card's text have come."""
    for field in ("step", "causes", "effects", "pieces", "countries"):
        update.view.quartermaster.ClearField(field)
    return update


@pytest.mark.parametrize("name", QUICK[1:2])
def test_an_update_is_marked_unchanged_exactly_when_nothing_happened_for_its_viewer(name):
    marked = 0
    for seed in range(2):
        for match, seat, move_id in decisions(SETUPS[name], seed):
            if not match.state.is_discreet() and match.number() % 40:
                continue
            for move in {move_id, match.state.move_id(match.state.default_move(seat))}:
                after = reloaded(match)
                after.act(match.setup.seats[seat].id, [move])
                for viewer in (0, 1, 2, SPECTATOR):
                    update = step_of(after, viewer_id(match.setup, viewer)).updates[0]
                    old, new = shown(match, viewer), shown(after, viewer)
                    marked += update.unchanged
                    assert update.unchanged == (not update.events and without_progress(old) == without_progress(new))
    assert marked > 10
