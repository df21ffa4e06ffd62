"""The move that is made when time runs out ranks no hidden card above another."""

from collections import Counter

import pytest

from tests.api.quartermaster.scene import Scene

HAND = ["plunder", "v_weapons", "volkssturm"]
BASICS = ["build_army", "build_navy", "land_battle", "sea_battle"]
STATUSES = ["blitzkrieg", "volkssturm", "westwall"]
RESPONSES = ["leningrad", "moscow", "stalingrad"]
# By kind of decision and what it is for: the position, and the moves that lead to the question.
HIDDEN_PICKS = {
    "opening_discard": ({"step": "opening", "germany": {"hand": [*BASICS, *HAND, "ju_87"]}}, []),
    "play": ({"step": "play", "germany": {"hand": HAND}}, []),
    "discard as a cost": ({"step": "play", "germany": {"hand": [*HAND, "westwall"]}}, ["reallocate"]),
    "take_from_deck": ({"step": "play", "germany": {"hand": HAND}}, ["reallocate"]),
    "play_another from the hand": ({"germany": {"hand": ["fall_weiss", *HAND]}}, ["play:germany.fall_weiss"]),
    "play_another from the deck": (
        {"germany": {"hand": ["production_initiative"], "deck": STATUSES, "deck_count": 3}},
        ["play:germany.production_initiative"],
    ),
    "take_from_pile": (
        {
            "active_country": "soviet_union",
            "step": "draw",
            "soviet_union": {"hand": ["fortress_rebuilt", "build_army"], "face_down_discards": RESPONSES},
        },
        ["use:soviet_union.fortress_rebuilt"],
    ),
    "put_under_deck": (
        {
            "active_country": "united_states",
            "step": "discard",
            "united_states": {"statuses": ["rosie_the_riveter"], "hand": BASICS},
        },
        ["use:united_states.rosie_the_riveter"],
    ),
    "put_face_down": (
        {
            "active_country": "united_states",
            "united_states": {"hand": ["navajo_code_talkers", "rangers", "p_51_mustang"]},
        },
        ["use:united_states.navajo_code_talkers"],
    ),
}


@pytest.mark.parametrize("name", HIDDEN_PICKS)
def test_any_hidden_card_can_be_the_default_and_no_shuffle_is_used_up(name):
    fields, moves = HIDDEN_PICKS[name]
    defaults = Counter()
    for seed in range(60):
        scene = Scene(total_war=True, seed=f"seed {seed}", **fields).do(*moves)
        while list(scene.moves) == ["pass"]:
            scene.do("pass")
        shuffles = scene.match.state.draws
        assert scene.decision.kind == name.split()[0]
        defaults[scene.decision.default_move] += 1
        assert scene.match.state.draws == shuffles
    options = [move for move in scene.moves if move.startswith("discard:")] or list(scene.moves)
    assert len(options) > 1
    assert set(defaults) == set(options)


def test_a_choice_that_can_be_declined_is_declined():
    scene = Scene(step="discard")
    assert scene.decision.default_move == "done"
