"""The Allies' trickiest interactions again, for each card that they concern (see test_interactions.py)."""

import pytest

from tests.games.quartermaster.table import CN, DE, FR, SU, UK, US, Table
from turnkeeper.games.quartermaster.components.countries import ALLIES
from turnkeeper.games.quartermaster.model.moments import START_OF_SUPPLY


def test_protection_for_the_turn_outlasts_an_elimination():
    table = Table("DE germany+air, eastern_europe+air; SU ukraine", total_war=True)
    table.put_on_table(SU, "stalingrad")
    table.give(DE, "fallschirmjager", "military_dictatorships_in_the_balkans")
    table.do("use:fallschirmjager", "ukraine", "use:stalingrad", "play:military_dictatorships_in_the_balkans")
    table.end_turn()
    assert table.pieces(SU) == ["ukraine"]


@pytest.mark.parametrize(
    ("space", "card"), [("kazakhstan", "endless_expanses"), ("russia", "leningrad"), ("moscow", "moscow")]
)
def test_soviet_cards_keep_an_unsupplied_army_for_one_turn(space, card):
    table = Table(f"SU {space}", total_war=True, turn=SU, step=START_OF_SUPPLY)
    table.put_on_table(SU, card, "government_evacuates_to_kuibyshev")
    table.use(SU, card)
    for _ in range(6):
        table.end_turn()
    assert table.pieces(SU) == [space]
    table.end_turn()
    assert table.pieces(SU) == []


@pytest.mark.parametrize(
    ("piece", "owner", "card"),
    [("UK africa", UK, "defensive_posture"), ("US north_sea", UK, "destroyers"), ("US north_sea", US, "radar")],
)
def test_cards_that_need_supply_keep_nothing_in_the_supply_step(piece, owner, card):
    table = Table(piece, turn=UK if piece.startswith("UK") else US)
    table.put_on_table(owner, card)
    assert not table.can_use(owner, card)
    table.end_turn()
    assert table.board == ""


def test_a_blitzkrieg_stopped_by_keep_calm_is_safe_from_enigma():
    table = Table("DE germany", total_war=True)
    table.put_on_table(DE, "blitzkrieg")
    table.put_on_table(UK, "enigma_code_cracked")
    table.give(UK, "keep_calm_and_carry_on")
    table.play(DE, "land_battle", "balkans", "use:blitzkrieg", "use:keep_calm_and_carry_on")
    table.pay()
    assert not table.can_use(UK, "enigma_code_cracked")
    table.end_turn()
    assert (table.board, table.lost_from_deck(DE)) == ("DE germany", 0)


@pytest.mark.parametrize(
    ("space", "owner", "card", "target"),
    [
        ("eastern_europe", UK, "polish_sovereignty", "russia"),
        ("africa", UK, "senegalese_tirailleurs", "north_africa"),
        ("szechuan", US, "american_volunteer_group_expands_tw", "mongolia"),
    ],
)
@pytest.mark.parametrize(("play", "verb"), [("land_battle", "battle"), ("build_army", "build")])
def test_an_army_always_supplied_in_one_space_battles_but_feeds_no_build(space, owner, card, target, play, verb):
    table = Table(f"UK {space}", total_war=True, turn=UK)
    table.put_on_table(owner, card)
    table.play(UK, play)
    assert (target in table.spaces(verb)) is (verb == "battle")


@pytest.mark.parametrize(
    ("initials", "builder", "owner", "status", "player", "card"),
    [
        ("SU", SU, SU, "shverniks_evacuation_council", SU, "build_army"),
        ("FR", FR, UK, "free_france_tw", UK, "armee_de_terre"),
        ("CN", CN, SU, "peoples_liberation_army", US, "american_public_sympathizes"),
    ],
)
def test_adjacency_is_enough_where_the_new_army_is_always_supplied(initials, builder, owner, status, player, card):
    table = Table(f"{initials} africa", total_war=True, turn=player)
    table.put_on_table(owner, status)
    table.play(player, card, "north_africa")
    table.end_turn()
    assert (table.pieces(builder), table.points(ALLIES, "supply_spaces")) == (["africa", "north_africa"], 0)


def test_cards_that_name_moscow_stay_there_after_the_move_to_kuibyshev():
    table = Table("SU siberia; DE moscow, ukraine; JP vladivostok", total_war=True, turn=SU)
    table.put_on_table(SU, "government_evacuates_to_kuibyshev")
    table.play(SU, "general_winter")
    assert table.spaces("eliminate") == "moscow, ukraine"


def test_an_ally_has_fresh_uses_in_the_american_turn_but_no_play_step():
    table = Table("SU moscow", total_war=True, turn=SU)
    table.put_on_table(SU, "stavka_forms_artillery_corps", "guards")
    table.give(SU, "land_battle", "land_battle", "build_army")
    table.give(US, "lend_lease")
    table.play(SU, "land_battle", "russia", "use:stavka_forms_artillery_corps", "discard:sea_battle")
    table.play(US, "lend_lease", "soviet_union")
    assert (table.offered("use"), "reallocate" in table.moves) == ([], False)
    table.do("land_battle", "russia")
    assert table.offered("use") == ["soviet_union.stavka_forms_artillery_corps"]


def test_women_conscripts_does_not_answer_lend_lease():
    table = Table("SU moscow", turn=US)
    table.put_on_table(SU, "women_conscripts")
    table.give(SU, "build_army")
    table.play(US, "lend_lease", "soviet_union", "build_army")
    assert (table.question, table.cards(SU, "pile_up")) == ("target", ["build_army"])


def test_tank_desant_answers_every_rebuild_and_quantity_only_one():
    table = Table("SU moscow, russia, siberia", total_war=True, turn=SU)
    table.put_on_table(SU, "tank_desant", "quantity_has_a_quality")
    table.give(SU, *["build_army"] * 4, "land_battle", "land_battle")
    table.play(SU, "trans_siberian_railroad", "give_up:russia", "russia", "use:tank_desant", "scandinavia")
    table.do("use:quantity_has_a_quality", "ukraine")
    table.decline_offer()
    assert table.spaces("give_up") == "moscow, siberia"
    table.do("give_up:siberia", "siberia")
    assert table.offered("use") == ["soviet_union.tank_desant"]
