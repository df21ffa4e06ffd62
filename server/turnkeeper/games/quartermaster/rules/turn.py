"""Rounds and turns (Q5), the last three steps of a turn, and the end of the game (Q11)."""

from itertools import pairwise
from typing import Final, final

from turnkeeper.engine.bits import count, lowest
from turnkeeper.engine.game import Move
from turnkeeper.engine.outcome import Outcome
from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, NO_CARD
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    GERMANY,
    MAJORS,
    MINOR_OF,
    SOVIET_UNION,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.events import (
    FOR_CARDS,
    FOR_NO_DISCARD,
    FOR_SUPPLY_SPACES,
    HOME_OCCUPIED,
    IN_DISCARD_STEP,
    IN_START_OF_TURN,
    IN_VICTORY_STEP,
    RULE_OF_DISCARDING,
    RULE_OF_DRAWING,
    TURN_BEGAN,
)
from turnkeeper.games.quartermaster.model.frames import FRAME_OF_STEP, AirStep, DiscardStep, Frame, PlayStep, Trigger
from turnkeeper.games.quartermaster.model.moments import (
    DURING_VICTORY,
    OPENING,
    OVER,
    START_OF_AIR,
    START_OF_DISCARD,
    START_OF_DRAW,
    START_OF_PLAY,
    START_OF_TURN,
    STEP_IDS,
    TURN_STEPS,
    TurnStep,
)
from turnkeeper.games.quartermaster.model.moves import DISCARD, DONE, slot_in
from turnkeeper.games.quartermaster.model.questions import DISCARD_ANY
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.rules.decks import card_moves, discard_openly, discard_unseen, draw
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.rules.reactions import listening, open_window, use_status
from turnkeeper.games.quartermaster.rules.supply import neighbours

LAST_ROUND: Final = 20
WINNING_LEAD: Final = 30
# By step.
_STEP_AFTER: Final = bytes([dict(pairwise([OPENING, *TURN_STEPS])).get(step, OVER) for step in range(len(STEP_IDS))])
_FRAME_KINDS: Final = bytes([FRAME_OF_STEP.get(step, 0) for step in range(len(STEP_IDS))])


def next_step(state: QuartermasterState) -> None:
    if state.step == START_OF_DRAW:
        _end_turn(state)
        return
    step = _STEP_AFTER[state.step]
    while not state.variant.has_step(step):
        step = _STEP_AFTER[step]
    begin_step(state, step)


def begin_step(state: QuartermasterState, step: TurnStep) -> None:
    state.step = step
    country = state.active
    start = Trigger(step, NO_CARD, country)
    if step == START_OF_TURN:
        state.log(TURN_BEGAN, country, IN_START_OF_TURN, state.round)
        state.eastern_front = eastern_front(state.board) if country == GERMANY else 0
        open_window(state, start)
    elif step == START_OF_PLAY:
        state.push(PlayStep(start, listening(state, start)))
    elif step == START_OF_AIR:
        state.push(AirStep(start, listening(state, start)))
    else:
        state.push(DiscardStep(country) if step == START_OF_DISCARD else Frame(_FRAME_KINDS[step], NO_CARD, country))
        open_window(state, start)


def eastern_front(board: Board) -> Spaces:
    """The Soviet Armies that are adjacent to a German Army."""
    return board.pieces[SOVIET_UNION] & LAND & neighbours(board, AXIS, board.pieces[GERMANY] & LAND)


def _end_turn(state: QuartermasterState) -> None:
    state.board.end_turn()
    state.no_air_defense = False
    for zones in state.zones:
        zones.used = 0
    if state.active == UNITED_STATES:
        if state.round == LAST_ROUND or abs(state.total(AXIS) - state.total(ALLIES)) >= WINNING_LEAD:
            state.step = OVER
            return
        state.round += 1
    state.active = (state.active + 1) % MAJORS
    state.update_standing()
    begin_step(state, START_OF_TURN)


def outcome(state: QuartermasterState) -> Outcome:
    """The team with more points wins, and the Axis wins a tie (Q11.5, Q11.6)."""
    lead = state.total(AXIS) - state.total(ALLIES)
    reason = "lead" if abs(lead) >= WINNING_LEAD else "points" if lead else "tie"
    return Outcome(AXIS if lead >= 0 else ALLIES, reason)


def is_blocked(board: Board, country: Country) -> bool:
    """Whether an enemy Army is in the Home space, so that the country cannot score (Q11.2)."""
    return board.home(country) & board.enemies_of(country) != 0


def income(board: Board, country: Country) -> int:
    """What the country's Supply spaces would score now: 2 each, or 1 if a teammate shares it (Q11.1)."""
    if is_blocked(board, country):
        return 0
    held = board.pieces[country] & board.standing.supply_spaces[country]
    return 2 * count(held) - count(held & board.teammates_of(country) & ~board.standing.unshared)


@final
class VictoryStepHandler(Handler[Frame]):
    """The country scores, and so does its minor country (Q14.4)."""

    def run(self, state: QuartermasterState, frame: Frame) -> None:
        _score_supply_spaces(state, frame.country)
        minor = MINOR_OF[frame.country]
        if state.variant.has_country(minor):
            _score_supply_spaces(state, minor)
        if not is_blocked(state.board, frame.country):
            open_window(state, Trigger(DURING_VICTORY, NO_CARD, frame.country))


def _score_supply_spaces(state: QuartermasterState, country: Country) -> None:
    if is_blocked(state.board, country):
        state.log(HOME_OCCUPIED, country, IN_VICTORY_STEP, lowest(state.board.home(country)))
    else:
        state.score(country, IN_VICTORY_STEP, income(state.board, country), FOR_SUPPLY_SPACES)


def penalty_for_stopping(state: QuartermasterState, step: DiscardStep) -> int:
    """The points that it costs to end the Discard step now (Q5.5)."""
    return 0 if step.has_discarded else state.variant.no_discard_penalty


@final
class DiscardStepHandler(Handler[DiscardStep]):
    """The country discards any number of cards (Q5.5)."""

    def run(self, state: QuartermasterState, frame: DiscardStep) -> None:
        if state.zones[frame.country].hand:
            state.ask(frame, frame.country, DISCARD_ANY)
        else:
            self.apply(state, frame, DONE)

    def moves(self, state: QuartermasterState, frame: DiscardStep) -> list[Move]:
        moves = card_moves(DISCARD, frame.country, slots_in(state.zones[frame.country].hand))
        moves.append(DONE)
        return moves

    def apply(self, state: QuartermasterState, frame: DiscardStep, move: Move) -> None:
        country = frame.country
        if move == DONE:
            state.score(country, IN_DISCARD_STEP, -penalty_for_stopping(state, frame), FOR_NO_DISCARD)
            return
        state.push(DiscardStep(country, has_discarded=True))
        scoring = self.card_behind(state, frame, move)
        if scoring == NO_CARD:
            discard_unseen(state, country, RULE_OF_DISCARDING, slot_in(move))
        else:
            discard_openly(state, country, IN_DISCARD_STEP, BUILD_ARMY)
            use_status(state, scoring, IN_DISCARD_STEP)
            state.score(country, scoring, 1, FOR_CARDS)

    def stake(self, state: QuartermasterState, frame: DiscardStep, move: Move) -> int:
        return penalty_for_stopping(state, frame) if move == DONE else 0

    def card_behind(self, state: QuartermasterState, frame: DiscardStep, move: Move) -> Card:
        if move == DONE or slot_in(move) != BUILD_ARMY:
            return NO_CARD
        return state.board.standing.scores_discards.get(frame.country, NO_CARD)


@final
class DrawStepHandler(Handler[Frame]):
    """The country refills its hand (Q5.6)."""

    def run(self, state: QuartermasterState, frame: Frame) -> None:
        draw(state, frame.country, RULE_OF_DRAWING, max(0, HAND_SIZE - len(state.zones[frame.country].hand)))
