"""Air Forces: the Air step, its three actions, and repositioning (Q13)."""

from typing import final

from turnkeeper.engine.bits import members, only
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import AIR_POWER, NO_CARD, card_of
from turnkeeper.games.quartermaster.components.countries import CONTROLLER_OF, MEMBERS, MINOR_OF, NO_COUNTRY, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Slots, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, NOWHERE
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.events import (
    BY_AIR_SUPERIORITY,
    BY_LIFTING,
    BY_STRANDING,
    DEPLOYED,
    GAINED_AIR_SUPERIORITY,
    IN_AIR_STEP,
    IN_SUPPLY_STEP,
    MARSHALLED,
    REPOSITIONED,
    card_or,
)
from turnkeeper.games.quartermaster.model.frames import STRANDING, AirStep, Flight, Frame, HandDiscard, Trigger
from turnkeeper.games.quartermaster.model.moments import AFTER_AIR_SUPERIORITY, AFTER_FLIGHT
from turnkeeper.games.quartermaster.model.moves import (
    AIR_SUPERIORITY,
    CARD_IN,
    COUNTRY_IN,
    DEPLOY,
    FROM,
    LIFT,
    MARSHAL,
    PASS,
    REPOSITION,
    SPACE_IN,
    USE,
    VERB_OF,
    Verb,
    add_spaces,
)
from turnkeeper.games.quartermaster.model.questions import AIR_ACTION, CHOOSE_AIR_FORCE, REPOSITION_AIR_FORCE
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds
from turnkeeper.games.quartermaster.rules.air_defense import remove_air_force
from turnkeeper.games.quartermaster.rules.decks import discard_openly, out_of_sight
from turnkeeper.games.quartermaster.rules.reactions import (
    add_reactions,
    announce,
    fitting_cards,
    listeners_without,
    open_window,
)
from turnkeeper.games.quartermaster.rules.supply import neighbours, supplied


def add_flights(board: Board, verb: Verb, country: Country, among: Spaces, moves: list[Move]) -> None:
    """Appends the country's ways to deploy (Q13.4), marshal (Q13.5) or gain air superiority (Q13.6)."""
    air = board.air[country]
    if verb != DEPLOY and not air:
        return
    bases = supplied(board, country)
    if verb == DEPLOY:
        add_spaces(moves, DEPLOY, among & (bases & ~air if board.air_reserve(country) else bases), country)
    elif verb == AIR_SUPERIORITY:
        targets = among & neighbours(board, TEAM_OF[country], air & bases)
        empty = targets
        for enemy in MEMBERS[1 - TEAM_OF[country]]:
            add_spaces(moves, AIR_SUPERIORITY, targets & board.air[enemy], enemy)
            empty &= ~board.air[enemy]
        add_spaces(moves, AIR_SUPERIORITY, empty, NO_COUNTRY)
    elif air & bases:
        add_spaces(moves, MARSHAL, among & bases, country)


def fly(state: QuartermasterState, country: Country, move: Move, card: Card, chooser: Country) -> None:
    victim = COUNTRY_IN[move] if VERB_OF[move] == AIR_SUPERIORITY else NO_COUNTRY
    state.push(Flight(VERB_OF[move], card, country, SPACE_IN[move], victim, chooser))


@final
class FlightHandler(Handler[Flight]):
    def run(self, state: QuartermasterState, frame: Flight) -> None:
        if frame.verb == DEPLOY and state.board.air_reserve(frame.country):
            state.log(DEPLOYED, frame.country, card_or(frame.card, IN_AIR_STEP), frame.space)
            _land(state, frame)
        else:
            self.ask_unless_forced(state, frame, frame.chooser, CHOOSE_AIR_FORCE)

    def moves(self, state: QuartermasterState, frame: Flight) -> list[Move]:
        board, target = state.board, only(frame.space)
        able = board.air[frame.country]
        if frame.verb == AIR_SUPERIORITY:
            able &= neighbours(board, TEAM_OF[frame.country], target)
        elif able & target:  # No second Air Force can join it.
            able = target
        moves: list[Move] = []
        if frame.verb == DEPLOY:
            add_spaces(moves, LIFT, able)
        else:
            add_spaces(moves, FROM, able & supplied(board, frame.country))
        return moves

    def apply(self, state: QuartermasterState, frame: Flight, move: Move) -> None:
        country, space, origin, cause = frame.country, frame.space, SPACE_IN[move], card_or(frame.card, IN_AIR_STEP)
        if frame.verb == DEPLOY:
            remove_air_force(state, country, origin, cause, BY_LIFTING)
            state.push(frame)
        elif frame.verb == MARSHAL:
            state.board.air[country] &= ~only(origin)
            state.log(MARSHALLED, country, cause, space, origin)
            _land(state, frame)
        else:
            state.log(GAINED_AIR_SUPERIORITY, country, cause, space, frame.victim, origin)
            if frame.victim != NO_COUNTRY:
                remove_air_force(state, frame.victim, space, cause, BY_AIR_SUPERIORITY)
            open_window(state, Trigger(AFTER_AIR_SUPERIORITY, frame.card, country, space, frame.victim, origin))


def _land(state: QuartermasterState, flight: Flight) -> None:
    state.board.air[flight.country] |= only(flight.space)
    open_window(state, Trigger(AFTER_FLIGHT, flight.card, flight.country, flight.space))


@final
class StrandingHandler(Handler[Frame]):
    """Repositions the country's Air Forces that have no piece (Q13.9). The frame's space is the one to go next."""

    def run(self, state: QuartermasterState, frame: Frame) -> None:
        board, country = state.board, frame.country
        for space in members(board.stranded(country)):
            if not refuges(board, country, space):
                remove_air_force(state, country, space, card_or(frame.card, IN_SUPPLY_STEP), BY_STRANDING)
        if board.stranded(country):
            question = CHOOSE_AIR_FORCE if frame.space == NOWHERE else REPOSITION_AIR_FORCE
            self.ask_unless_forced(state, frame, CONTROLLER_OF[country], question)

    def moves(self, state: QuartermasterState, frame: Frame) -> list[Move]:
        moves: list[Move] = []
        if frame.space == NOWHERE:
            add_spaces(moves, FROM, state.board.stranded(frame.country))
        else:
            add_spaces(moves, REPOSITION, refuges(state.board, frame.country, frame.space))
        return moves

    def apply(self, state: QuartermasterState, frame: Frame, move: Move) -> None:
        if frame.space == NOWHERE:
            state.push(Frame(STRANDING, frame.card, frame.country, SPACE_IN[move]))
        else:
            state.board.air[frame.country] ^= only(frame.space) | only(SPACE_IN[move])
            state.log(REPOSITIONED, frame.country, card_or(frame.card, IN_SUPPLY_STEP), SPACE_IN[move], frame.space)
            state.push(Frame(STRANDING, frame.card, frame.country))


def refuges(board: Board, country: Country, space: Space) -> Spaces:
    """Where the Air Force stranded in the space can go. The piece there needs no supply."""
    return neighbours(board, TEAM_OF[country], only(space)) & board.pieces[country] & ~board.air[country]


@final
class AirStepHandler(Handler[AirStep]):
    def run(self, state: QuartermasterState, frame: AirStep) -> None:
        if not self._could_act(state, frame):
            return
        if state.quick:
            state.reveal(frame.country)  # Whether it is asked hints at its hand.
            if len(self.moves(state, frame)) == 1:
                return
        state.ask(frame, frame.country, AIR_ACTION)

    def _could_act(self, state: QuartermasterState, frame: AirStep) -> bool:
        """By public facts alone (Q10.15). Any supplied piece allows a deployment or a marshal."""
        board, country, minor = state.board, frame.country, MINOR_OF[frame.country]
        if state.zones[country].hand:
            if not frame.acted and supplied(board, country):
                return True
            if self._may_marshal_minor(board, frame) and board.air[minor] & supplied(board, minor):
                return True
        return fitting_cards(state, frame, country) != 0

    def _may_marshal_minor(self, board: Board, frame: AirStep) -> bool:
        minor = MINOR_OF[frame.country]
        return minor != NO_COUNTRY and not frame.minor_acted and board.air[minor] != 0

    def moves(self, state: QuartermasterState, frame: AirStep) -> list[Move]:
        board, country, hand = state.board, frame.country, state.zones[frame.country].hand
        moves: list[Move] = []
        add_reactions(state, frame, country, moves)
        if hand and not frame.acted:
            if holds(hand, AIR_POWER):
                add_flights(board, DEPLOY, country, EVERYWHERE, moves)
                add_flights(board, AIR_SUPERIORITY, country, EVERYWHERE, moves)
            add_flights(board, MARSHAL, country, EVERYWHERE, moves)
        if hand and self._may_marshal_minor(board, frame):
            add_flights(board, MARSHAL, MINOR_OF[country], EVERYWHERE, moves)
        moves.append(PASS)
        return moves

    def apply(self, state: QuartermasterState, frame: AirStep, move: Move) -> None:
        verb, country = VERB_OF[move], frame.country
        if verb == USE:
            listeners = listeners_without(state, frame, CARD_IN[move])
            state.push(AirStep(frame.trigger, listeners, frame.acted, frame.minor_acted))
            announce(state, CARD_IN[move], frame)
        elif verb != PASS:
            flier = COUNTRY_IN[move] if verb == MARSHAL else country
            state.push(
                AirStep(frame.trigger, 0, frame.acted or flier == country, frame.minor_acted or flier != country)
            )
            fly(state, flier, move, NO_CARD, country)
            if verb == MARSHAL:
                state.push(HandDiscard(NO_CARD, country, 1))
            else:
                discard_openly(state, country, IN_AIR_STEP, AIR_POWER)

    def card_behind(self, state: QuartermasterState, frame: AirStep, move: Move) -> Card:
        return card_of(frame.country, AIR_POWER) if VERB_OF[move] in (DEPLOY, AIR_SUPERIORITY) else NO_CARD

    def possible_cards(self, state: QuartermasterState, frame: AirStep) -> Slots | None:
        country = frame.country
        could_fly = len(state.zones[country].hand) > 0 and not frame.acted and supplied(state.board, country) != 0
        return fitting_cards(state, frame, country) | (
            out_of_sight(state, country, only(AIR_POWER)) if could_fly else 0
        )
