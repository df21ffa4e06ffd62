"""Samples keep what the viewer knows and vary in the rest. Whole games are sampled in tests/api/test_positions.py."""

from collections import Counter

import pytest

from tests.api.quartermaster.scene import Scene
from tests.games.quartermaster.table import frames_of
from tests.support.play import packed
from turnkeeper.api.positions import import_position, sample_positions
from turnkeeper.engine.chance import chance_from
from turnkeeper.games.quartermaster.components.cards import CARD_BY_ID, KIND_IDS
from turnkeeper.games.quartermaster.expansions.variants import CARDS


def sampled(scene, viewer, country, count=40):
    """One country's holdings in each of many samples."""
    positions = sample_positions(scene.match, scene.viewer(viewer), count, "seed")
    return [next(each for each in world.quartermaster.countries if each.id == country) for world in positions]


def types(cards):
    return [KIND_IDS[CARDS[CARD_BY_ID[card]].kind] for card in cards]


def variety(worlds, zone):
    return len({tuple(getattr(world, zone)) for world in worlds})


def test_the_viewer_keeps_its_cards_and_the_known_ends_of_its_deck():
    scene = Scene(japan={"face_down_count": 2, "deck_count": 12, "known_top": 2, "known_bottom": 3})
    real, worlds = scene.holdings("japan"), sampled(scene, "japan", "japan")
    for world in worlds:
        assert (world.hand, world.face_down, world.face_down_discards) == (
            real.hand,
            real.face_down,
            real.face_down_discards,
        )
        assert (world.deck[:2], world.deck[-3:], sorted(world.deck)) == (
            real.deck[:2],
            real.deck[-3:],
            sorted(real.deck),
        )
    assert variety(worlds, "deck") > 30


def test_known_ends_may_overlap():
    scene = Scene(japan={"deck_count": 3, "known_top": 2, "known_bottom": 2})
    assert {tuple(world.deck) for world in sampled(scene, "japan", "japan")} == {tuple(scene.holdings("japan").deck)}


@pytest.mark.parametrize("viewer", ["germany", "united_states", "spectator"])
def test_everything_hidden_varies_for_teammates_and_enemies_alike(viewer):
    scene = Scene(japan={"face_down_count": 3, "deck_count": 12, "known_top": 12})
    worlds = sampled(scene, viewer, "japan")
    assert min(variety(worlds, zone) for zone in ("hand", "face_down", "deck", "face_down_discards")) > 30
    assert {kind for world in worlds for kind in types(world.face_down)} == {"response"}


def test_what_everyone_has_seen_stays_where_it_was_seen():
    soviet_union = {
        "hand": ["sea_battle"],
        "hand_count": 2,
        "shown_in_hand": ["sea_battle"],
        "deck": ["build_army"],
        "known_top": 1,
        "shown_top": 1,
        "face_down_discards": ["build_army", "moscow"],
        "known_discards": ["build_army"],
        "discarded_types": ["response"],
        "face_up_discards": ["guards"],
    }
    worlds = sampled(Scene(soviet_union=soviet_union), "germany", "soviet_union")
    for world in worlds:
        assert "soviet_union.sea_battle" in world.hand
        assert (world.deck[0], world.face_up_discards) == ("soviet_union.build_army", ["soviet_union.guards"])
        assert types(world.face_down_discards) == ["build_army", "response"]
    assert variety(worlds, "face_down_discards") == 5


def test_an_american_face_down_card_is_a_bolster():
    worlds = sampled(Scene(total_war=True, united_states={"face_down_count": 1}), "japan", "united_states")
    assert {kind for world in worlds for kind in types(world.face_down)} == {"bolster"}


def test_each_unseen_card_is_as_likely_as_another_to_be_in_the_hand():
    scene = Scene(japan={"face_down_count": 5, "hand_count": 10})
    held = Counter(kind for world in sampled(scene, "italy", "japan", 250) for kind in types(world.hand))
    assert held["response"] / 2500 == pytest.approx((11 - 5) / (34 - 5), abs=0.025)
    assert held["build_navy"] / 2500 == pytest.approx(6 / (34 - 5), abs=0.025)


def test_a_country_that_has_announced_a_card_can_pay_for_it():
    scene = Scene(total_war=True, active_country="japan", step="victory", japan={"hand": ["island_fortresses", "truk"]})
    scene.do("use:japan.island_fortresses")
    assert scene.seat == "united_kingdom"
    worlds = sampled(scene, "united_kingdom", "japan")
    assert {kind for world in worlds for kind in types(world.hand)} == {"response"}
    assert variety(worlds, "hand") > 10


@pytest.mark.parametrize(("prompts", "kinds"), [("public", 5), ("quick", 1)])
def test_only_quick_prompts_show_that_the_country_asked_can_react(prompts, kinds):
    scene = Scene(
        prompts=prompts,
        germany={"armies": ["germany", "eastern_europe"], "hand": ["land_battle"]},
        soviet_union={"armies": ["moscow", "ukraine"], "face_down": ["stalingrad"]},
    ).do("play:germany.land_battle", "battle:ukraine:soviet_union")
    assert variety(sampled(scene, "germany", "soviet_union"), "face_down") == kinds


SOVIET_RESPONSES = ["defense_of_the_motherland", "leningrad", "moscow", "rasputitsa", "heavy_tanks"]
JAPANESE_RESPONSES = [
    card.id
    for card in CARDS
    if card.id.startswith("japan.") and types([card.id]) == ["response"] and "truk" not in card.id
]
# What the country is known to have seldom comes up in a free deal.
LONG_ODDS = {
    "a bolster, its cost and its pick": (
        "soviet_union",
        "draw",
        {
            "hand": ["fortress_rebuilt", "build_army"],
            "face_down_discards": ["stalingrad"],
            "face_up_discards": [*SOVIET_RESPONSES, "asian_reserves", *["build_army"] * 8],
        },
        [],
    ),
    "a pick whose type is known": (
        "soviet_union",
        "draw",
        {
            "hand": ["fortress_rebuilt", "build_army"],
            "face_down_discards": ["stalingrad"],
            "discarded_types": ["response"],
            "face_up_discards": ["asian_reserves"],
        },
        [],
    ),
    "one response of many": ("japan", "start", {"face_down": ["mobile_force"], "face_up_discards": ["truk"]}, []),
    "a stored bolster": ("united_states", "draw", {"face_down": ["our_philosophy_of_government"], "hand_count": 0}, []),
    "air power": ("italy", "air", {"hand": ["air_power"], "face_up_discards": ["air_power"] * 2}, []),
    "the cost of a card announced": (
        "japan",
        "victory",
        {"hand": ["island_fortresses", "truk"], "face_up_discards": JAPANESE_RESPONSES},
        ["use:japan.island_fortresses"],
    ),
}


@pytest.mark.parametrize(("country", "step", "holdings", "moves"), LONG_ODDS.values(), ids=LONG_ODDS)
def test_however_long_the_odds_every_sample_asks_the_same_question_after_few_deals(country, step, holdings, moves):
    britain = {"hand": ["bletchley_park", "build_army"], "face_down_discards": ["raf"]}
    scene = Scene(
        total_war=True,
        prompts="quick",
        active_country=country,
        step=step,
        united_kingdom=britain,
        **{country: holdings},
    ).do(*moves)
    assert scene.match.state.is_discreet()
    for sample in sample_positions(scene.match, scene.viewer("germany"), 30, "seed"):
        assert sample.shuffles < 100
        world = import_position(sample).state
        assert (world.asked, frames_of(world)) == (scene.match.state.asked, frames_of(scene.match.state))
        assert packed(world.sample(0, chance_from("same"))) == packed(scene.match.state.sample(0, chance_from("same")))


def test_a_sample_is_sound_even_if_frames_written_by_hand_claim_one_card_twice():
    window = {"kind": "window", "topic": "start_of_victory_step", "country": "japan"}
    announced = {"kind": "announcement", "card": "japan.island_fortresses", "country": "japan", "subject": "japan"}
    scene = Scene(
        total_war=True,
        active_country="japan",
        step="victory",
        japan={"hand": ["truk", "build_army"], "face_up_discards": JAPANESE_RESPONSES},
        pending=[window, announced, window, announced],
    ).do("discard:japan.truk")
    assert scene.decision.kind == "target"
    scene.match.state.sample(0, chance_from("seed")).check()


def test_a_sample_is_the_same_whatever_the_secrets_are_and_leaves_the_state_alone():
    germany = {"hand": ["plunder", "land_battle"]}
    one, two = (
        Scene(total_war=True, seed=seed, germany=germany, japan={"face_down_count": 4, "deck_count": 9}).match.state
        for seed in ("one", "two")
    )
    before = packed(one)
    assert before != packed(two)
    assert packed(one.sample(0, chance_from("same"))) == packed(two.sample(0, chance_from("same")))
    assert packed(one) == before
