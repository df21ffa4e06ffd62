"""The worth of a seat's share in the Senate and the Pantheon."""

from mypy_extensions import i64

from turnkeeper.engine.bits import count, has, lowest, without_lowest
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.duel.components.agora import CHAMBER_POINTS, CHAMBERS, actions_for
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import (
    DIVINITIES,
    OFFERING_DISCOUNTS,
    OPENING_AGE,
    SANCTUARY,
    SANCTUARY_DISCOUNT,
    SPACE_PRICES,
    SPACES,
)
from turnkeeper.games.duel.components.symbols import BLUE, WHITE
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.expansions.agora.state import AgoraState
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.prospects import Outlook


def add_agora(sheet: Sheet, outlook: Outlook, agora: AgoraState, seat: SeatIndex) -> None:
    """Comes right after the seat's offer has been added."""
    role = outlook.role(seat)
    short: i64 = 0
    for chamber in range(CHAMBERS):
        cubes: i64 = agora.cubes_in(seat, chamber)
        ahead = cubes - agora.cubes_in(1 - seat, chamber)
        sheet.add(f.CUBES, cubes)
        if ahead > 0:
            sheet.add(f.CHAMBER_POINTS_HELD, CHAMBER_POINTS[chamber])
            if ahead > 1:
                sheet.add(f.SAFE_CHAMBERS)
        else:
            short += 1 - ahead
    chambers = count(agora.controlled(seat))
    if chambers:
        sheet.add(f.CHAMBERS_HELD + chambers)
    if short <= 7:
        sheet.add(f.CUBES_TO_WIN + short)
    actions: i64 = actions_for(count_in(outlook.state.cities[seat].colours, BLUE))
    sheet.add(f.ACTIONS, actions)
    if outlook.senator_on_offer and short <= (actions if outlook.senator_on_offer == WHITE else 1):
        sheet.add(f.SENATE_THREAT + role)
    sheet.add_each(f.DECREE, agora.held(seat))
    for held in agora.hands[seat]:
        if held.triggered:
            continue
        if held.tucked == NONE:
            sheet.add(f.UNPREPARED + held.conspiracy)
            sheet.add(f.ALL_UNPREPARED)
        else:
            sheet.add(f.PREPARED + held.conspiracy)
            sheet.add(f.ALL_PREPARED + role)


def add_pantheon(sheet: Sheet, outlook: Outlook, pantheon: PantheonState, seat: SeatIndex) -> None:
    state = outlook.state
    city = state.cities[seat]
    sheet.add(f.MYTHOLOGY_TOKENS, len(pantheon.mythology_tokens[seat]))
    means = city.funds() + (SANCTUARY_DISCOUNT if has(city.built, SANCTUARY) else 0)
    offerings = pantheon.offerings[seat]
    sheet.add_each(f.OFFERING, offerings)
    while offerings:
        means += OFFERING_DISCOUNTS[lowest(offerings)]
        offerings = without_lowest(offerings)
    ready: i64 = 0
    for space in range(SPACES):
        divinity = pantheon.spaces[space]
        if divinity == NONE:
            continue
        price = SPACE_PRICES[seat][space]
        sheet.add(f.DIVINITY_NEAR + divinity, max(SPACE_PRICES[1 - seat][space] - price, 0))
        if state.age >= OPENING_AGE and price * DIVINITIES[divinity].price_factor <= means:
            ready += 1
            if seat == outlook.actor:
                sheet.add(f.DIVINITY_READY + divinity)
    sheet.add(f.DIVINITIES_READY + outlook.role(seat), min(ready, i64(2)))
    if pantheon.minerva != NONE:
        behind = (pantheon.minerva - state.pawn) * (1 if seat else -1)
        sheet.add(f.MINERVA_GUARDS, 2 if behind == 1 else 1 if behind > 0 else 0)
