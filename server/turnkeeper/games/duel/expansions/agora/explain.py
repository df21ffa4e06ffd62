"""Why one of Agora's moves is not offered."""

from turnkeeper.engine.bits import members
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, CUBES, SECTION_CHAMBERS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.symbols import SECTION_IDS
from turnkeeper.games.duel.expansions.agora.conspiring import can_trigger
from turnkeeper.games.duel.expansions.agora.state import agora_of
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState


def explain_agora(state: DuelState, frame: Frame, words: list[str]) -> str:
    if frame.kind == kinds.TURN:
        return _why_not_in_turn(state, frame, words)
    return _why_no_senate_action(state, frame, words[0]) if frame.kind == kinds.SENATE_ACTION and words[1:] else ""


def _why_not_in_turn(state: DuelState, turn: Frame, words: list[str]) -> str:
    if words[0] not in (moves.PREPARE.word, moves.TRIGGER.word) or len(words) < 2 or words[1] not in CONSPIRACY_IDS:
        return ""
    name = words[1]
    named = [held for held in agora_of(state).hands[turn.seat] if CONSPIRACY_IDS[held.conspiracy] == name]
    if not named:
        return f"you do not hold {name}"
    if named[0].triggered:
        return f"{name} has already been triggered"
    if words[0] == moves.PREPARE.word:
        return "" if named[0].tucked == NONE else f"{name} is already prepared"
    if named[0].tucked == NONE:
        return f"{name} is not prepared"
    if turn.begun:
        return "you have already triggered a conspiracy in this turn"
    return "" if can_trigger(state, turn.seat, named[0].conspiracy) else f"{name} would do nothing now"


def _why_no_senate_action(state: DuelState, frame: Frame, word: str) -> str:
    if word == moves.MOVE_CUBE.word:
        return "you can move only a cube of your own, to a neighbouring chamber"
    if word != moves.PLACE_CUBE.word:
        return ""
    if agora_of(state).cubes_placed(frame.seat) == CUBES:
        return f"all {CUBES} of your cubes are in the Senate"
    chambers = " or ".join([str(chamber + 1) for chamber in members(SECTION_CHAMBERS[frame.section])])
    return f"a politician of the {SECTION_IDS[frame.section]} places in chamber {chambers}"
