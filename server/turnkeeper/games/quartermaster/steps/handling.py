"""Steps that move cards between a country's deck, hand and discard pile. The frame's `count` is how far they are."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.card_ids import ANY_KIND, SLOT_OF
from turnkeeper.games.quartermaster.claims import Claim
from turnkeeper.games.quartermaster.events import DECK, DECK_BOTTOM, HAND, MOVED_SECRETLY, PILE
from turnkeeper.games.quartermaster.frame import Frame
from turnkeeper.games.quartermaster.moves import ACCEPT, DISCARD, DONE, PASS, PAY, PUT, TAKE, slot_in
from turnkeeper.games.quartermaster.questions import (
    ACCEPT_OR_NOT,
    DISCARD_ANY,
    ORDER_DECK,
    PAY_OR_NOT,
    PUT_UNDER_DECK,
    TAKE_FROM_DECK,
    TAKE_FROM_PILE,
)
from turnkeeper.games.quartermaster.rules.decks import (
    card_moves,
    demand_discards,
    discard_unseen,
    recover_at_random,
    return_to_hand,
    shuffle_deck,
    take_from_deck,
)
from turnkeeper.games.quartermaster.steps.step import Step
from turnkeeper.games.quartermaster.zones import has, minus, plus, slots_in

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.cards.card import Card
    from turnkeeper.games.quartermaster.state import State


class PickCards(Step):
    """From `least` to `most` picks from a place with hidden cards, asked while it is not empty (Q10.15)."""

    def __init__(self, verb: int, question: int, place: int, least: int, most: int) -> None:
        self.verb: Final = verb
        self.question: Final = question
        self.place: Final = place
        self.least: Final = least
        self.most: Final = most

    def picker(self, owner: int) -> int:
        return owner

    def choices(self, state: State, country: int) -> int:
        return slots_in(state.zones[country].at(self.place))

    def picked(self, state: State, frame: Frame, slot: int) -> None:
        raise NotImplementedError

    def finish(self, state: State, frame: Frame) -> None:
        state.push(frame.advanced())

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return len(state.zones[self.picker(card.owner)].at(self.place)) > 0

    def run(self, state: State, frame: Frame) -> None:
        country = self.picker(frame.country)
        if frame.count < self.most and state.zones[country].at(self.place):
            state.ask(frame, country, self.question)
        else:
            self.finish(state, frame)

    def moves(self, state: State, frame: Frame) -> list[int]:
        country = self.picker(frame.country)
        moves = card_moves(self.verb, country, self.choices(state, country))
        if frame.count >= self.least:
            moves.append(DONE)
        return moves

    def apply(self, state: State, frame: Frame, move: int) -> None:
        if move == DONE:
            self.finish(state, frame)
        else:
            self.picked(state, frame, slot_in(move))
            state.push(frame.but(count=frame.count + 1))


@final
class TakeOneOrTwoFromDeck(PickCards):
    """Unseen. Then shuffle."""

    def __init__(self) -> None:
        super().__init__(TAKE, TAKE_FROM_DECK, DECK, 1, 2)

    def picked(self, state: State, frame: Frame, slot: int) -> None:
        zones = state.zones[frame.country]
        take_from_deck(state, frame.country, slot)
        zones.hand = plus(zones.hand, slot)
        state.log_secret(MOVED_SECRETLY, frame.country, frame.card, byte_of(slot), 1, DECK, HAND)

    def finish(self, state: State, frame: Frame) -> None:
        super().finish(state, frame)
        shuffle_deck(state, frame.country, frame.card)


@final
class PutOneOrTwoUnderDeck(PickCards):
    def __init__(self) -> None:
        super().__init__(PUT, PUT_UNDER_DECK, HAND, 1, 2)

    def picked(self, state: State, frame: Frame, slot: int) -> None:
        zones = state.zones[frame.country]
        zones.take_from_hand_secretly(slot, state.edition.kind_masks[frame.country][ANY_KIND])
        zones.put_at_bottom(slot)
        state.log_secret(MOVED_SECRETLY, frame.country, frame.card, byte_of(slot), 1, HAND, DECK_BOTTOM)


@final
class TakeFromPile(PickCards):
    """Up to so many copies of a basic card, openly."""

    def __init__(self, kind: int, up_to: int) -> None:
        super().__init__(TAKE, TAKE_FROM_PILE, PILE, 0, up_to)
        self.kind: Final = kind

    def choices(self, state: State, country: int) -> int:
        return state.zones[country].pile_slots() & 1 << self.kind

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        zones = state.zones[card.owner]
        return len(zones.pile_down) > 0 or has(zones.pile_up, self.kind)

    def claim(self, state: State, card: Card) -> Claim | None:
        return Claim(1 << self.kind, [PILE])

    def picked(self, state: State, frame: Frame, slot: int) -> None:
        return_to_hand(state, frame.country, frame.card, slot)


@final
class DiscardsUpTo(PickCards):
    """A teammate discards from its hand. The next step finds the number in the frame's `count`."""

    def __init__(self, country: int, cards: int) -> None:
        super().__init__(DISCARD, DISCARD_ANY, HAND, 0, cards)
        self.country: Final = country

    def picker(self, owner: int) -> int:
        return self.country

    def picked(self, state: State, frame: Frame, slot: int) -> None:
        discard_unseen(state, self.country, frame.card, slot)

    def finish(self, state: State, frame: Frame) -> None:
        state.push(frame.but(stage=frame.stage + 1))


@final
class MayRecoverAsMany(Step):
    """Random cards go from the owner's discard pile to the top of its deck: that many, or none."""

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return False  # It does nothing without the step before it.

    def run(self, state: State, frame: Frame) -> None:
        state.ask_unless_forced(frame, frame.country, ACCEPT_OR_NOT)

    def moves(self, state: State, frame: Frame) -> list[int]:
        return [ACCEPT, PASS] if frame.count else [PASS]

    def apply(self, state: State, frame: Frame, move: int) -> None:
        state.push(frame.advanced())
        if move == ACCEPT:
            recover_at_random(state, frame.country, frame.card, frame.count)


@final
class MayBuyBack(Step):
    """The owner may discard cards from its hand to take this card back from the pile."""

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def run(self, state: State, frame: Frame) -> None:
        if frame.count == 0:
            state.ask_unless_forced(frame, frame.country, PAY_OR_NOT)
        else:
            state.push(frame.advanced())
            if has(state.zones[frame.country].pile_up, SLOT_OF[frame.card]):
                return_to_hand(state, frame.country, frame.card, SLOT_OF[frame.card])

    def moves(self, state: State, frame: Frame) -> list[int]:
        return [PAY, PASS] if len(state.zones[frame.country].hand) >= self.cards else [PASS]

    def apply(self, state: State, frame: Frame, move: int) -> None:
        if move == PAY:
            state.push(frame.but(count=1))
            demand_discards(state, frame.country, frame.card, self.cards)
        else:
            state.push(frame.advanced())


@final
class LookAtTop(Step):
    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return len(state.zones[card.owner].deck) > 0

    def do(self, state: State, frame: Frame) -> None:
        zones = state.zones[frame.country]
        zones.known_top = max(zones.known_top, min(self.cards, len(zones.deck)))
        state.learners |= state.player_of(frame.country)
        _log_top(state, frame, self.cards)


@final
class ReorderTop(Step):
    """The owner picks the cards in their new order from the top. DONE leaves the rest as they lie."""

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return len(state.zones[card.owner].deck) > 1

    def run(self, state: State, frame: Frame) -> None:
        if len(state.zones[frame.country].deck[frame.count : self.cards]) > 1:
            state.ask(frame, frame.country, ORDER_DECK)
        else:
            self.apply(state, frame, DONE)

    def moves(self, state: State, frame: Frame) -> list[int]:
        moves = card_moves(PUT, frame.country, slots_in(state.zones[frame.country].deck[frame.count : self.cards]))
        moves.append(DONE)
        return moves

    def apply(self, state: State, frame: Frame, move: int) -> None:
        zones = state.zones[frame.country]
        if move == DONE:
            state.push(frame.advanced())
            _log_top(state, frame, self.cards)
        else:
            zones.deck = (
                zones.deck[: frame.count] + byte_of(slot_in(move)) + minus(zones.deck[frame.count :], slot_in(move))
            )
            state.push(frame.but(count=frame.count + 1))


def _log_top(state: State, frame: Frame, cards: int) -> None:
    top = state.zones[frame.country].deck[:cards]
    state.log_secret(MOVED_SECRETLY, frame.country, frame.card, top, len(top), DECK, DECK)
