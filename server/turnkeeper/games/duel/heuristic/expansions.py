"""The worth of a seat's share in the Senate and the Pantheon."""

from mypy_extensions import i64

from turnkeeper.engine.bits import count, lowest
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.duel.components.agora import CHAMBER_POINTS, CHAMBERS, SENATE_ACTIONS
from turnkeeper.games.duel.components.basics import BLUE, NONE, WHITE, tally_of
from turnkeeper.games.duel.components.pantheon import (
    DIVINITIES,
    OFFERING_DISCOUNTS,
    SANCTUARY,
    SANCTUARY_DISCOUNT,
    SPACE_PRICES,
    SPACES,
)
from turnkeeper.games.duel.expansions.agora.state import AgoraState
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.prospects import Table


def add_agora(sheet: Sheet, table: Table, agora: AgoraState, seat: int) -> None:
    """Comes right after the seat's offer has been added."""
    role = table.role(seat)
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
    actions: i64 = SENATE_ACTIONS[min(tally_of(table.state.cities[seat].colours, BLUE), i64(4))]
    sheet.add(f.ACTIONS, actions)
    if table.senator_on_offer and short <= (actions if table.senator_on_offer == WHITE else 1):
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


def add_pantheon(sheet: Sheet, table: Table, pantheon: PantheonState, seat: int) -> None:
    state = table.state
    city = state.cities[seat]
    sheet.add(f.MYTHOLOGY_TOKENS, len(pantheon.mythology_tokens[seat]))
    means = city.funds() + (SANCTUARY_DISCOUNT if city.built >> SANCTUARY & 1 else 0)
    offerings = pantheon.offerings[seat]
    sheet.add_each(f.OFFERING, offerings)
    while offerings:
        means += OFFERING_DISCOUNTS[lowest(offerings)]
        offerings &= offerings - 1
    ready: i64 = 0
    for space in range(SPACES):
        divinity = pantheon.spaces[space]
        if divinity == NONE:
            continue
        price = SPACE_PRICES[seat][space]
        sheet.add(f.DIVINITY_NEAR + divinity, max(SPACE_PRICES[1 - seat][space] - price, 0))
        if state.age > 1 and price * DIVINITIES[divinity].price_factor <= means:
            ready += 1
            if seat == table.actor:
                sheet.add(f.DIVINITY_READY + divinity)
    sheet.add(f.DIVINITIES_READY + table.role(seat), min(ready, i64(2)))
    if pantheon.minerva != NONE:
        behind = (pantheon.minerva - state.pawn) * (1 if seat else -1)
        sheet.add(f.MINERVA_GUARDS, 2 if behind == 1 else 1 if behind > 0 else 0)
