"""The course of a match around its turns: the draft (D3), the reveal (D4.3), and the ends of turns and ages (D15)."""

from typing import Final, final

from turnkeeper.engine.bits import count, lowest
from turnkeeper.engine.events import EVERYONE
from turnkeeper.games.duel.components.basics import DRAFT_ORDER, LAST_AGE, NONE
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model import causes, events, frames, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import CIVILIAN, DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.opening import lay_out
from turnkeeper.games.duel.rules.scoring import end_match, winner_on_points


def starter_chooser(state: DuelState) -> int:
    """The seat that chooses who starts an age (D15.5)."""
    return 0 if state.pawn < 0 else 1 if state.pawn > 0 else state.turn


def _begin_turn(state: DuelState, seat: int, extra: bool) -> None:
    state.turn = seat
    state.emit(events.TURN_BEGAN, seat, causes.RULES, int(extra))
    state.push(frames.TURN, seat)


def _reveal(state: DuelState, frame: Frame) -> bool:
    """Turns up the accessible cards. If something must come first, queues the frame again and returns False."""
    structure = state.structure
    slots = structure.accessible & structure.face_down
    if not slots:
        return True
    depth = len(state.stack)
    for expansion in state.variant.expansions:
        if expansion.delays_reveal(state, slots):
            state.stack.insert(depth, frame)
            return False
    structure.face_down &= ~slots
    state.learners = EVERYONE
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        state.emit(events.CARD_REVEALED, NONE, frame.cause, structure.cards[slot], slot)
    return True


@final
class DraftWonder(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        if not state.draft:
            state.draft = state.next_draft
            state.next_draft = 0
            state.learners = EVERYONE
            state.emit(events.WONDERS_OFFERED, NONE, causes.RULES, state.draft)
        if count(state.draft) == 1:  # D3.3
            self.apply(state, frame, self.default(state, frame))
            return False
        return True

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return moves.DRAFT.each(state.draft)

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        wonder = moves.first_of(move)
        state.draft &= ~(1 << wonder)
        state.cities[frame.seat].unbuilt |= 1 << wonder
        state.emit(events.WONDER_DRAFTED, frame.seat, causes.RULES, wonder)
        drafted = frame.arg + 1
        if drafted < len(DRAFT_ORDER):
            state.push(frames.DRAFT_WONDER, DRAFT_ORDER[drafted], causes.RULES, drafted)
        else:
            state.push(frames.START_AGE, 0)
        state.push_effects(WONDERS[wonder].on_draft, frame.seat, causes.WONDER + wonder, len(state.stack))


@final
class StartAge(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        state.age += 1
        state.emit(events.AGE_BEGAN, NONE, causes.RULES, state.age)
        if not state.structure.present:
            lay_out(state, state.age)
        if state.age == 1:
            _begin_turn(state, 0, False)
        else:
            state.push(frames.START_PLAYER, starter_chooser(state))
        return False


@final
class StartPlayer(Step):
    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return [moves.START.move(0), moves.START.move(1)]

    def default(self, state: DuelState, frame: Frame) -> int:
        return moves.START.move(frame.seat)

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        starter = moves.first_of(move)
        state.emit(events.STARTER_CHOSEN, frame.seat, causes.RULES, starter)
        _begin_turn(state, starter, False)


@final
class EndTurn(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        if _reveal(state, frame):
            extra = state.extra_turn
            state.extra_turn = False
            if state.structure.present:
                _begin_turn(state, state.turn if extra else 1 - state.turn, extra)
            elif state.age < LAST_AGE:
                if extra:
                    state.emit(events.EXTRA_TURN_LOST, state.turn, causes.RULES)
                state.push(frames.START_AGE, 0)
            else:
                end_match(state, CIVILIAN, winner_on_points(state))
        return False


@final
class Reveal(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        _reveal(state, frame)
        return False


STEPS: Final[dict[int, Step]] = {
    frames.DRAFT_WONDER: DraftWonder(),
    frames.START_AGE: StartAge(),
    frames.START_PLAYER: StartPlayer(),
    frames.END_TURN: EndTurn(),
    frames.REVEAL: Reveal(),
}
