"""The steps that only conspiracies have (D13.8 to D13.22)."""

from typing import Final, final

from turnkeeper.engine.bits import has, mask_of, members, only
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import EMBEZZLED_PER_CUBE
from turnkeeper.games.duel.components.cards import CARDS, of_colours
from turnkeeper.games.duel.components.numbers import NONE, Card, Progress
from turnkeeper.games.duel.components.symbols import SENATOR_BACK, SWAPPABLE_COLOURS
from turnkeeper.games.duel.expansions.agora.state import agora_of
from turnkeeper.games.duel.model import events, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import FREE
from turnkeeper.games.duel.model.rows import without
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import build_card, discard_slot, remove_card, tear_down
from turnkeeper.games.duel.rules.coins import gain, lose
from turnkeeper.games.duel.rules.military import advance
from turnkeeper.games.duel.rules.science import look_at_box, reward_pair, take_from_box

# Where a locked token comes from.
FROM_BOARD: Final = 0
FROM_OPPONENT: Final = 1
FROM_BOX: Final = 2
_SWAPPABLE_COLOURS: Final = members(SWAPPABLE_COLOURS)


@final
class TakeHalfCoins(Step):
    """Blackmail takes half of the opponent's coins, rounded up (D13.8)."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return state.cities[1 - frame.seat].coins > 0

    def start(self, state: DuelState, frame: Frame) -> bool:
        half = (state.cities[1 - frame.seat].coins + 1) // 2
        lose(state, 1 - frame.seat, half, frame.cause)
        gain(state, frame.seat, half, frame.cause)
        return False


@final
class Embezzle(Step):
    """The seat gains, and its opponent loses, a coin for each of their own cubes in the Senate (D13.18)."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        rival = 1 - frame.seat
        return agora.cubes_placed(frame.seat) > 0 or min(agora.cubes_placed(rival), state.cities[rival].coins) > 0

    def start(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        gain(state, frame.seat, EMBEZZLED_PER_CUBE * agora.cubes_placed(frame.seat), frame.cause)
        lose(state, 1 - frame.seat, EMBEZZLED_PER_CUBE * agora.cubes_placed(1 - frame.seat), frame.cause)
        return False


@final
class Advance(Step):
    """The Coup advances the conflict pawn (D13.12)."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return True

    def start(self, state: DuelState, frame: Frame) -> bool:
        advance(state, frame.seat, frame.shields, frame.cause)
        return False


def lock_source(state: DuelState, seat: SeatIndex, token: Progress) -> int:
    """Where a token lies that the seat may lock away."""
    return FROM_BOARD if has(state.board, token) else FROM_OPPONENT if state.cities[1 - seat].has(token) else FROM_BOX


@final
class LockProgress(Step):
    """Obscurantism locks away a progress token of the board, the opponent or the box (D13.11)."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        look_at_box(state, frame.seat, state.box, frame.cause)
        return self.can_act(state, frame)

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        if agora_of(state).locked != NONE:
            return []
        return moves.LOCK.each(state.board | state.cities[1 - frame.seat].progress) + moves.LOCK.each(state.box)

    def default(self, state: DuelState, frame: Frame) -> Move:
        """A face-up token if there is one, which says nothing about the box."""
        options = self.options(state, frame)
        return state.blind_choice(options) if has(state.box, moves.first_of(options[0])) else options[0]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        agora = agora_of(state)
        rival = state.cities[1 - frame.seat]
        token = moves.first_of(move)
        source = lock_source(state, frame.seat, token)
        agora.locked = token
        agora.locked_by = frame.seat
        agora.locked_from_box = source == FROM_BOX
        if agora.locked_from_box:
            take_from_box(state, only(token))
            rival.box_seen = state.box_shown = 0  # Any token that the others saw may be the one that has gone.
            state.confide(events.PROGRESS_LOCKED, frame.seat, frame.cause, [token], NONE, source)
        else:
            state.board &= ~only(token)
            rival.progress &= ~only(token)
            state.refresh()
            state.emit(events.PROGRESS_LOCKED, frame.seat, frame.cause, token, source)


@final
class BuildBackRow(Step):
    """Property Fraud builds a card of row 1 for free, unless it is a senator (D13.13)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        structure = state.structure
        slots = members(structure.present & structure.layout.back_row)
        return [moves.BUILD.move(0, slot) for slot in slots if CARDS[structure.cards[slot]].back != SENATOR_BACK]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        slot = moves.second_of(move)
        build_card(state, frame.seat, state.structure.take(slot), slot, FREE, frame.cause)


def _removed_so_far(state: DuelState) -> list[Card]:
    return [card for card in state.removed if CARDS[card].age <= state.age]


@final
class BuildRemoved(Step):
    """Treason builds for free one of the cards removed from the ages so far (D13.14)."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        agora.removed_seen_by = frame.seat
        agora.removed_seen_to = state.age
        cards = _removed_so_far(state)
        state.learners |= only(frame.seat)
        state.confide(events.REMOVED_CARDS_SEEN, frame.seat, frame.cause, cards, len(cards))
        return len(cards) > 0

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return [moves.BUILD_CARD.move(card) for card in _removed_so_far(state)]

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        card = moves.first_of(move)
        state.removed = without(state.removed, card)
        state.disclose(frame.seat)
        build_card(state, frame.seat, card, NONE, FREE, frame.cause)


@final
class DiscardAccessible(Step):
    """Turn of Events discards an accessible card, for no coins (D13.17)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.DISCARD.offer([], 0, state.structure.accessible)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        discard_slot(state, frame.seat, moves.second_of(move), frame.cause)
        state.push(kinds.REVEAL, frame.seat, frame.cause)


@final
class SwapCards(Step):
    """Coercion exchanges a blue or green card for an opposing one of its colour (D13.20)."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        first, second = state.cities
        return any(first.count(only(colour)) > 0 and second.count(only(colour)) > 0 for colour in _SWAPPABLE_COLOURS)

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        found: list[Move] = []
        for colour in _SWAPPABLE_COLOURS:
            own = [moves.SWAPPABLE.index(card) for card in of_colours(state.cities[frame.seat].cards, only(colour))]
            for theirs in of_colours(state.cities[1 - frame.seat].cards, only(colour)):
                moves.SWAP.offer(found, moves.SWAPPABLE.index(theirs), mask_of(own))
        return found

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        seat = frame.seat
        received = moves.SWAPPABLE[moves.first_of(move)]
        given = moves.SWAPPABLE[moves.second_of(move)]
        state.emit(events.CARDS_SWAPPED, seat, frame.cause, received, given)
        remove_card(state, 1 - seat, received)
        remove_card(state, seat, given)
        state.cities[seat].add_card(received)
        state.cities[1 - seat].add_card(given)
        reward_pair(state, 1 - seat, CARDS[given].symbol, frame.cause)
        reward_pair(state, seat, CARDS[received].symbol, frame.cause)  # Pushed last, so chosen first.


@final
class DestroyWonder(Step):
    """Sabotage takes one of the opponent's built wonders out of the game (D13.22)."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.DESTROY_WONDER.each(state.cities[1 - frame.seat].built)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        wonder = moves.first_of(move)
        card = tear_down(state, 1 - frame.seat, wonder)
        state.emit(events.WONDER_DESTROYED, frame.seat, frame.cause, wonder, card)


STEPS: Final[dict[int, Step]] = {
    kinds.TAKE_HALF_COINS: TakeHalfCoins(),
    kinds.EMBEZZLE: Embezzle(),
    kinds.ADVANCE: Advance(),
    kinds.LOCK_PROGRESS: LockProgress(),
    kinds.BUILD_BACK_ROW: BuildBackRow(),
    kinds.BUILD_REMOVED: BuildRemoved(),
    kinds.DISCARD_ACCESSIBLE: DiscardAccessible(),
    kinds.SWAP_CARDS: SwapCards(),
    kinds.DESTROY_WONDER: DestroyWonder(),
}
