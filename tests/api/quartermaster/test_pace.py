"""What a host needs to hide how long an answer took, and a table to show a card's targets before it is played."""

from collections import Counter

import pytest

from tests.api.quartermaster.scene import Scene
from tests.support.play import SETUPS, decisions
from tests.support.replies import reloaded, step_of
from turnkeeper.engine.chance import chance_from
from turnkeeper.games.quartermaster.model.events import (
    AIR_FORCE_REMOVED,
    BATTLED,
    BUILT,
    DEPLOYED,
    GAINED_AIR_SUPERIORITY,
    MARSHALLED,
    RECRUITED,
    REMOVED,
)
from turnkeeper.games.quartermaster.model.frames import WINDOW
from turnkeeper.games.quartermaster.model.moments import BEFORE_REMOVAL
from turnkeeper.matches.match import practice_match

EAST = {"armies": ["germany", "eastern_europe"], "hand": ["land_battle", "plunder"]}
PLAYED = [
    ("quartermaster-public-6", 0),
    ("quartermaster-total_war-public-6", 0),
    ("quartermaster-total_war-quick-3", 1),
]


ON_BOARD = (BUILT, RECRUITED, BATTLED, REMOVED, DEPLOYED, MARSHALLED, GAINED_AIR_SUPERIORITY, AIR_FORCE_REMOVED)


def decision_of(match, seat):
    return step_of(match, match.setup.seats[seat].id).updates[0].decision


@pytest.mark.parametrize("response", ["stalingrad", "rasputitsa"])
def test_a_reaction_lists_the_same_possible_cards_whatever_is_held(response):
    scene = Scene(germany=EAST, soviet_union={"armies": ["moscow", "ukraine"], "face_down": [response]})
    assert not scene.decision.timing_is_secret
    decision = scene.do("play:germany.land_battle", "battle:ukraine:soviet_union").decision
    assert (decision.timing_is_secret, decision.possible_cards) == (True, ["soviet_union.stalingrad"])


@pytest.mark.parametrize(
    ("card", "face_up", "possible"), [("air_power", 4, True), ("plunder", 4, True), ("plunder", 5, False)]
)
def test_the_air_step_allows_air_power_until_every_copy_lies_face_up(card, face_up, possible):
    scene = Scene(total_war=True, step="air", germany={"hand": [card], "face_up_discards": ["air_power"] * face_up})
    assert scene.decision.timing_is_secret
    assert scene.decision.possible_cards == ["germany.air_power"] * possible
    assert {move.quartermaster.uses_card for move in scene.decision.moves[:-1]} == {f"germany.{card}"} - {
        "germany.plunder"
    }


def test_a_play_step_with_no_hand_but_a_face_down_card_has_secret_timing():
    scene = Scene(
        total_war=True, active_country="japan", step="play", japan={"hand_count": 0, "face_down": ["kamikaze"]}
    )
    assert (list(scene.moves), scene.decision.timing_is_secret) == (["pass"], True)
    assert "japan.thailand" in scene.decision.possible_cards


def test_an_ally_that_lend_lease_lets_play_has_secret_timing():
    britain = {"hand": ["air_power"], "face_up_discards": ["king_peter"]}
    scene = Scene(
        total_war=True, active_country="united_states", united_states={"hand": ["lend_lease"]}, united_kingdom=britain
    )
    decision = scene.do("play:united_states.lend_lease", "name:united_kingdom").decision
    assert (list(scene.moves), decision.timing_is_secret) == (["pass"], True)
    assert "united_kingdom.general_smuts" in decision.possible_cards
    assert not {"united_kingdom.king_peter", "united_kingdom.air_power"} & set(decision.possible_cards)


@pytest.mark.parametrize(("name", "seed"), PLAYED)
def test_possible_cards_cover_every_move_and_follow_from_public_facts(name, seed):
    secret = 0
    for match, seat, _ in decisions(SETUPS[name], seed):
        decision = decision_of(match, seat)
        assert decision.timing_is_secret or (
            decision.kind not in ("react", "air_action") and not decision.possible_cards
        )
        if decision.timing_is_secret:
            secret += 1
            used = {move.quartermaster.card or move.quartermaster.uses_card for move in decision.moves}
            assert used - {""} <= set(decision.possible_cards)
        if match.number() % 3 == 0 and not match.state.is_discreet():
            world = match.state.sample((seat + 1) % len(match.setup.seats), chance_from("other"))
            guessed = decision_of(practice_match(world, match.moves_made, 0), seat)
            assert (guessed.timing_is_secret, guessed.possible_cards) == (
                decision.timing_is_secret,
                decision.possible_cards,
            )
    assert secret > 20


def targets(scene, move):
    details = scene.moves[move].quartermaster
    return [target.move for target in details.targets], details.target_can_follow


def test_a_card_shows_its_targets_and_whether_one_can_be_sent_with_it():
    germany = {"hand": ["sea_battle", "plunder", "volkssturm", "military_dictatorships_in_the_balkans"]}
    scene = Scene(germany={**germany, "statuses": ["conscription"]})
    assert targets(scene, "play:germany.sea_battle") == (["battle:baltic_sea"], True)
    assert scene.moves["play:germany.sea_battle"].quartermaster.targets[0].space == "baltic_sea"
    assert targets(scene, "play:germany.plunder") == targets(scene, "play:germany.volkssturm") == ([], False)
    # The only target is picked for the player.
    assert targets(scene, "play:germany.military_dictatorships_in_the_balkans") == (["recruit:balkans:italy"], False)
    builds, can_follow = targets(scene, "use:germany.conscription")  # Its cost shows cards of the deck first.
    assert ("build:balkans:germany" in builds, can_follow) == (True, False)


def test_a_target_cannot_be_sent_with_a_card_that_a_reaction_could_follow():
    scene = Scene(active_country="united_kingdom", united_kingdom={"hand": ["build_navy"], "face_down": ["raf"]})
    assert targets(scene, "play:united_kingdom.build_navy") == (["build:north_sea:united_kingdom"], False)


@pytest.mark.parametrize(("name", "seed"), PLAYED)
def test_the_targets_shown_are_those_that_the_card_then_offers(name, seed):
    checked = Counter()
    for match, seat, _ in decisions(SETUPS[name], seed):
        if match.state.decision_kind(seat) not in ("play", "react", "air_action", "play_another"):
            continue
        seat_id = match.setup.seats[seat].id
        for move in [move for move in decision_of(match, seat).moves if move.quartermaster.targets]:
            shown = [target.move for target in move.quartermaster.targets]
            if move.quartermaster.target_can_follow:
                reloaded(match).act(seat_id, [move.id, shown[-1]])
            state = match.state.copy()
            state.events = []
            state.apply(seat, move.number)
            while state.deciders() and state.decision_kind(0) in ("react", "discard") and not acted(state):
                asked = state.deciders().bit_length() - 1
                state.apply(asked, state.default_move(asked))
            if acted(state):
                assert len(shown) == 1
            elif state.decision_kind(0) == "target":
                offered = [state.move_id(each) for each in state.moves(state.deciders().bit_length() - 1)]
                assert [each for each in offered if ":" in each] == shown
                checked[move.quartermaster.target_can_follow] += 1
    assert min(checked[True], checked[False]) > 0


def acted(state):
    """Whether the board has changed, or a piece is about to be lost."""
    return any(event.kind in ON_BOARD for event in state.events) or (
        bool(state.stack) and state.stack[-1].kind == WINDOW and state.stack[-1].trigger.moment == BEFORE_REMOVAL
    )
