"""The Soviet Status cards."""

from functools import partial

import pytest

from tests.games.quartermaster.table import CN, DE, JP, SU, UK, US, Table
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS
from turnkeeper.games.quartermaster.model.moments import START_OF_DISCARD, START_OF_VICTORY


def base(pieces, *statuses, turn=SU, **options):
    table = Table(pieces, turn=turn, **options)
    table.put_on_table(SU, *statuses)
    return table


total_war = partial(base, total_war=True)


def test_frontal_assault():
    table = base("SU moscow, ukraine; DE russia, eastern_europe, scandinavia", "frontal_assault")
    table.play(SU, "land_battle", "russia", "use:frontal_assault")
    table.pay()
    assert table.spaces("battle") == "eastern_europe, russia, siberia"
    table.do("eastern_europe")
    assert (table.pieces(DE), len(table.cards(SU, "hand"))) == (["scandinavia"], 4)
    assert not table.can_use(SU, "frontal_assault")


def test_frontal_assault_ignores_a_sea_battle():
    table = base("SU ukraine", "frontal_assault")
    table.play(SU, "sea_battle", "black_sea")
    assert not table.can_use(SU, "frontal_assault")


def test_guards():
    table = base("SU moscow", "guards")
    table.put_in_pile(SU, "build_army")
    table.use(SU, "guards", "discard:sea_battle", "discard:land_battle", "russia")
    assert (table.board, table.question) == ("SU moscow, russia", "discard_any")
    assert (table.cards(SU, "pile_up"), table.cards(SU, "pile_down")) == (["build_army"], ["land_battle", "sea_battle"])


def test_guards_can_play_a_card_just_paid_and_must_then_pay_one():
    table = base("SU moscow", "guards", "women_conscripts")
    table.give(SU, "build_army")
    table.use(SU, "guards", "discard:sea_battle")
    assert table.offered() == ["discard:soviet_union.build_army"]
    table.do("build_army", "use:women_conscripts", "russia")
    assert (table.cards(SU, "pile_up"), table.cards(SU, "pile_down")) == ([], ["sea_battle"])
    assert table.pieces(SU) == ["moscow", "russia"]


@pytest.mark.parametrize(
    ("pieces", "pile", "hand_size"), [("SU moscow", [], 7), ("DE moscow", ["build_army"], 7), ("", ["build_army"], 1)]
)
def test_guards_needs_the_card_a_legal_build_and_its_cost(pieces, pile, hand_size):
    table = base(pieces, "guards")
    table.put_in_pile(SU, *pile)
    table.give(SU, hand_size=hand_size)
    assert not table.can_use(SU, "guards")


def test_scorched_earth():
    table = base("DE ukraine, russia", "scorched_earth", turn=DE, step=START_OF_VICTORY)
    table.put_on_table(DE, "abundant_resources")
    table.use(DE, "abundant_resources")
    assert (table.supplied(DE), table.points(AXIS, "supply_spaces"), table.points(AXIS, "cards")) == ([], 0, 2)


def test_scorched_earth_lets_a_line_run_through_ukraine():
    table = base("DE germany, balkans, ukraine, kazakhstan", "scorched_earth")
    assert table.supplied(DE) == ["balkans", "germany", "kazakhstan", "ukraine"]


def test_scorched_earth_costs_the_allies_nothing():
    table = base("SU ukraine", "scorched_earth", step=START_OF_VICTORY)
    assert (table.supplied(SU), table.points(ALLIES)) == (["ukraine"], 2)


def test_shverniks_evacuation_council():
    table = base("SU scandinavia, north_sea; UK africa", "shverniks_evacuation_council")
    assert (table.supplied(SU), table.supplied(UK)) == (["scandinavia"], [])
    table.play(SU, "land_battle")
    assert table.spaces("battle") == "russia"


def test_shverniks_evacuation_council_still_asks_for_adjacency():
    table = base("SU scandinavia", "shverniks_evacuation_council")
    table.play(SU, "build_army")
    assert table.spaces("build") == "moscow, russia"


def test_stavka_forms_artillery_corps():
    table = base("SU moscow; DE russia, ukraine; JP russia; IT russia", "stavka_forms_artillery_corps")
    table.play(SU, "land_battle", "russia:germany", "use:stavka_forms_artillery_corps")
    table.pay()
    assert table.offered() == ["battle:russia:italy", "battle:russia:japan"]
    table.do("italy")
    assert (table.board, len(table.cards(SU, "hand"))) == ("DE ukraine; JP russia; SU moscow", 5)
    assert not table.can_use(SU, "stavka_forms_artillery_corps")


def test_stavka_forms_artillery_corps_ignores_a_sea_battle():
    table = base("SU ukraine", "stavka_forms_artillery_corps")
    table.play(SU, "sea_battle", "black_sea")
    assert not table.can_use(SU, "stavka_forms_artillery_corps")


def test_women_conscripts():
    table = base("SU moscow", "women_conscripts")
    table.stack_deck(SU, "guards")
    table.play(SU, "build_army", "use:women_conscripts", "russia")
    assert (table.cards(SU, "deck")[:2], table.cards(SU, "pile_up")) == (["build_army", "guards"], [])
    assert table.board == "SU moscow, russia"


def test_women_conscripts_ignores_other_cards():
    table = base("SU ukraine", "women_conscripts")
    table.put_in_pile(SU, "build_army")
    table.play(SU, "build_navy")
    assert not table.can_use(SU, "women_conscripts")


def test_attrition():
    table = total_war("DE moscow", "attrition", step=START_OF_DISCARD)
    table.give(SU, "build_army", "build_army", "build_army")
    table.do("build_army", "sea_battle", "build_army", "done")
    assert (table.points(ALLIES, "cards"), table.points(ALLIES)) == (2, 2)
    assert (table.cards(SU, "pile_up"), table.cards(SU, "pile_down")) == (["build_army"] * 2, ["sea_battle"])


def test_attrition_ignores_other_steps():
    table = total_war("", "attrition")
    table.give(SU, "build_army")
    table.do("discard:build_army")
    table.end_turn()
    assert table.points(ALLIES, "cards") == 0


KUIBYSHEV = "government_evacuates_to_kuibyshev"


def test_government_evacuates_to_kuibyshev():
    table = total_war("", KUIBYSHEV)
    table.play(SU, "build_army")
    assert table.spaces("build") == "siberia"


@pytest.mark.parametrize(
    ("pieces", "turn", "points"),
    [
        ("SU siberia, moscow", SU, 2),
        ("SU siberia; DE moscow", SU, 2),
        ("SU ukraine; JP siberia", SU, 0),
        ("DE moscow", DE, 0),
        ("JP siberia", JP, 0),
        ("UK moscow", UK, 0),
    ],
)
def test_government_evacuates_to_kuibyshev_moves_the_star(pieces, turn, points):
    table = total_war(pieces, KUIBYSHEV, turn=turn, step=START_OF_VICTORY)
    table.settle()
    assert table.points(ALLIES) + table.points(AXIS) == points


def test_peoples_liberation_army():
    table = total_war("SU moscow", "peoples_liberation_army")
    table.use(SU, "peoples_liberation_army")
    assert (table.asked, table.spaces("recruit")) == (SU, "china, mongolia, szechuan")
    table.do("mongolia")
    assert (table.supplied(CN), len(table.cards(SU, "hand")), table.question) == (["mongolia"], 7, "air_action")


def test_peoples_liberation_army_lets_the_soviet_union_lift_and_the_united_states_reposition():
    table = total_war("CN china+air, szechuan", "peoples_liberation_army")
    table.use(SU, "peoples_liberation_army", "mongolia")
    assert (table.asked, table.spaces("lift")) == (SU, "china, szechuan")
    table.do("china")
    assert table.pieces(CN) == ["mongolia", "szechuan+air"]


def test_peoples_liberation_army_cannot_recruit_among_enemies():
    table = total_war("JP china, mongolia, szechuan", "peoples_liberation_army")
    assert not table.can_use(SU, "peoples_liberation_army")


def test_quantity_has_a_quality():
    table = total_war("SU moscow", "quantity_has_a_quality")
    table.give(SU, "build_army", "build_army", "build_army")
    table.play(SU, "build_army", "russia", "use:quantity_has_a_quality", "scandinavia")
    assert (table.board, table.cards(SU, "pile_up")) == ("SU moscow, russia, scandinavia", ["build_army"] * 2)
    assert not table.can_use(SU, "quantity_has_a_quality")


def test_quantity_has_a_quality_works_in_the_american_turn():
    table = total_war("SU moscow", "quantity_has_a_quality", turn=US)
    table.give(SU, "build_army")
    table.play(US, "murmansk_convoy", "build:siberia", "use:quantity_has_a_quality", "mongolia")
    assert table.pieces(SU) == ["mongolia", "moscow", "russia", "siberia"]


@pytest.mark.parametrize(("card", "hand"), [("siberian_transfer", ["build_army"]), ("build_army", [])])
def test_quantity_has_a_quality_needs_a_build_and_its_cost(card, hand):
    table = total_war("SU moscow", "quantity_has_a_quality")
    table.give(SU, *hand)
    table.play(SU, card, "russia")
    assert not table.can_use(SU, "quantity_has_a_quality")


def test_tank_desant():
    table = total_war("SU moscow; DE eastern_europe", "tank_desant", "quantity_has_a_quality")
    table.give(SU, *["build_army"] * 4, "land_battle", "land_battle", hand_size=6)
    table.play(SU, "build_army", "russia", "use:tank_desant")
    assert table.spaces("battle") == "eastern_europe, scandinavia, siberia, ukraine"
    table.do("eastern_europe", "use:quantity_has_a_quality", "eastern_europe", "use:tank_desant", "germany")
    assert table.done_by(SU, "tank_desant") == (
        "SU battled eastern_europe DE; DE removed eastern_europe battle; SU battled germany"
    )
    assert table.cards(SU, "pile_up") == ["build_army"] * 4 + ["land_battle"] * 2


@pytest.mark.parametrize(
    "hand",
    [
        ("build_army", "build_army", "sea_battle"),
        ("build_army", "land_battle", "sea_battle"),
        ("siberian_transfer", "build_army", "land_battle"),
    ],
)
def test_tank_desant_needs_a_build_and_both_cards(hand):
    table = total_war("SU moscow", "tank_desant")
    table.give(SU, *hand, hand_size=3)
    table.play(SU, hand[0], "russia")
    assert not table.can_use(SU, "tank_desant")
