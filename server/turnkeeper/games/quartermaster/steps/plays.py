"""Steps that play another card (Q8.9) or put one on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.card_ids import ANY_KIND, BOLSTER, BUILD_ARMY, RESPONSE, SLOT_OF, STATUS, card_of
from turnkeeper.games.quartermaster.claims import Claim
from turnkeeper.games.quartermaster.events import DECK, HAND, MOVED_SECRETLY, PILE, TABLE
from turnkeeper.games.quartermaster.frame import Frame
from turnkeeper.games.quartermaster.moves import CARD_IN, COUNTRY_IN, NAME, PASS, PLAY, PUT, TAKE, move_of
from turnkeeper.games.quartermaster.questions import NAME_COUNTRY, PLAY_ANOTHER, PUT_FACE_DOWN, TAKE_FROM_PILE
from turnkeeper.games.quartermaster.rules.decks import (
    card_moves,
    draw,
    shuffle_deck,
    take_from_deck,
    take_from_pile,
    turn_face_down,
)
from turnkeeper.games.quartermaster.rules.playing import lay_face_down, play, play_from_hand, playable
from turnkeeper.games.quartermaster.steps.step import Step
from turnkeeper.games.quartermaster.zones import slots_in

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.cards.card import Card
    from turnkeeper.games.quartermaster.state import State


class PickCard(Step):
    """One pick from a place with hidden cards, asked whenever the place is not empty (Q10.15)."""

    def __init__(self, verb: int, question: int, place: int, optional: bool = False) -> None:
        self.verb: Final = verb
        self.question: Final = question
        self.place: Final = place
        self.optional: Final = optional

    def picker(self, frame: Frame) -> int:
        return frame.country

    def eligible(self, state: State, country: int, card: int) -> int:
        """The slots that the step of `card` could pick if they were in the place."""
        raise NotImplementedError

    def picked(self, state: State, frame: Frame, card: int) -> None:
        raise NotImplementedError

    def choices(self, state: State, country: int, card: int) -> int:
        return slots_in(state.zones[country].at(self.place)) & self.eligible(state, country, card)

    def claim(self, state: State, card: Card) -> Claim | None:
        return None if self.optional else Claim(self.eligible(state, card.owner, card.number), [self.place])

    def run(self, state: State, frame: Frame) -> None:
        if state.zones[self.picker(frame)].at(self.place):
            state.ask(frame, self.picker(frame), self.question)
        else:
            self.apply(state, frame, PASS)

    def moves(self, state: State, frame: Frame) -> list[int]:
        country = self.picker(frame)
        slots = self.choices(state, country, frame.card)
        moves = card_moves(self.verb, country, slots)
        if self.optional or not slots:
            moves.append(PASS)
        return moves

    def apply(self, state: State, frame: Frame, move: int) -> None:
        state.push(frame.advanced())
        if move != PASS:
            self.picked(state, frame, CARD_IN[move])


class PlayFromHand(PickCard):
    def __init__(self, kind: int = ANY_KIND, optional: bool = False) -> None:
        super().__init__(PLAY, PLAY_ANOTHER, HAND, optional)
        self.kind: Final = kind

    def cards_needed(self) -> int:
        return 1

    def eligible(self, state: State, country: int, card: int) -> int:
        return playable(state, country, state.edition.kind_masks[country][self.kind])

    def picked(self, state: State, frame: Frame, card: int) -> None:
        play_from_hand(state, card, frame.card)


@final
class NameOneOf(Step):
    """The country named becomes the frame's `subject`."""

    def __init__(self, *countries: int) -> None:
        self.countries: Final = bytes(countries)

    def run(self, state: State, frame: Frame) -> None:
        state.ask(frame, frame.country, NAME_COUNTRY)

    def moves(self, state: State, frame: Frame) -> list[int]:
        return [move_of(NAME, country) for country in self.countries]

    def apply(self, state: State, frame: Frame, move: int) -> None:
        state.push(frame.advanced().but(subject=COUNTRY_IN[move]))


@final
class ItMayPlayThenDraw(PlayFromHand):
    """The country named may play a card from its hand. If it does (the frame's `count` is 1), it then draws one."""

    def __init__(self) -> None:
        super().__init__(optional=True)

    def picker(self, frame: Frame) -> int:
        return frame.subject

    def run(self, state: State, frame: Frame) -> None:
        if frame.count == 0:
            super().run(state, frame)
        else:
            state.push(frame.advanced())
            draw(state, frame.subject, frame.card, 1)

    def picked(self, state: State, frame: Frame, card: int) -> None:
        state.amend(frame.but(count=1))
        super().picked(state, frame, card)


@final
class PlayStatusFromDeck(PickCard):
    """Then shuffle, even if there was none."""

    def __init__(self) -> None:
        super().__init__(PLAY, PLAY_ANOTHER, DECK)

    def eligible(self, state: State, country: int, card: int) -> int:
        return state.edition.kind_masks[country][STATUS]

    def picked(self, state: State, frame: Frame, card: int) -> None:
        take_from_deck(state, frame.country, SLOT_OF[card])
        play(state, card, frame.card, DECK)

    def apply(self, state: State, frame: Frame, move: int) -> None:
        super().apply(state, frame, move)
        shuffle_deck(state, frame.country, frame.card)


class PickFromPile(PickCard):
    def __init__(self, verb: int, question: int, optional: bool = False) -> None:
        super().__init__(verb, question, PILE, optional)


@final
class PlayFromPile(PickFromPile):
    """Any card but this one. For a country that has no Responses."""

    def __init__(self) -> None:
        super().__init__(PLAY, PLAY_ANOTHER)

    def eligible(self, state: State, country: int, card: int) -> int:
        return playable(state, country, state.edition.kind_masks[country][ANY_KIND] & ~(1 << SLOT_OF[card]))

    def picked(self, state: State, frame: Frame, card: int) -> None:
        take_from_pile(state, frame.country, SLOT_OF[card])
        play(state, card, frame.card, PILE)


@final
class PlayBuildArmyFromPile(Step):
    """It may be one that the cost has just put there."""

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return playable(state, card.owner, 1 << BUILD_ARMY) != 0

    def claim(self, state: State, card: Card) -> Claim | None:
        return Claim(1 << BUILD_ARMY, [HAND, PILE])

    def do(self, state: State, frame: Frame) -> None:
        if state.zones[frame.country].pile_slots() >> BUILD_ARMY & 1:
            take_from_pile(state, frame.country, BUILD_ARMY)
            play(state, card_of(frame.country, BUILD_ARMY), frame.card, PILE)


@final
class RestoresResponse(PickFromPile):
    """The country secretly moves a Response from its discard pile to the table (Q12.5)."""

    def __init__(self, country: int, optional: bool = False) -> None:
        super().__init__(TAKE, TAKE_FROM_PILE, optional)
        self.country: Final = country

    def picker(self, frame: Frame) -> int:
        return self.country

    def eligible(self, state: State, country: int, card: int) -> int:
        return state.edition.kind_masks[country][RESPONSE]

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        zones = state.zones[self.country]
        if self.country != card.owner:
            return zones.pile_size() > 0
        return len(zones.pile_down) > 0 or self.choices(state, self.country, card.number) != 0

    def picked(self, state: State, frame: Frame, card: int) -> None:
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

    def eligible(self, state: State, country: int, card: int) -> int:
        return state.edition.kind_masks[country][BOLSTER] & ~(1 << SLOT_OF[card])

    def picked(self, state: State, frame: Frame, card: int) -> None:
        lay_face_down(state, frame.country, SLOT_OF[card], frame.card, BOLSTER)
