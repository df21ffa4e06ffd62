"""Choices that wonders, conspiracies and divinities have in common."""

from typing import Final, final

from turnkeeper.engine.bits import only
from turnkeeper.engine.game import Move
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.cards import of_colours
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.symbols import STEALABLE_COLOURS
from turnkeeper.games.duel.model import events, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import FREE
from turnkeeper.games.duel.model.rows import without
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import build_card, remove_card


@final
class DestroyCard(Step):
    """Sends an opposing card of one colour to the discard pile (D8.3, D13.9, D13.10)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        cards = of_colours(state.cities[1 - frame.seat].cards, only(frame.colour))
        return [moves.DESTROY_CARD.move(card) for card in cards]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        card = moves.first_of(move)
        state.emit(events.CARD_DESTROYED, frame.seat, frame.cause, card)
        remove_card(state, 1 - frame.seat, card)
        state.discard += byte_of(card)


@final
class BuildDiscarded(Step):
    """The Mausoleum and Hades build a card of the discard pile for free (D8.5, P6.8)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return [moves.BUILD_CARD.move(card) for card in sorted(set(state.discard))]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        card = moves.first_of(move)
        state.discard = without(state.discard, card)
        build_card(state, frame.seat, card, NONE, FREE, frame.cause)


@final
class StealCard(Step):
    """Foreclosure and Baal take a brown or grey card from the opponent (D13.19, P6.5)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        cards = of_colours(state.cities[1 - frame.seat].cards, STEALABLE_COLOURS)
        return [moves.STEAL_CARD.move(card) for card in cards]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        card = moves.first_of(move)
        state.emit(events.CARD_STOLEN, frame.seat, frame.cause, card)
        remove_card(state, 1 - frame.seat, card)
        state.cities[frame.seat].add_card(card)


@final
class StealWonder(Step):
    """Extortion and Ra take an unbuilt wonder from the opponent (D13.7, P6.12)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.STEAL_WONDER.each(state.cities[1 - frame.seat].unbuilt)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        wonder = moves.first_of(move)
        state.cities[1 - frame.seat].unbuilt &= ~only(wonder)
        state.cities[frame.seat].unbuilt |= only(wonder)
        state.emit(events.WONDER_STOLEN, frame.seat, frame.cause, wonder)


STEPS: Final[dict[int, Step]] = {
    kinds.DESTROY_CARD: DestroyCard(),
    kinds.BUILD_DISCARDED: BuildDiscarded(),
    kinds.STEAL_CARD: StealCard(),
    kinds.STEAL_WONDER: StealWonder(),
}
