"""Rounds and turns (Q5), the last three steps of a turn, and the end of the game (Q11)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.engine.bits import count
from turnkeeper.engine.outcome import Outcome
from turnkeeper.games.quartermaster.board import Board
from turnkeeper.games.quartermaster.card_ids import BUILD_ARMY, NO_CARD
from turnkeeper.games.quartermaster.countries import (
    ALLIES,
    AXIS,
    GERMANY,
    MAJORS,
    MINOR_OF,
    NO_COUNTRY,
    SOVIET_UNION,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.events import FOR_CARDS, FOR_NO_DISCARD, FOR_SUPPLY_SPACES, TURN_BEGAN
from turnkeeper.games.quartermaster.frame import (
    DURING_VICTORY,
    PLAY_STEP,
    START_OF_AIR,
    START_OF_DRAW,
    START_OF_PLAY,
    START_OF_SUPPLY,
    START_OF_TURN,
    TRIGGER,
    Frame,
    Handler,
)
from turnkeeper.games.quartermaster.moves import DISCARD, DONE, slot_in
from turnkeeper.games.quartermaster.questions import DISCARD_ANY
from turnkeeper.games.quartermaster.rules.decks import card_moves, discard_openly, discard_unseen, draw
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.rules.reactions import listening, open_window
from turnkeeper.games.quartermaster.rules.supply import neighbours
from turnkeeper.games.quartermaster.spaces import LAND
from turnkeeper.games.quartermaster.zones import slots_in

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

# The values of `State.step` outside a turn.
OPENING: Final = 7
OVER: Final = 8

LAST_ROUND: Final = 20
WINNING_LEAD: Final = 30


def next_step(state: State) -> None:
    if state.step == OPENING:
        begin_step(state, START_OF_TURN)
    elif state.step == START_OF_DRAW:
        _end_turn(state)
    elif state.step == START_OF_PLAY and not state.edition.total_war:
        begin_step(state, START_OF_SUPPLY)
    else:
        begin_step(state, state.step + 1)


def begin_step(state: State, step: int) -> None:
    """Starts a step, which is named by the trigger at its beginning."""
    state.step = step
    country = state.active
    trigger = Frame(TRIGGER, NO_CARD, country, topic=step)
    kind = PLAY_STEP + step - START_OF_PLAY
    if step == START_OF_TURN:
        state.log(TURN_BEGAN, country, NO_CARD, state.round)
        state.front = eastern_front(state.board) if country == GERMANY else 0
        open_window(state, trigger)
    elif step <= START_OF_AIR:
        state.push(trigger.but(kind=kind, marks=listening(state, trigger)))
    else:
        state.push(Frame(kind, NO_CARD, country))
        open_window(state, trigger)


def eastern_front(board: Board) -> int:
    """The Soviet Armies that are adjacent to a German Army."""
    return board.pieces[SOVIET_UNION] & LAND & neighbours(board, AXIS, board.pieces[GERMANY] & LAND)


def _end_turn(state: State) -> None:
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
    state.restand()
    begin_step(state, START_OF_TURN)


def outcome(state: State) -> Outcome:
    """Q11.5, Q11.6: the Axis wins a tie."""
    lead = state.total(AXIS) - state.total(ALLIES)
    reason = "lead" if abs(lead) >= WINNING_LEAD else "points" if lead else "tie"
    return Outcome(AXIS if lead >= 0 else ALLIES, reason)


def is_blocked(board: Board, country: int) -> bool:
    """Q11.2: whether an enemy Army is in the Home space."""
    return board.home(country) & board.enemies_of(country) != 0


def income(board: Board, country: int) -> int:
    """Q11.1: what the country's Supply spaces would score now."""
    if is_blocked(board, country):
        return 0
    held = board.pieces[country] & board.standing.supply_spaces[country]
    return 2 * count(held) - count(held & board.teammates_of(country) & ~board.standing.unshared)


@final
class VictoryStep(Handler):
    """`country` scores, and so does its minor country (Q14.4)."""

    def run(self, state: State, frame: Frame) -> None:
        for country in (frame.country, MINOR_OF[frame.country]):
            if country != NO_COUNTRY:
                state.score(country, NO_CARD, income(state.board, country), FOR_SUPPLY_SPACES)
        if not is_blocked(state.board, frame.country):
            open_window(state, Frame(TRIGGER, NO_CARD, frame.country, topic=DURING_VICTORY))


@final
class DiscardStep(Handler):
    """Q5.5: `country` discards any number of cards. `count` is 1 once it has discarded one."""

    def run(self, state: State, frame: Frame) -> None:
        if state.zones[frame.country].hand:
            state.ask(frame, frame.country, DISCARD_ANY)
        else:
            self.apply(state, frame, DONE)

    def moves(self, state: State, frame: Frame) -> list[int]:
        moves = card_moves(DISCARD, frame.country, slots_in(state.zones[frame.country].hand))
        moves.append(DONE)
        return moves

    def apply(self, state: State, frame: Frame, move: int) -> None:
        country = frame.country
        if move == DONE:
            if frame.count == 0 and state.edition.total_war:
                state.score(country, NO_CARD, -1, FOR_NO_DISCARD)
            return
        state.push(frame.but(count=1))
        attrition = state.board.standing.scores_discards.get(country, NO_CARD)
        if attrition != NO_CARD and slot_in(move) == BUILD_ARMY:
            discard_openly(state, country, NO_CARD, BUILD_ARMY)
            state.score(country, attrition, 1, FOR_CARDS)
        else:
            discard_unseen(state, country, NO_CARD, slot_in(move))


@final
class DrawStep(Handler):
    """Q5.6: `country` refills its hand."""

    def run(self, state: State, frame: Frame) -> None:
        draw(state, frame.country, NO_CARD, max(0, HAND_SIZE - len(state.zones[frame.country].hand)))
