"""The American Bolster cards. P-51 Mustang is with the Economic Warfare."""

import pytest

from tests.games.quartermaster.table import CN, DE, JP, UK, US, Table
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_DISCARD, START_OF_DRAW, START_OF_SUPPLY


def holding(pieces, *cards, hand_size=7, **options):
    table = Table(pieces, total_war=True, turn=US, **options)
    table.give(US, *cards, hand_size=hand_size)
    return table


@pytest.mark.parametrize("space", ["new_guinea", "indian_ocean"])
def test_a_great_sleeping_giant(space):
    table = holding("US australia", "a_great_sleeping_giant")
    table.play(US, "build_navy", "south_pacific", "use:a_great_sleeping_giant")
    assert table.spaces("build") == "australia, indian_ocean, new_guinea, new_zealand, south_china_sea"
    table.do(space)
    assert (table.done_by(US, "a_great_sleeping_giant"), table.lost_from_deck(US)) == (f"US built {space}", 1)


def test_a_great_sleeping_giant_ignores_other_seas():
    table = holding("US australia", "a_great_sleeping_giant")
    table.play(US, "build_navy", "south_china_sea")
    assert not table.can_use(US, "a_great_sleeping_giant")


@pytest.mark.parametrize(("battle", "space"), [("land_battle", "balkans"), ("sea_battle", "baltic_sea")])
def test_carpet_bombing(battle, space):
    table = holding(f"US germany; DE {space}; IT {space}", "carpet_bombing", "oil_embargo")
    table.play(US, battle, f"{space}:italy", "use:carpet_bombing")
    assert table.offered() == ["discard:united_states.oil_embargo"]
    table.pay()
    assert (table.board, table.cards(US, "pile_down"), table.lost_from_deck(JP)) == ("US germany", ["oil_embargo"], 0)


def test_carpet_bombing_needs_an_economic_warfare_card():
    table = holding("US germany", "carpet_bombing")
    table.play(US, "land_battle", "balkans")
    assert not table.can_use(US, "carpet_bombing")


def test_eagle_squadrons():
    pieces = "US india; UK united_kingdom, north_sea, africa; FR western_europe; DE scandinavia"
    table = holding(pieces, "eagle_squadrons", "rangers", "air_power", step=START_OF_AIR)
    table.use(US, "eagle_squadrons")
    assert table.asked == UK
    assert table.offered() == ["deploy:north_sea:united_kingdom", "deploy:united_kingdom:united_kingdom", "pass"]
    table.do("north_sea")
    assert (table.done_by(US, "eagle_squadrons"), len(table.cards(UK, "hand"))) == ("UK deployed north_sea", 7)
    assert (table.offered("use"), table.offered("deploy")) == ([], ["india:united_states"])


def test_eagle_squadrons_needs_a_supplied_british_piece():
    assert not holding("UK africa; FR western_europe", "eagle_squadrons").can_use(US, "eagle_squadrons")


def test_flying_tigers():
    table = holding("US india; CN china; JP vladivostok", "flying_tigers", "rangers", "air_power", step=START_OF_AIR)
    table.use(US, "flying_tigers")
    assert (table.pieces(CN), table.offered("use")) == (["china+air"], [])
    assert table.offered("deploy") == ["india:united_states"]


def test_flying_tigers_gains_air_superiority():
    table = holding("CN china+air; JP vladivostok+air", "flying_tigers", step=START_OF_AIR)
    table.use(US, "flying_tigers", "air_superiority:vladivostok")
    assert table.board == "JP vladivostok; CN china+air"


def test_flying_tigers_needs_chinese_supply():
    assert not holding("CN szechuan+air; JP china+air", "flying_tigers").can_use(US, "flying_tigers")


def test_navajo_code_talkers():
    table = holding("", "navajo_code_talkers", "pacific_bases", "radar", hand_size=3)
    table.use(US, "navajo_code_talkers")
    assert table.offered() == ["put:united_states.pacific_bases"]
    table.do("pacific_bases", "play:radar")
    assert (table.cards(US, "hand"), table.cards(US, "face_down")) == ([], ["pacific_bases"])
    assert not any("pacific_bases" in line for line in table.seen_by(UK))
    table.use(US, "pacific_bases", "hawaii")
    assert (table.board, table.lost_from_deck(US), table.cards(US, "face_down")) == ("US hawaii", 1, [])
    assert table.cards(US, "pile_up") == ["navajo_code_talkers", "pacific_bases"]


def test_navajo_code_talkers_stores_a_card_that_keeps_its_cost():
    table = holding("US germany", "navajo_code_talkers", "carpet_bombing", "land_battle", "oil_embargo", hand_size=4)
    table.use(US, "navajo_code_talkers", "carpet_bombing", "play:land_battle", "balkans", "use:carpet_bombing")
    table.pay()
    assert (table.done_by(US, "carpet_bombing"), table.cards(US, "pile_down")) == (
        "US battled balkans",
        ["oil_embargo"],
    )


def test_navajo_code_talkers_needs_another_bolster():
    assert not holding("", "navajo_code_talkers").can_use(US, "navajo_code_talkers")


def test_our_philosophy_of_government():
    table = holding("", "our_philosophy_of_government", step=START_OF_DRAW)
    table.put_in_pile(UK, "elan", "raf", "resistance")
    table.use(US, "our_philosophy_of_government")
    assert (table.asked, table.offered()) == (UK, ["pass", "take:united_kingdom.elan", "take:united_kingdom.raf"])
    table.do("elan")
    assert (table.cards(UK, "face_down"), table.cards(UK, "pile_up")) == (["elan"], ["resistance"])
    assert table.lost_from_deck(US) == 2
    assert not any("elan" in line for line in table.seen_by(DE) + table.seen_by(US))


@pytest.mark.parametrize("pile", [[], ["resistance"]])
def test_our_philosophy_of_government_needs_only_a_british_pile(pile):
    table = holding("", "our_philosophy_of_government", step=START_OF_DISCARD)
    table.put_in_pile(UK, *pile)
    assert table.can_use(US, "our_philosophy_of_government") is bool(pile)


def test_pacific_bases():
    table = holding("", "pacific_bases", step=START_OF_SUPPLY)
    table.use(US, "pacific_bases")
    assert table.spaces("recruit") == "hawaii, iwo_jima, new_guinea, philippines"
    table.do("iwo_jima")
    table.end_turn()
    assert (table.board, table.lost_from_deck(US)) == ("US iwo_jima", 1)


def test_pacific_bases_cannot_recruit_among_enemies():
    assert not holding("JP hawaii, iwo_jima, new_guinea, philippines", "pacific_bases").can_use(US, "pacific_bases")


def test_pappy_boyington():
    pieces = "US western_united_states, east_pacific+air, hawaii, central_pacific, north_pacific; JP iwo_jima"
    table = holding(pieces, "pappy_boyington", "rangers", step=START_OF_SUPPLY)
    table.use(US, "pappy_boyington")
    assert table.spaces("deploy") == "central_pacific, hawaii, north_pacific"
    table.do("central_pacific")
    assert (table.done_by(US, "pappy_boyington"), table.lost_from_deck(US)) == ("US deployed central_pacific", 1)
    assert table.offered("use") == ["united_states.rangers"]


def test_pappy_boyington_needs_a_piece_near_the_central_pacific():
    assert not holding("US western_united_states", "pappy_boyington").can_use(US, "pappy_boyington")


@pytest.mark.parametrize(
    ("italy", "flight"), [("italy", ["deploy:italy"]), ("italy+air", ["marshal:italy", "discard:sea_battle"])]
)
def test_rangers(italy, flight):
    pieces = f"US {italy}; DE germany+air, mediterranean_sea, ukraine; IT balkans; UK western_europe"
    table = holding(pieces, "rangers", "air_power", step=START_OF_AIR)
    table.do(*flight, "use:rangers")
    assert table.offered() == ["eliminate:balkans:italy", "eliminate:germany:germany"]
    table.do("germany")
    assert (table.pieces(DE), table.lost_from_deck(US)) == (["mediterranean_sea", "ukraine"], 1)


def test_rangers_ignores_the_chinese_marshal():
    table = holding("CN china+air; JP vladivostok", "rangers", step=START_OF_AIR)
    table.do("marshal:china:china", "discard:sea_battle")
    assert not table.can_use(US, "rangers")
