"""Choices that wonders, conspiracies and divinities have in common."""

from typing import Final, final

from turnkeeper.engine.packing import byte_of
from turnkeeper.games.duel.components.basics import BROWN, GREY, NONE, without
from turnkeeper.games.duel.components.cards import of_colours
from turnkeeper.games.duel.model import events, frames, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import build_card, remove_card


@final
class DestroyCard(Step):
    """D8.3, D13.9, D13.10."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        cards = of_colours(state.cities[1 - frame.seat].cards, 1 << frame.arg)
        return [moves.DESTROY_CARD.move(card) for card in cards]

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        card = moves.first_of(move)
        state.emit(events.CARD_DESTROYED, frame.seat, frame.cause, card)
        remove_card(state, 1 - frame.seat, card)
        state.discard += byte_of(card)


@final
class BuildDiscarded(Step):
    """D8.5, P6.8."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return [moves.BUILD_CARD.move(card) for card in sorted(set(state.discard))]

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        card = moves.first_of(move)
        state.discard = without(state.discard, card)
        build_card(state, frame.seat, card, NONE, 0, frame.cause)


@final
class StealCard(Step):
    """D13.19, P6.5."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        cards = of_colours(state.cities[1 - frame.seat].cards, 1 << BROWN | 1 << GREY)
        return [moves.STEAL_CARD.move(card) for card in cards]

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        card = moves.first_of(move)
        state.emit(events.CARD_STOLEN, frame.seat, frame.cause, card)
        remove_card(state, 1 - frame.seat, card)
        state.cities[frame.seat].add_card(card)


@final
class StealWonder(Step):
    """D13.7, P6.12."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return moves.STEAL_WONDER.each(state.cities[1 - frame.seat].unbuilt)

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        wonder = moves.first_of(move)
        state.cities[1 - frame.seat].unbuilt &= ~(1 << wonder)
        state.cities[frame.seat].unbuilt |= 1 << wonder
        state.emit(events.WONDER_STOLEN, frame.seat, frame.cause, wonder)


STEPS: Final[dict[int, Step]] = {
    frames.DESTROY_CARD: DestroyCard(),
    frames.BUILD_DISCARDED: BuildDiscarded(),
    frames.STEAL_CARD: StealCard(),
    frames.STEAL_WONDER: StealWonder(),
}
