"""What things cost (D6).

A cost is printed coins and units of resources. The buyer's own production covers what it can, and the missing units are
bought from the bank. Amounts and prices of the five resources are held in tallies.
"""

from typing import Final

from mypy_extensions import i64

from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import Card, Wonder
from turnkeeper.games.duel.components.symbols import (
    CLAY,
    GLASS,
    GOODS,
    PAPYRUS,
    RAW_MATERIALS,
    STONE,
    WONDER,
    WOOD,
    YELLOW,
)
from turnkeeper.games.duel.components.tallies import Tally, count_in, counts_among, shortfall, without_dearest, worth
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.price import CHAIN, Price, make_price
from turnkeeper.games.duel.model.state import DuelState

_BANK_PRICES: Final[Tally] = 2 * (WOOD + CLAY + STONE + GLASS + PAPYRUS)


def card_price(state: DuelState, seat: SeatIndex, card: Card) -> Price:
    """Nothing if the buyer has the card's chain symbol (D6.1); otherwise its printed coins and the missing units."""
    spec = CARDS[card]
    buyer = state.cities[seat]
    rival = state.cities[1 - seat]
    chains = (buyer.chains | rival.chains) if buyer.borrows_chains else buyer.chains
    if spec.free_with & chains:
        return CHAIN
    price = make_price(spec.coin_cost, trade_cost(buyer, rival, spec.cost, count_in(buyer.waivers, spec.colour)))
    for expansion in state.variant.expansions:
        price = expansion.card_price(state, seat, spec, price)
    return price


def wonder_price(state: DuelState, seat: SeatIndex, wonder: Wonder) -> Price:
    """A wonder has no printed coins and no chain, so it costs only its missing units."""
    buyer = state.cities[seat]
    rival = state.cities[1 - seat]
    return make_price(0, trade_cost(buyer, rival, WONDERS[wonder].cost, count_in(buyer.waivers, WONDER)))


def discard_value(city: City) -> int:
    """The coins that discarding a card brings: 2, and 1 more for each yellow card in the city (D5.4)."""
    return int(city.discard_coins + count_in(city.colours, YELLOW))


def unit_prices(buyer: City, rival: City) -> Tally:
    """A unit costs 2 coins and 1 more for each that the rival produces, unless a yellow card fixes it at 1 (D6.3)."""
    market = _BANK_PRICES + rival.production - buyer.trade_discounts
    return market - counts_among(market, buyer.fixed_prices) + buyer.fixed_prices


def trade_cost(buyer: City, rival: City, cost: Tally, waived: i64) -> i64:
    """The fewest coins that buy the missing units of a cost, when the buyer may ignore `waived` of them (D6.6).

    A flexible producer, such as the Forum, covers one unit of the buyer's choice. No resource can come from both kinds
    of producer, so it is always best to cover the dearest unit first.
    """
    missing = shortfall(cost, buyer.production)
    if not missing:
        return 0
    prices = unit_prices(buyer, rival)
    if buyer.any_material:
        missing = without_dearest(missing, counts_among(prices, RAW_MATERIALS), buyer.any_material)
    if buyer.any_good:
        missing = without_dearest(missing, counts_among(prices, GOODS), buyer.any_good)
    if waived:
        missing = without_dearest(missing, prices, waived)
    return worth(missing, prices)
