"""Rulings on the Senate and its decrees. A number in a test's name is its case in docs/rules/duel-examples.md."""

from tests.games.duel.table import FIVE_SYMBOLS, THEM, YOU, Table, numbers
from turnkeeper.engine.chance import ScriptedChance
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.game import GAME

TWO_BLUE = "altar baths"
FOUR_BLUE = "altar baths theater temple"
EVERY_CHAMBER = {f"place:{chamber}" for chamber in range(1, 7)}


def politician(section="left", **arguments):
    return Table("agora", offer=f"politician_{section}", **arguments)


def test_28_only_a_conspirator_plays_again():
    table = politician().decree("conspirator_replay", 3, YOU)
    assert table.play("build:politician_left", "pass").asked == (THEM, "turn")
    table = Table("agora", offer="conspirator").decree("conspirator_replay", 3, YOU)
    assert table.play("build:conspirator", "place:1").asked == (YOU, "turn")


def test_29_a_senators_price_goes_to_the_bank():
    table = politician(you="politician_center politician_right conspirator", them="economy")
    assert table.play("build:politician_left").coins == (4, 7)


def test_30_a_politician_places_in_its_section_and_moves_anywhere():
    table = politician(you=TWO_BLUE).cubes(YOU, 1, 0, 0, 0, 0, 1).play("build:politician_left")
    assert table.options() == {"place:1", "place:2", "move:1:2", "move:6:5", "pass"}
    assert table.play("place:2", "move:2:3").asked == (THEM, "turn")


def test_31_a_token_interrupts_the_senate_actions():
    table = politician(you=FOUR_BLUE, lead=2).decree("shield", 1).play("build:politician_left", "place:1")
    assert (table.lead, table.asked, table.options()) == (3, (YOU, "place_influence"), EVERY_CHAMBER)
    assert table.causes == ["3", "shield", "politician_left"]
    assert table.play("place:6", "place:2").asked == (YOU, "senate_action")
    assert table.play("place:2").asked == (THEM, "turn")


def test_32_losing_the_shield_lets_the_opponent_act_in_your_turn():
    table = politician(you=TWO_BLUE, lead=-2).decree("shield", 1, YOU).play("build:politician_left", "move:1:2")
    assert (table.lead, table.asked) == (-3, (THEM, "place_influence"))
    assert table.play("place:6").asked == (YOU, "senate_action")


def test_33_losing_the_shield_can_lose_the_match():
    table = politician(lead=-8).decree("shield", 1, YOU).play("build:politician_left", "move:1:2")
    assert table.result == (THEM, "military")


def test_34_taking_the_shield_is_two_steps():
    table = politician(you=TWO_BLUE).decree("shield", 1, THEM).play("build:politician_left")
    assert table.play("place:1").lead == 1
    assert table.play("place:1").lead == 2


def test_35_both_decrees_of_a_chamber_work():
    table = politician(you="+insider_influence", lead=2).decree("shield", 5).decree("red_discount", 1)
    table.play("trigger:insider_influence", "move_decree:5:1", "build:politician_left", "place:1")
    assert (table.lead, table.asked, table.price("pretorium")) == (3, (YOU, "place_influence"), 0)


def test_36_the_sixth_chamber_wins_at_once():
    table = politician(you=FOUR_BLUE).cubes(YOU, 0, 1, 1, 1, 1, 1).play("build:politician_left", "place:1")
    assert (table.result, table.asked) == ((YOU, "political"), None)


def test_37_your_move_can_give_the_opponent_the_senate():
    table = politician().cubes(YOU, 1).cubes(THEM, 1, 3, 1, 1, 1, 1).play("build:politician_left", "move:1:2")
    assert table.result == (THEM, "political")


def test_38_a_wonders_own_choice_comes_before_the_token():
    table = Table("agora", offer="altar", you="statue_of_zeus", them="quarry", coins=(20, 7), lead=2)
    assert table.play("wonder:statue_of_zeus:altar").asked == (YOU, "destroy_card")
    assert table.play("destroy:quarry").asked == (YOU, "place_influence")
    assert table.coins[THEM] == 7


def test_39_an_empty_supply_places_nothing():
    table = Table("agora", offer="guard_tower", lead=2).cubes(YOU, 12).play("build:guard_tower")
    assert (table.asked, table.military_tokens) == ((THEM, "turn"), [-6, -3, 6])
    assert Table("agora", offer="conspirator").cubes(YOU, 12).play("build:conspirator").options() == {"conspire"}


def test_40_income_is_paid_for_the_opponents_chain_build():
    table = Table("agora", age=2, offer="baths temple", them="altar").decree("blue_income", 1, YOU)
    assert table.play("discard:baths").coins == (9, 7)
    assert table.play("build:temple").coins == (11, 7)


def test_41_knossos_places_its_cube_even_as_the_last_wonder_of_a_group():
    chance = ScriptedChance()
    chance.script("wonders", numbers(WONDER_IDS, "pyramids sphinx colossus knossos"))
    table = Table("agora")
    table.state = GAME.create(make_setup(GAME, ["agora"]), chance)
    table.play("take:pyramids", "take:sphinx", "take:colossus")
    assert (table.asked, table.state.draft) == ((YOU, "place_influence"), 0)
    assert table.shown(24)
    assert table.play("place:3").asked == (THEM, "draft_wonder")


def test_declining_a_large_tokens_move_keeps_both_senate_actions():
    table = politician(you=FOUR_BLUE, lead=5).decree("shield", 1).cubes(THEM, 0, 0, 1)
    table.play("build:politician_left", "place:1", "remove:3", "pass", "place:2")
    assert table.asked == (YOU, "senate_action")
    assert table.play("place:2").asked == (THEM, "turn")


def test_a_large_token_taken_off_turn_removes_the_turn_players_cube():
    table = politician(lead=-5).decree("shield", 1, YOU).play("build:politician_left", "move:1:2")
    assert (table.asked, table.options()) == ((THEM, "remove_influence"), {"remove:2"})
    assert table.play("remove:2").asked == (THEM, "turn")  # They have no cube to move.


def test_a_large_token_taken_off_turn_skips_the_removal_if_the_turn_player_has_no_cube():
    table = Table("agora", you="+insider_influence", lead=-5).decree("shield", 1).cubes(THEM, 0, 0, 1)
    assert table.play("trigger:insider_influence", "move_decree:1:3").asked == (THEM, "move_influence")


def test_the_number_of_senate_actions_is_fixed_on_recruiting():
    table = politician().decree("senate_actions_bonus", 1, YOU).play("build:politician_left", "move:1:2")
    assert table.asked == (YOU, "senate_action")


def test_a_face_down_decree_in_a_tied_chamber_stays_face_down():
    table = Table("agora", you="+insider_influence").cubes(YOU, 1).cubes(THEM, 1)
    assert table.play("trigger:insider_influence", "move_decree:2:1").agora.face_down & 0b10
    assert not table.play("move:1:2").agora.face_down & 0b10


def test_military_supremacy_comes_before_political():
    table = politician(lead=8).decree("shield", 1).cubes(YOU, 0, 1, 1, 1, 1, 1)
    assert table.play("build:politician_left", "place:1").result == (YOU, "military")


def test_scientific_supremacy_comes_before_the_others():
    table = Table("agora", offer="university", you=FIVE_SYMBOLS, lead=-9).cubes(THEM, 1, 1, 1, 1, 1, 1)
    assert table.play("build:university").result == (YOU, "science")
