"""What things cost (D6). A price is one integer: the coins to pay, the part that is for trade, and a chain flag."""

from typing import Final

from mypy_extensions import i64

from turnkeeper.games.duel.components.basics import GOODS, RAW_MATERIALS, WONDER, YELLOW, tally_of
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.state import DuelState

CHAIN: Final = 1 << 16  # The price of a chain build.

_ALL_RESOURCES: Final = RAW_MATERIALS + GOODS
_BASE_UNIT_PRICES: Final = 2 * _ALL_RESOURCES
_HIGH_BITS: Final = 8 * _ALL_RESOURCES


def make_price(coins: i64, trade: i64) -> i64:
    return coins + trade | trade << 8


def total(price: i64) -> i64:
    return price & 255


def trade_part(price: i64) -> i64:
    return price >> 8 & 255


def card_price(state: DuelState, seat: int, number: int) -> i64:
    card = CARDS[number]
    buyer = state.cities[seat]
    rival = state.cities[1 - seat]
    if card.free_with & (buyer.chains | rival.chains if buyer.borrows_chains else buyer.chains):
        return CHAIN
    price = make_price(card.coin_cost, trade(buyer, rival, card.cost, tally_of(buyer.waivers, card.colour)))
    for expansion in state.variant.expansions:
        price = expansion.card_price(state, seat, card, price)
    return price


def wonder_price(state: DuelState, seat: int, wonder: int) -> i64:
    buyer = state.cities[seat]
    return make_price(0, trade(buyer, state.cities[1 - seat], WONDERS[wonder].cost, tally_of(buyer.waivers, WONDER)))


def discard_value(city: City) -> int:
    """The coins that discarding a card brings (D5.4)."""
    return int(city.discard_coins + tally_of(city.colours, YELLOW))


def unit_prices(buyer: City, rival: City) -> i64:
    """The tally of what one unit of each resource costs (D6.3)."""
    prices = _BASE_UNIT_PRICES + rival.production - buyer.trade_discounts
    return prices & ~(15 * buyer.fixed_prices) | buyer.fixed_prices


def trade(buyer: City, rival: City, cost: i64, waived: i64) -> i64:
    """The least that the missing units of a cost can be bought for (D6.6).

    No resource belongs to both kinds of flexible producer, so it is always best to cover the dearest unit first.
    """
    # Subtracts all five counts at once. A count keeps its high bit unless it went below zero.
    difference = (cost | _HIGH_BITS) - buyer.production
    kept = difference & _HIGH_BITS
    missing = difference & kept - (kept >> 3)
    if not missing:
        return 0
    prices = unit_prices(buyer, rival)
    if buyer.any_material:
        missing = _cover(missing, prices & 15 * RAW_MATERIALS, buyer.any_material)
    if buyer.any_good:
        missing = _cover(missing, prices & 15 * GOODS, buyer.any_good)
    if waived:
        missing = _cover(missing, prices, waived)
    coins: i64 = 0
    while missing:
        coins += (missing & 15) * (prices & 15)
        missing >>= 4
        prices >>= 4
    return coins


def _cover(missing: i64, prices: i64, units: i64) -> i64:
    """What is still missing once the dearest units are covered. Resources with no price are left alone."""
    while units and missing:
        dearest: i64 = 0
        unit: i64 = 0
        shift: i64 = 0
        while missing >> shift:
            if missing >> shift & 15 and prices >> shift & 15 > dearest:
                dearest = prices >> shift & 15
                unit = 1 << shift
            shift += 4
        missing -= unit
        units -= 1
    return missing
