"""Points (D17) and victory (D16)."""

from turnkeeper.engine.bits import count, lowest, without_lowest
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import CAPITAL, COINS_PER_POINT, LAST_AGE, MILITARY_POINTS, SYMBOLS_TO_WIN
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.progress import MATHEMATICS, MATHEMATICS_POINTS, PROGRESS_TOKENS
from turnkeeper.games.duel.components.symbols import PURPLE
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model import causes, events
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.results import CIVILIAN, MILITARY, POLITICAL, SCIENCE, UNDECIDED
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.building import counted
from turnkeeper.games.duel.rules.military import lead


def points(state: DuelState, seat: SeatIndex) -> list[int]:
    """A seat's points if the match ended now, in the order of CATEGORY_IDS."""
    city = state.cities[seat]
    found = [
        int(city.blue_points),
        int(city.green_points),
        int(city.yellow_points),
        _purple_points(state, seat) if count_in(city.colours, PURPLE) else 0,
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


def total_points(state: DuelState, seat: SeatIndex) -> int:
    total = 0
    for each in points(state, seat):
        total += each
    return total


def _purple_points(state: DuelState, seat: SeatIndex) -> int:
    total = int(state.cities[seat].purple_points)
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
        wonders = without_lowest(wonders)
    return total


def _progress_points(city: City) -> int:
    tokens = city.progress
    total = MATHEMATICS_POINTS * count(tokens) if city.has(MATHEMATICS) else 0
    while tokens:
        total += PROGRESS_TOKENS[lowest(tokens)].points
        tokens = without_lowest(tokens)
    return total


def supremacy(state: DuelState) -> tuple[int, SeatIndex]:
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


def winner_on_points(state: DuelState) -> SeatIndex:
    """The seat with more points, then with more on blue cards; NONE for a draw (D17.3)."""
    margin = total_points(state, 0) - total_points(state, 1)
    if not margin:
        margin = int(state.cities[0].blue_points - state.cities[1].blue_points)
    return 0 if margin > 0 else 1 if margin < 0 else NONE


def result(state: DuelState) -> tuple[int, SeatIndex]:
    """The victory that a position shows, or UNDECIDED, and its winner."""
    victory, winner = supremacy(state)
    if victory == UNDECIDED and state.age == LAST_AGE and not state.structure.present and not state.stack:
        return CIVILIAN, winner_on_points(state)
    return victory, winner


def end_match(state: DuelState, victory: int, winner: SeatIndex) -> None:
    state.victory = victory
    state.winner = winner
    state.extra_turn = False
    state.stack.clear()
    state.emit(events.MATCH_ENDED, winner, causes.RULES, victory)
