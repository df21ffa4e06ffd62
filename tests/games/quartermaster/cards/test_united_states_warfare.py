"""The American Economic Warfare cards, and the two cards that add to them."""

import pytest

from tests.games.quartermaster.table import DE, IT, JP, UK, US, Table
from turnkeeper.games.quartermaster.components.countries import ALLIES


def played(card, pieces, *answers, statuses=(), bolsters=()):
    table = Table(pieces, total_war=True, turn=US)
    table.put_on_table(US, *statuses)
    table.give(US, *bolsters)
    table.play(US, card, *answers)
    return table


def losses(table):
    """Germany's, Japan's and Italy's, once everything else is declined."""
    table.settle()
    return [table.lost_from_deck(country) for country in (DE, JP, IT)]


@pytest.mark.parametrize(
    ("pieces", "lost"),
    [("US north_africa", 4), ("US italy", 4), ("US africa", 0), ("US mediterranean_sea", 0), ("UK balkans", 0)],
)
def test_b_24_liberator(pieces, lost):
    assert losses(played("b_24_liberator", pieces)) == [0, 0, lost]


def test_b_26_marauder():
    table = played("b_26_marauder", "US united_kingdom")
    assert table.offered() == ["name:germany", "name:italy"]
    table.do("italy")
    assert losses(table) == [0, 0, 4]


@pytest.mark.parametrize(("pieces", "lost"), [("US hawaii", 4), ("US new_zealand, sea_of_japan", 0)])
def test_b_26_marauder_needs_an_army_within_three(pieces, lost):
    assert losses(played("b_26_marauder", pieces)) == [0, lost, 0]


@pytest.mark.parametrize(("pieces", "lost"), [("US united_kingdom", 5), ("US canada, baltic_sea", 0)])
def test_b_29_superfortress(pieces, lost):
    assert losses(played("b_29_superfortress", pieces)) == [lost, 0, 0]


def test_firestorm_bombing():
    table = played("firestorm_bombing", "US balkans, sea_of_japan")
    assert table.offered() == ["name:germany", "name:italy", "name:japan"]
    table.do("japan")
    assert losses(table) == [0, 7, 0]


@pytest.mark.parametrize("pieces", ["US japan", "US china", "UK sea_of_japan"])
def test_firestorm_bombing_needs_an_american_piece_next_to_the_home(pieces):
    assert losses(played("firestorm_bombing", pieces)) == [0, 0, 0]


@pytest.mark.parametrize(("pieces", "lost"), [("US central_pacific", 4), ("US east_pacific, china", 0)])
def test_sbd_dauntless(pieces, lost):
    assert losses(played("sbd_dauntless", pieces)) == [0, lost, 0]


def test_doolittles_bombers():
    table = played("doolittles_bombers", "US western_united_states, east_pacific; DE eastern_united_states")
    assert (losses(table), table.points(ALLIES, "cards")) == ([0, 1, 0], 3)


@pytest.mark.parametrize(
    ("pieces", "playable"),
    [
        ("US india, bay_of_bengal", True),
        ("US india, bay_of_bengal; JP southeast_asia", False),
        ("US sea_of_japan", False),
        ("US china", False),
    ],
)
def test_doolittles_bombers_needs_a_supplied_navy_within_three_open_steps(pieces, playable):
    table = Table(pieces, total_war=True, turn=US)
    table.give(US, "doolittles_bombers")
    assert ("united_states.doolittles_bombers" in table.offered("play")) is playable


def test_oil_embargo():
    table = played("oil_embargo", "DE germany+air, baltic_sea; JP japan")
    assert (table.offered(), table.asked) == (["give_up:baltic_sea", "give_up:germany", "pay"], DE)
    table.do("baltic_sea")
    assert table.asked == JP
    table.do("pay")
    assert (losses(table), table.board) == ([0, 2, 2], "DE germany+air; JP japan")


def test_oil_embargo_takes_a_piece_that_nothing_can_save():
    table = Table("IT italy", total_war=True, turn=US)
    table.put_on_table(IT, "monte_cassino")
    table.play(US, "oil_embargo", "give_up:italy")
    assert (table.can_use(IT, "monte_cassino"), table.board) == (False, "")


@pytest.mark.parametrize(("pieces", "lost"), [("US china", 0), ("CN india", 2), ("CN szechuan+air, mongolia", 6)])
def test_stalemate_in_china(pieces, lost):
    assert losses(played("stalemate_in_china", pieces)) == [0, lost, 0]


@pytest.mark.parametrize(
    ("pieces", "lost"),
    [("US sea_of_japan, north_pacific, south_china_sea, east_pacific, china", 6), ("UK sea_of_japan", 0)],
)
def test_submarines_patrol_japanese_shipping_lanes(pieces, lost):
    assert losses(played("submarines_patrol_japanese_shipping_lanes", pieces)) == [0, lost, 0]


@pytest.mark.parametrize(("pieces", "lost"), [("CN china, szechuan", 6), ("", 2)])
def test_flying_fortresses(pieces, lost):
    table = played("stalemate_in_china", pieces, "use:flying_fortresses", statuses=["flying_fortresses"])
    assert not table.can_use(US, "flying_fortresses")
    assert losses(table) == [0, lost, 0]


def test_flying_fortresses_needs_a_target():
    assert not played("sbd_dauntless", "", statuses=["flying_fortresses"]).can_use(US, "flying_fortresses")


def test_flying_fortresses_ignores_a_british_card():
    table = Table(turn=UK)
    table.put_on_table(US, "flying_fortresses")
    table.play(UK, "bomber_command", "italy")
    assert not table.can_use(US, "flying_fortresses")


def test_p_51_mustang():
    pieces = "US north_sea+air, eastern_europe+air, russia+air; UK balkans+air; CN china+air"
    table = played("oil_embargo", pieces, statuses=["flying_fortresses"], bolsters=["p_51_mustang"])
    table.do("use:p_51_mustang", "use:flying_fortresses")
    assert losses(table) == [2 + 2 + 3, 2 + 2, 2 + 2 + 2]


@pytest.mark.parametrize("pieces", ["US baltic_sea+air", "US united_kingdom+air"])
def test_p_51_mustang_needs_a_target_and_an_air_force_in_range(pieces):
    assert not played("b_29_superfortress", pieces, bolsters=["p_51_mustang"]).can_use(US, "p_51_mustang")
