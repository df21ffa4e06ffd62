"""The general clauses that no example or ruling shows."""

import random

import pytest

from tests.games.quartermaster.soak import SETUPS, eager_move
from tests.games.quartermaster.table import CN, DE, FR, IT, JP, SU, UK, US, Table, frames_of
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.games.quartermaster.components.cards import NO_CARD
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS, MAJORS
from turnkeeper.games.quartermaster.expansions.variants import VARIANTS
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.games.quartermaster.model.frames import Trigger
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_DRAW, START_OF_PLAY, START_OF_SUPPLY


def asked_in_turn(table):
    """Passes while there is a chance to react, and says who was asked."""
    asked = []
    while table.question == "react":
        asked.append(table.asked)
        table.do("pass")
    return asked


def lines(table, *words):
    return [line for line in table.log if line.split()[1] in words]


def test_q5_6_a_hand_of_more_than_seven_is_kept():
    table = Table("DE germany", step=START_OF_DRAW)
    table.give(DE, hand_size=9)
    assert (table.state.active, len(table.cards(DE, "hand"))) == (UK, 9)


def test_q6_5_every_chance_to_save_comes_before_any_removal_and_the_major_country_is_first():
    table = Table("UK iceland, scandinavia; FR africa", total_war=True, turn=UK, step=START_OF_SUPPLY)
    table.put_on_table(UK, "elan")
    assert table.offered("use") == ["united_kingdom.elan"]
    assert table.board == "UK iceland, scandinavia; FR africa"
    table.do("pass")
    assert [line.rsplit(" ", 1)[0] for line in lines(table, "removed")] == [
        "UK removed iceland",
        "UK removed scandinavia",
        "FR removed africa",
    ]


def test_q6_5_an_air_force_cannot_flee_to_a_piece_that_goes_at_the_same_time():
    table = Table("DE russia+air, scandinavia", total_war=True, step=START_OF_SUPPLY)
    assert lines(table, "repositioned", "air_force_removed") == ["DE air_force_removed russia stranded"]


def test_q7_5_an_air_force_stranded_by_a_lift_moves_before_the_placement():
    table = Table("IT italy, balkans+air, western_europe, germany", total_war=True, turn=IT)
    table.play(IT, "build_army", "eastern_europe", "lift:balkans")
    assert table.spaces("reposition") == "germany, italy"


def test_q7_9_a_piece_protected_for_the_turn_cannot_be_lifted():
    table = Table("IT italy, balkans, western_europe, germany", turn=IT)
    table.play(IT, "build_army")
    table.state.board.protected[IT] = table.state.board.home(DE)
    table.do("eastern_europe")
    assert table.spaces("lift") == "balkans, italy, western_europe"
    assert table.explain("lift:germany") == "that piece is protected for this turn"


def test_q8_8_several_targets_choose_in_turn_order():
    table = Table("DE germany; JP japan; IT italy", total_war=True, turn=US)
    table.play(US, "oil_embargo")
    choosers = []
    while "pay" in table.offered():
        choosers.append(table.asked)
        table.do("pay")
    assert choosers == [DE, JP, IT]


@pytest.mark.parametrize("held", [0, 1])
def test_q9_4_a_forced_discard_from_a_short_hand_costs_no_points(held):
    table = Table("CN china", total_war=True, turn=US)
    table.give(JP, hand_size=held)
    table.put_on_table(US, "anti_japanese_volunteer_armies")
    table.play(US, "american_public_sympathizes", "szechuan")
    assert (table.cards(JP, "hand"), table.lost_from_deck(JP), table.points(AXIS)) == ([], 0, 0)


def test_q10_2_cards_used_without_asking_go_in_order_of_id():
    table = Table("IT italy, balkans, mediterranean_sea, north_africa", turn=IT, step=START_OF_SUPPLY)
    table.put_on_table(IT, "mare_nostrum", "impero_italiano", "balkan_resources")
    assert lines(table, "used") == ["IT used balkan_resources", "IT used impero_italiano", "IT used mare_nostrum"]


def test_q7_7_the_defence_and_the_removal_are_answered_before_the_battle():
    table = Table("DE germany, eastern_europe; SU moscow, ukraine", total_war=True)
    table.put_on_table(SU, "retreat_and_regroup")
    table.put_on_table(DE, "blitzkrieg")
    table.play(DE, "land_battle", "ukraine")
    assert asked_in_turn(table) == [SU, SU, DE]  # The defence, the removal, the battle.


@pytest.mark.parametrize(
    ("turn", "pieces", "order"), [(US, "US western_europe", [DE, IT]), (UK, "UK western_europe", [IT, DE])]
)
def test_q10_5_a_team_is_asked_in_turn_order_from_the_active_country(turn, pieces, order):
    table = Table(f"{pieces}; DE italy", total_war=True, turn=turn)
    table.put_on_table(DE, "landkreuzers")
    table.put_on_table(IT, "skilled_pilots")
    table.play(turn, "land_battle", "italy")
    assert asked_in_turn(table)[:2] == order


def test_q10_5_a_teammate_that_declined_is_asked_again_after_a_reaction():
    table = Table("UK western_europe; DE italy", total_war=True, turn=UK)
    table.give(UK, hand_size=1)
    table.put_on_table(DE, "landkreuzers")
    table.put_on_table(IT, "monte_cassino")
    table.play(UK, "land_battle", "italy", "pass", "use:landkreuzers")
    assert (table.asked, table.moves) == (IT, ["use:italy.monte_cassino", "pass"])


@pytest.mark.parametrize("edition", [VARIANTS[0], VARIANTS[1]])
@pytest.mark.parametrize("moment", [START_OF_PLAY, START_OF_AIR])
def test_q10_4_only_the_active_country_can_answer_the_windows_merged_into_its_steps(edition, moment):
    for country in range(MAJORS):
        cards = [listener.card for listener in edition.listeners(Trigger(moment, NO_CARD, country))]
        assert all(card.owner == country and not card.automatic for card in cards)


def test_q5_4_reallocating_can_come_between_two_start_of_step_cards():
    table = Table("JP japan, sea_of_japan", total_war=True, turn=JP, step=START_OF_PLAY)
    table.put_on_table(JP, "thailand", "imperial_manchukuo_army")
    table.do("use:thailand", "reallocate")
    table.pay()
    table.do("take:build_army", "use:imperial_manchukuo_army")
    assert table.pieces(JP) == ["china", "japan", "sea_of_japan", "southeast_asia"]
    assert table.question == "play"
    assert "reallocate" not in table.moves


def test_q10_10_a_cancelled_stand_in_leaves_the_play_but_not_the_start_of_the_step():
    table = Table("DE germany", total_war=True, step=START_OF_PLAY)
    table.give(DE, "cloud_cover")
    table.give(UK, "keep_calm_and_carry_on", hand_size=2)
    table.put_on_table(DE, "conscription")
    table.do("use:conscription", "use:keep_calm_and_carry_on")
    assert (table.asked, table.question, table.lost_from_deck(DE)) == (DE, "play", 0)
    assert {move.partition(":")[0] for move in table.moves} == {"play", "discard"}


def test_q10_11_the_extra_marshal_closes_the_start_of_the_air_step():
    table = Table("UK united_kingdom; FR western_europe+air", total_war=True, turn=UK, step=START_OF_AIR)
    table.give(UK, "armee_de_lair", "air_power")
    assert table.offered("use") == ["united_kingdom.armee_de_lair"]
    table.do("marshal:western_europe:france", "discard:sea_battle")
    assert table.offered() == ["deploy:united_kingdom:united_kingdom", "pass"]


@pytest.mark.parametrize(
    ("pieces", "held", "asked"), [("germany", 1, True), ("germany", 0, False), ("russia", 1, False)]
)
def test_q10_15_the_air_step_is_asked_by_the_board_and_the_size_of_the_hand(pieces, held, asked):
    table = Table(f"DE {pieces}", total_war=True, step=START_OF_AIR)
    table.give(DE, hand_size=held)
    assert (table.question == "air_action") == asked


@pytest.mark.parametrize("number", range(0, 8, 2))
def test_q10_14_and_q10_15_who_is_asked_next_never_depends_on_hidden_cards(number):
    rng, setup = random.Random(number), SETUPS[number]
    assert setup.options["prompts"] == "public"
    state = GAME.create(setup, chance_from(f"asking {number}"))
    while state.deciders():
        seat = lowest(state.deciders())
        move = eager_move(state, seat, rng)
        world = state.sample(seat, chance_from(f"world {rng.random()}"))
        state.apply(seat, move)
        world.apply(seat, move)
        assert (world.asked, world.question, frames_of(world)) == (state.asked, state.question, frames_of(state))


def test_q13_8_and_q14_1_the_controller_defends_and_attacks_for_its_minor_country():
    table = Table("DE germany+air; FR western_europe+air", total_war=True)
    table.play(DE, "land_battle", "western_europe")
    assert (table.asked, "air_defense" in table.moves) == (UK, True)
    table = Table("JP southeast_asia+air; CN china+air", total_war=True, turn=US)
    table.play(US, "hundred_regiments_offensive", "southeast_asia", "air_defense")
    assert (table.asked, table.offered("air_attack")) == (US, ["china"])
    table.do("air_attack")
    table.settle()
    assert (table.pieces(JP), table.pieces(CN)) == ([], ["china"])


@pytest.mark.parametrize("first", ["balkans", "russia"])
def test_q13_9_the_owner_picks_which_stranded_air_force_takes_the_only_refuge(first):
    table = Table("UK balkans+air, eastern_europe, russia+air", total_war=True, turn=UK, step=START_OF_SUPPLY)
    table.put_on_table(UK, "polish_sovereignty")
    table.do(f"from:{first}")
    assert lines(table, "repositioned") == [f"UK repositioned eastern_europe {first}"]
    assert table.board == "UK eastern_europe+air"


def test_q14_7_the_controller_discards_for_a_minor_attacker():
    table = Table("DE germany; FR western_europe", total_war=True, turn=UK)
    table.put_on_table(DE, "westwall")
    table.stack_deck(UK, size=1)
    table.play(UK, "rhin_et_danube", "germany", "use:westwall")
    table.settle()
    assert (table.lost_from_deck(UK), table.points(ALLIES, "empty_deck")) == (1, -3)
    assert table.pieces(FR) == ["western_europe"]
