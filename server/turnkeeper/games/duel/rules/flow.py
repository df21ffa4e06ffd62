"""The course of a match around its turns: turning cards face up (D4.3), and the ends of turns and ages (D15)."""

from typing import Final, final

from turnkeeper.engine.bits import lowest, without_lowest
from turnkeeper.engine.events import EVERYONE
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import LAST_AGE
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.results import CIVILIAN
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.opening import lay_out
from turnkeeper.games.duel.rules.scoring import end_match, winner_on_points


def starter_chooser(state: DuelState) -> SeatIndex:
    """Who chooses the starter of an age: the seat that is behind on the track, or else the last to play (D15.5)."""
    return 0 if state.pawn < 0 else 1 if state.pawn > 0 else state.turn


def _begin_turn(state: DuelState, seat: SeatIndex, extra: bool) -> None:
    state.turn = seat
    state.emit(events.TURN_BEGAN, seat, causes.RULES, int(extra))
    state.push(kinds.TURN, seat)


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
    structure.newly_shown |= slots
    state.learners = EVERYONE
    while slots:
        slot = lowest(slots)
        slots = without_lowest(slots)
        state.emit(events.CARD_REVEALED, NONE, frame.cause, structure.cards[slot], slot)
    return True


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
            state.push(kinds.START_PLAYER, starter_chooser(state))
        return False


@final
class StartPlayer(Step):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return [moves.START.move(0), moves.START.move(1)]

    def default(self, state: DuelState, frame: Frame) -> Move:
        return moves.START.move(frame.seat)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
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
                state.push(kinds.START_AGE, 0)
            else:
                end_match(state, CIVILIAN, winner_on_points(state))
        return False


@final
class Reveal(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        _reveal(state, frame)
        return False


STEPS: Final[dict[int, Step]] = {
    kinds.START_AGE: StartAge(),
    kinds.START_PLAYER: StartPlayer(),
    kinds.END_TURN: EndTurn(),
    kinds.REVEAL: Reveal(),
}
