"""The worth of what a seat may yet get: the cards on offer, the two supremacies, and the order of turns."""

from typing import Final, final

from mypy_extensions import i64

from turnkeeper.engine.bits import count, has, lowest, only, without_lowest
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.weights import Sheet
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import CAPITAL, LAST_AGE, SYMBOLS_TO_WIN, tokens_passed
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.numbers import NONE, Age, Colours
from turnkeeper.games.duel.components.progress import PROGRESS_IDS, PROGRESS_TOKENS, STRATEGY, STRATEGY_SHIELDS
from turnkeeper.games.duel.components.symbols import BLACK, PURPLE, RED, SYMBOL_IDS, WHITE, YELLOW
from turnkeeper.games.duel.components.tallies import Tally, count_in, one, worth
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.building import counted
from turnkeeper.games.duel.rules.military import lead
from turnkeeper.games.duel.rules.prices import card_price

_LAW: Final = PROGRESS_IDS.index("law")
_SCALES: Final = PROGRESS_TOKENS[_LAW].symbol
_GREAT_LIBRARY: Final = WONDER_IDS.index("great_library")
_MAUSOLEUM: Final = WONDER_IDS.index("mausoleum")
# By age, the tally of the symbols on its cards.
_SYMBOLS_OF_AGE: Final = [
    sum([int(one(card.symbol)) for card in CARDS if card.symbol != NONE and card.age == age])
    for age in range(LAST_AGE + 1)
]
_TEMPLE_POINTS: Final = 6
_TOKENS_AHEAD: Final = [tokens_passed(CAPITAL), tokens_passed(-CAPITAL)]  # For each seat.
_SYMBOLS: Final[i64] = len(SYMBOL_IDS)


@final
class Outlook:
    """What both seats see in the structure, and what the heuristic has found out about them so far."""

    def __init__(self, state: DuelState) -> None:
        self.state: Final = state
        top = state.stack[-1]
        goes_on = top.kind == kinds.TURN or state.extra_turn
        self.actor: Final = 0 if not state.age else state.turn if goes_on else 1 - state.turn
        structure = state.structure
        self.face_up: Final = structure.present & ~structure.face_down
        self.shields_in_sight: i64 = 0
        self.symbols_in_sight: Tally = 0
        self.symbols_to_come: Tally = 0
        self.replays: i64 = 0  # The actor's affordable extra turns, less the other's.
        self.wonder_shields: Tally = 0  # For each seat, the most that one affordable wonder gives.
        self.senator_on_offer: i64 = 0  # The colour of the best that the seat last looked at can afford.
        slots = self.face_up
        while slots:
            card = CARDS[structure.cards[lowest(slots)]]
            slots = without_lowest(slots)
            self.shields_in_sight += card.shields
            if card.symbol != NONE:
                self.symbols_in_sight += one(card.symbol)
        for age in range(state.age + 1, LAST_AGE + 1):
            self.symbols_to_come += _SYMBOLS_OF_AGE[age]
        if state.age and structure.face_down:
            self.symbols_to_come += _unseen_symbols(state, self.symbols_in_sight)

    def role(self, seat: SeatIndex) -> i64:
        return 1 if seat == self.actor else 0

    def note_wonder(self, seat: SeatIndex, shields: i64, replays: bool) -> None:
        """Notes a wonder that a seat can afford."""
        if replays:
            self.replays += 1 if seat == self.actor else -1
        self.wonder_shields += max(shields - count_in(self.wonder_shields, seat), i64(0)) * one(seat)


def _unseen_symbols(state: DuelState, in_sight: Tally) -> Tally:
    """The symbols of this age that may lie face down."""
    seen = in_sight + _symbols_among(state.discard, state.age) + _symbols_among(state.tucked, state.age)
    seen += _symbols_among(state.cities[0].cards, state.age) + _symbols_among(state.cities[1].cards, state.age)
    return max(i64(_SYMBOLS_OF_AGE[state.age]) - seen, i64(0))


def _symbols_among(cards: bytes, age: Age) -> Tally:
    """The tally of the symbols on the cards of an age; of any age for 0."""
    found: i64 = 0
    for index in range(len(cards)):
        number = cards[index]
        if number != NONE and _SYMBOL_OF[number] != NONE and (not age or CARDS[number].age == age):
            found += one(_SYMBOL_OF[number])
    return found


_SYMBOL_OF: Final = bytes([card.symbol for card in CARDS])


def add_prospects(sheet: Sheet, outlook: Outlook, seat: SeatIndex) -> None:
    _add_military(sheet, outlook, seat)
    _add_science(sheet, outlook, seat)
    _add_offer(sheet, outlook, seat)


def _add_military(sheet: Sheet, outlook: Outlook, seat: SeatIndex) -> None:
    state = outlook.state
    ahead: i64 = lead(state, seat)
    if ahead > 0:
        sheet.add(f.LEAD + ahead)
        sheet.add(f.PRESSURE, ahead * min(outlook.shields_in_sight, i64(6)) // 4)
    sheet.add(f.MILITARY_TOKENS, count(state.military_tokens & _TOKENS_AHEAD[seat]))
    within_reach = outlook.shields_in_sight + count_in(outlook.wonder_shields, seat)
    sheet.add(f.SPARE_SHIELDS, min(max(ahead + within_reach - CAPITAL + 1, i64(0)), i64(5)))


def _add_science(sheet: Sheet, outlook: Outlook, seat: SeatIndex) -> None:
    state = outlook.state
    city = state.cities[seat]
    obtainable = outlook.symbols_in_sight + outlook.symbols_to_come
    if has(city.unbuilt, _MAUSOLEUM):
        obtainable += _symbols_among(state.discard, 0)
    pairs: i64 = 0
    new: i64 = 0
    copies: i64 = 0
    in_sight: i64 = 0
    for symbol in range(_SYMBOLS):
        held, left = count_in(city.science, symbol), count_in(obtainable, symbol)
        if left and not held:
            new += 1
            copies += left
            in_sight += min(count_in(outlook.symbols_in_sight, symbol), i64(1))
        elif left and held == 1:
            pairs += 1
    if state.board:
        sheet.add(f.PAIRS_OPEN, pairs)
    on_board = has(state.board, _LAW)
    if (on_board and (pairs or copies > new)) or (has(state.box, _LAW) and has(city.unbuilt, _GREAT_LIBRARY)):
        new += 1
        copies += 1
        sheet.add(f.LAW_IN_REACH, city.symbols)
    needed = SYMBOLS_TO_WIN - city.symbols
    if city.symbols and new >= needed:
        sheet.add(f.SYMBOLS + city.symbols)
        if city.symbols >= 3:
            sheet.add(f.SPARE_SYMBOLS + city.symbols, min(copies - needed, i64(4)))
            sheet.add(f.SYMBOLS_IN_SIGHT + city.symbols, in_sight)


def _add_offer(sheet: Sheet, outlook: Outlook, seat: SeatIndex) -> None:
    """The best of each kind among the cards that the seat could build."""
    state = outlook.state
    city, structure, role = state.cities[seat], state.structure, outlook.role(seat)
    funds: i64 = city.funds()
    best: i64 = 0
    second: i64 = 0
    covered: i64 = 0
    shields: i64 = 0
    resource: i64 = 0
    colours: Colours = 0
    new_symbol = pair = False
    slots = outlook.face_up
    while slots:
        slot = lowest(slots)
        slots = without_lowest(slots)
        number = structure.cards[slot]
        card, price = CARDS[number], total(card_price(state, seat, number))
        if price > funds:
            continue
        gain = _gain(state, seat, card) - price
        if not has(structure.accessible, slot):
            covered += max(gain, i64(0))
            continue
        best, second = max(best, gain), max(second, min(best, gain))
        colours |= only(card.colour)
        if card.colour == RED:
            shields = max(shields, i64(card.shields) + (STRATEGY_SHIELDS if city.has(STRATEGY) else 0))
        elif card.symbol != NONE:
            held = count_in(city.science, card.symbol)
            new_symbol = new_symbol or held == 0
            pair = pair or (held == 1 and state.board != 0)
        elif card.produces:
            resource = max(resource, 1 if worth(card.produces, city.production) else 2)
    sheet.add(f.BEST_GAIN + role, best)
    sheet.add(f.SECOND_GAIN + role, second)
    sheet.add(f.COVERED_GAIN, covered // 4)
    sheet.add(f.SHIELDS + role, shields)
    sheet.add(f.RESOURCE + role, resource)
    sheet.add(f.COMMERCE + role, int(has(colours, YELLOW)))
    sheet.add(f.POLITICIAN + role, int(has(colours, WHITE)))
    sheet.add(f.CONSPIRATOR + role, int(has(colours, BLACK)))
    outlook.senator_on_offer = WHITE if has(colours, WHITE) else BLACK if has(colours, BLACK) else 0
    if not colours:
        sheet.add(f.NOTHING_AFFORDABLE + role)
    if new_symbol:
        sheet.add(f.NEW_SYMBOL + role, city.symbols + 1)
    if pair:
        sheet.add(f.PAIR + role)
    conquers = lead(state, seat) + max(shields, count_in(outlook.wonder_shields, seat)) >= CAPITAL
    if conquers or _completes_science(state, city, new_symbol, pair):
        sheet.add(f.WINS_NEXT + role)


def _completes_science(state: DuelState, city: City, new_symbol: bool, pair: bool) -> bool:
    if city.symbols < SYMBOLS_TO_WIN - 1:
        return False
    return new_symbol or (pair and has(state.board, _LAW) and not count_in(city.science, _SCALES))


def _gain(state: DuelState, seat: SeatIndex, card: CardSpec) -> i64:
    """Roughly what a card brings, in coins."""
    gain = 3 * card.points + i64(card.coins) + 3 * i64(card.shields)
    if card.counts:
        gain += counted(state, seat, card) * (card.coins_each + 3 * card.points_each)
    elif card.colour == PURPLE:
        gain += 3 * _TEMPLE_POINTS
    return gain


def add_tempo(sheet: Sheet, outlook: Outlook) -> None:
    state = outlook.state
    sheet.turn_to(outlook.actor)
    sheet.add(f.REPLAY_EDGE, max(i64(-1), min(i64(1), outlook.replays)))
    if not state.age:
        return
    structure = state.structure
    sheet.add(f.ACTING)
    left = count(structure.present)
    last: i64 = 1 if left & 1 else -1
    sheet.add(f.LAST_CARD_SOON if left <= 5 else f.LAST_CARD, last)
    safe = _safe_takes(state)
    if not safe:
        sheet.add(f.MUST_UNCOVER)
    sheet.add(f.SAFE_TAKES_ODD, safe & 1)
    if state.age < LAST_AGE and left <= 5 and state.pawn:
        sheet.add(f.CHOOSES_STARTER, 1 if lead(state, outlook.actor) < 0 else -1)


def _safe_takes(state: DuelState) -> i64:
    """How many accessible cards can go one after the other before one uncovers a card for the opponent."""
    structure = state.structure
    covered_by = structure.layout.covered_by
    accessible: i64 = structure.accessible
    present: i64 = structure.present
    needed: i64 = 0  # Slots that must stay to keep everything covered.
    covered = structure.present & ~structure.accessible
    while covered:
        covering = covered_by[lowest(covered)] & present
        covered = without_lowest(covered)
        if not covering & ~accessible and not covering & needed:
            needed |= only(lowest(covering))
    return count(int(accessible & ~needed))
