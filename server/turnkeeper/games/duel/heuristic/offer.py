"""The worth of the cards in the structure, and of the order of turns."""

from typing import Final

from mypy_extensions import i64

from turnkeeper.engine.bits import count, lowest, only, without_lowest
from turnkeeper.engine.weights import Sheet, clamp
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import LAST_AGE, MOST_WONDERS
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.layouts import MOST_SLOTS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.progress import STRATEGY, STRATEGY_SHIELDS
from turnkeeper.games.duel.components.symbols import BLACK, PURPLE, RED, WHITE, WONDER, YELLOW
from turnkeeper.games.duel.components.tallies import Tally, count_in, one, worth
from turnkeeper.games.duel.heuristic import features as f
from turnkeeper.games.duel.heuristic.outlook import NEAR, Outlook, Prospects
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.building import counted
from turnkeeper.games.duel.rules.military import lead
from turnkeeper.games.duel.rules.prices import card_price

_CARDS: Final[i64] = len(CARDS)
_REACHES: Final[i64] = len(f.REACHES)
_TEMPLE_POINTS: Final = 6
_GAIN_BITS: Final = 10  # Gains by reach are too large for a tally.
_MOST_GAIN: Final = 36


def add_tally(sheet: Sheet, family: i64, by_reach: Tally) -> None:
    reach: i64 = 0
    while by_reach:
        amount = count_in(by_reach, reach)
        sheet.add(family + reach, amount)
        by_reach -= amount * one(reach)
        reach += 1


def add_offer(sheet: Sheet, outlook: Outlook, own: Prospects) -> None:
    """The cards that the seat has seen, and what those that it can afford would bring."""
    state, city, role = outlook.state, own.city, own.role
    cards = state.structure.cards
    best = second = gains = too_dear = resource = commerce = affordable = i64(0)
    resources: Tally = 0
    senators: Tally = 0
    slots = outlook.seen
    while slots:
        slot: i64 = lowest(slots)
        slots &= slots - 1
        number, reach = cards[slot], outlook.reach(slot, role)
        is_open = reach < NEAR
        if not is_open and reach & 1:
            sheet.add(f.COMING_CARD + number)
        card = CARDS[number]
        price: i64 = total(card_price(state, own.seat, number))
        if price > own.funds:
            too_dear += int(is_open)
            continue
        gain = min(max(_gain(state, own.seat, card) - price, i64(0)), i64(_MOST_GAIN))
        gains += gain << _GAIN_BITS * reach
        if is_open:
            sheet.add(f.OPEN_CARD + role * _CARDS + number)
            best, second, affordable = max(best, gain), max(second, min(best, gain)), 1
        elif reach & 1:
            own.points += gain // 3
        if card.colour == RED:
            shields = i64(card.shields) + (STRATEGY_SHIELDS if city.has(STRATEGY) else 0)
            own.shields += shields * one(reach)
            own.shields_now = max(own.shields_now, shields * int(is_open))
        elif card.symbol != NONE:
            _note_symbol(own, card.symbol, reach)
        elif card.produces:
            lacks = not worth(card.produces, city.production)
            resources += one(reach) * int(lacks)
            resource = max(resource, (2 if lacks else 1) if is_open else 0)
        elif card.colour == YELLOW:
            commerce |= int(is_open)
        elif card.colour in (WHITE, BLACK):
            senators += one(reach)
            if is_open and card.colour == WHITE:
                own.politicians |= 1 << card.effects[0].arg
            own.conspirator = own.conspirator or (is_open and card.colour == BLACK)
    own.points += (best if role else second) // 3
    for reach in range(_REACHES):
        sheet.add(f.GAIN_AT + reach, (gains >> _GAIN_BITS * reach & (1 << _GAIN_BITS) - 1) // 2)
    add_tally(sheet, f.SHIELDS_AT, own.shields)
    add_tally(sheet, f.NEW_SYMBOLS_AT, own.new_symbols)
    add_tally(sheet, f.PAIRS_AT, own.pairs * int(state.board != 0))
    add_tally(sheet, f.RESOURCES_AT, resources)
    add_tally(sheet, f.SENATORS_AT, senators + outlook.unseen_senators * role)
    sheet.add(f.BEST_GAIN + role, best)
    sheet.add(f.SECOND_GAIN + role, second)
    sheet.add(f.SHIELDS + role, own.shields_now)
    sheet.add(f.RESOURCE + role, resource)
    sheet.add(f.COMMERCE + role, commerce)
    sheet.add(f.POLITICIAN + role, int(own.politicians != 0))
    sheet.add(f.CONSPIRATOR + role, int(own.conspirator))
    sheet.add(f.TOO_DEAR + role, too_dear)
    sheet.add(f.NOTHING_AFFORDABLE + role, 1 - affordable)


def _note_symbol(own: Prospects, symbol: i64, reach: i64) -> None:
    held = count_in(own.city.science, symbol)
    if held == 1:
        own.pairs += one(reach)
    elif not held:
        own.new_symbols += one(reach)
        own.symbols_coming |= (reach & 1) << symbol


def _gain(state: DuelState, seat: int, card: CardSpec) -> i64:
    """Roughly what a card brings, in coins."""
    gain = 3 * card.points + i64(card.coins) + 3 * i64(card.shields)
    if card.counts:
        gain += counted(state, seat, card) * (card.coins_each + 3 * card.points_each)
    elif card.colour == PURPLE:
        gain += 3 * _TEMPLE_POINTS
    return gain


def add_table(sheet: Sheet, outlook: Outlook) -> None:
    """What belongs to neither seat, and what waits to be resolved."""
    state = outlook.state
    for frame in state.stack:
        if frame.kind not in (kinds.TURN, kinds.END_TURN, kinds.RESOLVING):
            sheet.turn_to(frame.seat)
            sheet.add(f.PENDING + frame.kind)
    sheet.turn_to(outlook.actor)
    sheet.add(f.TURN_BEGUN, int(state.stack[0].kind == kinds.TURN and state.stack[0].begun))
    sheet.add_each(f.EXPANSION, state.setup.expansion_bits)
    sheet.add(f.AGE + state.age)
    sheet.add_each(f.ON_BOARD, state.board)
    sheet.add_each(f.IN_DRAFT, state.draft)
    built = count_in(state.cities[0].colours, WONDER) + count_in(state.cities[1].colours, WONDER)
    sheet.add(f.WONDERS_LEFT + max(MOST_WONDERS - built, i64(0)))
    add_tally(sheet, f.UNSEEN_AT, outlook.unseen_cards)


def add_tempo(sheet: Sheet, outlook: Outlook, replay_edge: i64) -> None:
    """For the actor, which has so many more extra turns at hand than the other."""
    state = outlook.state
    sheet.add(f.REPLAY_EDGE, clamp(replay_edge, 1))
    if not state.age:
        return
    left: i64 = count(state.structure.present)
    sheet.add(f.ACTING)
    sheet.add(f.CARDS_LEFT + (state.age - 1) * (MOST_SLOTS + 1) + left)
    sheet.add(f.LAST_CARD_SOON if left <= 5 else f.LAST_CARD, 1 if left & 1 else -1)
    sheet.add(f.REPLAYS_AND_PARITY + 2 * (clamp(replay_edge, 2) + 2) + (left & 1))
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
