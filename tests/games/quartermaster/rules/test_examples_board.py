"""Worked positions E1 to E22: the map, supply, building and battling."""

import pytest

from tests.games.quartermaster.cards.trial import choices
from tests.games.quartermaster.table import Table
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    GERMANY,
    ITALY,
    JAPAN,
    MAJORS,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)

START = "DE germany; UK united_kingdom; JP japan; SU moscow; IT italy; US eastern_united_states"


def targets(pieces, country, card, *statuses, total_war=False):
    """Where the country's basic card could go; nowhere if it cannot be played."""
    table = Table(pieces, turn=country, total_war=total_war)
    table.put_on_table(country, *statuses)
    table.give(country, card)
    if not any(move.endswith(card) for move in table.offered("play")):
        return ""
    table.play(country, card)
    return choices(table)


def after_the_turn(pieces, country, **options):
    table = Table(pieces, turn=country, **options)
    table.end_turn()
    return table


def test_e1_germanys_first_turn():
    assert targets(START, GERMANY, "build_army") == "balkans eastern_europe germany italy western_europe"
    assert targets(START, GERMANY, "build_navy") == "baltic_sea"
    assert targets(START, GERMANY, "land_battle") == "balkans eastern_europe western_europe"
    assert targets(START, GERMANY, "sea_battle") == "baltic_sea"
    assert targets(START, UNITED_KINGDOM, "land_battle") == ""
    assert targets(START, SOVIET_UNION, "build_navy") == targets(START, SOVIET_UNION, "sea_battle") == ""


@pytest.mark.parametrize(("minors", "allies"), [("; FR western_europe; CN china", 10), ("", 6)])
def test_e2_a_quiet_first_round(minors, allies):
    table = Table(START + minors, total_war=bool(minors))
    for _ in range(MAJORS):
        while table.question != "discard_any":
            table.do(table.state.move_id(table.state.default_move(table.asked)))
        table.do(table.moves[0], "done")
        table.settle()
    assert (table.state.round, table.points(AXIS), table.points(ALLIES)) == (2, 6, allies)


def test_e2_france_is_in_germanys_way():
    pieces = f"{START}; FR western_europe; CN china"
    assert targets(pieces, GERMANY, "build_army", total_war=True) == "balkans eastern_europe germany italy"
    assert targets(pieces, GERMANY, "land_battle", total_war=True) == "balkans eastern_europe western_europe"


@pytest.mark.parametrize(("more", "possible"), [("", False), (", scandinavia", True), (", western_europe", True)])
def test_e3_an_empty_strait_is_allied(more, possible):
    pieces = f"DE germany, baltic_sea{more}; IT iceland"  # The North Sea has a port in any case.
    assert ("north_sea" in targets(pieces, GERMANY, "build_navy")) is possible
    assert ("north_sea" in targets(f"DE germany, baltic_sea{more}", GERMANY, "build_navy")) is possible


@pytest.mark.parametrize(("more", "axis"), [("", False), (", north_africa", True)])
def test_e4_a_strait_works_for_one_team_only(more, axis):
    pieces = f"UK united_kingdom, north_sea; IT italy, mediterranean_sea{more}"
    assert ("north_sea" in targets(pieces, ITALY, "sea_battle")) is axis
    assert ("mediterranean_sea" in targets(pieces, UNITED_KINGDOM, "sea_battle")) is not axis
    assert "north_africa" in targets(pieces, UNITED_KINGDOM, "land_battle")


def test_e5_cut_off_but_not_for_long_enough():
    british = "UK mediterranean_sea, middle_east, north_sea, united_kingdom"
    table = Table(f"{british}; DE germany; IT italy", turn=ITALY)
    table.play(ITALY, "afrika_korps")
    table.end_turn()
    table.end_turn()
    assert table.board == f"DE germany, north_africa; {british}; IT italy"
    assert (table.supplied(GERMANY), table.supplied(UNITED_KINGDOM)) == (["germany"], ["north_sea", "united_kingdom"])
    table.end_turn()
    table.end_turn()
    assert (table.state.active, table.board) == (JAPAN, f"DE germany; {british}; IT italy")


def test_e6_points_are_not_borders():
    assert "middle_east" in targets("IT italy, balkans, mediterranean_sea", ITALY, "build_army")
    assert targets("IT italy, balkans", ITALY, "build_army") == (
        "balkans eastern_europe germany italy ukraine western_europe"
    )
    assert targets("IT italy, mediterranean_sea", ITALY, "build_navy") == "mediterranean_sea"


@pytest.mark.parametrize(("card", "germany"), [("b_29_superfortress", 5), ("b_24_liberator", 0)])
def test_e7_distance(card, germany):
    table = Table("US eastern_united_states, north_atlantic, north_sea, united_kingdom", turn=UNITED_STATES)
    table.put_on_table(UNITED_STATES, "flying_fortresses")
    table.play(UNITED_STATES, card)
    assert table.can_use(UNITED_STATES, "flying_fortresses") is (germany > 0)
    table.settle()
    assert (table.lost_from_deck(GERMANY), table.lost_from_deck(ITALY)) == (germany, 0)


def test_e8_a_new_navy_needs_a_port():
    pieces = "US eastern_united_states, north_atlantic; UK united_kingdom"
    assert targets(pieces, UNITED_STATES, "build_navy") == "north_atlantic north_sea"


def test_e9_a_navy_with_no_port_breaks_the_line():
    pieces = "US western_united_states, east_pacific, central_pacific, south_china_sea, indonesia"
    assert Table(pieces).supplied(UNITED_STATES) == ["east_pacific", "western_united_states"]
    assert Table(f"{pieces}; UK new_guinea").supplied(UNITED_STATES) == Table(pieces).pieces(UNITED_STATES)


def test_e10_teammates_carry_no_supply():
    pieces = "DE germany, russia; IT italy, balkans, eastern_europe"
    assert targets(pieces, GERMANY, "land_battle") == "western_europe"
    assert targets(pieces, GERMANY, "build_army") == "balkans eastern_europe germany italy western_europe"
    assert Table(pieces).supplied(GERMANY) == ["germany"]
    table = Table(pieces)
    table.play(GERMANY, "build_army", "eastern_europe")
    assert table.supplied(GERMANY) == ["eastern_europe", "germany", "russia"]


def test_e11_an_empty_home_space_is_no_source():
    pieces = "IT balkans; DE germany, italy"
    assert targets(pieces, ITALY, "build_army") == "italy"
    table = Table(pieces, turn=ITALY)
    table.play(ITALY, "build_army", "italy")
    assert (table.supplied(ITALY), table.points(AXIS)) == (["balkans", "italy"], 1)
    table = after_the_turn(pieces, ITALY)
    assert (table.pieces(ITALY), table.points(AXIS)) == ([], 0)


def test_e12_any_star_will_do():
    pieces = "DE ukraine, russia; UK united_kingdom, north_sea, western_europe, germany"
    reach = "balkans eastern_europe kazakhstan middle_east moscow {}scandinavia siberia{}"
    assert targets(pieces, GERMANY, "land_battle") == reach.format("", "")
    assert targets(pieces, GERMANY, "build_army") == reach.format("russia ", " ukraine")
    table = after_the_turn(pieces, GERMANY)
    assert (table.supplied(GERMANY), table.points(AXIS)) == (["russia", "ukraine"], 0)


@pytest.mark.parametrize("sea", ["central_pacific", "south_china_sea"])
def test_e13_a_stranded_army_as_its_own_rescue_port(sea):
    table = Table("JP japan, sea_of_japan, new_guinea", turn=JAPAN)
    table.play(JAPAN, "build_navy")
    assert table.supplied(JAPAN) == ["japan", "sea_of_japan"]
    assert choices(table) == "central_pacific sea_of_japan south_china_sea"
    table.do(sea)
    assert table.supplied(JAPAN) == sorted(["japan", "new_guinea", "sea_of_japan", sea])


def test_e14_always_supplied_is_not_a_source():
    pieces, card = "UK united_kingdom, eastern_europe; DE germany", "polish_sovereignty"
    assert "germany" in targets(pieces, UNITED_KINGDOM, "land_battle", card, total_war=True)
    assert targets(pieces, UNITED_KINGDOM, "build_army", card, total_war=True) == "ukraine united_kingdom"
    table = Table(pieces, turn=UNITED_KINGDOM, total_war=True)
    table.put_on_table(UNITED_KINGDOM, card)
    table.end_turn()
    assert table.supplied(UNITED_KINGDOM) == ["eastern_europe", "united_kingdom"]
    assert table.points(ALLIES, "supply_spaces") == 2


def test_e15_shverniks_evacuation_council():
    pieces, card = "SU russia, siberia; DE moscow", "shverniks_evacuation_council"
    table = Table(pieces)
    table.put_on_table(SOVIET_UNION, card)
    assert table.supplied(SOVIET_UNION) == ["russia", "siberia"]
    assert "vladivostok" in targets(pieces, SOVIET_UNION, "build_army", card)
    assert targets(pieces, SOVIET_UNION, "build_navy", card) == ""


@pytest.mark.parametrize(
    ("more", "cards", "left", "points"),
    [
        ("", [], "DE germany, kazakhstan, ukraine", 4),
        ("", ["scorched_earth"], "DE germany", 2),
        (", eastern_europe", ["scorched_earth"], "DE eastern_europe, germany, kazakhstan, ukraine", 2),
    ],
)
def test_e16_scorched_earth(more, cards, left, points):
    table = Table(f"DE germany, ukraine, kazakhstan{more}")
    table.put_on_table(SOVIET_UNION, *cards)
    table.end_turn()
    assert (table.board, table.points(AXIS)) == (left, points)


def test_e17_a_recruit_after_the_supply_step_lasts_a_round():
    table = Table("IT italy", turn=ITALY, total_war=True)
    table.give(ITALY, "somaliland")
    table.use(ITALY, "somaliland")
    for _ in range(MAJORS):
        table.end_turn()
    assert (table.state.active, table.board) == (ITALY, "IT africa, italy")
    table.end_turn()
    assert table.board == "IT italy"


@pytest.mark.parametrize(
    ("space", "left", "points"), [("canada", "UK united_kingdom", 2), ("india", "UK india, united_kingdom", 4)]
)
def test_e17_a_recruit_in_the_play_step_needs_supply_at_once(space, left, points):
    table = Table("UK united_kingdom", turn=UNITED_KINGDOM, total_war=True)
    table.play(UNITED_KINGDOM, "increased_commonwealth_support", space)
    table.end_turn()
    assert (table.board, table.points(ALLIES, "supply_spaces")) == (left, points)


@pytest.mark.parametrize(
    ("space", "lifts"), [("ukraine", "eastern_europe russia"), ("western_europe", "balkans eastern_europe russia")]
)
def test_e18_an_empty_reserve(space, lifts):
    table = Table("IT italy, balkans, eastern_europe, russia", turn=ITALY)
    table.play(ITALY, "build_army")
    assert "siberia" not in choices(table)
    table.do(space)
    assert (table.question, choices(table)) == ("lift", lifts)


def test_e18_no_lift_while_the_reserve_has_an_army():
    table = Table("IT italy, balkans, eastern_europe", turn=ITALY)
    table.play(ITALY, "build_army", "ukraine")
    assert (table.question, table.board) == ("discard_any", "IT balkans, eastern_europe, italy, ukraine")


def test_e19_building_where_the_army_already_is():
    table = Table("DE germany, eastern_europe; SU moscow, ukraine")
    table.put_on_table(GERMANY, "bias_for_action")
    table.play(GERMANY, "build_army", "eastern_europe", "use:bias_for_action", "ukraine")
    assert (table.board, table.lost_from_deck(GERMANY)) == ("DE eastern_europe, germany; SU moscow", 1)


@pytest.mark.parametrize(
    ("country", "card", "space", "victim"),
    [
        (JAPAN, "land_battle", "vladivostok", "SU"),
        (JAPAN, "sea_battle", "north_pacific", "US"),
        (UNITED_STATES, "sea_battle", "sea_of_japan", "JP"),
    ],
)
def test_e20_any_kind_of_piece_can_attack(country, card, space, victim):
    pieces = "JP japan, sea_of_japan; SU vladivostok; US western_united_states, east_pacific, hawaii, north_pacific"
    assert targets(pieces, SOVIET_UNION, card) == ""
    table = Table(pieces, turn=country)
    table.play(country, card, space)
    assert table.caused_by(country, card)[1:] == [f"{victim} removed {space} battle"]
    assert table.pieces(country) == Table(pieces).pieces(country)


def test_e21_one_victim_per_battle():
    table = Table(
        "DE germany; UK united_kingdom, north_sea, western_europe;"
        "US eastern_united_states, north_atlantic, north_sea, western_europe"
    )
    table.put_on_table(GERMANY, "blitzkrieg", "dive_bombers")
    table.play(GERMANY, "land_battle", "western_europe:united_states")
    assert table.offered("use") == ["germany.dive_bombers"]
    table.do("use:dive_bombers", "western_europe", "use:blitzkrieg")
    assert table.board == (
        "DE germany, western_europe; UK north_sea, united_kingdom; US eastern_united_states, north_atlantic, north_sea"
    )
    assert table.lost_from_deck(GERMANY) == 2


def test_e22_battling_an_empty_space():
    table = Table("DE germany")
    table.put_on_table(GERMANY, "blitzkrieg")
    table.play(GERMANY, "land_battle", "western_europe", "use:blitzkrieg")
    assert (table.board, table.lost_from_deck(GERMANY), table.points(AXIS)) == ("DE germany, western_europe", 1, 4)
