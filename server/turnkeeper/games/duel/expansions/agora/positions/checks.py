"""What must be true of Agora's share of a position."""

from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, CUBES, DECREE_IDS, FACE_DOWN_AT_SETUP
from turnkeeper.games.duel.components.board import LAST_AGE
from turnkeeper.games.duel.components.kinds import KIND_IDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.expansions.agora.state import agora_of
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import bad_frame, check_enough_removed, require, require_same


def check_agora(state: DuelState, added_frames: int) -> None:
    agora = agora_of(state)
    for seat in range(2):
        require(agora.cubes_placed(seat) <= CUBES, f"agora.chambers: a seat has {CUBES} cubes")
    require(len(agora.decrees) == len(agora.decree_chambers) == CHAMBERS, f"agora.chambers: there are {CHAMBERS}")
    require_same("agora.chambers", list(agora.decrees), list(set(agora.decrees)), DECREE_IDS)
    moved = [chamber for index, chamber in enumerate(agora.decree_chambers) if chamber != index]
    require(
        len(moved) <= 1 and all([chamber < CHAMBERS for chamber in moved]),
        "agora.chambers: only one decree can move to another chamber",
    )
    require(not agora.face_down & ~FACE_DOWN_AT_SETUP, "agora.chambers: the decrees of 1, 3 and 5 are face up")
    for index in members(agora.face_down):
        controller = agora.controller(agora.decree_chambers[index])
        require(controller == NONE, "agora.chambers: the decrees of a controlled chamber are face up")

    found = [held.conspiracy for hand in agora.hands for held in hand] + list(agora.deck)
    require_same("agora.deck", found, state.variant.conspiracies, CONSPIRACY_IDS)
    require((agora.locked == NONE) == (agora.locked_by == NONE), "agora.locked_by: goes with a locked token")

    seen_to = 0 if agora.removed_seen_by == NONE else agora.removed_seen_to
    require(0 <= seen_to <= state.age, "agora.removed_seen_to: must be an age so far")
    check_enough_removed(state, seen_to + 1, 0, "removed: only one that Treason showed can be missing")
    one_built = len(state.removed) < sum([state.variant.removed_from(age) for age in range(1, LAST_AGE + 1)])
    _check_once(state, "insider_influence", kinds.MOVE_DECREE, "agora.chambers", len(moved) > 0, added_frames)
    _check_once(state, "obscurantism", kinds.LOCK_PROGRESS, "agora.locked_token", agora.locked != NONE, added_frames)
    _check_once(state, "treason", kinds.BUILD_REMOVED, "removed", one_built, added_frames)


def _check_once(state: DuelState, conspiracy_id: str, kind: int, field: str, done: bool, added_frames: int) -> None:
    """The state has room, in `field`, for one outcome of this conspiracy's step, so it must not come twice."""
    waiting = [index for index, frame in enumerate(state.stack) if frame.kind == kind]
    if not waiting and not done:
        return
    conspiracy = CONSPIRACY_IDS.index(conspiracy_id)
    hands = agora_of(state).hands
    triggered = any([held.triggered and held.conspiracy == conspiracy for hand in hands for held in hand])
    if len(waiting) + int(done) > int(triggered):
        problem = f"{KIND_IDS[kind]} happens once, and only after {conspiracy_id} is triggered"
        raise bad_frame(waiting[-1], problem, added_frames) if waiting else BadPosition(f"{field}: {problem}")
