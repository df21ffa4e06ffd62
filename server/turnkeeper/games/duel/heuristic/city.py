"""The worth of what a seat owns."""

from typing import Final

from mypy_extensions import i64

from turnkeeper.engine.bits import lowest, without_lowest
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import MOST_WONDERS
from turnkeeper.games.duel.components.progress import ECONOMY, THEOLOGY
from turnkeeper.games.duel.components.symbols import COLOUR_IDS, GOODS, RAW_MATERIALS, RESOURCE_IDS, WONDER
from turnkeeper.games.duel.components.tallies import Tally, count_in
from turnkeeper.games.duel.components.wonders import WONDER_IDS, WONDERS
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.outlook import Outlook, Prospects
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.rules.prices import trade_cost, wonder_price

_COIN_BRACKETS: Final = bytes([2, 5, 9, 15, 30])
_COLOURS: Final[i64] = len(COLOUR_IDS)
_RESOURCES: Final[i64] = len(RESOURCE_IDS)
_BASKET: Final[Tally] = 2 * RAW_MATERIALS + GOODS  # Stands for the costs to come.
MAUSOLEUM: Final = WONDER_IDS.index("mausoleum")
GREAT_LIBRARY: Final = WONDER_IDS.index("great_library")


def add_city(sheet: Sheet, outlook: Outlook, own: Prospects) -> None:
    city, rival = own.city, outlook.state.cities[1 - own.seat]
    for bracket in range(i64(len(_COIN_BRACKETS))):
        sheet.add(f.COINS + bracket, min(own.funds, i64(_COIN_BRACKETS[bracket])))
    for colour in range(_COLOURS):
        sheet.add(f.CARDS_OF + colour, count_in(city.colours, colour))
    sheet.add_each(f.CHAIN, int(city.chains))
    sheet.add_each(f.PROGRESS, city.progress)
    _add_production(sheet, city, rival)
    _add_wonders(sheet, outlook, own)
    top = outlook.state.stack[-1]
    own.digs = own.digs or (top.kind == kinds.BUILD_DISCARDED and top.seat == own.seat)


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


def _add_wonders(sheet: Sheet, outlook: Outlook, own: Prospects) -> None:
    state, seat, city, role, funds = outlook.state, own.seat, own.city, own.role, own.funds
    built = count_in(city.colours, WONDER)
    sheet.add(f.WONDERS_BUILT, built)
    best: i64 = -1
    prices = lacking = replays = i64(0)
    unbuilt = city.unbuilt
    while unbuilt:
        number = lowest(unbuilt)
        unbuilt = without_lowest(unbuilt)
        wonder, price = WONDERS[number], total(wonder_price(state, seat, number))
        replay = int(wonder.play_again or city.has(THEOLOGY))
        sheet.add(f.UNBUILT + number)
        prices += price
        replays += replay
        if price > funds:
            lacking += min(price - funds, i64(6))
            continue
        sheet.add(f.WONDER_READY + number)
        best = max(best, wonder.points)
        own.note_shields(wonder.shields)
        own.replays += replay
        own.digs = own.digs or number == MAUSOLEUM
        own.library_ready = own.library_ready or number == GREAT_LIBRARY
    sheet.add(f.WONDER_PRICES, prices)
    sheet.add(f.WONDER_SHORTFALL, lacking)
    sheet.add(f.REPLAYS, replays)
    sheet.add(f.REPLAYS_READY + role, own.replays)
    if best >= 0:
        own.points += best
        sheet.add(f.WONDER_POINTS + role, best)
        if built + count_in(state.cities[1 - seat].colours, WONDER) == MOST_WONDERS - 1:
            sheet.add(f.WONDER_RACE + role)
