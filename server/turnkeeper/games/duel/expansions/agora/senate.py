"""Senators, influence cubes and the decrees that they win (D11, D12)."""

from typing import Final, final

from turnkeeper.engine.bits import Mask, has, members, only
from turnkeeper.engine.events import EVERYONE
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import (
    ALL_CHAMBERS,
    BONUS_BLUE_CARDS,
    CHAMBERS,
    CONSPIRATOR_REPLAY,
    CUBES,
    DECREE_SHIELDS,
    NEIGHBOURS,
    SECTION_CHAMBERS,
    SENATE_ACTIONS_BONUS,
    SHIELD,
    actions_for,
)
from turnkeeper.games.duel.components.numbers import NONE, Chambers
from turnkeeper.games.duel.components.symbols import BLUE
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.rows import replaced
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import grant_extra_turn
from turnkeeper.games.duel.rules.military import advance


def _placements(agora: AgoraState, seat: SeatIndex, chambers: Chambers) -> list[Move]:
    return moves.PLACE_CUBE.each(chambers) if agora.cubes_placed(seat) < CUBES else []


def _add_cube_moves(agora: AgoraState, seat: SeatIndex, found: list[Move]) -> list[Move]:
    for chamber in range(CHAMBERS):
        if agora.cubes_in(seat, chamber):
            moves.MOVE_CUBE.offer(found, chamber, NEIGHBOURS[chamber])
    return found


def _change_cubes(state: DuelState, frame: Frame, move: Move) -> None:
    """Places, moves or removes one cube, with all that follows (D11.10)."""
    agora = agora_of(state)
    seat = frame.seat
    verb = moves.verb_of(move)
    first = moves.first_of(move)
    if verb is moves.PLACE_CUBE:
        agora.add_cubes(seat, first, 1)
        state.emit(events.CUBE_PLACED, seat, frame.cause, first)
    elif verb is moves.MOVE_CUBE:
        agora.add_cubes(seat, first, -1)
        agora.add_cubes(seat, moves.second_of(move), 1)
        state.emit(events.CUBE_MOVED, seat, frame.cause, first, moves.second_of(move))
    else:
        agora.add_cubes(1 - seat, first, -1)
        state.emit(events.CUBE_REMOVED, seat, frame.cause, first)
    changed = False
    for chamber in range(CHAMBERS):
        controller = agora.controller(chamber)
        if controller != _seat_with(agora.controlled(0), agora.controlled(1), chamber):
            state.emit(events.CONTROL_CHANGED, controller, frame.cause, chamber)
            changed = True
    if changed:
        _hand_out_decrees(state, agora, frame.cause)


def _seat_with(first_has: Mask, second_has: Mask, member: int) -> SeatIndex:
    return 0 if has(first_has, member) else 1 if has(second_has, member) else NONE


def _hand_out_decrees(state: DuelState, agora: AgoraState, cause: Cause) -> None:
    old_holder = _seat_with(agora.held(0), agora.held(1), SHIELD)
    state.refresh()
    for index in members(agora.turn_up_decrees()):
        state.learners = EVERYONE
        state.emit(events.DECREE_REVEALED, NONE, cause, agora.decrees[index], agora.decree_chambers[index])
    new_holder = _seat_with(agora.held(0), agora.held(1), SHIELD)
    if new_holder != old_holder:  # Losing it lets the opponent advance, and gaining it advances (D12.3).
        if old_holder != NONE:
            advance(state, 1 - old_holder, DECREE_SHIELDS, causes.DECREE[SHIELD])
        if new_holder != NONE:
            advance(state, new_holder, DECREE_SHIELDS, causes.DECREE[SHIELD])


class CubeStep(Step):
    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        _change_cubes(state, frame, move)


@final
class PlaceInfluence(CubeStep):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return _placements(agora_of(state), frame.seat, ALL_CHAMBERS)


@final
class MoveInfluence(CubeStep):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return _add_cube_moves(agora_of(state), frame.seat, [])


@final
class RemoveInfluence(CubeStep):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        agora = agora_of(state)
        return [
            moves.REMOVE_CUBE.move(chamber) for chamber in range(CHAMBERS) if agora.cubes_in(1 - frame.seat, chamber)
        ]


@final
class Politician(Step):
    """Gives Senate actions, whose number is fixed by the blue cards that the city has now (D11.2)."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        blue = state.cities[frame.seat].count(only(BLUE))
        if agora_of(state).holds(frame.seat, SENATE_ACTIONS_BONUS):
            blue += BONUS_BLUE_CARDS
        state.stack.append(frame.with_senate_actions(actions_for(blue)))
        return False


@final
class SenateAction(Step):
    """Places a cube in the politician's section, or moves one. Passing gives up all that are left (D11.3)."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return True  # A cube is either in the supply, to be placed, or in the Senate, to be moved.

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        agora = agora_of(state)
        return _add_cube_moves(agora, frame.seat, _placements(agora, frame.seat, SECTION_CHAMBERS[frame.section]))

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        if frame.actions_left > 1:
            state.stack.append(frame.with_senate_actions(frame.actions_left - 1))
        _change_cubes(state, frame, move)


@final
class Conspirator(Step):
    """The seat either places a cube in any chamber or conspires (D11.4)."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        if agora_of(state).holds(frame.seat, CONSPIRATOR_REPLAY):
            grant_extra_turn(state, frame.seat, causes.DECREE[CONSPIRATOR_REPLAY])
        return True

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        found = _placements(agora_of(state), frame.seat, ALL_CHAMBERS)
        found.append(moves.CONSPIRE.move())
        return found

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        if moves.verb_of(move) is moves.CONSPIRE:
            state.push(kinds.KEEP_CONSPIRACY, frame.seat, frame.cause)
        else:
            _change_cubes(state, frame, move)


@final
class MoveDecree(Step):
    """Insider Influence moves a decree to another chamber (D13.21). That happens once in a match at most."""

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        found: list[Move] = []
        for source in range(CHAMBERS):
            if agora_of(state).decree_chambers[source] == source:
                moves.MOVE_DECREE.offer(found, source, ALL_CHAMBERS & ~only(source))
        return found

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        agora = agora_of(state)
        source = moves.first_of(move)
        target = moves.second_of(move)
        agora.decree_chambers = replaced(agora.decree_chambers, source, target)
        shown = NONE if has(agora.face_down, source) else agora.decrees[source]
        state.emit(events.DECREE_MOVED, frame.seat, frame.cause, source, target, shown)
        _hand_out_decrees(state, agora, frame.cause)


STEPS: Final[dict[int, Step]] = {
    kinds.PLACE_INFLUENCE: PlaceInfluence(),
    kinds.MOVE_INFLUENCE: MoveInfluence(),
    kinds.REMOVE_INFLUENCE: RemoveInfluence(),
    kinds.POLITICIAN: Politician(),
    kinds.SENATE_ACTION: SenateAction(),
    kinds.CONSPIRATOR: Conspirator(),
    kinds.MOVE_DECREE: MoveDecree(),
}
