"""Steps that play another card (Q8.9) or put one on the table."""

from typing import Final, final

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.game import Move
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.components.cards import (
    ANY_KIND,
    BOLSTER,
    BUILD_ARMY,
    RESPONSE,
    SLOT_OF,
    STATUS,
    card_of,
)
from turnkeeper.games.quartermaster.components.numbers import Card, CardKind, Country, Slots
from turnkeeper.games.quartermaster.model.events import DECK, HAND, MOVED_SECRETLY, PILE, TABLE, Zone
from turnkeeper.games.quartermaster.model.frames import Effect, Window
from turnkeeper.games.quartermaster.model.moves import CARD_IN, COUNTRY_IN, NAME, PASS, PLAY, PUT, TAKE, Verb, move_of
from turnkeeper.games.quartermaster.model.questions import (
    NAME_COUNTRY,
    PLAY_ANOTHER,
    PUT_FACE_DOWN,
    TAKE_FROM_PILE,
    Question,
)
from turnkeeper.games.quartermaster.model.specs import CardSpec, Claim, Step
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.rules.decks import (
    card_moves,
    draw,
    out_of_sight,
    shuffle_deck,
    take_from_deck,
    take_from_pile,
    turn_face_down,
)
from turnkeeper.games.quartermaster.rules.playing import lay_face_down, play_from_hand, play_openly, playable


class PickCard(Step):
    """One pick from a zone with hidden cards, asked whenever the zone is not empty (Q10.15)."""

    def __init__(self, verb: Verb, question: Question, zone: Zone, optional: bool = False) -> None:
        self.verb: Final = verb
        self.question: Final = question
        self.zone: Final = zone
        self.optional: Final = optional

    def picker(self, frame: Effect) -> Country:
        return frame.country

    def eligible(self, state: QuartermasterState, country: Country, card: Card) -> Slots:
        """The slots that the step of `card` could pick if they were in the zone."""
        raise NotImplementedError

    def picked(self, state: QuartermasterState, frame: Effect, card: Card) -> None:
        raise NotImplementedError

    def choices(self, state: QuartermasterState, country: Country, card: Card) -> Slots:
        return slots_in(state.zones[country].at(self.zone)) & self.eligible(state, country, card)

    def claim(self, state: QuartermasterState, card: CardSpec) -> Claim | None:
        return None if self.optional else Claim(self.eligible(state, card.owner, card.number), [self.zone])

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        if state.zones[self.picker(frame)].at(self.zone):
            state.ask(frame, self.picker(frame), self.question)
        else:
            self.apply(state, frame, PASS)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        country = self.picker(frame)
        slots = self.choices(state, country, frame.card)
        moves = card_moves(self.verb, country, slots)
        if self.optional or not slots:
            moves.append(PASS)
        return moves

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        state.push(frame.advanced())
        if move != PASS:
            self.picked(state, frame, CARD_IN[move])

    def zone_picked_from(self, frame: Effect) -> Zone:
        return self.zone

    def possible_cards(self, state: QuartermasterState, frame: Effect) -> Slots | None:
        """If the pick is compulsory, a pass shows the lack anyway."""
        if not self.optional:
            return None
        slots = self.eligible(state, self.picker(frame), frame.card)
        return slots if self.zone == PILE else out_of_sight(state, self.picker(frame), slots)


class PlayFromHand(PickCard):
    def __init__(self, kind: CardKind = ANY_KIND, optional: bool = False) -> None:
        super().__init__(PLAY, PLAY_ANOTHER, HAND, optional)
        self.kind: Final = kind

    def cards_needed(self) -> int:
        return 1

    def eligible(self, state: QuartermasterState, country: Country, card: Card) -> Slots:
        return playable(state, country, state.variant.kind_masks[country][self.kind])

    def picked(self, state: QuartermasterState, frame: Effect, card: Card) -> None:
        play_from_hand(state, card, frame.card)


@final
class NameOneOf(Step):
    """The country named becomes the frame's `subject`."""

    def __init__(self, *countries: Country) -> None:
        self.countries: Final = bytes(countries)

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        state.ask(frame, frame.country, NAME_COUNTRY)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        return [move_of(NAME, country) for country in self.countries]

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        state.push(frame.advanced(subject=COUNTRY_IN[move]))


@final
class ItMayPlayThenDraw(PlayFromHand):
    """The country named may play a card from its hand. If it does (the frame's `progress` is 1), it then draws one."""

    def __init__(self) -> None:
        super().__init__(optional=True)

    def picker(self, frame: Effect) -> Country:
        return frame.subject

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        if frame.progress == 0:
            super().run(state, frame)
        else:
            state.push(frame.advanced())
            draw(state, frame.subject, frame.card, 1)

    def picked(self, state: QuartermasterState, frame: Effect, card: Card) -> None:
        state.amend(frame.at(1))
        super().picked(state, frame, card)


@final
class PlayStatusFromDeck(PickCard):
    """Then shuffle, even if there was none."""

    def __init__(self) -> None:
        super().__init__(PLAY, PLAY_ANOTHER, DECK)

    def eligible(self, state: QuartermasterState, country: Country, card: Card) -> Slots:
        return state.variant.kind_masks[country][STATUS]

    def picked(self, state: QuartermasterState, frame: Effect, card: Card) -> None:
        take_from_deck(state, frame.country, SLOT_OF[card])
        play_openly(state, card, frame.card, DECK)

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        super().apply(state, frame, move)
        shuffle_deck(state, frame.country, frame.card)


class PickFromPile(PickCard):
    def __init__(self, verb: Verb, question: Question, optional: bool = False) -> None:
        super().__init__(verb, question, PILE, optional)


@final
class PlayFromPile(PickFromPile):
    """Any card but this one or a Response."""

    def __init__(self) -> None:
        super().__init__(PLAY, PLAY_ANOTHER)

    def eligible(self, state: QuartermasterState, country: Country, card: Card) -> Slots:
        by_kind = state.variant.kind_masks[country]
        return playable(state, country, by_kind[ANY_KIND] & ~by_kind[RESPONSE] & ~only(SLOT_OF[card]))

    def picked(self, state: QuartermasterState, frame: Effect, card: Card) -> None:
        take_from_pile(state, frame.country, SLOT_OF[card])
        play_openly(state, card, frame.card, PILE)


@final
class PlayBuildArmyFromPile(Step):
    """It may be one that the cost has just put there."""

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return playable(state, card.owner, only(BUILD_ARMY)) != 0

    def claim(self, state: QuartermasterState, card: CardSpec) -> Claim | None:
        return Claim(only(BUILD_ARMY), [HAND, PILE])

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        if has(state.zones[frame.country].pile_slots(), BUILD_ARMY):
            take_from_pile(state, frame.country, BUILD_ARMY)
            play_openly(state, card_of(frame.country, BUILD_ARMY), frame.card, PILE)


@final
class RestoresResponse(PickFromPile):
    """The country secretly moves a Response from its discard pile to the table (Q12.5)."""

    def __init__(self, country: Country, optional: bool = False) -> None:
        super().__init__(TAKE, TAKE_FROM_PILE, optional)
        self.country: Final = country

    def picker(self, frame: Effect) -> Country:
        return self.country

    def eligible(self, state: QuartermasterState, country: Country, card: Card) -> Slots:
        return state.variant.kind_masks[country][RESPONSE]

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        zones = state.zones[self.country]
        if self.country != card.owner:
            return zones.pile_size() > 0
        return len(zones.pile_down) > 0 or self.choices(state, self.country, card.number) != 0

    def picked(self, state: QuartermasterState, frame: Effect, card: Card) -> None:
        turned = turn_face_down(state, self.country, frame.card, RESPONSE)
        state.zones[self.country].restore_response(SLOT_OF[card], turned)
        state.reveal(self.country)  # That its pile had such a card.
        state.log_secret(MOVED_SECRETLY, self.country, frame.card, byte_of(SLOT_OF[card]), 1, PILE, TABLE)


@final
class StoreBolster(PickCard):
    """Another Bolster goes from the hand to the table, face down, to be used from there."""

    def __init__(self) -> None:
        super().__init__(PUT, PUT_FACE_DOWN, HAND)

    def cards_needed(self) -> int:
        return 1

    def lays_bolster(self) -> bool:
        return True

    def eligible(self, state: QuartermasterState, country: Country, card: Card) -> Slots:
        return state.variant.kind_masks[country][BOLSTER] & ~only(SLOT_OF[card])

    def picked(self, state: QuartermasterState, frame: Effect, card: Card) -> None:
        lay_face_down(state, frame.country, SLOT_OF[card], frame.card, BOLSTER)
