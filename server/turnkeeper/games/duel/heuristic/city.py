"""The worth of what a seat owns."""

from typing import Final

from mypy_extensions import i64

from turnkeeper.engine.bits import lowest, without_lowest
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.duel.components.board import MOST_WONDERS
from turnkeeper.games.duel.components.progress import ECONOMY, THEOLOGY
from turnkeeper.games.duel.components.symbols import COLOUR_IDS, GOODS, RAW_MATERIALS, RESOURCE_IDS, WONDER
from turnkeeper.games.duel.components.tallies import Tally, count_in
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.prospects import Outlook
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.rules.prices import trade_cost, wonder_price

_COIN_BRACKETS: Final = bytes([2, 5, 9, 15, 30])
_COLOURS: Final[i64] = len(COLOUR_IDS)
_RESOURCES: Final[i64] = len(RESOURCE_IDS)
_BASKET: Final[Tally] = 2 * RAW_MATERIALS + GOODS  # Stands for the costs to come.


def add_city(sheet: Sheet, outlook: Outlook, seat: SeatIndex) -> None:
    city, rival = outlook.state.cities[seat], outlook.state.cities[1 - seat]
    funds: i64 = city.funds()
    for bracket in range(i64(len(_COIN_BRACKETS))):
        sheet.add(f.COINS + bracket, min(funds, i64(_COIN_BRACKETS[bracket])))
    for colour in range(_COLOURS):
        sheet.add(f.CARDS_OF + colour, count_in(city.colours, colour))
    sheet.add_each(f.CHAIN, int(city.chains))
    sheet.add_each(f.PROGRESS, city.progress)
    _add_production(sheet, city, rival)
    _add_wonders(sheet, outlook, seat)


def _add_production(sheet: Sheet, city: City, rival: City) -> None:
    for resource in range(_RESOURCES):
        units = count_in(city.production, resource)
        if units:
            sheet.add(f.PRODUCES + resource)
        if units > 1:
            sheet.add(f.PRODUCES_TWO + resource)
        elif count_in(city.fixed_prices, resource):
            sheet.add(f.RESERVES, 2 - units)
    sheet.add(f.ANY_MATERIAL, city.any_material)
    sheet.add(f.ANY_GOOD, city.any_good)
    sheet.add(f.BASKET, trade_cost(city, rival, _BASKET, 0))
    if city.has(ECONOMY):
        sheet.add(f.RIVAL_BASKET, trade_cost(rival, city, _BASKET, 0))


def _add_wonders(sheet: Sheet, outlook: Outlook, seat: SeatIndex) -> None:
    state = outlook.state
    city, role = state.cities[seat], outlook.role(seat)
    built = count_in(city.colours, WONDER)
    sheet.add(f.WONDERS_BUILT, built)
    funds: i64 = city.funds()
    best: i64 = -1
    unbuilt = city.unbuilt
    while unbuilt:
        number = lowest(unbuilt)
        unbuilt = without_lowest(unbuilt)
        wonder, price = WONDERS[number], total(wonder_price(state, seat, number))
        replays = wonder.play_again or city.has(THEOLOGY)
        sheet.add(f.UNBUILT + number)
        sheet.add(f.WONDER_PRICES, price)
        if replays:
            sheet.add(f.REPLAYS)
        if price > funds:
            sheet.add(f.WONDER_SHORTFALL, min(price - funds, i64(6)))
            continue
        best = max(best, wonder.points)
        outlook.note_wonder(seat, wonder.shields, replays)
        if replays:
            sheet.add(f.REPLAYS_READY + role)
    if best >= 0:
        sheet.add(f.WONDER_POINTS + role, best)
        if built + count_in(state.cities[1 - seat].colours, WONDER) == MOST_WONDERS - 1:
            sheet.add(f.WONDER_RACE + role)
