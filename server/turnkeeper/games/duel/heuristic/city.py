"""The worth of what a seat owns."""

from typing import Final

from mypy_extensions import i64

from turnkeeper.engine.bits import lowest
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.duel.components.basics import BLACK, GOODS, MOST_WONDERS, RAW_MATERIALS, WONDER, tally_of
from turnkeeper.games.duel.components.progress import ECONOMY, THEOLOGY
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.prospects import Table
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.rules.prices import total, trade, wonder_price

_COIN_BRACKETS: Final = bytes([2, 5, 9, 15, 30])
_BASKET: Final = 2 * RAW_MATERIALS + GOODS  # Stands for the costs to come.


def add_city(sheet: Sheet, table: Table, seat: int) -> None:
    city, rival = table.state.cities[seat], table.state.cities[1 - seat]
    funds: i64 = city.funds()
    for bracket in range(i64(5)):
        sheet.add(f.COINS + bracket, min(funds, i64(_COIN_BRACKETS[bracket])))
    for colour in range(i64(BLACK + 1)):
        sheet.add(f.CARDS_OF + colour, tally_of(city.colours, colour))
    sheet.add_each(f.CHAIN, int(city.chains))
    sheet.add_each(f.PROGRESS, city.progress)
    _add_production(sheet, city, rival)
    _add_wonders(sheet, table, seat)


def _add_production(sheet: Sheet, city: City, rival: City) -> None:
    for resource in range(i64(5)):
        units = tally_of(city.production, resource)
        if units:
            sheet.add(f.PRODUCES + resource)
        if units > 1:
            sheet.add(f.PRODUCES_TWO + resource)
        elif tally_of(city.fixed_prices, resource):
            sheet.add(f.RESERVES, 2 - units)
    sheet.add(f.ANY_MATERIAL, city.any_material)
    sheet.add(f.ANY_GOOD, city.any_good)
    sheet.add(f.BASKET, trade(city, rival, _BASKET, 0))
    if city.has(ECONOMY):
        sheet.add(f.RIVAL_BASKET, trade(rival, city, _BASKET, 0))


def _add_wonders(sheet: Sheet, table: Table, seat: int) -> None:
    state = table.state
    city, role = state.cities[seat], table.role(seat)
    built = tally_of(city.colours, WONDER)
    sheet.add(f.WONDERS_BUILT, built)
    funds: i64 = city.funds()
    best: i64 = -1
    unbuilt = city.unbuilt
    while unbuilt:
        number = lowest(unbuilt)
        unbuilt &= unbuilt - 1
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
        table.note_wonder(seat, wonder.shields, replays)
        if replays:
            sheet.add(f.REPLAYS_READY + role)
    if best >= 0:
        sheet.add(f.WONDER_POINTS + role, best)
        if built + tally_of(state.cities[1 - seat].colours, WONDER) == MOST_WONDERS - 1:
            sheet.add(f.WONDER_RACE + role)
