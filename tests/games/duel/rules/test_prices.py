"""Rulings on prices (D6). A number in a test's name is its case in docs/rules/duel-examples.md."""

import itertools
import random

import pytest

from tests.games.duel.table import THEM, YOU, Table
from turnkeeper.games.duel.components.tallies import one
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.rules.prices import trade_cost


def test_01_only_the_opponents_brown_and_grey_cards_raise_a_price():
    assert Table(you="stone_pit", them="sawmill caravansery").price("stable") == 4


def test_02_an_unbuilt_wonder_produces_nothing():
    assert Table(you="great_lighthouse").price("baths") == 2
    assert Table(you="+great_lighthouse").price("baths") == 0


def test_03_a_flexible_producer_covers_one_unit_or_none():
    assert Table(you="caravansery +piraeus").price("walls") == 2


def test_04_a_flexible_producer_covers_the_dearest_unit():
    assert Table(you="caravansery", them="shelf_quarry").price("rostrum") == 2


def test_05_architecture_and_the_wonder_discount_waive_the_dearest_units():
    table = Table("agora", you="architecture", them="press drying_room")
    assert table.price("pyramids") == 4
    assert table.decree("wonder_discount", 1, YOU).price("pyramids") == 2


def test_06_economy_receives_only_what_was_spent_on_trade():
    assert Table(offer="forum", you="clay_reserve", them="economy brickyard").play("build:forum").coins == (3, 8)


def test_07_a_chain_waives_the_coins_too_and_pays_urbanism():
    assert Table(offer="barracks", you="garrison urbanism", coins=(0, 7)).play("build:barracks").coins == (4, 7)


def test_08_a_cards_own_coins_come_too_late_to_pay_for_it():
    yellow = "stone_reserve wood_reserve brewery port armory"
    table = Table(offer="lighthouse", you=f"clay_pool {yellow}", coins=(3, 7))
    assert table.price("lighthouse") == 4
    assert not table.options("build:lighthouse")


def test_09_a_printed_coin_amount_is_one_symbol():
    assert Table("agora").decree("red_discount", 1, YOU).price("pretorium") == 0


def test_10_a_unit_never_costs_less_than_one():
    assert Table("agora", you="wood_reserve").decree("brown_trade_discount", 1, YOU).price("stable") == 1


def test_11_the_opponents_chain_is_a_chain_for_urbanism():
    table = Table("agora", offer="senate", you="urbanism", them="rostrum").decree("opponent_chains", 1, YOU)
    assert table.play("build:senate").coins == (11, 7)


def test_73_figures_that_are_often_mistyped():
    assert Table(you="+great_library").points(YOU, "wonders") == 4
    lighthouse = Table(you="+great_lighthouse")
    one_unit_each = ("stable", "garrison", "baths", "apothecary", "workshop")
    assert [lighthouse.price(card) for card in one_unit_each] == [0, 0, 0, 2, 2]
    assert Table(you="rostrum").price("senate") == 0


@pytest.mark.parametrize(("extra", "price"), [("", 8), ("stone_reserve", 2), ("masonry", 0), ("baths", 0)])
def test_the_aqueduct(extra, price):
    assert Table(you=f"quarry {extra}", them="shelf_quarry").price("aqueduct") == price


def test_the_palace():
    assert Table(you="caravansery masonry", them="sawmill glassworks").price("palace") == 4


@pytest.mark.parametrize(("their_clay", "coins"), [("", (5, 9)), ("clay_pool", (4, 10)), ("brickyard", (4, 7))])
def test_a_colour_discount_drops_the_coins_on_a_tie_so_economy_is_paid(their_clay, coins):
    table = Table("agora", offer="forum", them=f"economy {their_clay}").decree("yellow_discount", 5, YOU)
    assert table.play("build:forum").coins == coins


def test_a_decree_helps_only_its_holder():
    assert Table("agora").decree("red_discount", 1, THEM).price("pretorium") == 8


def test_covering_the_dearest_unit_first_is_as_cheap_as_trying_every_assignment():
    def tally(counts):
        return sum(count * one(resource) for resource, count in enumerate(counts))

    rng = random.Random(1)
    for _ in range(3000):
        cost, own, theirs = ([rng.randint(0, most) for _ in range(5)] for most in (3, 2, 4))
        fixed = [rng.random() < 0.2 for _ in range(5)]
        buyer, rival, waived = City(), City(), rng.randint(0, 3)
        buyer.production, rival.production, buyer.fixed_prices = tally(own), tally(theirs), tally(fixed)
        buyer.any_material, buyer.any_good = rng.randint(0, 2), rng.randint(0, 2)
        totals = []
        for picks in itertools.product(*[(0, 1, 2)] * buyer.any_material, *[(3, 4)] * buyer.any_good):
            units = [
                1 if fixed[resource] else 2 + theirs[resource]
                for resource in range(5)
                for _ in range(cost[resource] - own[resource] - picks.count(resource))
            ]
            totals.append(sum(sorted(units, reverse=True)[waived:]))
        assert trade_cost(buyer, rival, tally(cost), waived) == min(totals)
