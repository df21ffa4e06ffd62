"""Japan's Status and Economic Warfare cards."""

import pytest

from tests.games.quartermaster.cards.trial import Trial, bonus, spoils
from turnkeeper.games.quartermaster.components.countries import AXIS, JAPAN, SOVIET_UNION, UNITED_KINGDOM, UNITED_STATES


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("JP hawaii", 2),
        ("JP pacific_northwest", 2),
        ("JP new_zealand", 2),
        ("JP hawaii, pacific_northwest, new_zealand", 2),
        ("JP canada; DE hawaii", 0),
    ],
)
def test_forward_bases(pieces, points):
    assert bonus("japan.forward_bases", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "points"),
    [("JP southeast_asia, indonesia, new_guinea", 3), ("JP indonesia", 1), ("JP philippines; IT indonesia", 0)],
)
def test_greater_east_asia_co_prosperity_sphere(pieces, points):
    assert bonus("japan.greater_east_asia_co_prosperity_sphere", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "points"),
    [("JP iwo_jima", 1), ("JP philippines", 1), ("JP iwo_jima, philippines", 1), ("JP japan; DE iwo_jima", 0)],
)
def test_imperial_designs(pieces, points):
    assert bonus("japan.imperial_designs", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "points"), [("", 1), ("DE hawaii", 1), ("US hawaii", 0), ("CN hawaii", 0), ("US japan", 0)]
)
def test_unimpeded_merchant_shipping(pieces, points):
    assert bonus("japan.unimpeded_merchant_shipping", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "points"),
    [
        ("JP sea_of_japan, north_sea, black_sea, east_pacific", 1),
        ("JP sea_of_japan, north_sea, black_sea", 1),
        ("JP japan, sea_of_japan+air, north_sea; IT black_sea", 0),
    ],
)
def test_absolute_national_defense_sphere(pieces, points):
    assert bonus("japan.absolute_national_defense_sphere", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "points"), [("JP vladivostok, siberia", 2), ("JP siberia", 1), ("JP mongolia; DE siberia", 0)]
)
def test_hokushin_ron(pieces, points):
    assert bonus("japan.hokushin_ron", pieces) == points


@pytest.mark.parametrize(("pieces", "points"), [("JP central_pacific", 1), ("JP south_pacific; DE central_pacific", 0)])
def test_japanese_mandate_for_the_south_seas_islands(pieces, points):
    assert bonus("japan.japanese_mandate_for_the_south_seas_islands", pieces) == points


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("JP bay_of_bengal, indian_ocean, south_china_sea, india", (4, {UNITED_KINGDOM: 4})),
        ("JP south_china_sea, mediterranean_sea, southeast_asia; IT middle_east", (4, {UNITED_KINGDOM: 4})),
        ("JP south_china_sea, mediterranean_sea; IT bay_of_bengal", (0, {})),  # Both straits are closed.
    ],
)
def test_indian_ocean_patrols(pieces, result):
    assert spoils("japan.indian_ocean_patrols", pieces) == result


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("JP east_pacific, north_pacific, southeast_pacific, sea_of_japan, hawaii", (6, {UNITED_STATES: 6})),
        ("JP sea_of_japan, hawaii; DE east_pacific", (0, {})),
    ],
)
def test_submarines_support_pacific_islands(pieces, result):
    assert spoils("japan.submarines_support_pacific_islands", pieces) == result


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("JP szechuan+air, china+air", (2, {UNITED_STATES: 4})),
        ("JP middle_east+air, china", (1, {UNITED_STATES: 2})),
        ("JP china, sea_of_japan+air; DE szechuan+air", (0, {})),
    ],
)
def test_bombing_of_chongqing(pieces, result):
    assert spoils("japan.bombing_of_chongqing", pieces) == result


def test_fu_go_balloon_bombs_can_be_bought_back_but_not_played_again():
    table = Trial(
        "japan.fu_go_balloon_bombs", "JP japan", hand=["truk", "kamikaze", "thailand", "air_power"], hand_size=5
    )
    table.play_it("pay", "truk", "kamikaze", "thailand")
    assert (table.spoils(), table.question) == ((1, {}), "air_action")
    assert (table.cards(JAPAN, "hand"), table.cards(JAPAN, "pile_up")) == (["air_power", "fu_go_balloon_bombs"], [])
    table.end_turn()
    assert table.points(AXIS, "no_discard") == -1


@pytest.mark.parametrize(("hand_size", "answers"), [(4, ["pass"]), (3, [])])
def test_fu_go_balloon_bombs_stays_in_the_pile_unless_three_cards_are_paid(hand_size, answers):
    table = Trial("japan.fu_go_balloon_bombs", "JP japan", hand_size=hand_size)
    table.play_it(*answers)
    assert (table.spoils(), table.question) == ((1, {}), "air_action")
    assert (len(table.cards(JAPAN, "hand")), table.cards(JAPAN, "pile_up")) == (hand_size - 1, ["fu_go_balloon_bombs"])


def test_fu_go_balloon_bombs_neither_scores_nor_returns_if_cancelled():
    table = Trial("japan.fu_go_balloon_bombs", "JP japan")
    table.put_on_table(UNITED_KINGDOM, "asw_tactics")
    table.play_it("use:asw_tactics")
    assert (table.effects(), table.question) == ([], "air_action")


@pytest.mark.parametrize(
    ("pieces", "result"),
    [
        ("JP sea_of_japan+air", (2, {SOVIET_UNION: 2})),
        ("JP sea_of_japan, japan+air", (1, {SOVIET_UNION: 1})),
        ("JP north_pacific+air; DE sea_of_japan+air", (0, {})),
    ],
)
def test_japanese_fleet_blockades_vladivostok(pieces, result):
    assert spoils("japan.japanese_fleet_blockades_vladivostok", pieces) == result
