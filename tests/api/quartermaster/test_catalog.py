from collections import Counter

import pytest

from tests.api.quartermaster.scene import plain
from turnkeeper.api.quartermaster.codec import CODEC
from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.quartermaster.game import GAME


def catalog(*expansions, language="en"):
    return CODEC.catalog(make_setup(GAME, expansions), LANGUAGES.index(language)).quartermaster


def test_the_map_has_all_its_spaces_borders_and_straits():
    board = catalog()
    assert Counter(space.terrain for space in board.spaces) == {"land": 36, "sea": 17}
    assert sum(space.supply for space in board.spaces) == 12
    assert len({frozenset(border.spaces) for border in board.borders}) == len(board.borders) == 131
    assert len({(space.x, space.y) for space in board.spaces if 0 < space.x < 1 and 0 < space.y < 1}) == 53
    suez = next(strait for strait in board.straits if strait.id == "suez")
    assert (suez.name, suez.land, suez.seas) == ("Suez Canal", "middle_east", ["bay_of_bengal", "mediterranean_sea"])


def test_the_borders_that_span_the_board_are_those_that_wrap():
    board = catalog()
    x = {space.id: space.x for space in board.spaces}
    spanning = [border for border in board.borders if abs(x[border.spaces[0]] - x[border.spaces[1]]) > 0.5]
    assert spanning == [border for border in board.borders if border.wraps]
    assert len(spanning) == 5


@pytest.mark.parametrize(
    ("expansions", "sizes", "specials"),
    [([], [41, 40, 34, 34, 30, 41], 119), (["total_war"], [68, 66, 62, 58, 54, 72], 246)],
)
def test_the_cards_make_up_the_six_decks(expansions, sizes, specials):
    listed = catalog(*expansions)
    decks = [sum(card.copies for card in listed.cards if card.country == each.id) for each in listed.countries[:6]]
    assert decks == sizes
    assert sum(not card.id.endswith(f".{card.type}") for card in listed.cards) == specials
    assert {card.type for card in listed.cards} == {term.id for term in listed.card_types}


def test_total_war_adds_two_countries_air_forces_and_the_air_step():
    base, total_war = catalog(), catalog("total_war")
    assert [(country.id, country.controller, country.home) for country in total_war.countries[6:]] == [
        ("france", "united_kingdom", "western_europe"),
        ("china", "united_states", "china"),
    ]
    assert [country.air_forces for country in total_war.countries] == [2, 2, 2, 1, 1, 3, 1, 1]
    assert [country.air_forces for country in base.countries] == [0] * 6
    assert [step.id for step in total_war.steps if step not in base.steps] == ["air"]


def test_a_card_has_its_type_name_and_description_in_each_language():
    english, japanese = (
        next(card for card in catalog(language=language).cards if card.id == "germany.blitzkrieg")
        for language in LANGUAGES
    )
    assert (english.type, english.name, japanese.name) == ("status", "Blitzkrieg", "電撃戦")
    assert english.description.endswith("discard the top card of your deck to build an Army there.")
    assert japanese.description.endswith("そのスペースに陸軍を設立する。")


def test_a_card_gives_its_triggers_as_data():
    setup = make_setup(GAME, ["total_war"])
    cards = {card.id: card for card in CODEC.catalog(setup, 0).quartermaster.cards}
    assert [plain(trigger) for trigger in cards["soviet_union.stalingrad"].triggers] == [
        {"id": moment, "countries": ["soviet_union"], "terrain": "land", "spaces": ["ukraine"]}
        for moment in ("defence", "about_to_be_removed")
    ]
    assert cards["united_kingdom.bletchley_park"].triggers[0].card_type == "bolster"
    assert cards["germany.conscription"].replaces_play
    assert cards["italy.mare_nostrum"].automatic
    reacting = ["germany.blitzkrieg", "japan.truk", "germany.conscription", "italy.mare_nostrum", "united_states.shaef"]
    assert [cards[card].reacts for card in reacting] == [True, True, False, False, False]
    for card in cards.values():
        assert bool(card.triggers) == (card.type in ("response", "bolster")) or card.type == "status"
