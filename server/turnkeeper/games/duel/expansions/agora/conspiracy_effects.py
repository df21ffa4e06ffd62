"""The steps that only conspiracies have (D13.8 to D13.22)."""

from typing import Final, final

from turnkeeper.engine.bits import has, members
from turnkeeper.games.duel.components.basics import BLUE, GREEN, NONE, SENATOR_BACK, mask_of, without
from turnkeeper.games.duel.components.cards import CARDS, of_colours
from turnkeeper.games.duel.expansions.agora.state import agora_of
from turnkeeper.games.duel.model import events, frames, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import build_card, discard_slot, remove_card, tear_down
from turnkeeper.games.duel.rules.coins import gain, lose
from turnkeeper.games.duel.rules.military import advance
from turnkeeper.games.duel.rules.science import look_at_box, reward_pair, take_from_box

# Where a locked token came from, in PROGRESS_LOCKED.
_FROM_BOARD: Final = 0
_FROM_OPPONENT: Final = 1
_FROM_BOX: Final = 2


@final
class TakeHalfCoins(Step):
    """Blackmail."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return state.cities[1 - frame.seat].coins > 0

    def start(self, state: DuelState, frame: Frame) -> bool:
        half = (state.cities[1 - frame.seat].coins + 1) // 2
        lose(state, 1 - frame.seat, half, frame.cause)
        gain(state, frame.seat, half, frame.cause)
        return False


@final
class Embezzle(Step):
    def can_act(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        rival = 1 - frame.seat
        return agora.cubes_placed(frame.seat) > 0 or min(agora.cubes_placed(rival), state.cities[rival].coins) > 0

    def start(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        gain(state, frame.seat, agora.cubes_placed(frame.seat), frame.cause)
        lose(state, 1 - frame.seat, agora.cubes_placed(1 - frame.seat), frame.cause)
        return False


@final
class Advance(Step):
    """The Coup."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return True

    def start(self, state: DuelState, frame: Frame) -> bool:
        advance(state, frame.seat, frame.arg, frame.cause)
        return False


@final
class LockProgress(Step):
    """Obscurantism."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        look_at_box(state, frame.seat, state.box, frame.cause)
        return self.can_act(state, frame)

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        if agora_of(state).locked != NONE:
            return []
        return moves.LOCK.each(state.board | state.cities[1 - frame.seat].progress) + moves.LOCK.each(state.box)

    def default(self, state: DuelState, frame: Frame) -> int:
        """A face-up token if there is one, which says nothing about the box."""
        options = self.options(state, frame)
        return state.blind_choice(options) if has(state.box, moves.first_of(options[0])) else options[0]

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        agora = agora_of(state)
        rival = state.cities[1 - frame.seat]
        token = moves.first_of(move)
        agora.locked = token
        agora.locked_by = frame.seat
        agora.locked_from_box = state.box >> token & 1 != 0
        if agora.locked_from_box:
            take_from_box(state, 1 << token)
            rival.box_seen = state.box_shown = 0  # Any token that the others saw may be the one that has gone.
            state.confide(events.PROGRESS_LOCKED, frame.seat, frame.cause, [token], NONE, _FROM_BOX)
        else:
            source = _FROM_OPPONENT if rival.has(token) else _FROM_BOARD
            state.board &= ~(1 << token)
            rival.progress &= ~(1 << token)
            state.refresh()
            state.emit(events.PROGRESS_LOCKED, frame.seat, frame.cause, token, source)


@final
class BuildBackRow(Step):
    """Property Fraud."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        structure = state.structure
        slots = members(structure.present & structure.layout.back_row)
        return [moves.BUILD.move(0, slot) for slot in slots if CARDS[structure.cards[slot]].back != SENATOR_BACK]

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        slot = moves.second_of(move)
        build_card(state, frame.seat, state.structure.take(slot), slot, 0, frame.cause)


def _removed_so_far(state: DuelState) -> list[int]:
    return [card for card in state.removed if CARDS[card].age <= state.age]


@final
class BuildRemoved(Step):
    """Treason."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        agora.removed_seen_by = frame.seat
        agora.removed_seen_to = state.age
        cards = _removed_so_far(state)
        state.learners |= 1 << frame.seat
        state.confide(events.REMOVED_CARDS_SEEN, frame.seat, frame.cause, cards, len(cards))
        return len(cards) > 0

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return [moves.BUILD_CARD.move(card) for card in _removed_so_far(state)]

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        card = moves.first_of(move)
        state.removed = without(state.removed, card)
        state.disclose(frame.seat)
        build_card(state, frame.seat, card, NONE, 0, frame.cause)


@final
class DiscardAccessible(Step):
    """Turn of Events."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return moves.DISCARD.offer([], 0, state.structure.accessible)

    def may_pass(self, frame: Frame) -> bool:
        return frame.arg == 1

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        discard_slot(state, frame.seat, moves.second_of(move), frame.cause)
        state.push(frames.REVEAL, frame.seat, frame.cause)


@final
class SwapCards(Step):
    """Coercion."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        first, second = state.cities
        return any(first.count(1 << colour) > 0 and second.count(1 << colour) > 0 for colour in (BLUE, GREEN))

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        found: list[int] = []
        for colour in (BLUE, GREEN):
            own = [moves.SWAPPABLE.index(card) for card in of_colours(state.cities[frame.seat].cards, 1 << colour)]
            for theirs in of_colours(state.cities[1 - frame.seat].cards, 1 << colour):
                moves.SWAP.offer(found, moves.SWAPPABLE.index(theirs), mask_of(own))
        return found

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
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
    """Sabotage."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return moves.DESTROY_WONDER.each(state.cities[1 - frame.seat].built)

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        wonder = moves.first_of(move)
        card = tear_down(state, 1 - frame.seat, wonder)
        state.emit(events.WONDER_DESTROYED, frame.seat, frame.cause, wonder, card)


STEPS: Final[dict[int, Step]] = {
    frames.TAKE_HALF_COINS: TakeHalfCoins(),
    frames.EMBEZZLE: Embezzle(),
    frames.ADVANCE: Advance(),
    frames.LOCK_PROGRESS: LockProgress(),
    frames.BUILD_BACK_ROW: BuildBackRow(),
    frames.BUILD_REMOVED: BuildRemoved(),
    frames.DISCARD_ACCESSIBLE: DiscardAccessible(),
    frames.SWAP_CARDS: SwapCards(),
    frames.DESTROY_WONDER: DestroyWonder(),
}
