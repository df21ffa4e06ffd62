import pytest

from tests.games.quartermaster.cards.trial import Trial, choices
from turnkeeper.games.quartermaster.components.countries import (
    GERMANY,
    ITALY,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR


def raid(pieces, *answers):
    table = Trial("germany.flakzwilling_40", pieces, turn=UNITED_KINGDOM, step=START_OF_AIR)
    table.give(UNITED_KINGDOM, "air_power")
    table.do(*answers)
    return table


def test_flakzwilling_40_eliminates_the_very_air_force_that_flew():
    table = raid("UK western_europe+air, germany+air; IT italy+air", "air_superiority:italy", "from:germany")
    table.use_it()
    assert table.board == "UK germany, western_europe+air; IT italy"


def test_flakzwilling_40_answers_china():
    table = Trial("germany.flakzwilling_40", "CN china+air; IT mongolia+air", turn=UNITED_STATES, step=START_OF_AIR)
    table.give(UNITED_STATES, "flying_tigers")
    table.do("use:flying_tigers", "air_superiority:mongolia")
    table.use_it()
    assert table.board == "IT mongolia; CN china"


@pytest.mark.parametrize("target", ["italy:germany", "baltic_sea"])
def test_flakzwilling_40_avenges_only_the_italian_air_force(target):
    assert not raid("UK western_europe+air; DE italy+air; IT italy+air", f"air_superiority:{target}").usable


def test_admiral_graf_spee_need_not_start_from_the_new_navy():
    table = Trial("germany.admiral_graf_spee", "DE western_europe, eastern_united_states; US north_atlantic")
    table.play(GERMANY, "build_navy", "baltic_sea")
    table.use_it()
    assert choices(table) == "north_atlantic north_sea"
    table.do("north_atlantic")
    assert (table.spoils(), table.pieces(UNITED_STATES)) == ((0, {GERMANY: 1}), [])


def test_admiral_graf_spee_reaches_the_south_atlantic_before_sea_lion_lands():
    table = Trial("germany.admiral_graf_spee", "DE western_europe; UK united_kingdom, south_atlantic")
    table.play(GERMANY, "sea_lion")
    table.use_it("south_atlantic")
    table.settle()
    removals = [line for line in table.log if " removed " in line]
    assert removals == ["UK removed south_atlantic battle", "UK removed united_kingdom battle"]


@pytest.mark.parametrize(
    ("pieces", "country", "play"),
    [
        ("DE germany", GERMANY, ("build_navy", "baltic_sea")),
        ("DE western_europe", GERMANY, ("build_army", "italy")),
        ("DE western_europe", ITALY, ("operation_herkules",)),
    ],
)
def test_admiral_graf_spee_needs_a_navy_built_and_a_target_in_reach(pieces, country, play):
    table = Trial("germany.admiral_graf_spee", pieces, turn=country)
    table.play(country, *play)
    assert not table.usable


def test_cloud_cover_stops_air_defense_for_one_turn():
    table = Trial("germany.cloud_cover", "DE germany; IT italy; SU moscow, ukraine, balkans+air; UK western_europe+air")
    table.give(ITALY, "land_battle")
    table.use_it()
    table.play(GERMANY, "land_battle", "balkans")
    assert "air_defense" not in table.offered()
    assert table.pieces(SOVIET_UNION) == ["moscow", "ukraine+air"]
    table.play(ITALY, "land_battle", "western_europe")
    assert "air_defense" in table.offered()


def test_cloud_cover_does_not_stop_a_protective_card():
    table = Trial("germany.cloud_cover", "DE germany, balkans; SU ukraine+air")
    table.put_on_table(SOVIET_UNION, "stalingrad")
    table.use_it()
    table.play(GERMANY, "land_battle", "ukraine", "use:stalingrad")
    table.settle()
    assert table.pieces(SOVIET_UNION) == ["ukraine+air"]


def test_fallschirmjager():
    table = Trial("germany.fallschirmjager", "DE germany, eastern_europe+air; SU ukraine")
    table.use_it()
    assert choices(table) == "balkans russia ukraine"
    table.do("ukraine")
    assert (table.spoils(), table.pieces(SOVIET_UNION), table.question) == ((0, {GERMANY: 1}), [], "play")


@pytest.mark.parametrize("pieces", ["DE germany; IT germany+air", "DE germany, siberia+air"])
def test_fallschirmjager_needs_a_german_air_force_and_a_legal_battle(pieces):
    assert not Trial("germany.fallschirmjager", pieces).usable


def test_g7e_torpedo_follows_the_submarines_and_may_hit_any_navy():
    table = Trial("germany.g7e_torpedo", "DE western_europe; US north_sea")
    table.play(GERMANY, "submarines_prey_on_unprotected_shipping")
    table.use_it()
    assert choices(table) == "baltic_sea mediterranean_sea north_sea"
    table.do("north_sea")
    assert (table.spoils(), table.board) == ((1, {GERMANY: 1, UNITED_KINGDOM: 2}), "DE western_europe")


def test_g7e_torpedo_needs_a_submarine_card():
    table = Trial("germany.g7e_torpedo", "DE western_europe")
    table.play(GERMANY, "v_weapons")
    assert not table.usable


def test_ju_52s_airlift_supplies_lasts_one_turn_and_covers_new_pieces():
    table = Trial("germany.ju_52s_airlift_supplies", "DE africa+air; IT siberia")
    table.use_it()
    assert (table.supplied(GERMANY), table.supplied(ITALY)) == (["africa"], [])
    table.play(GERMANY, "build_navy", "indian_ocean")
    table.end_turn()
    assert (table.pieces(GERMANY), table.supplied(GERMANY)) == (["africa+air", "indian_ocean"], [])


def test_ju_52s_airlift_supplies_outlasts_the_air_force():
    table = Trial("germany.ju_52s_airlift_supplies", "DE africa+air; UK north_africa+air")
    table.use_it()
    table.play(GERMANY, "land_battle", "north_africa", "air_defense", "air_attack")
    table.end_turn()
    assert table.board == "DE africa"


def test_ju_52s_airlift_supplies_needs_a_german_air_force():
    assert not Trial("germany.ju_52s_airlift_supplies", "DE africa; IT italy+air").usable


@pytest.mark.parametrize("flight", [("deploy:balkans",), ("marshal:balkans", "discard:air_power")])
def test_ju_87(flight):
    table = Trial("germany.ju_87", "DE germany+air, balkans; SU ukraine", hand=["air_power"], step=START_OF_AIR)
    table.do(*flight)
    table.use_it()
    assert choices(table) == "eastern_europe italy ukraine"
    table.do("ukraine")
    assert (table.spoils(), table.pieces(SOVIET_UNION)) == ((0, {GERMANY: 1}), [])


def test_ju_87_does_not_follow_air_superiority():
    table = Trial("germany.ju_87", "DE germany+air; SU balkans+air", hand=["air_power"], step=START_OF_AIR)
    table.do("air_superiority:balkans")
    assert not table.usable


def test_operation_weserubung_outlives_the_supply_step_and_scores_at_once():
    table = Trial("germany.operation_weserubung", "DE germany", laid=["swedish_iron_ore"])
    table.use_it()
    table.use(GERMANY, "swedish_iron_ore")
    table.end_turn()
    assert (table.board, table.spoils()) == ("DE germany, scandinavia", (1, {GERMANY: 1}))


def test_operation_weserubung_is_impossible_against_an_enemy_army():
    assert not Trial("germany.operation_weserubung", "DE germany; UK scandinavia").usable


def test_tactical_innovations_swaps_a_status_that_works_at_once():
    hand = ["conscription", "plunder"]
    table = Trial("germany.tactical_innovations", "DE germany", hand=hand, laid=["westwall", "blitzkrieg"])
    table.use_it("discard:westwall")
    assert table.offered() == ["play:germany.conscription"]
    table.do("conscription")
    assert table.cards(GERMANY, "statuses") == ["blitzkrieg", "conscription"]
    assert table.cards(GERMANY, "pile_up") == ["tactical_innovations", "westwall"]
    assert (table.question, table.offered("use")) == ("play", ["germany.conscription"])


@pytest.mark.parametrize("place", ["hand", "laid"])
def test_tactical_innovations_needs_a_status_on_the_table_and_one_in_hand(place):
    assert not Trial("germany.tactical_innovations", "DE germany", **{place: ["westwall"]}).usable


@pytest.mark.parametrize(
    ("pieces", "lost"),
    [
        ("DE united_kingdom+air, western_europe+air", 4),
        ("DE north_sea+air, germany+air", 2),
        ("DE baltic_sea+air; IT scandinavia", 2),
    ],
)
def test_the_blitz_hits_the_united_kingdom_whoever_was_targeted(pieces, lost):
    table = Trial("germany.the_blitz", pieces)
    table.play(GERMANY, "elektroboot_submarines", "soviet_union")
    table.use_it()
    assert table.spoils() == (2, {SOVIET_UNION: 1, UNITED_KINGDOM: lost})


@pytest.mark.parametrize(
    ("pieces", "card", "usable"),
    [
        ("DE north_sea+air", "v_weapons", True),
        ("DE north_sea+air", "plunder", False),
        ("DE baltic_sea+air; IT north_sea+air", "v_weapons", False),  # The Danish Straits are closed.
    ],
)
def test_the_blitz_needs_economic_warfare_and_an_air_force_in_range(pieces, card, usable):
    table = Trial("germany.the_blitz", pieces)
    table.play(GERMANY, card)
    assert table.usable is usable
