"""Germany's Event and Economic Warfare cards."""

import pytest

from tests.games.quartermaster.cards.trial import Trial, choices, effects, spoils
from turnkeeper.games.quartermaster.components.countries import (
    AXIS,
    GERMANY,
    ITALY,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)

MAJOR_ALLIES = [("united_kingdom", UNITED_KINGDOM), ("soviet_union", SOVIET_UNION), ("united_states", UNITED_STATES)]
SEVEN_ARMIES = "DE germany, western_europe, italy, balkans, ukraine, russia, moscow"


def test_broad_front_makes_three_battles_at_most():
    table = Trial("germany.broad_front", "DE ukraine; SU balkans, russia, moscow, kazakhstan, siberia; UK middle_east")
    table.play_it()
    assert choices(table) == "balkans done kazakhstan moscow russia"
    table.do("balkans", "russia", "moscow")
    assert (table.question, table.pieces(SOVIET_UNION)) == ("discard_any", ["kazakhstan", "siberia"])


def test_broad_front_may_pick_another_victim_and_stop_early():
    table = Trial("germany.broad_front", "DE germany; SU balkans; UK balkans")
    table.play_it("balkans:united_kingdom", "done")
    assert table.board == "DE germany; SU balkans"


@pytest.mark.parametrize(
    "pieces", ["DE germany, baltic_sea; SU russia", "DE russia; SU moscow", "DE germany; SU baltic_sea"]
)
def test_broad_front_needs_armies_face_to_face_and_a_legal_battle(pieces):
    assert effects("germany.broad_front", pieces) == []


def test_broad_front_ignores_an_army_recruited_since_the_turn_began():
    table = Trial("germany.broad_front", "DE germany; SU ukraine, balkans", hand=["fall_weiss"], total_war=True)
    table.play(GERMANY, "fall_weiss", "broad_front")
    assert choices(table) == "balkans done"


def test_forced_conscription():
    table = Trial("germany.forced_conscription", "UK western_europe; IT italy")
    table.play_it()
    assert choices(table) == "balkans eastern_europe germany italy"
    table.do("italy")
    assert choices(table) == "balkans done eastern_europe germany italy"
    table.do("recruit:germany:germany")
    assert (table.question, table.effects()) == ("discard_any", ["DE recruited italy", "DE recruited germany"])


def test_forced_conscription_with_an_empty_reserve_may_lift_or_do_nothing():
    assert effects("germany.forced_conscription", SEVEN_ARMIES, "done") == []
    assert effects("germany.forced_conscription", SEVEN_ARMIES, "eastern_europe", "lift:moscow", "done") == [
        "DE removed moscow lifted",
        "DE recruited eastern_europe",
    ]


@pytest.mark.parametrize(
    ("answer", "result"),
    [
        ("build:balkans", ["DE built balkans"]),
        ("build:baltic_sea", ["DE built baltic_sea"]),
        ("battle:eastern_europe", ["DE battled eastern_europe SU", "SU removed eastern_europe battle"]),
        ("battle:baltic_sea", ["DE battled baltic_sea"]),
    ],
)
def test_guns_and_butter(answer, result):
    table = Trial("germany.guns_and_butter", "DE germany; SU eastern_europe")
    table.play_it(answer)
    assert (table.question, table.effects()) == ("discard_any", result)


def test_guns_and_butter_cannot_be_fetched_like_a_basic_card():
    table = Trial("germany.plunder", "DE germany")
    table.do("reallocate")
    table.pay()
    assert "guns_and_butter" in table.cards(GERMANY, "deck")
    assert (table.question, "germany.guns_and_butter" in table.offered("take")) == ("take_from_deck", False)


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("SU ukraine", ["IT recruited balkans", "SU removed ukraine elimination"]),
        ("UK balkans; FR ukraine", ["FR removed ukraine elimination"]),
        ("JP ukraine; SU russia", ["IT recruited balkans"]),
        ("IT italy, germany, africa, india", []),  # Germany cannot lift an Italian Army.
    ],
)
def test_military_dictatorships_in_the_balkans(pieces, result):
    assert effects("germany.military_dictatorships_in_the_balkans", pieces) == result


@pytest.mark.parametrize(
    ("pieces", "points"),
    [("DE germany, baltic_sea+air, italy, africa", 3), ("DE ukraine; UK germany", 1), ("DE germany; IT balkans", 0)],
)
def test_plunder(pieces, points):
    assert spoils("germany.plunder", pieces) == (points, {})


def test_the_autobahn_moves_each_army_once_and_no_navy():
    table = Trial("germany.the_autobahn", "DE germany, balkans, baltic_sea, africa")
    table.play_it()
    assert choices(table) == "africa balkans done germany"
    table.do("africa", "ukraine", "balkans", "russia")
    assert choices(table) == "done germany"
    table.do("done")
    assert table.board == "DE baltic_sea, germany, russia, ukraine"


def test_the_autobahn_leaves_an_army_that_could_not_be_built_again():
    assert effects("germany.the_autobahn", "DE ukraine; UK germany") == []


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        (
            "DE germany; FR western_europe",
            ["DE battled western_europe FR", "FR removed western_europe battle", "DE built western_europe"],
        ),
        ("DE germany; IT western_europe", ["DE built western_europe"]),
        ("DE ukraine; FR western_europe", []),
    ],
)
def test_ardennes_offensive(pieces, result):
    assert effects("germany.ardennes_offensive", pieces) == result


def test_ardennes_offensive_cannot_build_beside_a_survivor():
    table = Trial("germany.ardennes_offensive", "DE germany; UK western_europe; FR western_europe")
    table.play_it("france")
    table.settle()
    assert table.board == "DE germany; UK western_europe"


def test_fall_weiss_must_play_a_card_from_the_hand():
    hand = ["build_army", "air_power", "ju_87"]
    table = Trial("germany.fall_weiss", "DE germany", hand=hand, hand_size=4, laid=["conscription"])
    table.play_it()
    assert table.offered() == ["play:germany.build_army"]
    table.do("build_army", "russia")
    assert (table.board, table.spoils()) == ("DE eastern_europe, germany, russia", (0, {GERMANY: 1}))


def test_fall_weiss_pays_and_plays_even_if_it_cannot_recruit():
    table = Trial("germany.fall_weiss", "DE germany; SU eastern_europe")
    table.play_it("land_battle", "eastern_europe")
    assert (table.board, table.spoils()) == ("DE germany", (0, {GERMANY: 1}))


def test_fall_weiss_costs_no_point_with_nothing_to_play():
    table = Trial("germany.fall_weiss", hand_size=1)
    table.play_it()
    assert (table.effects()[1:], table.points(AXIS, "empty_hand")) == (["DE recruited eastern_europe"], 0)


@pytest.mark.parametrize(("second", "offer", "laid"), [("westwall", "play:germany.westwall", 1), ("ju_87", "pass", 0)])
def test_production_initiative(second, offer, laid):
    table = Trial("germany.production_initiative", "DE germany", hand=["blitzkrieg"])
    table.stack_deck(GERMANY, "plunder", second, size=2)
    table.play_it()
    assert table.moves == [offer]
    table.do(offer)
    assert (table.cards(GERMANY, "statuses"), len(table.cards(GERMANY, "deck"))) == ([second] * laid, 2 - laid)
    assert table.effects()[-1] == "DE shuffled"


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("DE western_europe", ["DE built north_sea", "DE battled united_kingdom"]),
        ("DE western_europe; UK united_kingdom, north_sea", []),
        ("DE germany, baltic_sea; UK united_kingdom", []),
    ],
)
def test_sea_lion(pieces, result):
    assert effects("germany.sea_lion", pieces) == result


def test_sea_lion_battles_without_a_build_if_the_navy_is_already_there():
    done = effects("germany.sea_lion", "DE western_europe, north_sea; UK united_kingdom", "pass")
    assert done == ["DE battled united_kingdom UK", "UK removed united_kingdom battle"]


def test_strategic_planning():
    table = Trial("germany.strategic_planning", hand=["plunder"], hand_size=2)
    table.stack_deck(GERMANY, "air_power", "ju_87", "westwall", size=3)
    table.play_it()
    assert choices(table) == "germany.air_power germany.ju_87 germany.westwall"
    table.do("air_power", "ju_87", "discard:ju_87")
    assert (table.cards(GERMANY, "hand"), table.cards(GERMANY, "deck")) == (["air_power", "plunder"], ["westwall"])
    assert "DE shuffled" in table.effects()


@pytest.mark.parametrize(
    ("deck", "answers", "hand"), [(5, ("westwall", "done"), ["ju_87", "westwall"]), (0, (), ["ju_87"])]
)
def test_strategic_planning_discards_after_taking_one_card_or_none(deck, answers, hand):
    table = Trial("germany.strategic_planning", hand=["plunder", "ju_87"], hand_size=3)
    table.stack_deck(GERMANY, "westwall", size=deck)
    table.play_it(*answers, "discard:plunder")
    assert table.cards(GERMANY, "hand") == hand


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("DE germany; SU russia", ["DE built baltic_sea", "DE recruited scandinavia"]),
        ("DE russia", ["DE recruited scandinavia"]),
        ("DE germany, russia; UK scandinavia", ["DE built baltic_sea"]),
    ],
)
def test_sweden_supports_finland(pieces, result):
    assert effects("germany.sweden_supports_finland", pieces) == result


@pytest.mark.parametrize("pieces", ["DE germany", "DE germany; IT russia", "DE germany; UK russia"])
def test_sweden_supports_finland_needs_a_german_or_soviet_army_in_russia(pieces):
    assert not Trial("germany.sweden_supports_finland", pieces).playable


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("DE germany, balkans", ["DE built black_sea", "DE recruited middle_east"]),
        ("DE germany", ["DE recruited middle_east"]),
        ("DE ukraine; UK middle_east", ["DE built black_sea"]),
    ],
)
def test_turkey_joins_axis(pieces, result):
    assert effects("germany.turkey_joins_axis", pieces) == result


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("DE western_europe, scandinavia, north_africa, germany", (3, {UNITED_KINGDOM: 6})),
        ("DE north_sea, north_atlantic, germany; IT western_europe", (0, {})),
    ],
)
def test_submarines_enforce_blockade(pieces, result):
    assert spoils("germany.submarines_enforce_blockade", pieces) == result


@pytest.mark.parametrize(
    ("pieces", "result"),
    [("DE germany, baltic_sea+air, east_pacific", (2, {UNITED_KINGDOM: 4})), ("DE germany; IT north_sea", (0, {}))],
)
def test_submarines_lead_the_battle_of_the_atlantic(pieces, result):
    assert spoils("germany.submarines_lead_the_battle_of_the_atlantic", pieces) == result


@pytest.mark.parametrize(("name", "target"), MAJOR_ALLIES)
def test_submarines_of_the_monsoon_group(name, target):
    assert spoils("germany.submarines_of_the_monsoon_group", "", name) == (2, {target: 2})


@pytest.mark.parametrize(("name", "target"), MAJOR_ALLIES)
def test_elektroboot_submarines(name, target):
    table = Trial("germany.elektroboot_submarines", "FR western_europe; CN china")
    table.play_it()
    assert choices(table) == "soviet_union united_kingdom united_states"
    table.do(name)
    assert table.spoils() == (2, {target: 1})


@pytest.mark.parametrize(
    ("pieces", "lost"), [("UK north_sea", 2), ("FR north_sea", 2), ("DE north_sea; UK north_atlantic", 5)]
)
def test_submarines_prey_on_unprotected_shipping(pieces, lost):
    assert spoils("germany.submarines_prey_on_unprotected_shipping", pieces) == (1, {UNITED_KINGDOM: lost})


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("DE scandinavia+air, baltic_sea, north_sea, russia, germany", (4, {SOVIET_UNION: 8})),
        ("DE germany, eastern_europe; IT scandinavia", (0, {})),
    ],
)
def test_submarines_raid_murmansk_convoy(pieces, result):
    assert spoils("germany.submarines_raid_murmansk_convoy", pieces) == result


@pytest.mark.parametrize(
    ("pieces", "result"), [("DE western_europe", (3, {UNITED_KINGDOM: 1})), ("DE germany; IT western_europe", (0, {}))]
)
def test_v_weapons(pieces, result):
    assert spoils("germany.v_weapons", pieces) == result


def test_arkhangelsk_falls():
    assert spoils("germany.arkhangelsk_falls", "JP scandinavia; IT russia") == (1, {SOVIET_UNION: 5})


@pytest.mark.parametrize("pieces", ["DE russia; IT russia", "DE scandinavia; IT scandinavia; SU russia"])
def test_arkhangelsk_falls_needs_both_spaces(pieces):
    assert not Trial("germany.arkhangelsk_falls", pieces).playable


@pytest.mark.parametrize(
    ("card", "submarine"),
    [
        ("submarines_enforce_blockade", True),
        ("submarines_lead_the_battle_of_the_atlantic", True),
        ("submarines_of_the_monsoon_group", True),
        ("submarines_prey_on_unprotected_shipping", True),
        ("submarines_raid_murmansk_convoy", True),
        ("elektroboot_submarines", True),
        ("v_weapons", False),
        ("arkhangelsk_falls", False),
    ],
)
def test_which_cards_are_submarine_cards(card, submarine):
    table = Trial(f"germany.{card}", "DE western_europe, scandinavia, russia", total_war=True)
    table.give(ITALY, "betasom")
    table.play_it()
    assert table.can_use(ITALY, "betasom") is submarine
