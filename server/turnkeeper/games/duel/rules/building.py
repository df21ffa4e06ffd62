"""Building cards (D7) and wonders (D8), and undoing it."""

from turnkeeper.engine.bits import count, members, only
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.duel.components.board import MOST_WONDERS
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.numbers import NONE, Card, Slot, Wonder
from turnkeeper.games.duel.components.progress import STRATEGY, STRATEGY_SHIELDS, THEOLOGY, URBANISM, URBANISM_COINS
from turnkeeper.games.duel.components.symbols import PURPLE, RED, WONDER
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model import causes, events
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.price import CHAIN, Price
from turnkeeper.games.duel.model.rows import replaced, without
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.coins import gain, lose, pay
from turnkeeper.games.duel.rules.military import advance
from turnkeeper.games.duel.rules.science import reward_pair


def counted(state: DuelState, seat: SeatIndex, card: CardSpec) -> int:
    """How many of the things that a card counts there are: for a guild, in the city that has more (D7.2, D7.3)."""
    own = state.cities[seat].count(card.counts)
    return max(own, state.cities[1 - seat].count(card.counts)) if card.colour == PURPLE else own


def build_card(state: DuelState, seat: SeatIndex, number: Card, slot: Slot, price: Price, cause: Cause) -> None:
    """Pays for a card that has left its place, adds it to the city and resolves it, in the order of D7.1."""
    card = CARDS[number]
    city = state.cities[seat]
    itself = causes.CARD[number]
    state.emit(events.CARD_BUILT, seat, cause, number, slot, price)
    pay(state, seat, price, itself)
    city.add_card(number)
    gain(state, seat, card.coins, itself)
    if card.shields:
        bonus = STRATEGY_SHIELDS if card.colour == RED and city.has(STRATEGY) else 0
        advance(state, seat, card.shields + bonus, itself)
    if price == CHAIN and city.has(URBANISM):
        gain(state, seat, URBANISM_COINS, causes.PROGRESS[URBANISM])
    if card.coins_each:
        gain(state, seat, card.coins_each * counted(state, seat, card), itself)
    for expansion in state.variant.expansions:
        expansion.on_build(state, int(card.colour))
    reward_pair(state, seat, card.symbol, itself)
    state.push_effects(card.effects, seat, itself, len(state.stack))


def build_wonder(
    state: DuelState, seat: SeatIndex, number: Wonder, card: Card, slot: Slot, price: Price, cause: Cause
) -> None:
    """Pays for a wonder, tucks a card that has left its place under it and resolves it, in the order of D8.1."""
    wonder = WONDERS[number]
    city = state.cities[seat]
    itself = causes.WONDER[number]
    state.emit(events.WONDER_BUILT, seat, cause, number, card, slot)
    pay(state, seat, price, itself)
    city.unbuilt &= ~only(number)
    city.built |= only(number)
    state.tucked = replaced(state.tucked, number, card)
    state.refresh()
    if count(state.cities[0].built | state.cities[1].built) == MOST_WONDERS:
        _retire_unbuilt_wonders(state)
    gain(state, seat, wonder.coins, itself)
    advance(state, seat, wonder.shields, itself)
    if wonder.play_again:
        state.extra_turn = True
    if city.has(THEOLOGY):
        grant_extra_turn(state, seat, causes.PROGRESS[THEOLOGY])
    lose(state, 1 - seat, wonder.opponent_loses, itself)
    for expansion in state.variant.expansions:
        expansion.on_build(state, WONDER)
    state.push_effects(wonder.effects, seat, itself, len(state.stack))


def grant_extra_turn(state: DuelState, seat: SeatIndex, cause: Cause) -> None:
    """However many things grant an extra turn in one turn, the seat gets only one (D15.2)."""
    if not state.extra_turn:
        state.extra_turn = True
        state.emit(events.EXTRA_TURN_GRANTED, seat, cause)


def _retire_unbuilt_wonders(state: DuelState) -> None:
    for seat in range(2):
        for wonder in members(state.cities[seat].unbuilt):
            state.emit(events.WONDER_RETIRED, seat, causes.RULES, wonder)
        state.cities[seat].unbuilt = 0


def tear_down(state: DuelState, owner: SeatIndex, wonder: Wonder) -> Card:
    """Takes a built wonder out of its city and discards the card under it, which it returns."""
    card = state.tucked[wonder]
    state.tucked = replaced(state.tucked, wonder, NONE)
    state.discard += byte_of(card)
    state.cities[owner].built &= ~only(wonder)
    state.refresh()
    return card


def remove_card(state: DuelState, owner: SeatIndex, card: Card) -> None:
    for expansion in state.variant.expansions:
        expansion.on_card_lost(state, card)
    city = state.cities[owner]
    city.cards = without(city.cards, card)
    state.refresh()


def discard_slot(state: DuelState, seat: SeatIndex, slot: Slot, cause: Cause) -> None:
    """Moves a card from the structure to the discard pile, for no coins."""
    card = state.structure.take(slot)
    state.discard += byte_of(card)
    state.emit(events.CARD_DISCARDED, seat, cause, card, slot)
