"""The designer's rulings, R1 to R24."""

import pytest

from tests.games.quartermaster.table import DE, IT, JP, SU, UK, US, Table
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS
from turnkeeper.games.quartermaster.model.moments import START_OF_SUPPLY, START_OF_VICTORY


@pytest.mark.parametrize(
    "moves", [["play:land_battle", "russia"], ["play:scorched_earth"], ["play:moscow"], ["use:guards", "russia"]]
)
def test_r1_one_play_a_turn(moves):
    table = Table("SU moscow", turn=SU)
    table.put_on_table(SU, "guards")
    table.put_in_pile(SU, "build_army")
    table.give(SU, "land_battle", "scorched_earth", "moscow")
    table.do(moves[0])
    if table.question == "discard":
        table.pay()
    table.do(*moves[1:])
    table.settle()
    assert table.question == "discard_any"


def test_r1_unless_the_card_plays_another():
    table = Table("DE germany", total_war=True)
    table.give(DE, "blitzkrieg")
    table.play(DE, "fall_weiss", "play:blitzkrieg")
    assert (table.cards(DE, "statuses"), table.question) == (["blitzkrieg"], "air_action")


def test_r2_a_response_does_nothing_from_the_hand():
    table = Table("DE germany, eastern_europe; SU ukraine")
    table.give(SU, "stalingrad")
    table.put_on_table(SU, "moscow")
    table.play(DE, "land_battle", "ukraine")
    assert (table.asked, table.moves) == (SU, ["pass"])


@pytest.mark.parametrize(
    ("pieces", "supplied"), [("", []), ("; IT germany", []), ("; DE germany", ["balkans", "germany"])]
)
def test_r3_supply_needs_ones_own_army_even_at_home(pieces, supplied):
    assert Table(f"DE balkans{pieces}").supplied(DE) == supplied


def test_r4_a_build_rests_on_any_supply_space_or_is_made_at_home():
    table = Table("UK india, scandinavia; US australia", turn=UK)
    table.play(UK, "build_army")
    assert table.spaces("build") == "middle_east, southeast_asia, szechuan, united_kingdom"


@pytest.mark.parametrize(("turn", "points"), [(SU, 2), (UK, 0)])
def test_r5_a_supply_space_made_for_one_country_is_not_shared(turn, points):
    table = Table("SU siberia; UK siberia", total_war=True, turn=turn, step=START_OF_VICTORY)
    table.put_on_table(SU, "government_evacuates_to_kuibyshev")
    table.settle()
    assert (table.points(ALLIES), table.supplied(SU), table.supplied(UK)) == (points, ["siberia"], [])


def test_r6_points_pay_for_deck_cards():
    table = Table("DE germany")
    table.put_on_table(DE, "conscription")
    table.give(DE, hand_size=0)
    table.stack_deck(DE, size=0)
    table.use(DE, "conscription", "balkans")
    assert table.pieces(DE) == ["balkans", "germany"]
    assert (table.points(AXIS, "empty_deck"), table.points(AXIS, "empty_hand")) == (-2, 0)


def test_r6_points_never_pay_for_cards_from_the_hand():
    table = Table("UK germany", turn=UK)
    table.put_on_table(UK, "resistance")
    table.give(UK, hand_size=1)
    assert not table.can_use(UK, "resistance")


def test_r7_the_target_makes_a_battle_one_on_land_or_at_sea():
    table = Table("DE western_europe, north_sea; UK united_kingdom")
    table.put_on_table(DE, "blitzkrieg")
    table.play(DE, "land_battle", "united_kingdom", "use:blitzkrieg")
    assert table.board == "DE north_sea, united_kingdom, western_europe"

    table = Table("DE germany; UK baltic_sea")
    table.put_on_table(DE, "dive_bombers")
    table.play(DE, "sea_battle", "baltic_sea")
    assert (table.board, table.can_use(DE, "dive_bombers")) == ("DE germany", False)


def test_r7_an_extra_battle_follows_the_ordinary_rules():
    table = Table("DE germany; SU eastern_europe, ukraine, russia; IT balkans")
    table.put_on_table(DE, "dive_bombers")
    table.play(DE, "land_battle", "eastern_europe", "use:dive_bombers")
    assert table.done_by(DE, "dive_bombers") == "DE battled eastern_europe"


def test_r8_an_empty_space_can_be_battled():
    table = Table("DE germany")
    table.put_on_table(DE, "bias_for_action", "blitzkrieg")
    table.play(DE, "build_army", "balkans", "use:bias_for_action", "ukraine", "use:blitzkrieg")
    assert table.board == "DE balkans, germany, ukraine"


def test_r9_reactions_to_the_play_come_before_its_effect():
    table = Table("SU moscow", total_war=True, turn=SU)
    table.put_on_table(SU, "women_conscripts", "quantity_has_a_quality")
    table.give(SU, "build_army", "build_army")
    table.play(SU, "build_army")
    assert (table.cards(SU, "pile_up"), table.offered("use")) == (["build_army"], ["soviet_union.women_conscripts"])
    table.do("pass", "russia")
    assert table.offered("use") == ["soviet_union.quantity_has_a_quality"]


def test_r9_a_card_can_bring_itself_back():
    table = Table("IT italy", total_war=True, turn=IT)
    table.play(IT, "giuliani_cappellini_and_torelli")
    assert table.cards(IT, "deck")[0] == "giuliani_cappellini_and_torelli"


@pytest.mark.parametrize(("card", "points"), [("plunder", 2), ("regia_marina_closes_shipping_lanes", 1)])
def test_r10_an_occupied_home_stops_only_the_victory_step(card, points):
    table = Table("IT western_europe, mediterranean_sea; UK italy", turn=IT)
    table.put_on_table(IT, "mare_nostrum")
    table.play(IT, card)
    table.end_turn()
    assert table.points(AXIS) == points


def test_r11_a_blocked_teammate_still_shares_a_space():
    assert Table("DE ukraine; IT ukraine; UK italy", step=START_OF_VICTORY).points(AXIS) == 1


def test_r12_lord_linlithgow_does_not_move_the_home():
    table = Table("UK india; DE united_kingdom", turn=UK, step=START_OF_VICTORY)
    table.put_on_table(UK, "lord_linlithgow")
    assert table.points(ALLIES) == 0


@pytest.mark.parametrize(("statuses", "points"), [(["government_in_exile"], 2), ([], 0)])
def test_r12_government_in_exile_moves_it_for_scoring_too(statuses, points):
    table = Table("FR united_kingdom; DE western_europe", total_war=True, turn=UK, step=START_OF_VICTORY)
    table.put_on_table(UK, *statuses)
    table.settle()
    assert table.points(ALLIES) == points


def test_r13_a_card_answers_a_trigger_once():
    table = Table("US china", total_war=True, turn=US)
    table.put_on_table(US, "usmc")
    table.play(US, "build_navy", "sea_of_japan", "use:usmc", "iwo_jima")
    assert not table.can_use(US, "usmc")


@pytest.mark.parametrize(("pieces", "usable"), [("germany, eastern_europe", True), ("india, szechuan", False)])
def test_r14_the_builder_still_reacts_if_the_battle_is_legal(pieces, usable):
    table = Table(f"DE {pieces}; IT middle_east, mongolia; SU moscow")
    table.put_on_table(DE, "bias_for_action")
    table.put_on_table(SU, "rasputitsa")
    table.play(DE, "build_army", "russia" if usable else "kazakhstan", "use:rasputitsa")
    assert table.can_use(DE, "bias_for_action") is usable


def test_r14_kamikaze_does_not_undo_the_build():
    table = Table("US australia; JP new_guinea", turn=US)
    table.put_on_table(JP, "kamikaze")
    table.put_on_table(US, "superior_shipyards")
    table.play(US, "build_navy", "south_pacific", "use:kamikaze", "use:superior_shipyards", "south_pacific")
    assert table.pieces(US) == ["australia", "south_pacific"]


def test_r14_a_placement_once_let_pass_cannot_be_answered():
    table = Table("JP china, szechuan", turn=JP)
    table.put_on_table(UK, "loyal_to_the_crown")
    table.play(JP, "build_army", "india", "pass")
    assert (table.can_use(UK, "loyal_to_the_crown"), table.pieces(JP)) == (False, ["china", "india", "szechuan"])


def test_r15_a_closed_window_does_not_reopen_but_the_outer_one_goes_on():
    table = Table("JP japan, sea_of_japan", turn=JP)
    table.put_on_table(JP, "surprise_attack", "destroyer_transport")
    table.play(JP, "sea_battle", "north_pacific", "use:surprise_attack", "south_china_sea")
    table.decline_offer()
    table.do("china", "use:destroyer_transport")
    assert table.spaces("build") == "iwo_jima, vladivostok"


def test_r16_air_defense_comes_before_the_attackers_cards():
    table = Table("DE germany; SU eastern_europe+air", total_war=True)
    table.put_on_table(DE, "dive_bombers")
    table.play(DE, "land_battle", "eastern_europe")
    assert (table.asked, table.offered()) == (SU, ["air_defense", "pass"])


def test_r16_reinforcements_come_before_the_attackers_cards():
    table = Table("DE ukraine; SU moscow", turn=SU)
    table.put_on_table(IT, "romanian_reinforcements")
    table.put_on_table(SU, "stavka_forms_artillery_corps")
    table.play(SU, "land_battle", "ukraine")
    assert table.offered("use") == ["italy.romanian_reinforcements"]
    table.do("use", "use:stavka_forms_artillery_corps")
    table.pay()
    assert table.done_by(SU, "stavka_forms_artillery_corps") == "SU battled ukraine IT; IT removed ukraine battle"


def test_r17_an_army_saved_by_air_defense_can_be_battled_again():
    table = Table("DE germany; SU balkans+air", total_war=True)
    table.play(DE, "broad_front", "balkans", "air_defense")
    assert table.pieces(SU) == ["balkans"]
    table.do("balkans")
    assert table.pieces(SU) == []


@pytest.mark.parametrize(
    ("pieces", "country", "card", "status"),
    [("DE", DE, "the_autobahn", "synthetic_fuel"), ("US", US, "theater_shift", "wartime_production")],
)
def test_r18_a_rebuild_needs_supply_and_cannot_move_a_piece_gained(pieces, country, card, status):
    table = Table(f"{pieces} germany, eastern_europe, russia", turn=country)
    table.put_on_table(country, status)
    table.play(country, card, "give_up:eastern_europe")
    assert "siberia" not in table.spaces("build")
    table.do("balkans", f"use:{status}", "italy")
    assert table.spaces("give_up") == "germany, russia"


@pytest.mark.parametrize(("pieces", "navy_stays"), [("moscow, russia", True), ("russia", False)])
def test_r19_the_soviet_navy_needs_a_real_line(pieces, navy_stays):
    table = Table(f"SU {pieces}, baltic_sea", turn=SU, step=START_OF_SUPPLY)
    table.put_on_table(SU, "shverniks_evacuation_council")
    assert table.pieces(SU) == ["baltic_sea"] * navy_stays + pieces.split(", ")


def test_r20_reallocating_fetches_only_basic_cards():
    table = Table(total_war=True, turn=UK)
    table.give(UK, hand_size=3)
    table.do("reallocate")
    assert {"armee_de_terre", "armee_de_lair", "air_power"} <= set(table.cards(UK, "deck"))
    assert table.offered() == [
        f"take:united_kingdom.{card}" for card in ("build_army", "build_navy", "land_battle", "sea_battle")
    ]


def test_r21_the_choice_is_made_while_searching():
    table = Table(total_war=True)
    table.stack_deck(DE, "blitzkrieg", "plunder", "westwall", size=3)
    table.play(DE, "production_initiative")
    assert table.offered() == ["play:germany.blitzkrieg", "play:germany.westwall"]


def test_r21_a_fruitless_search_only_shuffles():
    table = Table("DE germany", total_war=True)
    table.stack_deck(DE, "plunder", "sea_lion", size=2)
    table.script(DE, "deck", "sea_lion")
    table.play(DE, "production_initiative", "pass")
    assert table.caused_by(DE, "production_initiative") == ["DE shuffled"]
    assert table.cards(DE, "deck") == ["sea_lion", "plunder"]


@pytest.mark.parametrize(("lost", "kept"), [("moscow", "rasputitsa"), ("rasputitsa", "moscow")])
def test_r22_chance_picks_the_response_that_is_lost(lost, kept):
    table = Table(turn=IT)
    table.put_on_table(SU, "moscow", "rasputitsa")
    table.script(SU, "face_down", lost)
    table.play(IT, "division_azul")
    assert (table.cards(SU, "face_down"), table.cards(SU, "pile_down")) == ([kept], [lost])


def test_r22_only_its_owner_sees_a_card_put_back_at_random():
    table = Table("IT italy", total_war=True, turn=IT)
    table.put_in_pile(DE, "plunder", "blitzkrieg")
    table.script(DE, "discard_pile", "blitzkrieg")
    table.play(IT, "giuliani_cappellini_and_torelli")
    assert [viewer for viewer in range(6) if any("blitzkrieg" in line for line in table.seen_by(viewer))] == [DE]


def test_r23_arsenal_of_democracy_builds_no_french_piece():
    table = Table("FR western_europe", total_war=True, turn=US)
    table.play(US, "arsenal_of_democracy")
    assert table.offered("build") == ["united_kingdom:united_kingdom"]


def test_r24_japan_does_not_border_vladivostok():
    table = Table("JP japan; SU vladivostok", turn=JP)
    table.give(JP, "land_battle")
    assert "japan.land_battle" not in table.offered("play")


def test_r24_the_north_pacific_does_not_border_the_western_united_states():
    table = Table("US western_united_states", turn=US)
    table.play(US, "sea_battle")
    assert table.spaces("battle") == "east_pacific"
