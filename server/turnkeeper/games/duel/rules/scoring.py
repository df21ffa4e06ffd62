"""Points (D17) and victory (D16)."""

from typing import Final

from turnkeeper.engine.bits import count, lowest
from turnkeeper.games.duel.components.basics import (
    BLUE,
    CAPITAL,
    COINS_PER_POINT,
    GREEN,
    LAST_AGE,
    MILITARY_POINTS,
    NONE,
    PURPLE,
    SYMBOLS_TO_WIN,
    YELLOW,
    tally_of,
)
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.progress import MATHEMATICS, PROGRESS_TOKENS
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model import causes, events
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.state import CIVILIAN, MILITARY, POLITICAL, SCIENCE, UNDECIDED, DuelState
from turnkeeper.games.duel.rules.building import counted
from turnkeeper.games.duel.rules.military import lead

_MATHEMATICS_POINTS: Final = 3


def points(state: DuelState, seat: int) -> list[int]:
    """A seat's points if the match ended now, in the order of CATEGORY_IDS."""
    city = state.cities[seat]
    found = [
        city.points_on(BLUE),
        city.points_on(GREEN),
        city.points_on(YELLOW),
        _guild_points(state, seat) if tally_of(city.colours, PURPLE) else 0,
        _wonder_points(city),
        _progress_points(city),
        city.coins // COINS_PER_POINT,
        MILITARY_POINTS[max(lead(state, seat), 0)],
        0,
        0,
    ]
    for expansion in state.variant.expansions:
        expansion.add_points(state, seat, found)
    return found


def _guild_points(state: DuelState, seat: int) -> int:
    total = 0
    for number in state.cities[seat].cards:
        card = CARDS[number]
        if card.points_each:
            total += card.points_each * counted(state, seat, card)
    return total


def _wonder_points(city: City) -> int:
    total = 0
    wonders = city.built
    while wonders:
        total += int(WONDERS[lowest(wonders)].points)
        wonders &= wonders - 1
    return total


def _progress_points(city: City) -> int:
    tokens = city.progress
    total = _MATHEMATICS_POINTS * count(tokens) if city.has(MATHEMATICS) else 0
    while tokens:
        total += PROGRESS_TOKENS[lowest(tokens)].points
        tokens &= tokens - 1
    return total


def supremacy(state: DuelState) -> tuple[int, int]:
    """The immediate victory that holds, or UNDECIDED, and its winner (D16.5)."""
    first = state.cities[0].symbols >= SYMBOLS_TO_WIN
    second = state.cities[1].symbols >= SYMBOLS_TO_WIN
    if first or second:
        return SCIENCE, NONE if first and second else int(second)
    if state.pawn == CAPITAL:
        return MILITARY, 0
    if state.pawn == -CAPITAL:
        return MILITARY, 1
    for expansion in state.variant.expansions:
        victor = expansion.political_victor(state)
        if victor != NONE:
            return POLITICAL, victor
    return UNDECIDED, NONE


def winner_on_points(state: DuelState) -> int:
    """D17.3; NONE for a draw."""
    margin = sum(points(state, 0)) - sum(points(state, 1))
    if not margin:
        margin = state.cities[0].points_on(BLUE) - state.cities[1].points_on(BLUE)
    return 0 if margin > 0 else 1 if margin < 0 else NONE


def result(state: DuelState) -> tuple[int, int]:
    """The victory that a position shows, or UNDECIDED, and its winner."""
    victory, winner = supremacy(state)
    if victory == UNDECIDED and state.age == LAST_AGE and not state.structure.present and not state.stack:
        return CIVILIAN, winner_on_points(state)
    return victory, winner


def end_match(state: DuelState, victory: int, winner: int) -> None:
    state.victory = victory
    state.winner = winner
    state.extra_turn = False
    state.stack.clear()
    state.emit(events.MATCH_ENDED, winner, causes.RULES, victory)
