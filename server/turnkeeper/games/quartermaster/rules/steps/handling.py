"""Steps that move cards between a country's deck, hand and discard pile."""

from typing import Final, final

from turnkeeper.engine.bits import only
from turnkeeper.engine.game import Move
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.components.cards import ANY_KIND, SLOT_OF
from turnkeeper.games.quartermaster.components.numbers import CardKind, Country, Slot, Slots
from turnkeeper.games.quartermaster.model.events import DECK, DECK_BOTTOM, HAND, MOVED_SECRETLY, PILE, Zone
from turnkeeper.games.quartermaster.model.frames import Effect, HandDiscard, Window
from turnkeeper.games.quartermaster.model.moves import ACCEPT, DISCARD, DONE, PASS, PAY, PUT, TAKE, Verb, slot_in
from turnkeeper.games.quartermaster.model.questions import (
    ACCEPT_OR_NOT,
    DISCARD_ANY,
    ORDER_DECK,
    PAY_OR_NOT,
    PUT_UNDER_DECK,
    TAKE_FROM_DECK,
    TAKE_FROM_PILE,
    Question,
)
from turnkeeper.games.quartermaster.model.specs import CardSpec, Claim, Step
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds, minus, plus, slots_in
from turnkeeper.games.quartermaster.rules.decks import (
    card_moves,
    discard_unseen,
    recover_at_random,
    return_to_hand,
    shuffle_deck,
    take_from_deck,
)


class PickCards(Step):
    """From `least` to `most` picks from a zone with hidden cards, asked while it is not empty (Q10.15)."""

    def __init__(self, verb: Verb, question: Question, zone: Zone, least: int, most: int) -> None:
        self.verb: Final = verb
        self.question: Final = question
        self.zone: Final = zone
        self.least: Final = least
        self.most: Final = most

    def picker(self, owner: Country) -> Country:
        return owner

    def choices(self, state: QuartermasterState, country: Country) -> Slots:
        return slots_in(state.zones[country].at(self.zone))

    def picked(self, state: QuartermasterState, frame: Effect, slot: Slot) -> None:
        raise NotImplementedError

    def finish(self, state: QuartermasterState, frame: Effect) -> None:
        state.push(frame.advanced())

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return len(state.zones[self.picker(card.owner)].at(self.zone)) > 0

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        country = self.picker(frame.country)
        if frame.progress < self.most and state.zones[country].at(self.zone):
            state.ask(frame, country, self.question)
        else:
            self.finish(state, frame)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        country = self.picker(frame.country)
        moves = card_moves(self.verb, country, self.choices(state, country))
        if frame.progress >= self.least:
            moves.append(DONE)
        return moves

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        if move == DONE:
            self.finish(state, frame)
        else:
            self.picked(state, frame, slot_in(move))
            state.push(frame.at(frame.progress + 1))

    def zone_picked_from(self, frame: Effect) -> Zone:
        return self.zone


@final
class TakeOneOrTwoFromDeck(PickCards):
    """Unseen. Then shuffle."""

    def __init__(self) -> None:
        super().__init__(TAKE, TAKE_FROM_DECK, DECK, 1, 2)

    def picked(self, state: QuartermasterState, frame: Effect, slot: Slot) -> None:
        zones = state.zones[frame.country]
        take_from_deck(state, frame.country, slot)
        zones.hand = plus(zones.hand, slot)
        state.log_secret(MOVED_SECRETLY, frame.country, frame.card, byte_of(slot), 1, DECK, HAND)

    def finish(self, state: QuartermasterState, frame: Effect) -> None:
        super().finish(state, frame)
        shuffle_deck(state, frame.country, frame.card)


@final
class PutOneOrTwoUnderDeck(PickCards):
    def __init__(self) -> None:
        super().__init__(PUT, PUT_UNDER_DECK, HAND, 1, 2)

    def picked(self, state: QuartermasterState, frame: Effect, slot: Slot) -> None:
        zones = state.zones[frame.country]
        zones.take_from_hand_secretly(slot, state.variant.kind_masks[frame.country][ANY_KIND])
        zones.put_at_bottom(slot)
        state.log_secret(MOVED_SECRETLY, frame.country, frame.card, byte_of(slot), 1, HAND, DECK_BOTTOM)


@final
class TakeFromPile(PickCards):
    """Up to so many copies of a basic card, openly."""

    def __init__(self, kind: CardKind, up_to: int) -> None:
        super().__init__(TAKE, TAKE_FROM_PILE, PILE, 0, up_to)
        self.kind: Final = kind

    def choices(self, state: QuartermasterState, country: Country) -> Slots:
        return state.zones[country].pile_slots() & only(self.kind)

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        zones = state.zones[card.owner]
        return len(zones.pile_down) > 0 or holds(zones.pile_up, self.kind)

    def claim(self, state: QuartermasterState, card: CardSpec) -> Claim | None:
        return Claim(only(self.kind), [PILE])

    def possible_cards(self, state: QuartermasterState, frame: Effect) -> Slots | None:
        return only(self.kind)

    def picked(self, state: QuartermasterState, frame: Effect, slot: Slot) -> None:
        return_to_hand(state, frame.country, frame.card, slot)


@final
class DiscardsUpTo(PickCards):
    """A teammate discards from its hand. The next step finds the number in the frame's `progress`."""

    def __init__(self, country: Country, cards: int) -> None:
        super().__init__(DISCARD, DISCARD_ANY, HAND, 0, cards)
        self.country: Final = country

    def picker(self, owner: Country) -> Country:
        return self.country

    def picked(self, state: QuartermasterState, frame: Effect, slot: Slot) -> None:
        discard_unseen(state, self.country, frame.card, slot)

    def finish(self, state: QuartermasterState, frame: Effect) -> None:
        state.push(frame.advanced(progress=frame.progress))


@final
class MayRecoverAsMany(Step):
    """Random cards go from the owner's discard pile to the top of its deck: that many, or none."""

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return False  # It does nothing without the step before it.

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        self.ask_unless_forced(state, frame, frame.country, ACCEPT_OR_NOT)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        return [ACCEPT, PASS] if frame.progress else [PASS]

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        state.push(frame.advanced())
        if move == ACCEPT:
            recover_at_random(state, frame.country, frame.card, frame.progress)

    def stake(self, state: QuartermasterState, frame: Effect, move: Move) -> int:
        return frame.progress if move == ACCEPT else 0


@final
class MayBuyBack(Step):
    """The owner may discard cards from its hand to take this card back from the pile."""

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        if frame.progress == 0:
            self.ask_unless_forced(state, frame, frame.country, PAY_OR_NOT)
        else:
            state.push(frame.advanced())
            if holds(state.zones[frame.country].pile_up, SLOT_OF[frame.card]):
                return_to_hand(state, frame.country, frame.card, SLOT_OF[frame.card])

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        return [PAY, PASS] if len(state.zones[frame.country].hand) >= self.cards else [PASS]

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        if move == PAY:
            state.push(frame.at(1))
            state.push(HandDiscard(frame.card, frame.country, self.cards))
        else:
            state.push(frame.advanced())

    def stake(self, state: QuartermasterState, frame: Effect, move: Move) -> int:
        return self.cards if move == PAY else 0


@final
class LookAtTop(Step):
    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return len(state.zones[card.owner].deck) > 0

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        zones = state.zones[frame.country]
        zones.known_top = max(zones.known_top, min(self.cards, len(zones.deck)))
        state.learners |= state.player_of(frame.country)
        _log_top(state, frame, self.cards)


@final
class ReorderTop(Step):
    """The owner picks the cards in their new order from the top. DONE leaves the rest as they lie."""

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return len(state.zones[card.owner].deck) > 1

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        if len(state.zones[frame.country].deck[frame.progress : self.cards]) > 1:
            state.ask(frame, frame.country, ORDER_DECK)
        else:
            self.apply(state, frame, DONE)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        moves = card_moves(PUT, frame.country, slots_in(state.zones[frame.country].deck[frame.progress : self.cards]))
        moves.append(DONE)
        return moves

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        zones = state.zones[frame.country]
        if move == DONE:
            state.push(frame.advanced())
            _log_top(state, frame, self.cards)
        else:
            zones.deck = (
                zones.deck[: frame.progress]
                + byte_of(slot_in(move))
                + minus(zones.deck[frame.progress :], slot_in(move))
            )
            state.push(frame.at(frame.progress + 1))

    def zone_picked_from(self, frame: Effect) -> Zone:
        return DECK


def _log_top(state: QuartermasterState, frame: Effect, cards: int) -> None:
    top = state.zones[frame.country].deck[:cards]
    state.log_secret(MOVED_SECRETLY, frame.country, frame.card, top, len(top), DECK, DECK)
