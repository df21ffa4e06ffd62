"""Steps that need no target: points, forced discards, and effects that last the turn."""

from typing import Final, final

from turnkeeper.games.quartermaster.components.cards import RESPONSE
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.model.events import FOR_CARDS, MOVED_SECRETLY, PILE, TABLE
from turnkeeper.games.quartermaster.model.frames import Effect, HandDiscard, Window
from turnkeeper.games.quartermaster.model.specs import Amount, CardSpec, Step
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import minus
from turnkeeper.games.quartermaster.rules.decks import discard_from_deck, recover_at_random, shuffled
from turnkeeper.games.quartermaster.rules.steps.amounts import amount
from turnkeeper.games.quartermaster.rules.steps.regions import Region, region


@final
class Score(Step):
    def __init__(self, points: Amount | int) -> None:
        self.points: Final = amount(points)

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return self.points.value(state, card.owner, window.space) > 0

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        state.score(frame.country, frame.card, self.points.value(state, frame.country, frame.space), FOR_CARDS)


@final
class DiscardsFromDeck(Step):
    """An enemy discards from its deck."""

    def __init__(self, country: Country, cards: Amount) -> None:
        self.country: Final = country
        self.cards: Final = cards

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return self.cards.value(state, card.owner, window.space) > 0

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        discard_from_deck(state, self.country, frame.card, self.cards.value(state, frame.country, frame.space))


@final
class DiscardsFromHand(Step):
    """An enemy discards a card of its choice (Q9.4)."""

    def __init__(self, country: Country) -> None:
        self.country: Final = country

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return len(state.zones[self.country].hand) > 0

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        state.push(HandDiscard(frame.card, self.country, 1))


@final
class LosesRandomResponse(Step):
    """One of the country's face-down cards, picked at random, is discarded unseen (Q12.6)."""

    def __init__(self, country: Country) -> None:
        self.country: Final = country

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        zones = state.zones[self.country]
        if zones.face_down:
            lost = shuffled(state, self.country, "face_down", zones.face_down)[:1]
            zones.face_down = minus(zones.face_down, lost[0])
            zones.discard_face_down(lost[0], RESPONSE)
            state.log_secret(MOVED_SECRETLY, self.country, frame.card, lost, 1, TABLE, PILE)


@final
class RecoversRandomCard(Step):
    def __init__(self, country: Country) -> None:
        self.country: Final = country

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        recover_at_random(state, self.country, frame.card, 1)


@final
class SupplyThisTurn(Step):
    """The owner's pieces in the region count as supplied, later arrivals too."""

    def __init__(self, where: Region | str) -> None:
        self.where: Final = region(where)

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        state.board.supplied_this_turn[frame.country] |= self.where.spaces(state, frame.country, frame.space)


@final
class ForbidAirDefense(Step):
    def do(self, state: QuartermasterState, frame: Effect) -> None:
        state.no_air_defense = True
