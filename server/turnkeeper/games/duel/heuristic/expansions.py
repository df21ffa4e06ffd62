"""The worth of a seat's share in the Senate and the Pantheon."""

from typing import Final

from mypy_extensions import i64

from turnkeeper.engine.bits import count, has, lowest, mask_of, without_lowest
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import (
    BONUS_BLUE_CARDS,
    CHAMBER_POINTS,
    CHAMBERS,
    CONSPIRACIES,
    CONSPIRACY_IDS,
    CUBES,
    SECTION_CHAMBERS,
    SENATE_ACTIONS_BONUS,
    actions_for,
)
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import (
    DIVINITIES,
    DIVINITY_IDS,
    OFFERING_DISCOUNTS,
    OPENING_AGE,
    SANCTUARY,
    SANCTUARY_DISCOUNT,
    SPACE_PRICES,
    SPACES,
)
from turnkeeper.games.duel.components.symbols import BLUE
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.expansions.agora.state import AgoraState
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.outlook import Outlook, Prospects

_SECTIONS: Final[i64] = len(SECTION_CHAMBERS)
_COUP: Final = CONSPIRACY_IDS.index("coup")
_HADES: Final = DIVINITY_IDS.index("hades")
# These can bring a science symbol.
_SCIENTIFIC_CONSPIRACIES: Final = mask_of(
    [CONSPIRACY_IDS.index(name) for name in ("property_fraud", "treason", "espionage", "coercion")]
)
_SCIENTIFIC_DIVINITIES: Final = mask_of([DIVINITY_IDS.index(name) for name in ("enki", "ishtar", "nisaba", "gate")])


def cubes_short(agora: AgoraState, seat: i64, first: i64, end: i64) -> i64:
    """How many more cubes would give a seat these chambers."""
    short: i64 = 0
    for chamber in range(first, end):
        short += max(i64(agora.cubes_in(1 - seat, chamber) - agora.cubes_in(seat, chamber) + 1), i64(0))
    return short


def add_agora(sheet: Sheet, outlook: Outlook, agora: AgoraState, own: Prospects) -> None:
    _add_chambers(sheet, agora, own)
    _add_senate_actions(sheet, outlook, agora, own)
    _add_conspiracies(sheet, agora, own)


def _add_chambers(sheet: Sheet, agora: AgoraState, own: Prospects) -> None:
    seat = own.seat
    placed = points = safe = i64(0)
    for chamber in range(i64(CHAMBERS)):
        cubes: i64 = agora.cubes_in(seat, chamber)
        ahead = cubes - agora.cubes_in(1 - seat, chamber)
        placed += cubes
        if ahead > 0:
            points += CHAMBER_POINTS[chamber]
            safe += int(ahead > 1)
            sheet.add(f.CHAMBER_LEAD + 2 * chamber + int(ahead > 1))
        if own.role and not has(agora.face_down, chamber) and agora.controller(agora.decree_chambers[chamber]) == NONE:
            sheet.add(f.DECREE_FREE + agora.decrees[chamber])
    sheet.add(f.CUBES, placed)
    sheet.add(f.SUPPLY_LOW, max(placed + 4 - CUBES, i64(0)))
    sheet.add(f.CHAMBER_POINTS_HELD, points)
    sheet.add(f.SAFE_CHAMBERS, safe)
    if agora.controlled(seat):
        sheet.add(f.CHAMBERS_HELD + count(agora.controlled(seat)))
    sheet.add_each(f.DECREE, agora.held(seat))


def _add_senate_actions(sheet: Sheet, outlook: Outlook, agora: AgoraState, own: Prospects) -> None:
    bonus = BONUS_BLUE_CARDS if agora.holds(own.seat, SENATE_ACTIONS_BONUS) else 0
    actions: i64 = actions_for(count_in(own.city.colours, BLUE) + bonus)
    sheet.add(f.ACTIONS, actions)
    top = outlook.state.stack[-1]
    pending = top.section if top.kind == kinds.SENATE_ACTION and top.seat == own.seat else NONE
    short = flips = i64(0)
    gained: i64 = int(own.conspirator)  # The most of the cubes that it is short of that its next turn gives.
    for section in range(_SECTIONS):
        lacking = cubes_short(agora, own.seat, 2 * section, 2 * section + 2)
        sheet.add(f.SECTION_SHORT + section, lacking)
        if section == pending:
            sheet.add(f.ACTIONS_PENDING + section, top.actions_left)
            sheet.add(f.FLIPS_PENDING, _flips(agora, own.seat, section, top.actions_left))
            lacking -= min(lacking, i64(top.actions_left))
        if own.politicians >> section & 1:
            gained, flips = max(gained, min(lacking, actions)), max(flips, _flips(agora, own.seat, section, actions))
        short += lacking
    sheet.add(f.FLIPS_ON_OFFER + own.role, flips)
    if not short:
        sheet.add(f.SENATE_WON)
    elif short <= 7:
        sheet.add(f.CUBES_TO_WIN + short)
        if short - gained <= 3:
            sheet.add(f.CUBES_SHORT_NOW + 4 * own.role + short - gained)


def _flips(agora: AgoraState, seat: i64, section: i64, cubes: i64) -> i64:
    """How many chambers of a section so many cubes would win."""
    first, second = (
        cubes_short(agora, seat, 2 * section, 2 * section + 1),
        cubes_short(agora, seat, 2 * section + 1, 2 * section + 2),
    )
    return 2 if first and second and first + second <= cubes else int(0 < first <= cubes or 0 < second <= cubes)


def _add_conspiracies(sheet: Sheet, agora: AgoraState, own: Prospects) -> None:
    for held in agora.hands[own.seat]:
        if held.triggered:
            continue
        own.science_helpers += int(has(_SCIENTIFIC_CONSPIRACIES, held.conspiracy))
        if held.tucked == NONE:
            sheet.add(f.UNPREPARED + held.conspiracy)
            sheet.add(f.ALL_UNPREPARED)
            continue
        sheet.add(f.PREPARED + held.conspiracy)
        sheet.add(f.ALL_PREPARED + own.role)
        if held.conspiracy == _COUP:  # It comes on top of the main action.
            own.shields_now += CONSPIRACIES[_COUP].effects[0].arg
            own.shields_besides += CONSPIRACIES[_COUP].effects[0].arg


def add_pantheon(sheet: Sheet, outlook: Outlook, pantheon: PantheonState, own: Prospects) -> None:
    state, seat, city = outlook.state, own.seat, own.city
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
        sheet.add(f.DIVINITY_PRESENT + divinity, own.role)
        own.science_helpers += int(has(_SCIENTIFIC_DIVINITIES, divinity))
        if state.age >= OPENING_AGE and price * DIVINITIES[divinity].price_factor <= means:
            ready += 1
            sheet.add((f.DIVINITY_READY if own.role else f.DIVINITY_THREAT) + divinity)
            own.note_shields(DIVINITIES[divinity].shields)
            own.digs = own.digs or divinity == _HADES
    sheet.add(f.DIVINITIES_READY + own.role, min(ready, i64(2)))
    if pantheon.minerva != NONE:
        behind = (pantheon.minerva - state.pawn) * (1 if seat else -1)
        sheet.add(f.MINERVA_GUARDS, 2 if behind == 1 else 1 if behind > 0 else 0)
