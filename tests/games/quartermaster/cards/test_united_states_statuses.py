"""The American Status cards. Flying Fortresses is with the Economic Warfare."""

from functools import partial

import pytest

from tests.games.quartermaster.table import CN, DE, FR, JP, SU, UK, US, Table
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS
from turnkeeper.games.quartermaster.model.moments import START_OF_DISCARD


def base(pieces, *statuses, turn=US, **options):
    table = Table(pieces, turn=turn, **options)
    table.put_on_table(US, *statuses)
    return table


total_war = partial(base, total_war=True)


@pytest.mark.parametrize("enemy", ["JP east_pacific", ""])
def test_aircraft_carriers(enemy):
    table = base(f"US western_united_states; {enemy}", "aircraft_carriers")
    table.play(US, "sea_battle", "east_pacific", "use:aircraft_carriers")
    assert (table.board, table.lost_from_deck(US)) == ("US east_pacific, western_united_states", 1)


@pytest.mark.parametrize(
    "play", [("sea_battle", "central_pacific"), ("sea_battle", "north_pacific:japan"), ("land_battle", "hawaii")]
)
def test_aircraft_carriers_needs_a_cleared_sea_with_a_port(play):
    pieces = "US western_united_states, pacific_northwest, east_pacific; JP north_pacific; DE north_pacific"
    table = base(pieces, "aircraft_carriers")
    table.play(US, *play)
    assert not table.can_use(US, "aircraft_carriers")


def test_american_volunteer_group_expands():
    table = base("UK szechuan, mongolia", "american_volunteer_group_expands")
    table.use(US, "american_volunteer_group_expands")
    assert (table.supplied(US), table.supplied(UK), table.points(ALLIES)) == (["szechuan"], ["szechuan"], 0)
    assert (table.lost_from_deck(US), len(table.cards(US, "hand")), table.question) == (2, 7, "discard_any")


def test_american_volunteer_group_expands_does_nothing_for_the_axis():
    table = base("JP szechuan", "american_volunteer_group_expands")
    assert (table.supplied(JP), table.can_use(US, "american_volunteer_group_expands")) == ([], False)


def test_amphibious_landings():
    table = base("US united_kingdom, north_sea; DE western_europe", "amphibious_landings")
    table.play(US, "land_battle", "western_europe", "use:amphibious_landings")
    assert (table.board, table.lost_from_deck(US)) == ("US north_sea, united_kingdom, western_europe", 1)


@pytest.mark.parametrize("navy", ["", "; US north_sea", "; UK united_kingdom, north_sea"])
def test_amphibious_landings_needs_a_supplied_american_navy(navy):
    table = base(f"US germany{navy}", "amphibious_landings")
    table.play(US, "land_battle", "western_europe")
    assert not table.can_use(US, "amphibious_landings")


def test_radar():
    table = base("JP japan; US china, sea_of_japan", "radar", turn=JP)
    table.put_on_table(JP, "surprise_attack")
    table.play(JP, "sea_battle", "sea_of_japan", "use:radar")
    assert (table.pieces(US), table.lost_from_deck(US)) == (["china", "sea_of_japan"], 2)
    table.use(JP, "surprise_attack")
    assert not table.can_use(US, "radar")
    table.settle()
    assert table.pieces(US) == ["china"]


def test_radar_is_ready_again_in_the_next_countrys_turn():
    table = base("DE japan; JP japan; US china, sea_of_japan", "radar", turn=DE)
    table.play(DE, "sea_battle", "sea_of_japan", "use:radar")
    table.play(JP, "sea_battle", "sea_of_japan", "use:radar")
    assert (table.pieces(US), table.lost_from_deck(US)) == (["china", "sea_of_japan"], 4)


@pytest.mark.parametrize("victim", ["US sea_of_japan", "UK china, sea_of_japan"])
def test_radar_is_only_for_a_supplied_american_navy(victim):
    table = base(f"JP japan; {victim}", "radar", turn=JP)
    table.play(JP, "sea_battle", "sea_of_japan")
    assert not table.can_use(US, "radar")


def test_radar_ignores_an_elimination():
    table = base("JP japan; US china", "radar")
    table.put_on_table(JP, "kamikaze")
    table.play(US, "build_navy", "sea_of_japan", "use:kamikaze")
    assert not table.can_use(US, "radar")


@pytest.mark.parametrize("cards", [["shaef", "radar"], ["radar", "shaef"], ["radar"]])
def test_rosie_the_riveter(cards):
    table = total_war("", "rosie_the_riveter", step=START_OF_DISCARD)
    table.give(US, "radar", "shaef")
    table.use(US, "rosie_the_riveter")
    assert "done" not in table.moves
    table.do(*[*cards, "done"][:2])
    assert (table.cards(US, "deck")[-len(cards) :], len(table.cards(US, "hand"))) == (cards, 7 - len(cards))
    assert not any("radar" in line for line in table.seen_by(UK))
    table.end_turn()
    assert table.points(ALLIES, "no_discard") == -1


def test_rosie_the_riveter_needs_a_card():
    table = base("", "rosie_the_riveter")
    table.give(US, hand_size=1)
    assert not table.can_use(US, "rosie_the_riveter")


def test_superior_shipyards():
    table = base("US eastern_united_states; UK iceland", "superior_shipyards")
    table.play(US, "build_navy", "north_atlantic", "use:superior_shipyards")
    assert table.spaces("build") == "north_atlantic, north_sea"
    table.do("north_sea")
    assert (table.pieces(US), table.lost_from_deck(US)) == (["eastern_united_states", "north_atlantic", "north_sea"], 1)
    assert not table.can_use(US, "superior_shipyards")


@pytest.mark.parametrize("play", [("cash_and_carry", "north_atlantic"), ("build_army", "canada")])
def test_superior_shipyards_ignores_a_recruit_and_an_army(play):
    table = total_war("US eastern_united_states", "superior_shipyards")
    table.play(US, *play)
    assert not table.can_use(US, "superior_shipyards")


def test_wartime_production():
    table = base("US eastern_united_states", "wartime_production")
    table.play(US, "build_army", "canada", "use:wartime_production", "pacific_northwest")
    assert (table.pieces(US), table.lost_from_deck(US)) == (["canada", "eastern_united_states", "pacific_northwest"], 1)
    assert not table.can_use(US, "wartime_production")


@pytest.mark.parametrize("play", [("cash_and_carry", "canada"), ("build_navy", "north_atlantic")])
def test_wartime_production_ignores_a_recruit_and_a_navy(play):
    table = total_war("US eastern_united_states", "wartime_production")
    table.play(US, *play)
    assert not table.can_use(US, "wartime_production")


VOLUNTEERS = "anti_japanese_volunteer_armies"


@pytest.mark.parametrize(
    ("turn", "moves"),
    [
        (US, ["play:american_public_sympathizes", "szechuan"]),
        (SU, ["use:peoples_liberation_army", "szechuan"]),
        (DE, ["play:land_battle", "battle:china"]),
    ],
)
def test_anti_japanese_volunteer_armies(turn, moves):
    table = total_war("CN china; DE india, southeast_asia", VOLUNTEERS, turn=turn)
    table.put_on_table(SU, "peoples_liberation_army")
    table.give(US, "american_public_sympathizes")
    table.give(JP, "truk")
    table.do(*moves)
    assert (table.asked, table.question) == (JP, "discard")
    table.do("truk")
    table.settle()
    assert (table.cards(JP, "pile_down"), len(table.cards(JP, "hand"))) == (["truk"], 6)


def test_anti_japanese_volunteer_armies_answers_every_battle_even_one_that_is_warded_off():
    table = total_war("CN china+air; JP japan, sea_of_japan", VOLUNTEERS, turn=JP)
    table.put_on_table(JP, "banzai_charge")
    table.play(JP, "land_battle", "china", "discard:sea_battle", "air_defense", "use:banzai_charge", "china")
    table.pay()
    assert len(table.cards(JP, "hand")) == 4


@pytest.mark.parametrize(
    ("turn", "moves"), [(JP, ["use:chinese_civil_war"]), (US, ["play:hundred_regiments_offensive", "szechuan"])]
)
def test_anti_japanese_volunteer_armies_ignores_an_elimination_and_chinas_own_battle(turn, moves):
    table = total_war("CN china", VOLUNTEERS, turn=turn)
    table.put_on_table(JP, "chinese_civil_war")
    table.give(US, "hundred_regiments_offensive")
    table.do(*moves)
    table.settle()
    assert len(table.cards(JP, "hand")) == 7


def test_anti_japanese_volunteer_armies_takes_nothing_from_an_empty_hand():
    table = total_war("", VOLUNTEERS)
    table.give(JP, hand_size=0)
    table.play(US, "american_public_sympathizes")
    assert (table.pieces(CN), table.points(AXIS), table.lost_from_deck(JP)) == (["china"], 0, 0)


def test_artificial_harbors():
    table = total_war("US united_kingdom; DE scandinavia", "artificial_harbors", "wartime_production")
    table.play(US, "build_navy", "north_sea", "use:artificial_harbors")
    assert table.spaces("build") == "iceland, north_africa, united_kingdom, western_europe"
    table.do("western_europe")
    assert (table.done_by(US, "artificial_harbors"), table.lost_from_deck(US)) == ("US built western_europe", 1)
    assert table.offered("use") == ["united_states.wartime_production"]


def test_artificial_harbors_works_once_a_turn():
    table = total_war("US united_kingdom", "artificial_harbors", "superior_shipyards")
    table.play(US, "build_navy", "north_sea", "use:artificial_harbors", "iceland")
    table.use(US, "superior_shipyards", "north_atlantic")
    assert not table.can_use(US, "artificial_harbors")


def test_shaef():
    table = total_war("UK united_kingdom; US north_sea, middle_east; FR north_africa; SU africa; CN szechuan", "shaef")
    assert (table.supplied(US), table.supplied(FR)) == (["middle_east", "north_sea"], ["north_africa"])
    assert (table.supplied(SU), table.supplied(CN)) == ([], [])


def test_shaef_draws_nothing_from_the_soviet_union_or_china():
    assert total_war("SU moscow; CN china; US russia, mongolia", "shaef").supplied(US) == []


def test_shaef_shares_neither_battles_nor_points():
    table = total_war("UK india; US szechuan, japan", "shaef")
    table.play(US, "land_battle")
    assert table.spaces("battle") == "china, kazakhstan, middle_east, mongolia, southeast_asia"
    table.do("china")
    table.end_turn()
    assert table.points(ALLIES, "supply_spaces") == 2


def test_usmc():
    table = total_war("US china; JP japan", "usmc")
    table.play(US, "build_navy", "sea_of_japan", "use:usmc")
    assert table.spaces("battle") == "iwo_jima, japan, philippines, vladivostok"
    table.do("battle:japan")
    table.settle()
    assert (table.pieces(JP), table.lost_from_deck(US)) == ([], 1)


@pytest.mark.parametrize(
    ("pieces", "sea", "usable"),
    [
        ("US australia", "south_pacific", True),
        ("US australia", "south_china_sea", True),
        ("US eastern_united_states", "north_atlantic", True),
        ("US eastern_united_states; JP latin_america", "north_atlantic", False),
        ("US india", "bay_of_bengal", False),
    ],
)
def test_usmc_needs_a_sea_in_or_next_to_the_pacific(pieces, sea, usable):
    table = total_war(pieces, "usmc")
    table.play(US, "build_navy", sea)
    assert table.can_use(US, "usmc") is usable


def test_victory_gardens():
    table = total_war("", "victory_gardens")
    table.give(US, "radar", "shaef", hand_size=2)
    table.do("reallocate", "radar")
    assert table.offered("take") == [
        f"united_states.{card}" for card in ("build_army", "build_navy", "land_battle", "sea_battle")
    ]
    table.do("build_army")
    assert (table.cards(US, "hand"), "reallocate" in table.moves) == (["build_army", "shaef"], False)


def test_victory_gardens_is_no_help_to_an_ally():
    table = total_war("", "victory_gardens", turn=UK)
    table.give(UK, hand_size=2)
    assert "reallocate" not in table.offered()


def reallocating_with_war_bonds():
    table = total_war("", "war_bonds")
    table.put_in_pile(US, "air_power", "land_battle")
    table.give(US, "radar", "shaef", "build_army", hand_size=3)
    table.do("reallocate")
    return table


def test_war_bonds():
    table = reallocating_with_war_bonds()
    table.do("use:war_bonds")
    assert table.offered() == ["take:united_states.build_army", "take:united_states.land_battle"]
    table.do("build_army")
    assert (table.cards(US, "hand"), table.cards(US, "pile_down")) == (["build_army"], ["radar", "shaef"])
    assert "US shuffled" not in table.log


def test_war_bonds_may_be_declined_for_the_deck():
    table = reallocating_with_war_bonds()
    table.do("pass", "take:sea_battle")
    assert (table.cards(US, "hand"), table.log[-1]) == (["sea_battle"], "US shuffled")


def test_american_volunteer_group_expands_tw():
    table = total_war("US szechuan, mongolia", "american_volunteer_group_expands_tw")
    table.use(US, "american_volunteer_group_expands_tw")
    table.end_turn()
    assert (table.board, table.points(ALLIES, "supply_spaces")) == ("US szechuan; CN szechuan", 0)
    assert table.cards(US, "pile_down") == []


def test_american_volunteer_group_expands_tw_leaves_the_chinese_home_where_it_is():
    table = total_war("JP china", "american_volunteer_group_expands_tw")
    table.play(US, "american_public_sympathizes")
    assert table.done_by(US, "american_public_sympathizes") == ""
