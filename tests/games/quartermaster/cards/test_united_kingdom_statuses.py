"""The British Status cards."""

from functools import partial

import pytest

from tests.games.quartermaster.table import DE, FR, IT, UK, US, Table
from turnkeeper.games.quartermaster.components.countries import ALLIES
from turnkeeper.games.quartermaster.model.moments import START_OF_VICTORY


def base(pieces, *statuses, turn=UK, **options):
    table = Table(pieces, turn=turn, **options)
    table.put_on_table(UK, *statuses)
    return table


total_war = partial(base, total_war=True)


def test_australia_directorate_of_manpower():
    table = base("UK united_kingdom", "australia_directorate_of_manpower")
    table.play(UK, "build_army")
    assert table.offered() == ["build:united_kingdom:united_kingdom", "recruit:australia:united_kingdom"]
    table.do("australia")
    assert table.done_by(UK, "build_army") == "UK recruited australia"


def test_australia_directorate_of_manpower_replaces_a_build_in_a_named_space():
    table = base("DE western_europe", "australia_directorate_of_manpower", "free_france")
    table.use(UK, "free_france")
    table.pay()
    table.do("australia")
    assert table.board == "DE western_europe; UK australia"


@pytest.mark.parametrize("card", ["armee_de_terre", "build_navy"])
def test_australia_directorate_of_manpower_is_for_british_armies_only(card):
    table = total_war("UK india; FR western_europe", "australia_directorate_of_manpower")
    table.play(UK, card)
    assert (table.question, table.offered("recruit")) == ("target", [])


def test_lord_linlithgow():
    table = base("DE united_kingdom", "lord_linlithgow")
    table.play(UK, "build_army")
    assert table.offered() == ["recruit:india:united_kingdom"]
    table.do("india")
    assert table.pieces(UK) == ["india"]


def test_lord_linlithgow_works_on_arsenal_of_democracy():
    table = base("", "lord_linlithgow", turn=US)
    table.play(US, "arsenal_of_democracy", "recruit:india")
    assert table.offered() == ["build:bay_of_bengal:united_kingdom", "done"]


def test_lord_linlithgow_cannot_recruit_among_enemies():
    table = base("DE united_kingdom; JP india", "lord_linlithgow")
    table.give(UK, "build_army")
    assert "united_kingdom.build_army" not in table.offered("play")


def test_free_france():
    table = base("UK united_kingdom, north_sea", "free_france")
    table.use(UK, "free_france")
    table.pay()
    assert table.done_by(UK, "free_france") == "UK built western_europe"
    assert (len(table.cards(UK, "hand")), table.lost_from_deck(UK), table.question) == (5, 0, "discard_any")


@pytest.mark.parametrize(("pieces", "hand_size"), [("UK united_kingdom", 7), ("UK united_kingdom, north_sea", 1)])
def test_free_france_needs_a_legal_build_and_two_cards(pieces, hand_size):
    table = base(pieces, "free_france")
    table.give(UK, hand_size=hand_size)
    assert not table.can_use(UK, "free_france")


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("UK canada, north_atlantic", 2),
        ("UK canada", 1),
        ("UK north_atlantic", 1),
        ("US canada, north_atlantic", 0),
        ("UK canada, north_atlantic; DE united_kingdom", 0),
    ],
)
def test_mackenzie_king(pieces, points):
    table = base(pieces, "mackenzie_king", step=START_OF_VICTORY)
    assert (table.points(ALLIES, "cards"), table.points(ALLIES)) == (points, points)


def test_resistance():
    table = base("UK germany; DE western_europe; IT italy, balkans", "resistance")
    table.use(UK, "resistance")
    table.pay()
    assert table.spaces("battle") == "italy, western_europe"
    table.do("battle:italy:italy")
    assert (table.pieces(IT), len(table.cards(UK, "hand")), table.question) == (["balkans"], 5, "discard_any")


def test_resistance_needs_a_supplied_piece_beside_the_target():
    assert not base("UK north_sea; DE western_europe", "resistance").can_use(UK, "resistance")


def test_the_royal_navy():
    table = base("UK united_kingdom, india; DE north_sea; JP bay_of_bengal", "the_royal_navy")
    table.play(UK, "sea_battle", "north_sea", "use:the_royal_navy")
    table.pay()
    assert table.spaces("battle") == "bay_of_bengal, north_sea"
    table.do("bay_of_bengal")
    assert (table.board, len(table.cards(UK, "hand"))) == ("UK india, united_kingdom", 4)
    assert not table.can_use(UK, "the_royal_navy")


def test_the_royal_navy_ignores_a_land_battle():
    table = base("UK india", "the_royal_navy")
    table.play(UK, "land_battle", "szechuan")
    assert not table.can_use(UK, "the_royal_navy")


@pytest.mark.parametrize(("pieces", "home"), [("DE western_europe", "united_kingdom"), ("", "western_europe")])
def test_government_in_exile(pieces, home):
    table = total_war(pieces, "government_in_exile")
    table.play(UK, "armee_de_terre")
    assert table.pieces(FR) == [home]


@pytest.mark.parametrize(
    ("german", "points"), [("western_europe", 2), ("united_kingdom", 2), ("western_europe, united_kingdom", 0)]
)
def test_government_in_exile_moves_the_home_for_scoring(german, points):
    table = total_war(f"FR india; DE {german}", "government_in_exile", step=START_OF_VICTORY)
    table.settle()
    assert table.points(ALLIES) == points


@pytest.mark.parametrize("card", ["land_battle", "rhin_et_danube"])
def test_hobarts_funnies(card):
    table = total_war("UK italy; FR italy; DE western_europe", "hobarts_funnies")
    table.put_on_table(DE, "atlantic_wall")
    table.play(UK, card, "western_europe")
    assert not table.can_use(DE, "atlantic_wall")
    table.settle()
    assert (table.pieces(DE), table.lost_from_deck(UK)) == ([], 0)


def test_hobarts_funnies_leaves_responses_alone():
    table = total_war("UK western_europe; IT italy", "hobarts_funnies")
    table.put_on_table(IT, "monte_cassino")
    table.play(UK, "land_battle", "battle:italy:italy", "use:monte_cassino")
    assert table.pieces(IT) == ["italy"]


def test_hobarts_funnies_does_nothing_in_the_american_turn():
    table = total_war("", "hobarts_funnies", turn=US)
    table.put_on_table(DE, "jet_fighters")
    table.give(UK, "bomber_command")
    table.play(US, "lend_lease", "united_kingdom", "bomber_command", "germany", "use:jet_fighters")
    table.settle()
    assert table.lost_from_deck(DE) == 1


def test_polish_sovereignty():
    table = total_war("", "polish_sovereignty")
    table.use(UK, "polish_sovereignty")
    table.end_turn()
    assert table.done_by(UK, "polish_sovereignty") == "UK recruited eastern_europe"
    assert (table.pieces(UK), table.points(ALLIES, "supply_spaces")) == (["eastern_europe"], 0)
    assert table.cards(UK, "pile_down") == []


def test_polish_sovereignty_supplies_no_other_army():
    table = total_war("UK eastern_europe, russia; SU eastern_europe; FR eastern_europe", "polish_sovereignty")
    assert [table.supplied(country) for country in range(8)] == [[], ["eastern_europe"], [], [], [], [], [], []]


def test_polish_sovereignty_cannot_recruit_among_enemies():
    assert not total_war("DE eastern_europe", "polish_sovereignty").can_use(UK, "polish_sovereignty")


def test_senegalese_tirailleurs():
    table = total_war("", "senegalese_tirailleurs")
    table.use(UK, "senegalese_tirailleurs")
    table.end_turn()
    assert (table.board, table.points(ALLIES, "supply_spaces"), table.cards(UK, "pile_down")) == ("FR africa", 0, [])


def test_senegalese_tirailleurs_supplies_every_allied_army_there_and_nothing_beyond():
    table = total_war("UK africa; US africa, north_africa; FR africa, indian_ocean", "senegalese_tirailleurs")
    assert [table.supplied(country) for country in (UK, US, FR)] == [["africa"]] * 3


def test_senegalese_tirailleurs_does_nothing_for_the_axis():
    table = total_war("IT africa", "senegalese_tirailleurs")
    assert (table.supplied(IT), table.can_use(UK, "senegalese_tirailleurs")) == ([], False)


def test_free_france_tw():
    table = total_war("UK africa; FR madagascar, north_pacific", "free_france_tw")
    assert (table.supplied(FR), table.supplied(UK)) == (["madagascar", "north_pacific"], [])


def test_free_france_tw_needs_adjacency_but_no_port():
    table = total_war("FR southeast_pacific; UK india", "free_france_tw")
    table.play(UK, "la_royale")
    assert table.spaces("build") == "east_pacific, north_atlantic, southern_ocean"
