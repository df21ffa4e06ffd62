"""Worked positions E23 to E33: scoring, the end of the game, and costs."""

import pytest

from tests.games.quartermaster.table import Table
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.model.moments import START_OF_DISCARD


@pytest.mark.parametrize(
    ("country", "scores"), [(UNITED_KINGDOM, ["UK scored 3", "FR scored 1"]), (UNITED_STATES, ["US scored 3"])]
)
def test_e23_shared_stars(country, scores):
    pieces = (
        "UK united_kingdom, north_sea, western_europe; FR western_europe;"
        "US eastern_united_states, north_atlantic, north_sea, western_europe"
    )
    table = Table(pieces, turn=country, total_war=True)
    table.end_turn()
    assert [line.removesuffix(" supply_spaces") for line in table.log if "supply_spaces" in line] == scores


def test_e24_an_occupied_home_space():
    table = Table(
        "IT ukraine, black_sea; DE germany, eastern_europe, ukraine;"
        "UK united_kingdom, north_sea, western_europe, italy",
        turn=ITALY,
    )
    table.put_on_table(ITALY, "mare_nostrum")
    table.play(ITALY, "plunder")
    table.end_turn()
    assert table.points(AXIS) == 2
    table.end_turn()
    table.end_turn()
    assert table.points(AXIS) == 2 + 3


@pytest.mark.parametrize(("country", "team"), [(SOVIET_UNION, ALLIES), (UNITED_KINGDOM, ALLIES), (GERMANY, AXIS)])
def test_e25_the_home_space_moves(country, team):
    pieces = "SU siberia, kazakhstan; UK india, szechuan, mongolia, siberia; DE germany, eastern_europe, russia, moscow"
    table = Table(pieces, turn=country, total_war=True)
    table.put_on_table(SOVIET_UNION, "government_evacuates_to_kuibyshev")
    table.end_turn()
    assert table.points(team, "supply_spaces") == 2


SCORES_THREE = "US eastern_united_states, western_united_states; UK western_united_states"


@pytest.mark.parametrize(
    ("pieces", "total_war", "allies", "over"),
    [(SCORES_THREE, False, 51, False), ("US eastern_united_states", False, 50, True), (SCORES_THREE, True, 50, True)],
)
def test_e26_the_lead_counts_only_at_the_end_of_a_round(pieces, total_war, allies, over):
    table = Table(pieces, turn=ITALY, step=START_OF_DISCARD, round=9, total_war=total_war)
    table.set_points(80, 48)
    table.do(table.moves[0], "done")
    table.settle()
    assert (table.state.active, table.state.outcome()) == (UNITED_STATES, None)
    table.end_turn()
    assert (table.points(AXIS), table.points(ALLIES), table.state.round) == (80, allies, 9 if over else 10)
    assert (table.state.outcome() and table.state.outcome().team) == (AXIS if over else None)


@pytest.mark.parametrize(("allies", "winner"), [(131, AXIS), (132, ALLIES)])
def test_e27_a_tie(allies, winner):
    table = Table(turn=UNITED_STATES, round=20)
    table.set_points(131, allies)
    table.end_turn()
    assert table.state.outcome().team == winner


def test_e28_the_deck_runs_out():
    table = Table(turn=UNITED_KINGDOM)
    table.stack_deck(GERMANY, size=1)
    table.play(UNITED_KINGDOM, "bomber_command", "germany")
    assert (table.cards(GERMANY, "deck"), len(table.cards(GERMANY, "hand"))) == ([], 7)
    assert (table.points(AXIS), table.points(ALLIES)) == (-3, 0)


@pytest.mark.parametrize(
    ("answers", "total_war", "points"),
    [
        (["pass"], False, 1),
        (["pass"], True, 0),
        (["use:conscription", "western_europe"], False, 2),
        (["use:conscription", "western_europe"], True, 1),
    ],
)
def test_e29_no_cards_at_all(answers, total_war, points):
    table = Table("DE germany", total_war=total_war)
    table.put_on_table(GERMANY, "conscription")
    table.give(GERMANY, hand_size=0)
    table.stack_deck(GERMANY, size=0)
    table.do(*answers)
    table.settle()
    assert (table.state.active, table.points(AXIS)) == (UNITED_KINGDOM, points)


def test_e30_a_hand_cost_must_be_paid_in_full():
    table = Table("SU moscow; DE germany, eastern_europe, russia", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "frontal_assault")
    table.give(SOVIET_UNION, "land_battle", hand_size=2)
    table.play(SOVIET_UNION, "land_battle", "russia")
    assert not table.can_use(SOVIET_UNION, "frontal_assault")


@pytest.mark.parametrize(("total_war", "hand"), [(False, 4), (True, 5)])
def test_e31_reallocate_resources(total_war, hand):
    def sizes():
        return len(table.cards(JAPAN, "hand")), len(table.cards(JAPAN, "deck"))

    table = Table("JP japan", turn=JAPAN, total_war=total_war)
    table.stack_deck(JAPAN, "build_navy", *["air_power"] * total_war, size=20)
    table.do("reallocate")
    table.pay()
    assert "japan.air_power" not in table.offered("take")
    table.do("take:build_navy")
    assert (sizes(), table.question, "reallocate" in table.moves) == ((hand, 19), "play", False)
    table.play(JAPAN, "build_navy", "sea_of_japan")
    assert "reallocate" not in table.offered()
    table.do(*["discard:sea_battle"] * total_war, "done")
    table.settle()
    assert sizes() == (7, 15)


def test_e32_only_the_discard_step_counts():
    table = Table("IT italy", turn=ITALY, total_war=True)
    table.give(ITALY, "air_power", "betasom", "supermarina", hand_size=3)
    assert (table.offered("play"), "pass" in table.offered()) == ([], False)
    table.do("discard:betasom", "deploy:italy", "done")
    assert (table.board, table.points(AXIS, "no_discard"), table.points(AXIS)) == ("IT italy+air", -1, 1)


def test_e33_economic_warfare_arithmetic():
    table = Table("US eastern_united_states, north_atlantic, north_sea, western_europe", turn=UNITED_STATES)
    table.put_on_table(UNITED_STATES, "flying_fortresses")
    table.put_on_table(ITALY, "skilled_pilots")
    table.play(UNITED_STATES, "b_24_liberator", "use:skilled_pilots", "use:flying_fortresses")
    table.settle()
    assert table.lost_from_deck(ITALY) == 1
