"""Worked positions E34 to E61: reactions, Air Forces, France and China, and who sees what."""

import pytest

from tests.games.quartermaster.cards.trial import choices
from tests.games.quartermaster.table import Table
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    FRANCE,
    GERMANY,
    ITALY,
    JAPAN,
    MAJORS,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_DRAW, START_OF_SUPPLY

FRONT = "DE germany, eastern_europe; SU moscow, ukraine"


def build_in_russia():
    table = Table(FRONT)
    table.put_on_table(GERMANY, "bias_for_action")
    table.put_on_table(SOVIET_UNION, "rasputitsa")
    table.play(GERMANY, "build_army", "russia")
    assert table.asked == SOVIET_UNION
    return table


def test_e34_the_enemy_reacts_first_but_the_build_happened():
    table = build_in_russia()
    table.do("use:rasputitsa", "use:bias_for_action")  # With one target, Germany is not asked for it.
    assert table.board == "DE eastern_europe, germany; SU moscow"


def test_e35_a_pass_is_not_final():
    table = build_in_russia()
    table.do("pass", "use:bias_for_action", "moscow", "use:rasputitsa")
    assert table.board == "DE eastern_europe, germany; SU ukraine"


def test_e35_two_passes_close_the_window():
    table = build_in_russia()
    table.do("pass", "pass")
    assert not table.can_use(SOVIET_UNION, "rasputitsa")


def test_e36_a_chain():
    table = Table("DE germany; SU moscow, ukraine")
    table.put_on_table(GERMANY, "bias_for_action", "blitzkrieg", "dive_bombers", "synthetic_fuel")
    table.play(GERMANY, "build_army", "eastern_europe", "use:bias_for_action", "ukraine", "use:blitzkrieg")
    assert table.offered("use") == ["germany.synthetic_fuel"]
    table.do("pass", "use:dive_bombers", "moscow", "use:synthetic_fuel")
    assert choices(table) == "balkans germany russia ukraine"
    table.do("russia")
    assert table.board == "DE eastern_europe, germany, russia, ukraine"
    assert (table.lost_from_deck(GERMANY), table.points(AXIS)) == (5, 4)


def test_e37_going_back_to_the_outer_trigger():
    table = Table(
        "JP japan, sea_of_japan, china, southeast_asia; UK australia, india, south_china_sea, bay_of_bengal", turn=JAPAN
    )
    table.put_on_table(JAPAN, "surprise_attack", "destroyer_transport")
    table.put_on_table(UNITED_KINGDOM, "destroyers", "loyal_to_the_crown")
    table.play(JAPAN, "sea_battle", "bay_of_bengal", "use:destroyers", "use:surprise_attack", "south_china_sea")
    table.decline_offer()
    table.do("india", "use:destroyer_transport")
    assert choices(table) == "india southeast_asia"
    table.do("india", "use:loyal_to_the_crown", "india")
    assert table.board == "UK australia, bay_of_bengal; JP china, india, japan, sea_of_japan, southeast_asia"
    assert table.cards(JAPAN, "pile_up") == ["destroyer_transport", "sea_battle", "surprise_attack"]
    assert (table.cards(UNITED_KINGDOM, "pile_up"), table.points(AXIS)) == (["destroyers", "loyal_to_the_crown"], 6)


def test_e38_the_removal_is_answered_before_the_battle_is():
    table = Table(
        "DE germany, western_europe; IT italy; UK united_kingdom; US eastern_united_states, north_atlantic, north_sea",
        turn=UNITED_STATES,
    )
    table.put_on_table(GERMANY, "atlantic_wall")
    table.put_on_table(ITALY, "romanian_reinforcements")
    table.put_on_table(UNITED_STATES, "amphibious_landings")
    table.play(UNITED_STATES, "land_battle", "western_europe", "use:atlantic_wall")
    assert table.can_use(UNITED_STATES, "amphibious_landings")
    table.do("use:romanian_reinforcements")
    assert not table.can_use(UNITED_STATES, "amphibious_landings")
    assert (table.pieces(GERMANY), table.pieces(ITALY)) == (["germany"], ["italy", "western_europe"])
    assert table.lost_from_deck(UNITED_STATES) == 3


def test_e39_saved_for_the_turn():
    table = Table(f"{FRONT}; IT italy, balkans")
    table.put_on_table(GERMANY, "dive_bombers", "blitzkrieg")
    table.put_on_table(SOVIET_UNION, "stalingrad")
    table.give(ITALY, "land_battle")
    table.play(GERMANY, "land_battle", "ukraine", "use:stalingrad")
    assert table.offered("use") == ["germany.dive_bombers"]
    table.do("use:dive_bombers", "ukraine")
    table.end_turn()
    assert table.pieces(SOVIET_UNION) == ["moscow", "ukraine"]
    table.play(ITALY, "land_battle", "ukraine")
    assert table.pieces(SOVIET_UNION) == ["moscow"]


def test_e40_saved_for_one_battle():
    table = Table("JP japan, sea_of_japan; US western_united_states, east_pacific, hawaii, central_pacific", turn=JAPAN)
    table.put_on_table(UNITED_STATES, "radar")
    table.put_on_table(JAPAN, "surprise_attack")
    table.play(JAPAN, "sea_battle", "central_pacific", "use:radar", "use:surprise_attack", "central_pacific")
    assert choices(table) == "china iwo_jima philippines vladivostok"
    assert table.pieces(UNITED_STATES) == ["east_pacific", "hawaii", "western_united_states"]
    assert table.lost_from_deck(UNITED_STATES) == 2


def test_e41_saved_from_lack_of_supply():
    table = Table("SU russia; DE germany, eastern_europe, ukraine, moscow", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "leningrad")
    table.use(SOVIET_UNION, "leningrad")
    table.end_turn()
    assert table.pieces(SOVIET_UNION) == ["russia"]
    table = Table("UK africa", turn=UNITED_KINGDOM)
    table.put_on_table(UNITED_KINGDOM, "defensive_posture")
    assert not table.can_use(UNITED_KINGDOM, "defensive_posture")


def test_e42_reacting_in_another_countrys_turn():
    table = Table("SU moscow", turn=SOVIET_UNION, total_war=True)
    table.put_on_table(SOVIET_UNION, "quantity_has_a_quality")
    table.put_on_table(UNITED_STATES, "wartime_production")
    table.give(SOVIET_UNION, *["build_army"] * 3)
    table.give(UNITED_STATES, "murmansk_convoy")
    table.play(SOVIET_UNION, "build_army", "moscow", "use:quantity_has_a_quality", "moscow")
    table.play(UNITED_STATES, "murmansk_convoy")
    assert (table.offered("use"), table.asked, table.pieces(SOVIET_UNION)) == ([], SOVIET_UNION, ["moscow", "russia"])
    table.do("ukraine", "use:quantity_has_a_quality", "siberia")
    assert not table.can_use(UNITED_STATES, "wartime_production")
    table.end_turn()
    assert table.board == "SU moscow, russia, siberia, ukraine"
    assert (len(table.cards(SOVIET_UNION, "hand")), table.points(ALLIES, "supply_spaces")) == (6, 2)


def test_e43_cancelled_before_the_cost():
    table = Table("DE germany", total_war=True)
    table.put_on_table(GERMANY, "blitzkrieg", "dive_bombers")
    table.put_on_table(UNITED_KINGDOM, "enigma_code_cracked")
    table.give(UNITED_KINGDOM, "keep_calm_and_carry_on")
    table.play(GERMANY, "land_battle", "eastern_europe", "use:blitzkrieg", "use:keep_calm_and_carry_on")
    table.pay()
    assert (table.offered("use"), table.board) == (["germany.dive_bombers"], "DE germany")
    assert (table.lost_from_deck(GERMANY), len(table.cards(UNITED_KINGDOM, "hand"))) == (0, 5)
    assert not table.can_use(UNITED_KINGDOM, "enigma_code_cracked")
    table.do("use:dive_bombers", "balkans")
    assert not table.can_use(GERMANY, "blitzkrieg")
    assert table.cards(GERMANY, "statuses") == ["blitzkrieg", "dive_bombers"]


@pytest.mark.parametrize(("card", "in_time"), [("kantai_kessen", False), ("truk", True)])
def test_e44_too_late_for_the_beginning_of_the_step(card, in_time):
    table = Table("JP japan", turn=JAPAN, total_war=True)
    table.play(JAPAN, card, "pass")  # Nothing in the Air step.
    assert (table.state.step, table.can_use(JAPAN, card)) == (START_OF_SUPPLY, in_time)
    for _ in range(MAJORS):
        table.end_turn()
    assert table.can_use(JAPAN, card)


def air_step(pieces, country, *cards):
    table = Table(pieces, total_war=True, turn=country, step=START_OF_AIR)
    table.give(country, *cards)
    return table


def test_e45_deploying_and_marshalling():
    pieces = "UK united_kingdom+air, india, north_africa; US eastern_united_states, north_atlantic"
    table = air_step(pieces, UNITED_KINGDOM, "air_power")
    assert table.offered("deploy") == ["india:united_kingdom"]
    assert table.offered("marshal") == ["india:united_kingdom", "united_kingdom:united_kingdom"]
    table.do("marshal:india", "discard:sea_battle")
    assert (table.offered("deploy"), table.pieces(UNITED_KINGDOM)) == ([], ["india+air", "united_kingdom"])


def test_e46_air_superiority():
    table = air_step("DE germany, western_europe+air; UK united_kingdom, north_sea+air", GERMANY, "air_power")
    table.do("air_superiority:north_sea")
    assert table.board == "DE germany, western_europe+air; UK north_sea, united_kingdom"
    assert table.cards(GERMANY, "pile_up") == ["air_power"]
    table = air_step("DE germany, western_europe+air; UK united_kingdom+air, north_sea", GERMANY, "air_power")
    assert table.offered("air_superiority") == ["baltic_sea", "germany", "italy", "mediterranean_sea", "north_sea"]


def battle_for_ukraine(axis, *answers):
    table = Table(f"{axis}; SU moscow, ukraine+air", total_war=True)
    table.put_on_table(GERMANY, "dive_bombers")
    table.put_on_table(SOVIET_UNION, "stalingrad")
    table.play(GERMANY, "land_battle", "ukraine", *answers)
    return table


@pytest.mark.parametrize(
    ("answers", "left"),
    [
        (["air_defense"], ["moscow", "ukraine"]),
        (["pass"], ["moscow+air"]),
        (["air_defense", "use:dive_bombers", "ukraine"], ["moscow"]),
    ],
)
def test_e47_air_defense(answers, left):
    table = battle_for_ukraine("DE germany, eastern_europe", *answers)
    table.settle()
    assert table.pieces(SOVIET_UNION) == left


@pytest.mark.parametrize(("last", "left"), [("pass", "SU moscow"), ("use:stalingrad", "SU moscow, ukraine")])
def test_e48_air_attack(last, left):
    table = battle_for_ukraine("DE germany, eastern_europe+air", "air_defense", "air_attack", last)
    table.settle()
    assert table.board == f"DE eastern_europe, germany; {left}"


@pytest.mark.parametrize(
    ("axis", "defence"),
    [
        ("DE germany, eastern_europe+air", "pass"),
        ("DE germany+air, eastern_europe", "air_defense"),
        ("DE germany, eastern_europe; IT eastern_europe+air", "air_defense"),
    ],
)
def test_e48_no_air_attack(axis, defence):
    assert battle_for_ukraine(axis, defence).offered() == ["pass", "use:germany.dive_bombers"]


def test_e49_a_teammates_air_force_does_not_defend():
    table = Table("DE germany; UK united_kingdom, north_sea, western_europe+air; FR western_europe", total_war=True)
    table.play(GERMANY, "land_battle", "western_europe:france")
    assert "air_defense" not in table.offered()
    assert table.board == "DE germany; UK north_sea, united_kingdom, western_europe+air"


@pytest.mark.parametrize(
    ("others", "left"),
    [
        ("germany, eastern_europe+air", ["eastern_europe+air", "germany"]),
        ("germany+air, eastern_europe", ["eastern_europe+air", "germany+air"]),
    ],
)
def test_e50_no_defence_against_elimination(others, left):
    table = Table(f"DE {others}, ukraine+air; SU moscow", total_war=True, turn=SOVIET_UNION)
    table.play(SOVIET_UNION, "general_winter")
    assert "air_defense" not in table.offered()
    assert table.pieces(GERMANY) == left


def test_e51_repositioning_is_not_marshalling():
    table = Table("DE germany, western_europe+air; UK united_kingdom, north_sea", total_war=True, turn=UNITED_KINGDOM)
    table.give(GERMANY, "ju_87")
    table.play(UNITED_KINGDOM, "land_battle", "western_europe", "pass")
    assert (table.pieces(GERMANY), len(table.cards(GERMANY, "hand"))) == (["germany+air"], 7)
    assert not table.can_use(GERMANY, "ju_87")
    table.play(GERMANY, "sea_battle", "baltic_sea", "marshal:germany", "discard:sea_battle")
    assert table.offered("use") == ["germany.ju_87"]


@pytest.mark.parametrize(("cards", "left"), [([], []), (["shaef"], ["north_africa"])])
def test_e52_separate_supply_lines(cards, left):
    pieces = "UK united_kingdom, north_sea; FR north_africa; DE germany, western_europe"
    table = Table(pieces, total_war=True, turn=UNITED_KINGDOM)
    table.put_on_table(UNITED_STATES, *cards)
    table.end_turn()
    assert table.pieces(FRANCE) == left


@pytest.mark.parametrize(
    ("pieces", "country", "scorer"),
    [
        (
            "DE germany, baltic_sea, scandinavia, north_sea, united_kingdom; UK india; FR western_europe",
            UNITED_KINGDOM,
            "FR",
        ),
        ("JP japan, sea_of_japan, china; CN india; US eastern_united_states", UNITED_STATES, "US"),
    ],
)
def test_e53_separate_home_spaces(pieces, country, scorer):
    table = Table(pieces, total_war=True, turn=country)
    table.end_turn()
    assert [line for line in table.log if "supply_spaces" in line] == [f"{scorer} scored 2 supply_spaces"]


def test_e54_a_french_battle():
    pieces = "FR western_europe; UK united_kingdom, north_sea, western_europe+air; DE germany+air"
    table = Table(pieces, total_war=True, turn=UNITED_KINGDOM)
    table.put_on_table(GERMANY, "westwall")
    table.play(UNITED_KINGDOM, "rhin_et_danube", "germany", "use:westwall", "air_defense")
    assert (table.offered("air_attack"), table.question) == ([], "air_action")
    assert (table.pieces(GERMANY), table.lost_from_deck(UNITED_KINGDOM)) == (["germany"], 4)


def test_e55_the_extra_marshal():
    pieces = "UK united_kingdom; FR western_europe+air, mediterranean_sea"
    table = air_step(pieces, UNITED_KINGDOM, "air_power")
    assert table.offered("air_superiority") == []
    table.do("deploy:united_kingdom", "marshal:mediterranean_sea", "discard:sea_battle")
    assert table.board == "UK united_kingdom+air; FR mediterranean_sea+air, western_europe"
    assert len(table.cards(UNITED_KINGDOM, "hand")) == 5


def test_e56_one_look_in_the_supply_step():
    pieces = "FR western_europe, north_sea, south_atlantic; UK united_kingdom, africa"
    table = Table(pieces, total_war=True, turn=UNITED_KINGDOM)
    assert "south_atlantic" in table.supplied(FRANCE)
    for _ in range(MAJORS):
        table.end_turn()
    assert table.board == "UK united_kingdom; FR north_sea, south_atlantic, western_europe"
    table.end_turn()
    assert table.pieces(FRANCE) == ["north_sea", "western_europe"]


def knowers(table, card):
    return [country for country in range(MAJORS) if card in " ".join(table.seen_by(country)).split()]


def test_e57_a_response_and_a_discard():
    table = Table("JP japan", turn=JAPAN)
    table.give(JAPAN, "kamikaze", "truk", "forward_bases")
    table.give(UNITED_STATES, "operation_magic")
    table.play(JAPAN, "kamikaze", "discard:truk", "discard:forward_bases", "done")
    seen = table.seen_by(GERMANY)
    assert (seen.count("JP moved_secretly 1 hand table"), seen.count("JP moved_secretly 1 hand discard_pile")) == (1, 2)
    table.play(UNITED_STATES, "operation_magic")
    assert "JP moved_secretly 1 table discard_pile kamikaze" in table.seen_by(JAPAN)
    assert [knowers(table, card) for card in ("kamikaze", "truk", "forward_bases")] == [[JAPAN]] * 3


def test_e57_with_two_players_the_axis_sees_it_all():
    table = Table("JP japan", turn=JAPAN, players=2)
    table.play(JAPAN, "kamikaze")
    assert knowers(table, "kamikaze") == [GERMANY, JAPAN, ITALY]


def test_e58_a_cost_of_a_named_type():
    table = Table("JP china; UK india, szechuan", total_war=True, turn=UNITED_KINGDOM)
    table.give(JAPAN, "code_of_bushido", "banzai_charge")
    table.play(UNITED_KINGDOM, "land_battle", "china", "use:code_of_bushido", "banzai_charge")
    assert (knowers(table, "code_of_bushido"), knowers(table, "banzai_charge")) == (list(range(MAJORS)), [JAPAN])
    assert "JP paid_unseen response" in table.seen_by(UNITED_KINGDOM)


@pytest.mark.parametrize(
    ("laid", "face_up", "space", "quick", "asked"),
    [
        (["stalingrad"], None, "russia", False, True),
        (["stalingrad"], False, "russia", False, True),
        (["stalingrad"], True, "russia", False, False),
        ([], None, "russia", False, False),
        (["stalingrad"], None, "western_europe", False, False),
        (["stalingrad"], None, "russia", True, False),
    ],
)
def test_e59_asked_without_holding_the_card(laid, face_up, space, quick, asked):
    table = Table("DE germany, eastern_europe; SU moscow", quick=quick)
    table.put_on_table(SOVIET_UNION, *laid)
    if face_up is not None:
        table.put_in_pile(SOVIET_UNION, "rasputitsa", face_up=face_up)
    table.play(GERMANY, "build_army", space)
    assert (table.asked, table.moves == ["pass"]) == (SOVIET_UNION if asked else GERMANY, asked)


@pytest.mark.parametrize(("hand_size", "asked"), [(5, True), (4, False)])
def test_e60_asked_for_a_bolster(hand_size, asked):
    table = Table("DE germany; FR western_europe", total_war=True)
    table.give(UNITED_KINGDOM, hand_size=hand_size)
    table.play(GERMANY, "land_battle", "western_europe")
    assert ((table.asked, table.moves) == (UNITED_KINGDOM, ["pass"])) is asked
    assert table.pieces(FRANCE) == ["western_europe"] * asked


def test_e61_a_secret_return():
    table = Table("DE germany, eastern_europe; SU moscow", total_war=True, turn=SOVIET_UNION, step=START_OF_DRAW)
    table.put_in_pile(SOVIET_UNION, "leningrad", "rasputitsa")
    table.give(SOVIET_UNION, "fortress_rebuilt", "build_army")
    table.give(GERMANY, "build_army", "build_army")
    table.do("use:fortress_rebuilt", "take:leningrad")
    zones = [table.cards(SOVIET_UNION, zone) for zone in ("face_down", "pile_up", "pile_down")]
    assert zones == [["leningrad"], ["build_army", "fortress_rebuilt"], ["rasputitsa"]]
    table.play(GERMANY, "build_army", "russia")
    assert (table.asked, table.moves) == (SOVIET_UNION, ["pass"])
