"""Rulings on conspiracies. A number in a test's name is its case in docs/rules/duel-examples.md."""

import pytest

from tests.games.duel.table import FIVE_SYMBOLS, THEM, YOU, Table
from turnkeeper.engine.events import EVERYONE
from turnkeeper.engine.outcome import NO_TEAM
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import AGE_BACK
from turnkeeper.games.duel.model import events

RICH = (30, 7)


def triggered(conspiracy, you="", **arguments):
    return Table("agora", you=f"+{conspiracy} {you}", **arguments).play(f"trigger:{conspiracy}")


def test_42_one_trigger_a_turn():
    table = triggered("coup", "+blackmail sphinx", offer="altar", coins=RICH)
    assert (table.asked, table.options("trigger")) == ((YOU, "turn"), set())
    assert table.play("wonder:sphinx:altar").options("trigger") == {"trigger:blackmail"}


def test_43_the_main_action_follows_all_that_a_conspiracy_causes():
    table = triggered("property_fraud", "scriptorium", offer="library", board="law")
    assert table.play("build:library").asked == (YOU, "progress_board")
    assert table.play("take:law").asked == (YOU, "turn")


@pytest.mark.parametrize("back_row", [{}, {0: "conspirator", 2: "politician_left"}])
def test_44_property_fraud_needs_a_card_that_is_not_a_senator(back_row):
    assert not Table("agora", slots=back_row | {24: "altar"}, you="+property_fraud").options("trigger")


def test_45_turn_of_events_can_end_the_age():
    table = Table("agora", slots={0: "altar"}, you="+turn_of_events").cubes(YOU, 1)
    assert table.play("trigger:turn_of_events", "discard:altar").asked == (YOU, "move_influence")
    assert (table.play("pass").asked, table.state.age, table.coins) == ((YOU, "start_player"), 2, (7, 7))


def test_46_turn_of_events_turns_up_what_it_uncovers():
    table = triggered("turn_of_events", slots={12: "baths", 18: "altar"}).play("discard:altar")
    assert table.options() == {"discard:baths@12", "pass"}
    assert "build:baths@12" in table.play("pass").options()


def test_47_curia_julia_gives_exactly_one_more_main_action():
    table = Table("agora", offer="altar baths", you="curia_julia coup +blackmail", coins=RICH)
    assert table.play("wonder:curia_julia:altar").options() == {"trigger:coup", "pass"}
    assert (table.play("trigger:coup").asked, table.lead) == ((YOU, "turn"), 2)
    assert table.play("discard:baths").asked == (THEM, "turn")


def test_48_one_step_that_can_act_is_enough_to_trigger():
    table = Table("agora", you="+swindle")
    assert not table.options("trigger")
    assert table.cubes(YOU, 1).play("trigger:swindle").asked == (YOU, "move_influence")


@pytest.mark.parametrize(
    ("conspiracy", "card", "category"), [("expropriation", "palace", "blue"), ("swindle", "port", "yellow")]
)
def test_49_a_destroyed_card_takes_its_points_to_the_discard_pile(conspiracy, card, category):
    table = triggered(conspiracy, "mausoleum", offer="altar", them=f"{card} quarry", coins=RICH)
    assert table.options() == {f"destroy:{card}"}
    assert (table.play(f"destroy:{card}").points(THEM, category), table.coins[THEM]) == (0, 7)
    assert table.play("wonder:mausoleum:altar").options() == {f"build:{card}"}


def test_50_a_locked_token_loses_its_points_but_not_its_coins():
    table = triggered("obscurantism", "law", them="agriculture")
    assert "lock:law" not in table.options()
    assert (table.play("lock:agriculture").points(THEM, "progress"), table.coins) == (0, (7, 7))


def test_51_a_token_locked_from_the_box_is_a_secret():
    (locked,) = triggered("obscurantism").play("lock:law").events
    assert (locked.kind, locked.a) == (events.PROGRESS_LOCKED, NONE)
    assert (locked.secret, locked.witnesses) == ((PROGRESS_IDS.index("law"),), 1 << YOU)


def test_52_sabotage_discards_the_tucked_card():
    table = triggered("sabotage", them="+piraeus").play("destroy:piraeus")
    assert (table.discard, table.points(THEM, "wonders"), table.unbuilt(THEM)) == (["tavern"], 0, set())
    assert table.state.cities[THEM].any_good == 0


def test_53_after_an_early_sabotage_all_seven_wonders_can_be_built():
    you, them = "+pyramids sphinx piraeus hanging_gardens", "+colossus +mausoleum +appian_way +great_library"
    table = triggered("sabotage", you, them=them, offer="altar baths theater", coins=RICH)
    table.play("destroy:colossus", "wonder:sphinx:altar", "wonder:piraeus:baths", "wonder:hanging_gardens:theater")
    assert (table.points(YOU, "wonders"), table.asked) == (20, (YOU, "turn"))


def test_54_a_swap_is_not_a_build():
    table = Table("agora", you="+coercion altar", them="palace", board="law").decree("blue_income", 1, THEM)
    table.play("trigger:coercion", "swap:palace:altar")
    assert (table.points(YOU, "blue"), table.points(THEM, "blue")) == (7, 3)
    assert (table.coins, table.asked) == ((7, 7), (YOU, "turn"))


def test_55_a_swap_can_give_the_opponent_a_token():
    table = triggered("coercion", "library", them="scriptorium workshop", board="law")
    assert table.play("swap:workshop:library").asked == (THEM, "progress_board")
    assert table.play("take:law").asked == (YOU, "turn")


def test_55_a_swap_can_give_either_or_both_a_sixth_symbol():
    table = triggered("coercion", "university", them=f"{FIVE_SYMBOLS} library")
    assert table.play("swap:library:university").result == (THEM, "science")
    you = "law university observatory dispensary school laboratory"
    table = triggered("coercion", you, them=f"{FIVE_SYMBOLS} library")
    assert table.play("swap:library:university").result == (NO_TEAM, "science")


def test_56_blackmail_rounds_up_and_embezzlement_counts_each_sides_cubes():
    assert triggered("blackmail").coins == (11, 3)
    table = Table("agora", you="+embezzlement", coins=(7, 2)).cubes(YOU, 3).cubes(THEM, 0, 5)
    assert table.play("trigger:embezzlement").coins == (10, 0)


def test_57_treason_shows_one_seat_the_removed_cards_so_far():
    table = triggered("treason", age=2)
    cards = [CARD_IDS.index(option.removeprefix("build:")) for option in table.options()]
    assert sorted((CARDS[card].age, CARDS[card].back) for card in cards) == [(1, AGE_BACK)] * 3 + [(2, AGE_BACK)] * 3
    assert (table.events[-1].secret, table.events[-1].witnesses) == (tuple(sorted(cards)), 1 << YOU)


def test_58_a_stolen_wonder_does_not_repeat_its_draft_effect():
    table = triggered("extortion", "pyramids sphinx colossus piraeus", them="curia_julia").play("steal:curia_julia")
    assert (len(table.unbuilt(YOU)), len(table.agora.hands[YOU]), table.asked) == (5, 1, (YOU, "turn"))


def test_turn_of_events_first_turns_up_what_curia_julia_uncovered():
    table = Table("agora", slots={12: "baths", 18: "altar"}, you="curia_julia turn_of_events", coins=RICH)
    assert table.play("wonder:curia_julia:altar").shown(12) is None
    assert table.play("trigger:turn_of_events").options() == {"discard:baths@12"}


def test_curia_julia_asks_even_when_only_passing_is_possible():
    table = Table("agora", offer="altar", you="curia_julia sabotage", coins=RICH).play("wonder:curia_julia:altar")
    assert (table.asked, table.options()) == ((YOU, "trigger_unprepared"), {"pass"})
    table = Table("agora", offer="altar", you="curia_julia +coup", coins=RICH).play("wonder:curia_julia:altar")
    assert table.asked == (YOU, "turn")


def test_with_one_token_left_for_two_pairs_the_opponent_is_not_asked():
    table = triggered("coercion", "library workshop", them="scriptorium laboratory", board="law")
    assert table.play("swap:laboratory:library").asked == (YOU, "progress_board")
    assert table.play("take:law").asked == (YOU, "turn")


def test_property_fraud_offers_covered_cards_but_no_senator():
    table = triggered("property_fraud", slots={0: "altar", 1: "conspirator", 3: "baths"})
    assert table.options() == {"build:altar@0"}


@pytest.mark.parametrize(("end", "index"), [("top", 0), ("bottom", -1)])
def test_the_other_conspiracy_goes_back_and_is_remembered(end, index):
    table = Table("agora", offer="conspirator").play("build:conspirator", "conspire")
    other, kept = table.agora.deck[:2]
    agora = table.play(f"keep:{CONSPIRACY_IDS[kept]}:other_on_{end}").agora
    assert (agora.deck[index], agora.hands[YOU][0].conspiracy) == (other, kept)
    assert (agora.memory.known(YOU), agora.memory.seen(THEM)) == (1 << other | 1 << kept, 0)


def test_organized_crime_keeps_both():
    table = Table("agora", offer="conspirator", you="organized_crime").play("build:conspirator", "conspire")
    assert (len(table.agora.hands[YOU]), table.asked) == (2, (THEM, "turn"))


@pytest.mark.parametrize(
    ("move_id", "learners"),
    [("discard:altar", 0), ("trigger:coup", EVERYONE & ~(1 << YOU)), ("trigger:treason", EVERYONE)],
)
def test_who_learns_from_a_move(move_id, learners):
    state = Table("agora", offer="altar", you="+coup +treason").play().state
    (move,) = [move for move in state.moves(YOU) if state.move_id(move).startswith(move_id)]
    state.apply(YOU, move)
    assert state.learners == learners
