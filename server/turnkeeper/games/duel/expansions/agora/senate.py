"""Senators, influence cubes and the decrees that they win (D11, D12)."""

from typing import Final, final

from turnkeeper.engine.bits import members
from turnkeeper.engine.events import EVERYONE
from turnkeeper.games.duel.components.agora import (
    CHAMBERS,
    CONSPIRATOR_REPLAY,
    CUBES,
    SECTION_IDS,
    SENATE_ACTIONS,
    SENATE_ACTIONS_BONUS,
    SHIELD,
)
from turnkeeper.games.duel.components.basics import BLUE, NONE, replaced
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.model import causes, events, frames, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.building import grant_extra_turn
from turnkeeper.games.duel.rules.military import advance

ALL_CHAMBERS: Final = (1 << CHAMBERS) - 1
_BONUS_BLUE_CARDS: Final = 2


def _placements(agora: AgoraState, seat: int, chambers: int) -> list[int]:
    return moves.PLACE_CUBE.each(chambers) if agora.cubes_placed(seat) < CUBES else []


def _add_cube_moves(agora: AgoraState, seat: int, found: list[int]) -> list[int]:
    for chamber in range(CHAMBERS):
        if agora.cubes_in(seat, chamber):
            moves.MOVE_CUBE.offer(found, chamber, 0b101 << chamber >> 1 & ALL_CHAMBERS)
    return found


def _change_cubes(state: DuelState, frame: Frame, move: int) -> None:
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


def _seat_with(first_mask: int, second_mask: int, member: int) -> int:
    return 0 if first_mask >> member & 1 else 1 if second_mask >> member & 1 else NONE


def _hand_out_decrees(state: DuelState, agora: AgoraState, cause: int) -> None:
    old_holder = _seat_with(agora.held(0), agora.held(1), SHIELD)
    state.refresh()
    for index in members(agora.face_down):
        chamber = agora.decree_chambers[index]
        if agora.controller(chamber) != NONE:
            agora.face_down &= ~(1 << index)
            state.learners = EVERYONE
            state.emit(events.DECREE_REVEALED, NONE, cause, agora.decrees[index], chamber)
    new_holder = _seat_with(agora.held(0), agora.held(1), SHIELD)
    if new_holder != old_holder:  # D12.3
        if old_holder != NONE:
            advance(state, 1 - old_holder, 1, causes.DECREE + SHIELD)
        if new_holder != NONE:
            advance(state, new_holder, 1, causes.DECREE + SHIELD)


class CubeStep(Step):
    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        _change_cubes(state, frame, move)


@final
class PlaceInfluence(CubeStep):
    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return _placements(agora_of(state), frame.seat, ALL_CHAMBERS)


@final
class MoveInfluence(CubeStep):
    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return _add_cube_moves(agora_of(state), frame.seat, [])

    def may_pass(self, frame: Frame) -> bool:
        return True


@final
class RemoveInfluence(CubeStep):
    def options(self, state: DuelState, frame: Frame) -> list[int]:
        agora = agora_of(state)
        return [
            moves.REMOVE_CUBE.move(chamber) for chamber in range(CHAMBERS) if agora.cubes_in(1 - frame.seat, chamber)
        ]


@final
class Politician(Step):
    """D11.2."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        blue = state.cities[frame.seat].count(1 << BLUE)
        if agora_of(state).holds(frame.seat, SENATE_ACTIONS_BONUS):
            blue += _BONUS_BLUE_CARDS
        actions = SENATE_ACTIONS[min(blue, len(SENATE_ACTIONS) - 1)]
        state.push(frames.SENATE_ACTION, frame.seat, frame.cause, frames.senate_actions(frame.arg, actions))
        return False


@final
class SenateAction(Step):
    """D11.3."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return True  # A cube is either in the supply, to be placed, or in the Senate, to be moved.

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        agora = agora_of(state)
        return _add_cube_moves(agora, frame.seat, _placements(agora, frame.seat, 0b11 << 2 * (frame.arg // 4)))

    def may_pass(self, frame: Frame) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        if frame.arg % 4 > 1:
            state.push(frames.SENATE_ACTION, frame.seat, frame.cause, frame.arg - 1)
        _change_cubes(state, frame, move)

    def explain(self, state: DuelState, frame: Frame, move_id: str) -> str:
        section = frame.arg // 4
        if move_id.startswith("move:"):
            return "you can move only a cube of your own, to a neighbouring chamber"
        if not move_id.startswith("place:"):
            return ""
        if agora_of(state).cubes_placed(frame.seat) == CUBES:
            return f"all {CUBES} of your cubes are in the Senate"
        return f"a politician of the {SECTION_IDS[section]} places in chamber {2 * section + 1} or {2 * section + 2}"


@final
class Conspirator(Step):
    """D11.4."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        if agora_of(state).holds(frame.seat, CONSPIRATOR_REPLAY):
            grant_extra_turn(state, frame.seat, causes.DECREE + CONSPIRATOR_REPLAY)
        return True

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        found = _placements(agora_of(state), frame.seat, ALL_CHAMBERS)
        found.append(moves.CONSPIRE.move())
        return found

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        if moves.verb_of(move) is moves.CONSPIRE:
            state.push(frames.KEEP_CONSPIRACY, frame.seat, frame.cause)
        else:
            _change_cubes(state, frame, move)


@final
class MoveDecree(Step):
    """D13.21. It happens once in a match, so each decree is still in the chamber that it was dealt to."""

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        found: list[int] = []
        for source in range(CHAMBERS):
            if agora_of(state).decree_chambers[source] == source:
                moves.MOVE_DECREE.offer(found, source, ALL_CHAMBERS & ~(1 << source))
        return found

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        agora = agora_of(state)
        source = moves.first_of(move)
        target = moves.second_of(move)
        agora.decree_chambers = replaced(agora.decree_chambers, source, target)
        shown = NONE if agora.face_down >> source & 1 else agora.decrees[source]
        state.emit(events.DECREE_MOVED, frame.seat, frame.cause, source, target, shown)
        _hand_out_decrees(state, agora, frame.cause)


STEPS: Final[dict[int, Step]] = {
    frames.PLACE_INFLUENCE: PlaceInfluence(),
    frames.MOVE_INFLUENCE: MoveInfluence(),
    frames.REMOVE_INFLUENCE: RemoveInfluence(),
    frames.POLITICIAN: Politician(),
    frames.SENATE_ACTION: SenateAction(),
    frames.CONSPIRATOR: Conspirator(),
    frames.MOVE_DECREE: MoveDecree(),
}
