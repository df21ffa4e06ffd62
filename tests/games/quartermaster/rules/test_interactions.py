"""The trickiest interactions between cards: ten among the Axis's, then ten among the Allies'."""

import pytest

from tests.games.quartermaster.table import Table
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    CHINA,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.model.moments import START_OF_SUPPLY

GERMAN_CHAIN = ("bias_for_action", "blitzkrieg", "synthetic_fuel", "dive_bombers")


def test_the_german_chain_uses_each_card_once():
    table = Table("DE germany; SU moscow, ukraine")
    table.put_on_table(GERMANY, *GERMAN_CHAIN)
    table.play(GERMANY, "build_army", "eastern_europe", "use:bias_for_action", "ukraine", "use:blitzkrieg")
    assert table.offered("use") == ["germany.synthetic_fuel"]
    table.do("use:synthetic_fuel", "russia", "use:dive_bombers", "moscow")
    assert (table.board, table.lost_from_deck(GERMANY)) == ("DE eastern_europe, germany, russia, ukraine", 5)


def test_a_recruit_starts_no_chain():
    table = Table("DE germany")
    table.put_on_table(GERMANY, *GERMAN_CHAIN)
    table.play(GERMANY, "forced_conscription", "balkans", "done")
    assert table.question == "discard_any"


def test_rasputitsa_does_not_undo_the_build():
    table = Table("DE germany, eastern_europe; SU moscow, ukraine")
    table.put_on_table(GERMANY, "bias_for_action")
    table.put_on_table(SOVIET_UNION, "rasputitsa")
    table.play(GERMANY, "build_army", "russia", "use:rasputitsa", "use:bias_for_action")
    assert table.board == "DE eastern_europe, germany; SU moscow"


def submarine_table():
    table = Table("DE germany+air, baltic_sea, scandinavia, north_sea+air; UK united_kingdom", total_war=True)
    table.put_on_table(GERMANY, "wolf_packs")
    table.put_on_table(UNITED_KINGDOM, "asw_tactics")
    table.give(GERMANY, "the_blitz", "g7e_torpedo")
    table.give(ITALY, "betasom")
    table.stack_deck(UNITED_KINGDOM, size=6)
    table.play(GERMANY, "submarines_lead_the_battle_of_the_atlantic")
    return table


def test_submarine_arithmetic():
    table = submarine_table()
    table.use(GERMANY, "wolf_packs")
    table.use(ITALY, "betasom")
    table.settle()
    assert (table.points(AXIS, "cards"), table.lost_from_deck(UNITED_KINGDOM), table.points(ALLIES)) == (2, 6, -4)


def test_a_cancelled_submarine_card_was_still_played():
    table = submarine_table()
    table.use(UNITED_KINGDOM, "asw_tactics")
    assert table.offered("use") == ["germany.g7e_torpedo", "germany.the_blitz"]
    table.use(GERMANY, "the_blitz")
    table.settle()
    assert (table.points(AXIS, "cards"), table.lost_from_deck(UNITED_KINGDOM)) == (0, 2)


def test_broad_front_keeps_to_the_spaces_that_were_eligible_as_the_turn_began():
    table = Table("DE germany, balkans; SU moscow, ukraine, eastern_europe+air", total_war=True)
    table.put_on_table(GERMANY, "blitzkrieg")
    table.play(GERMANY, "broad_front", "ukraine", "use:blitzkrieg")
    assert table.offered("battle") == ["eastern_europe:soviet_union"]
    table.do("eastern_europe", "air_defense", "eastern_europe")
    table.settle()
    assert table.pieces(SOVIET_UNION) == ["moscow"]


def test_the_autobahn_needs_supply_for_each_army_and_cannot_move_a_new_one():
    table = Table("DE germany, eastern_europe")
    table.put_on_table(GERMANY, "synthetic_fuel")
    table.play(GERMANY, "the_autobahn", "give_up:germany")  # Only the Home space is left to build in.
    assert table.log[-1] == "DE built germany"
    table.do("use:synthetic_fuel", "balkans")
    assert table.offered("give_up") == ["eastern_europe"]


@pytest.mark.parametrize(("card", "left"), [("monte_cassino", ["italy"]), ("alpini", [])])
def test_protection_for_the_turn_or_for_one_battle(card, left):
    table = Table("IT italy; SU moscow, ukraine, balkans", total_war=True, turn=SOVIET_UNION)
    table.put_on_table(ITALY, card)
    table.put_on_table(SOVIET_UNION, "stavka_forms_artillery_corps")
    table.play(SOVIET_UNION, "land_battle", "italy", f"use:{card}", "use:stavka_forms_artillery_corps")
    table.pay()
    table.settle()
    assert table.pieces(ITALY) == left


def test_reinforcements_come_before_the_landing():
    table = Table(
        "DE germany, western_europe; IT italy; UK united_kingdom; US eastern_united_states, north_atlantic, north_sea",
        total_war=True,
        turn=UNITED_STATES,
    )
    table.put_on_table(GERMANY, "atlantic_wall", "landkreuzers")
    table.put_on_table(ITALY, "romanian_reinforcements")
    table.put_on_table(UNITED_STATES, "amphibious_landings")
    table.play(UNITED_STATES, "land_battle", "western_europe", "use:atlantic_wall", "use:landkreuzers")
    table.use(ITALY, "romanian_reinforcements")
    assert not table.can_use(UNITED_STATES, "amphibious_landings")
    assert (table.pieces(ITALY), table.lost_from_deck(UNITED_STATES)) == (["italy", "western_europe"], 5)


@pytest.mark.parametrize(("turn", "supplied"), [(UNITED_KINGDOM, True), (UNITED_STATES, False)])
def test_hobarts_funnies_reopens_gibraltar_in_the_british_turn(turn, supplied):
    table = Table("UK united_kingdom, north_sea, mediterranean_sea; SU balkans", total_war=True, turn=turn)
    table.put_on_table(UNITED_KINGDOM, "hobarts_funnies")
    table.put_on_table(ITALY, "spanish_troops_seize_gibraltar")
    assert ("mediterranean_sea" in table.supplied(UNITED_KINGDOM)) is supplied


def test_enigma_discards_a_status_only_after_it_has_worked():
    table = Table("DE germany")
    table.put_on_table(GERMANY, "blitzkrieg")
    table.put_on_table(UNITED_KINGDOM, "enigma_code_cracked")
    table.play(GERMANY, "land_battle", "balkans", "use:blitzkrieg", "use:enigma_code_cracked")
    assert (table.board, table.cards(GERMANY, "statuses")) == ("DE balkans, germany", [])


def test_japans_opening_moves_leave_it_its_play_and_its_air_step():
    table = Table("JP japan, sea_of_japan; CN china; SU vladivostok", total_war=True, turn=JAPAN)
    table.put_on_table(JAPAN, "chinese_civil_war", "imperial_manchukuo_army")
    bolsters = ("yamamoto_aboard_the_yamato", "nagumo_commands_the_first_air_fleet")
    table.give(JAPAN, *bolsters, "truk", "kamikaze", "kantai_kessen", "air_power")
    table.do("use:chinese_civil_war", "use:imperial_manchukuo_army", f"use:{bolsters[0]}", "truk")
    table.do(f"use:{bolsters[1]}", "kamikaze", "vladivostok", "play:kantai_kessen", "deploy:china")
    assert table.board == "JP china+air, japan, sea_of_japan+air"
    assert not table.can_use(JAPAN, "kantai_kessen")


@pytest.mark.parametrize(("card", "left"), [("stalingrad", ["moscow", "ukraine"]), ("heavy_tanks", ["moscow"])])
def test_dive_bombers_against_the_two_kinds_of_protection(card, left):
    table = Table("DE germany, eastern_europe; SU moscow, ukraine", total_war=True)
    table.put_on_table(GERMANY, "dive_bombers")
    table.put_on_table(SOVIET_UNION, card)
    table.play(GERMANY, "land_battle", "ukraine", f"use:{card}")
    table.use(GERMANY, "dive_bombers", "ukraine")
    table.settle()
    assert table.pieces(SOVIET_UNION) == left


def test_only_some_cards_protect_in_the_supply_step():
    table = Table("UK north_sea; FR africa", total_war=True, turn=UNITED_KINGDOM, step=START_OF_SUPPLY)
    table.put_on_table(UNITED_KINGDOM, "raf", "elan", "destroyers", "defensive_posture")
    assert table.offered("use") == ["united_kingdom.raf"]
    table.do("use:raf")
    assert table.offered("use") == ["united_kingdom.elan"]
    table.do("use:elan")
    assert table.board == "UK north_sea; FR africa"


def test_bletchley_park_acts_before_the_cost():
    table = Table("DE germany", total_war=True)
    table.put_on_table(GERMANY, "blitzkrieg")
    table.give(GERMANY, "tactical_innovations", "dive_bombers")
    table.give(UNITED_KINGDOM, "bletchley_park")
    table.do("use:tactical_innovations", "use:bletchley_park")
    table.pay()
    assert (table.question, table.cards(GERMANY, "statuses")) == ("play", ["blitzkrieg"])


def test_a_use_stopped_by_keep_calm_costs_nothing_and_gives_enigma_no_chance():
    table = Table("DE germany", total_war=True)
    table.put_on_table(GERMANY, "conscription")
    table.put_on_table(UNITED_KINGDOM, "enigma_code_cracked")
    table.give(UNITED_KINGDOM, "keep_calm_and_carry_on")
    table.do("use:conscription", "use:keep_calm_and_carry_on")
    table.pay()
    assert (table.question, table.offered("use"), table.lost_from_deck(GERMANY)) == ("play", [], 0)
    assert "reallocate" not in table.moves


def test_always_supplied_feeds_no_other_piece():
    table = Table("UK united_kingdom, eastern_europe; DE germany", total_war=True, turn=UNITED_KINGDOM)
    table.put_on_table(UNITED_KINGDOM, "polish_sovereignty")
    table.play(UNITED_KINGDOM, "build_army")
    assert table.offered("build") == ["ukraine:united_kingdom", "united_kingdom:united_kingdom"]


def test_shaef_shares_supply_but_not_adjacency():
    table = Table(
        "UK united_kingdom, north_sea; FR north_africa; DE western_europe", total_war=True, turn=UNITED_KINGDOM
    )
    table.put_on_table(UNITED_STATES, "shaef")
    table.play(UNITED_KINGDOM, "armee_de_terre")
    assert table.supplied(FRANCE) == ["north_africa"]
    assert table.offered("build") == ["africa:france", "middle_east:france"]


def test_a_chinese_build_is_not_an_american_one():
    table = Table("US eastern_united_states; CN china", total_war=True, turn=UNITED_STATES)
    table.put_on_table(UNITED_STATES, "wartime_production")
    table.play(UNITED_STATES, "american_public_sympathizes", "szechuan")
    assert table.pieces(CHINA) == ["china", "szechuan"]
    assert not table.can_use(UNITED_STATES, "wartime_production")


def test_kuibyshev_places_no_army():
    table = Table("SU moscow, russia", total_war=True, turn=SOVIET_UNION)
    table.play(SOVIET_UNION, "government_evacuates_to_kuibyshev")
    table.end_turn()
    assert (table.board, table.points(ALLIES, "supply_spaces")) == ("", 0)


def test_lend_lease_allows_the_allys_build_reactions_but_not_its_play_step_ones():
    table = Table("SU moscow", total_war=True, turn=UNITED_STATES)
    table.put_on_table(SOVIET_UNION, "women_conscripts", "quantity_has_a_quality")
    table.give(SOVIET_UNION, "build_army", "build_army")
    table.play(
        UNITED_STATES, "lend_lease", "soviet_union", "build_army", "russia", "use:quantity_has_a_quality", "ukraine"
    )
    table.settle()
    assert (table.board, len(table.cards(SOVIET_UNION, "hand"))) == ("SU moscow, russia, ukraine", 6)


def test_increases_and_reductions_add_up_before_the_floor():
    table = Table("US eastern_united_states, north_atlantic, north_sea, united_kingdom; DE germany", turn=UNITED_STATES)
    table.put_on_table(UNITED_STATES, "flying_fortresses")
    table.put_on_table(GERMANY, "jet_fighters")
    table.play(UNITED_STATES, "b_29_superfortress", "use:jet_fighters", "use:flying_fortresses")
    assert table.lost_from_deck(GERMANY) == 4


def test_oil_embargo_takes_a_piece_or_the_whole_increased_count():
    table = Table("DE germany, balkans; JP japan", total_war=True, turn=UNITED_STATES)
    table.put_on_table(UNITED_STATES, "flying_fortresses")
    table.play(UNITED_STATES, "oil_embargo", "use:flying_fortresses", "give_up:balkans", "pay")
    assert [table.lost_from_deck(country) for country in (GERMANY, JAPAN, ITALY)] == [0, 4, 4]
    assert table.board == "DE germany; JP japan"


def test_usmc_answers_every_rebuild_and_superior_shipyards_only_one():
    table = Table("US western_united_states, hawaii, east_pacific, north_pacific", total_war=True, turn=UNITED_STATES)
    table.put_on_table(UNITED_STATES, "usmc", "superior_shipyards")
    table.play(UNITED_STATES, "theater_shift", "give_up:north_pacific", "north_pacific")
    table.do("use:usmc", "iwo_jima", "use:superior_shipyards", "central_pacific")
    table.decline_offer()
    assert table.offered("give_up") == ["east_pacific", "hawaii", "western_united_states"]
    table.do("give_up:east_pacific")
    assert table.offered("use") == ["united_states.usmc"]
