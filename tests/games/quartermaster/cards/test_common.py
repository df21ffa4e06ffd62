"""The five cards that every deck has copies of, and what each deck is made of."""

from collections import Counter

import pytest

from tests.games.quartermaster.cards.trial import Trial, effects
from tests.games.quartermaster.table import INITIALS
from turnkeeper.games.quartermaster.components.cards import KIND_IDS, card_of
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, HOMES, MAJORS
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS
from turnkeeper.games.quartermaster.expansions.variants import CARDS, VARIANTS
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR

each_deck = pytest.mark.parametrize(
    ("deck", "own", "enemy"),
    [(COUNTRY_IDS[country], INITIALS[country], INITIALS[country ^ 1]) for country in range(MAJORS)],
)


@each_deck
def test_build_army(deck, own, enemy):
    assert effects(f"{deck}.build_army", f"{own} india", "szechuan") == [f"{own} built szechuan"]
    home = SPACE_IDS[HOMES[COUNTRY_IDS.index(deck)]]
    assert not Trial(f"{deck}.build_army", f"{own} mongolia; {enemy} {home}").playable


@each_deck
def test_build_navy(deck, own, enemy):
    assert effects(f"{deck}.build_navy", f"{own} india", "bay_of_bengal") == [f"{own} built bay_of_bengal"]
    assert not Trial(f"{deck}.build_navy", f"{own} india; {enemy} bay_of_bengal").playable


@each_deck
def test_land_battle(deck, own, enemy):
    done = effects(f"{deck}.land_battle", f"{own} india; {enemy} szechuan", "szechuan")
    assert done == [f"{own} battled szechuan {enemy}", f"{enemy} removed szechuan battle"]
    assert not Trial(f"{deck}.land_battle", f"{own} mongolia; {enemy} szechuan").playable


@each_deck
def test_sea_battle(deck, own, enemy):
    done = effects(f"{deck}.sea_battle", f"{own} india; {enemy} bay_of_bengal", "bay_of_bengal")
    assert done == [f"{own} battled bay_of_bengal {enemy}", f"{enemy} removed bay_of_bengal battle"]
    assert not Trial(f"{deck}.sea_battle", f"{own} africa; {enemy} bay_of_bengal").playable


@each_deck
def test_air_power(deck, own, enemy):
    table = Trial(f"{deck}.air_power", f"{own} india; {enemy} china", step=START_OF_AIR)
    table.do("deploy:india")
    assert (table.pieces(table.owner), table.cards(table.owner, "pile_up")) == (["india+air"], ["air_power"])
    assert not Trial(f"{deck}.air_power", f"{own} india").playable


@pytest.mark.parametrize(
    ("deck", "base", "total_war"),
    [
        ("germany", [6, 7, 2, 2, 0, 6, 6, 12, 0, 0], [6, 8, 2, 2, 5, 13, 8, 14, 0, 10]),
        ("japan", [4, 3, 6, 4, 0, 0, 2, 4, 11, 0], [4, 3, 7, 4, 5, 0, 5, 7, 19, 8]),
        ("italy", [4, 4, 3, 2, 0, 6, 2, 5, 4, 0], [4, 5, 4, 2, 3, 11, 4, 8, 6, 7]),
    ],
)
def test_the_axis_decks_have_the_published_numbers_of_each_type(deck, base, total_war):
    types = "build_army land_battle build_navy sea_battle air_power event economic_warfare status response bolster"
    country = COUNTRY_IDS.index(deck)
    for edition, expected in ((VARIANTS[0], base), (VARIANTS[1], total_war)):
        counts = Counter(KIND_IDS[CARDS[card_of(country, slot)].kind] for slot in edition.decks[country])
        assert [counts[kind] for kind in types.split()] == expected
