"""Activating a divinity: from the Pantheon (P4), through the Gate (P6.16) or the Divine Theater (P7.2)."""

from typing import Final, final

from turnkeeper.engine.bits import has, mask_of, only
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.numbers import NONE, Divinity, Offerings, Space
from turnkeeper.games.duel.components.pantheon import (
    DIVINITIES,
    ENKI,
    ENKI_TOKENS,
    MYTHOLOGIES,
    OFFERING_DISCOUNTS,
    SANCTUARY,
    SANCTUARY_DISCOUNT,
    SPACE_PRICES,
    mythology_of,
)
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.expansions.pantheon.tokens import look_at_divinities
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import Price, make_price
from turnkeeper.games.duel.model.rows import replaced, without
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.coins import gain, pay
from turnkeeper.games.duel.rules.military import advance
from turnkeeper.games.duel.rules.science import pick_from_box, reward_pair


def activation_price(state: DuelState, seat: SeatIndex, space: Space, offerings: Offerings) -> Price:
    """What the card in a space costs with a set of offerings (P4.2). It must be face up."""
    price = SPACE_PRICES[seat][space] * DIVINITIES[pantheon_of(state).spaces[space]].price_factor
    if has(state.cities[seat].built, SANCTUARY):
        price -= SANCTUARY_DISCOUNT
    for index in range(len(OFFERING_DISCOUNTS)):
        if has(offerings, index):
            price -= OFFERING_DISCOUNTS[index]
    return make_price(max(price, 0), 0)


def activate_from_space(state: DuelState, seat: SeatIndex, divinity: Divinity, offerings: Offerings) -> None:
    pantheon = pantheon_of(state)
    space = pantheon.spaces.index(divinity)
    state.emit(events.DIVINITY_ACTIVATED, seat, causes.RULES, divinity, space, offerings)
    pay(state, seat, activation_price(state, seat, space, offerings), causes.DIVINITY[divinity])
    pantheon.offerings[seat] &= ~offerings
    pantheon.spaces = replaced(pantheon.spaces, space, NONE)
    _activate(state, seat, divinity)


def _activate_from_deck(state: DuelState, frame: Frame, divinity: Divinity) -> None:
    pantheon = pantheon_of(state)
    pantheon.decks = without(pantheon.decks, divinity)
    pantheon.memory = pantheon.memory.after_showing(only(divinity))
    if divinity != ENKI:
        state.drawn = 0
    state.disclose(frame.seat)
    state.emit(events.DIVINITY_ACTIVATED, frame.seat, frame.cause, divinity, NONE)
    _activate(state, frame.seat, divinity)


def _activate(state: DuelState, seat: SeatIndex, number: Divinity) -> None:
    """Gives the seat a divinity that has left its place, and resolves it (P4.5)."""
    divinity = DIVINITIES[number]
    itself = causes.DIVINITY[number]
    pantheon_of(state).activated[seat] |= only(number)
    state.refresh()
    if divinity.reserve:
        state.cities[seat].reserve += divinity.reserve
        state.emit(events.ASTARTE_COINS_GAINED, seat, itself, divinity.reserve)
    gain(state, seat, divinity.coins, itself)
    advance(state, seat, divinity.shields, itself)
    reward_pair(state, seat, divinity.symbol, itself)
    state.push_effects(divinity.effects, seat, itself, len(state.stack))


class DeckChoice(Step):
    """Looks at cards of the decks and activates one for free."""

    def cards(self, state: DuelState, frame: Frame) -> list[Divinity]:
        """The top card of each deck."""
        decks = [pantheon_of(state).deck(mythology) for mythology in range(MYTHOLOGIES)]
        return [deck[0] for deck in decks if deck]

    def start(self, state: DuelState, frame: Frame) -> bool:
        cards = self.cards(state, frame)
        tokens = pick_from_box(state, ENKI_TOKENS)  # Even without Enki: the use of chance must not betray him.
        state.drawn = tokens if ENKI in cards else 0  # His tokens are shown with him, before the choice (P6.17).
        state.cities[frame.seat].box_seen |= state.drawn
        return look_at_divinities(state, frame, cards)

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return [moves.ACTIVATE.move(divinity) for divinity in self.cards(state, frame)]

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        _activate_from_deck(state, frame, moves.first_of(move))


@final
class TheaterDeck(Step):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.CHOOSE_DECK.each(mask_of([mythology_of(divinity) for divinity in pantheon_of(state).decks]))

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        mythology = moves.first_of(move)
        state.emit(events.DECK_CHOSEN, frame.seat, frame.cause, mythology)
        state.push(kinds.THEATER_DIVINITY, frame.seat, frame.cause, mythology)


@final
class TheaterDivinity(DeckChoice):
    def cards(self, state: DuelState, frame: Frame) -> list[Divinity]:
        return pantheon_of(state).deck(frame.mythology)

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        cards = self.cards(state, frame)
        if len(cards) < 3:
            return super().options(state, frame)
        return [moves.ACTIVATE_AND_ORDER.move(chosen, top) for chosen in cards for top in cards if top != chosen]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        chosen = moves.first_of(move)
        pantheon = pantheon_of(state)
        cards = self.cards(state, frame)
        # The chosen card too: onlookers do not see where in the deck it lay.
        pantheon.memory = pantheon.memory.after_mixing(frame.seat, mask_of(cards))
        if moves.verb_of(move) is moves.ACTIVATE_AND_ORDER:
            top = moves.second_of(move)
            start = pantheon.decks.index(cards[0])
            rest = without(pantheon.decks, top)
            pantheon.decks = rest[:start] + byte_of(top) + rest[start:]
        _activate_from_deck(state, frame, chosen)


STEPS: Final[dict[int, Step]] = {
    kinds.GATE_DIVINITY: DeckChoice(),
    kinds.THEATER_DECK: TheaterDeck(),
    kinds.THEATER_DIVINITY: TheaterDivinity(),
}
