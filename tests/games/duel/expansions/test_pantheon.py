"""Rulings on Pantheon. A number in a test's name is its case in docs/rules/duel-examples.md."""

import pytest

from tests.games.duel.table import THEM, YOU, Table
from tests.support.play import packed
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import GATE

BOTH = "agora pantheon"
RICH = (30, 7)


def facing(divinity, expansions="pantheon", **arguments):
    """Age II, with the divinity in the space that costs you 3."""
    return Table(expansions, age=2, **arguments).divinity(divinity)


def test_59_a_token_is_taken_however_the_turn_ends():
    table = Table(BOTH, slots={12: "altar", 18: "conspirator"}).token("greek", 12).play("build:conspirator", "conspire")
    table.play(f"keep:{CONSPIRACY_IDS[table.agora.deck[0]]}:other_on_top")
    assert (table.asked, table.shown(12)) == ((YOU, "place_divinity"), None)
    assert (table.play("place:hades:2").asked, table.shown(12)) == ((THEM, "turn"), "altar")


def test_60_an_offering_gives_no_change():
    table = facing("aphrodite", you="offering_4").play("activate:aphrodite:offering_4")
    assert (table.coins, table.pantheon.offerings) == ((7, 7), [0, 0])


def test_61_a_mythology_token_gives_no_discount():
    assert facing("zeus", you="greek").play("activate:zeus").coins == (4, 7)


def test_62_enkis_tokens_stay_in_the_box_unless_he_is_chosen():
    table = facing("gate", offer="altar baths", you="divine_theater", coins=RICH).will_draw("law economy")
    table.play("activate:gate", "activate:aphrodite")
    assert (len(table.box), table.state.drawn) == (13, 0)
    table.will_draw("masonry strategy").play("discard:altar", "wonder:divine_theater:baths", "deck:mesopotamian")
    assert table.play("activate:enki:ishtar_on_top").options() == {"take:masonry", "take:strategy"}
    assert len(table.play("take:masonry").box) == 12


def test_63_ishtar_and_law_are_a_pair():
    table = Table("pantheon", offer="altar", you="ishtar great_library", coins=RICH, board="economy").will_draw("law")
    table.play("wonder:great_library:altar", "take:law")
    assert (table.asked, table.state.cities[YOU].symbols) == ((YOU, "progress_board"), 1)


def test_64_nisaba_with_nothing_to_copy():
    table = facing("nisaba", you="library").play("activate:nisaba")
    assert (table.asked, table.pantheon.snake, table.points(YOU, "green")) == ((THEM, "turn"), NONE, 2)


def test_65_isis_builds_one_of_your_wonders_for_free():
    table = facing("isis", you="pyramids", coins=(3, 7)).discarded("altar")
    table.play("activate:isis", "wonder:pyramids:altar")
    assert (table.coins, table.points(YOU, "wonders"), table.discard) == ((0, 7), 9, [])
    assert facing("isis", them="pyramids").discarded("altar").play("activate:isis").asked == (THEM, "turn")


def test_66_neptune_applies_a_token_against_the_opponent_wherever_it_lay():
    using_own_side = ("activate:neptune", "discard_token:3", "apply_token:-6")
    table = facing("neptune").play(*using_own_side)
    assert (table.coins, table.military_tokens, table.lead) == ((4, 2), [-3, 6], 0)
    table = facing("neptune", BOTH).cubes(YOU, 1).cubes(THEM, 0, 1).play(*using_own_side)
    assert (table.asked, table.coins) == ((YOU, "remove_influence"), (4, 7))
    assert table.play("remove:2").asked == (YOU, "move_influence")


def test_67_mars_through_the_gate_can_win():
    assert facing("gate", lead=7).play("activate:gate", "activate:mars").result == (YOU, "military")


def test_68_minerva_stops_the_pawn_and_poliorcetics_with_it():
    table = Table("pantheon", age=3, offer="pretorium", you="poliorcetics", them="minerva", coins=(8, 7), lead=1)
    table.pantheon.minerva = 3
    table.play("build:pretorium")
    assert (table.lead, table.coins, table.pantheon.minerva) == (2, (0, 6), NONE)
    assert table.military_tokens == [-6, -3, 3, 6]


def test_69_engineering_is_neither_a_chain_nor_trade():
    table = Table("pantheon", offer="gardens", you="engineering urbanism", them="economy")
    assert table.play("build:gardens").coins == (6, 7)


def test_70_after_the_seventh_wonder_anubis_allows_a_rebuild():
    you, them = "+pyramids +colossus +mausoleum sphinx", "+piraeus +appian_way +great_library circus_maximus"
    table = facing("anubis", offer="altar baths theater", you=you, them=them, coins=RICH)
    table.play("wonder:sphinx:altar", "activate:anubis", "unbuild:pyramids", "discard:baths")
    assert (table.unbuilt(YOU), table.unbuilt(THEM)) == ({"pyramids"}, set())
    assert table.play("wonder:pyramids:theater").points(YOU, "wonders") == 20


def test_71_astartes_coins_cannot_be_lost():
    table = facing("astarte", offer="altar", them="appian_way", coins=(4, 10))
    table.play("activate:astarte", "wonder:appian_way:altar")
    assert (table.coins[YOU], table.points(YOU, "divinities")) == (0, 7)


def test_72_opponent_chains_reach_their_mythology_tokens():
    table = Table(BOTH, age=3, them="roman")
    assert table.price("roman_grand_temple") == 10
    assert table.decree("opponent_chains", 1, YOU).price("roman_grand_temple") == 0


def test_two_tokens_of_one_reveal_are_taken_from_the_higher_slot_first():
    table = Table(
        "pantheon", slots={2: "altar", 4: "baths", 6: "theater", 7: "stable"}, you="divine_theater", coins=RICH
    )
    table.token("roman", 2).token("egyptian", 4)
    table.play("wonder:divine_theater:theater", "deck:greek", "activate:zeus:hades_on_top", "discard:stable")
    assert (table.causes, len(table.options())) == (["egyptian"], 2 * 6)
    assert (table.play("place:isis:1").causes, len(table.options())) == (["roman"], 2 * 5)
    assert (table.shown(2), table.shown(4)) == (None, None)
    assert (table.play("place:mars:2").shown(2), table.shown(4)) == ("altar", "baths")


def test_a_deck_of_one_places_its_card():
    table = Table("pantheon", slots={9: "altar", 14: "baths"}).token("roman", 9).deck("neptune")
    assert table.play("discard:baths").options() == {f"place:neptune:{space}" for space in range(1, 7)}


def test_an_empty_deck_places_nothing_and_the_gate_takes_the_lowest_space():
    table = Table("pantheon", slots={9: "altar", 14: "baths"}, them="mars minerva neptune").token("roman", 9)
    table.divinity("tanit", 1).play("discard:baths")
    assert (table.asked, len(table.pantheon.mythology_tokens[YOU])) == ((THEM, "turn"), 1)
    assert list(table.play("discard:altar").pantheon.spaces[1:]) == [GATE, NONE, NONE, NONE, NONE]


def test_a_card_uncovered_by_the_last_discard_of_turn_of_events_is_free_for_the_main_action():
    table = Table(BOTH, slots={12: "baths", 18: "altar", 19: "theater"}, you="+turn_of_events").token("greek", 12)
    table.play("trigger:turn_of_events", "discard:altar", "discard:theater")
    assert table.asked == (YOU, "place_divinity")
    assert "build:baths@12" in table.play("place:hades:1").options()


def test_zeus_does_not_name_a_face_down_card_and_takes_its_token():
    table = facing("zeus", slots={6: "temple", 11: "walls"}).token("offering_3", 6).play("activate:zeus")
    assert table.options() == {"discard:face_down@6", "discard:walls@11"}
    assert (table.play("discard:face_down@6").discard, table.pantheon.offerings) == (["temple"], [0b10, 0])


def test_the_gate_does_not_betray_whether_it_shows_enki():
    tables = [facing("gate").deck(deck).play("activate:gate") for deck in ("enki ishtar", "ishtar enki")]
    assert [bool(table.state.drawn) for table in tables] == [True, False]
    with_enki, without = [(table.story, table.state.draws, table.box, len(packed(table.state))) for table in tables]
    assert with_enki == without


@pytest.mark.parametrize(("you", "price"), [("", 6), ("+sanctuary", 4)])
def test_the_gates_price_is_doubled_before_the_sanctuary(you, price):
    assert facing("gate", you=you).play("activate:gate").coins[YOU] == 7 - price


def test_the_snake_leaves_with_its_card_before_pairs_are_counted():
    table = facing("nisaba", BOTH, offer="altar", you="+coercion workshop", them="library", board="law")
    table.play("activate:nisaba", "snake:library", "discard:altar", "trigger:coercion", "swap:library:workshop")
    assert (table.asked, table.pantheon.snake) == ((YOU, "turn"), NONE)
