"""The steps that only divinities have (P6)."""

from typing import Final, final

from turnkeeper.engine.bits import has, members, only
from turnkeeper.engine.events import EVERYONE
from turnkeeper.engine.game import Move
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARDS, of_colours
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.symbols import GREEN
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.expansions.pantheon.tokens import take_token
from turnkeeper.games.duel.model import events, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import FREE
from turnkeeper.games.duel.model.rows import without
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules import military
from turnkeeper.games.duel.rules.building import build_wonder, discard_slot, tear_down
from turnkeeper.games.duel.rules.science import gain_drawn, gain_progress, reward_pair


@final
class ProgressEnki(Step):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.TAKE_PROGRESS.each(pantheon_of(state).enki_tokens or state.drawn)

    def hides_options(self, state: DuelState) -> bool:
        return state.drawn != 0

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        pantheon = pantheon_of(state)
        token = moves.first_of(move)
        if not pantheon.enki_tokens:
            gain_drawn(state, frame.seat, token, frame.cause)
            return
        other = pantheon.enki_tokens & ~only(token)
        pantheon.enki_tokens = 0
        state.box |= other
        state.box_shown |= other
        for returned in members(other):
            state.emit(events.PROGRESS_RETURNED, frame.seat, frame.cause, returned)
        gain_progress(state, frame.seat, token, frame.cause)


@final
class PlaceSnake(Step):
    """Nisaba puts the snake on an opposing green card, and shares its symbol (P6.3)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return [moves.PLACE_SNAKE.move(card) for card in of_colours(state.cities[1 - frame.seat].cards, only(GREEN))]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        card = moves.first_of(move)
        pantheon_of(state).snake = card
        state.refresh()
        state.emit(events.SNAKE_PLACED, frame.seat, frame.cause, card)
        reward_pair(state, frame.seat, CARDS[card].symbol, frame.cause)


@final
class DiscardAny(Step):
    """Zeus discards any card of the structure, and takes the token on it (P6.9)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.DISCARD.offer([], 0, state.structure.present)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        slot = moves.second_of(move)
        if has(state.structure.face_down, slot):
            state.learners = EVERYONE
        discard_slot(state, frame.seat, slot, frame.cause)
        take_token(state, only(slot), frame.cause)


@final
class UnbuildWonder(Step):
    """Anubis makes a wonder of either city unbuilt again (P6.10)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.UNBUILD.each(state.cities[0].built | state.cities[1].built)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        wonder = moves.first_of(move)
        owner = 0 if has(state.cities[0].built, wonder) else 1
        card = tear_down(state, owner, wonder)
        state.cities[owner].unbuilt |= only(wonder)
        state.emit(events.WONDER_UNBUILT, frame.seat, frame.cause, wonder, card, owner)


@final
class WonderFromDiscard(Step):
    """Isis builds a wonder for free, with a card of the discard pile (P6.11)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        cards = sorted(set(state.discard))
        wonders = members(state.cities[frame.seat].unbuilt)
        return [moves.WONDER_FROM_DISCARD.move(wonder, card) for wonder in wonders for card in cards]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        card = moves.second_of(move)
        state.discard = without(state.discard, card)
        build_wonder(state, frame.seat, moves.first_of(move), card, NONE, FREE, frame.cause)


@final
class PlaceMinerva(Step):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return [moves.PLACE_MINERVA.move(at + CAPITAL) for at in range(-CAPITAL, CAPITAL + 1) if at != state.pawn]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        position = moves.first_of(move) - CAPITAL
        pantheon_of(state).minerva = position
        state.emit(events.MINERVA_PLACED, frame.seat, frame.cause, position)


@final
class DiscardMilitaryToken(Step):
    """Neptune first removes a military token, to no effect (P6.15)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.DISCARD_TOKEN.each(state.military_tokens)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        token = moves.first_of(move)
        state.military_tokens &= ~only(token)
        state.emit(events.MILITARY_TOKEN_DISCARDED, frame.seat, frame.cause, token)


@final
class ApplyMilitaryToken(Step):
    """Neptune then takes another military token as if the pawn had reached it (P6.15)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.APPLY_TOKEN.each(state.military_tokens)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        military.take_token(state, frame.seat, moves.first_of(move), frame.cause, len(state.stack))


STEPS: Final[dict[int, Step]] = {
    kinds.PROGRESS_ENKI: ProgressEnki(),
    kinds.PLACE_SNAKE: PlaceSnake(),
    kinds.DISCARD_ANY: DiscardAny(),
    kinds.UNBUILD_WONDER: UnbuildWonder(),
    kinds.WONDER_FROM_DISCARD: WonderFromDiscard(),
    kinds.PLACE_MINERVA: PlaceMinerva(),
    kinds.DISCARD_MILITARY_TOKEN: DiscardMilitaryToken(),
    kinds.APPLY_MILITARY_TOKEN: ApplyMilitaryToken(),
}
