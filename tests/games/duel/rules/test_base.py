"""Rulings on the base game. A number in a test's name is its case in docs/rules/duel-examples.md."""

import pytest

from tests.games.duel.table import FIVE_SYMBOLS, THEM, YOU, Table
from turnkeeper.engine.outcome import NO_TEAM

RICH = (30, 7)


def test_12_a_military_token_leaves_no_debt():
    table = Table(offer="walls", coins=(7, 1), lead=2).play("build:walls")
    assert (table.lead, table.military_tokens, table.coins[THEM]) == (4, [-6, -3, 6], 0)


def test_13_strategy_is_for_red_cards_only():
    assert Table(offer="altar", you="strategy colossus", coins=RICH).play("wonder:colossus:altar").lead == 2
    assert Table("agora", you="strategy +coup").play("trigger:coup").lead == 2
    table = Table(offer="altar", you="strategy mausoleum", coins=RICH).discarded("walls")
    assert table.play("wonder:mausoleum:altar", "build:walls").lead == 3


def test_14_victory_comes_before_the_wonders_choice():
    table = Table(offer="altar", you="circus_maximus", them="press", coins=RICH, lead=8)
    table.play("wonder:circus_maximus:altar")
    assert (table.result, table.asked, table.discard) == ((YOU, "military"), None, [])


def test_15_the_mausoleum_with_an_empty_pile_asks_nothing():
    table = Table(offer="altar", you="mausoleum", coins=RICH).play("wonder:mausoleum:altar")
    assert (table.asked, table.points(YOU, "wonders")) == ((THEM, "turn"), 2)


def test_16_a_free_build_is_not_a_chain_build():
    table = Table(offer="altar", you="mausoleum baths urbanism", coins=(10, 7)).discarded("aqueduct")
    assert table.play("wonder:mausoleum:altar", "build:aqueduct").coins == (0, 7)


def test_17_a_card_from_the_pile_can_make_a_pair():
    table = Table(offer="altar", you="mausoleum scriptorium", coins=RICH, board="law").discarded("library")
    table.play("wonder:mausoleum:altar", "build:library")
    assert (table.asked, table.causes) == ((YOU, "progress_board"), ["library", "mausoleum"])


def test_18_theology_from_the_great_library_comes_too_late_for_it():
    table = Table(offer="altar", you="great_library", coins=RICH).will_draw("theology law economy")
    assert table.play("wonder:great_library:altar").options() == {"take:theology", "take:law", "take:economy"}
    assert table.play("take:theology").asked == (THEM, "turn")
    assert {"law", "economy"} <= table.box


def test_19_extra_turns_do_not_add_up_but_can_follow_each_other():
    def table():
        return Table(offer="altar baths", you="theology sphinx pyramids", coins=RICH).play("wonder:sphinx:altar")

    assert table().asked == (YOU, "turn")
    assert table().play("discard:baths").asked == (THEM, "turn")
    assert table().play("wonder:pyramids:baths").asked == (YOU, "turn")


def test_20_an_extra_turn_is_lost_at_the_end_of_an_age():
    table = Table(slots={0: "altar"}, you="piraeus", coins=RICH).play("wonder:piraeus:altar")
    assert (table.state.age, table.asked) == (2, (YOU, "start_player"))
    assert table.shown(19)
    table.play("start:first", f"discard:{table.shown(19)}")
    assert table.asked == (THEM, "turn")


def test_21_law_is_a_sixth_symbol_from_any_source():
    board = Table(offer="library", you=FIVE_SYMBOLS, board="law").play("build:library", "take:law")
    library = Table(offer="altar", you=f"{FIVE_SYMBOLS} great_library", coins=RICH).will_draw("law")
    library.play("wonder:great_library:altar", "take:law")
    espionage = Table("agora", you=f"{FIVE_SYMBOLS} +espionage").play("trigger:espionage", "take:law")
    assert board.result == library.result == espionage.result == (YOU, "science")


def test_21_law_alone_makes_no_pair():
    table = Table(offer="library", you="scriptorium", board="law economy").play("build:library", "take:law")
    assert table.asked == (THEM, "turn")


def test_22_a_pair_with_an_empty_board_gives_nothing():
    table = Table(offer="library", you="scriptorium").play("build:library")
    assert (table.asked, len(table.box)) == ((THEM, "turn"), 10)


def test_23_the_token_is_chosen_before_the_reveal():
    table = Table(slots={9: "altar", 14: "library"}, you="scriptorium", board="law").play("build:library")
    assert (table.asked, table.shown(9)) == ((YOU, "progress_board"), None)
    assert table.play("take:law").shown(9) == "altar"


def test_24_the_seventh_wonder_retires_the_eighth():
    you, them = "+sphinx +piraeus +colossus pyramids", "+mausoleum +appian_way +great_library circus_maximus"
    assert Table(offer="altar", you=you, them=them).play("wonder:pyramids:altar").unbuilt(THEM) == set()


def test_25_the_shipowners_count_one_city():
    you, them = "lumber_yard quarry clay_pool stone_pit", "sawmill brickyard press glassworks drying_room"
    table = Table(offer="shipowners_guild", you=you, them=them, coins=RICH)
    price = table.price("shipowners_guild")
    assert table.play("build:shipowners_guild").coins[YOU] == 30 - price + 5


def test_26_a_discarded_yellow_card_does_not_count_itself():
    assert Table(offer="brewery", you="tavern forum").play("discard:brewery").coins == (11, 7)


def test_27_blue_points_break_a_tie():
    table = Table(age=3, slots={0: "port"}, you="palace obelisk", them="altar baths temple library", coins=(4, 6))
    table.play("discard:port")
    assert [score.total for score in table.state.scores()] == [14, 14]
    assert table.result == (YOU, "civilian")


def test_equal_totals_and_equal_blue_points_are_a_draw():
    table = Table(age=3, slots={0: "port"}, you="altar", them="baths", coins=(4, 6)).play("discard:port")
    assert table.result == (NO_TEAM, "civilian")


def test_the_last_card_can_win_by_supremacy():
    table = Table(age=3, slots={0: "guard_tower"}, them="palace philosophy", lead=8).play("build:guard_tower")
    assert table.result == (YOU, "military")


@pytest.mark.parametrize(("lead", "chooser"), [(-1, YOU), (0, YOU), (1, THEM)])
def test_who_chooses_the_starter(lead, chooser):
    assert Table(slots={0: "altar"}, lead=lead).play("discard:altar").asked == (chooser, "start_player")


def test_one_advance_takes_both_tokens_and_events_name_their_causes():
    table = Table(offer="arsenal", you="strategy", them="economy", coins=(10, 0), lead=2).play("build:arsenal")
    assert table.coins == (0, 3)
    assert table.story == [
        ("card_built", YOU, ""),
        ("coins_paid", YOU, "arsenal"),
        ("coins_gained", THEM, "economy"),
        ("pawn_moved", YOU, "arsenal"),
        ("military_token_taken", YOU, "arsenal"),
        ("coins_lost", THEM, "3"),
        ("pawn_moved", YOU, "arsenal"),
        ("military_token_taken", YOU, "arsenal"),
        ("coins_lost", THEM, "6"),
        ("turn_began", THEM, ""),
    ]
    assert [(event.a, event.b) for event in (table.events[3], table.events[6])] == [(2, 3), (3, 6)]
