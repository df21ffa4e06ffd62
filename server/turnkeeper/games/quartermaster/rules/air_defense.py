"""Air Defense and Air Attack (Q13.7, Q13.8), and saving a piece from one battle (Q7.9)."""

from typing import final

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.countries import CONTROLLER_OF, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Country, Space
from turnkeeper.games.quartermaster.model.events import (
    AIR_FORCE_REMOVED,
    BY_AIR_ATTACK,
    BY_AIR_DEFENSE,
    RULE_OF_AIR_ATTACK,
    RULE_OF_AIR_DEFENSE,
    SAVED,
    Cause,
    Reason,
)
from turnkeeper.games.quartermaster.model.frames import AIR_ATTACK_CHANCE, Frame, Trigger
from turnkeeper.games.quartermaster.model.moments import ON_DEFENCE
from turnkeeper.games.quartermaster.model.moves import AIR_ATTACK, PASS, SPACE_IN, add_spaces
from turnkeeper.games.quartermaster.model.questions import AIR_ATTACK_OR_NOT
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.rules.supply import neighbours


def remove_air_force(state: QuartermasterState, country: Country, space: Space, cause: Cause, why: Reason) -> None:
    """This cannot be prevented, and opens no window (Q13.10)."""
    state.board.air[country] &= ~only(space)
    state.log(AIR_FORCE_REMOVED, country, cause, space, why)


def in_danger(state: QuartermasterState, trigger: Trigger) -> bool:
    """Whether the trigger's piece is not yet safe from the removal at hand."""
    if has(state.board.protected[trigger.country], trigger.space):
        return False
    return trigger.moment != ON_DEFENCE or not state.removal().saved


def save_from_battle(state: QuartermasterState, cause: Cause) -> None:
    removal = state.removal()
    state.amend(removal.with_saved(True))
    state.log(SAVED, removal.country, cause, removal.space)


def can_defend(state: QuartermasterState, trigger: Trigger) -> bool:
    return (
        trigger.moment == ON_DEFENCE
        and has(state.board.air[trigger.country], trigger.space)
        and not state.no_air_defense
        and in_danger(state, trigger)
    )


def defend(state: QuartermasterState, trigger: Trigger) -> None:
    remove_air_force(state, trigger.country, trigger.space, RULE_OF_AIR_DEFENSE, BY_AIR_DEFENSE)
    save_from_battle(state, RULE_OF_AIR_DEFENSE)
    state.push(Frame(AIR_ATTACK_CHANCE, trigger.card, trigger.opponent, trigger.space))


@final
class AirAttackHandler(Handler[Frame]):
    """The country, whose battle in the space has just met Air Defense, may answer. Its Air Force needs no supply."""

    def run(self, state: QuartermasterState, frame: Frame) -> None:
        self.ask_unless_forced(state, frame, CONTROLLER_OF[frame.country], AIR_ATTACK_OR_NOT)

    def moves(self, state: QuartermasterState, frame: Frame) -> list[Move]:
        moves: list[Move] = []
        near = neighbours(state.board, TEAM_OF[frame.country], only(frame.space))
        add_spaces(moves, AIR_ATTACK, state.board.air[frame.country] & near)
        moves.append(PASS)
        return moves

    def apply(self, state: QuartermasterState, frame: Frame, move: Move) -> None:
        if move != PASS:
            remove_air_force(state, frame.country, SPACE_IN[move], RULE_OF_AIR_ATTACK, BY_AIR_ATTACK)
            state.amend(state.removal().with_saved(False))
