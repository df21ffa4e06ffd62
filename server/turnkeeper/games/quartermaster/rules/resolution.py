"""The loop that plays a match on from one decision to the next, and the handler of each kind of frame."""

from typing import Any, Final

from librt.vecs import vec

from turnkeeper.engine.game import Move, SeatIndex, Seats
from turnkeeper.games.quartermaster.components.countries import NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.model.frames import (
    AIR_ATTACK_CHANCE,
    AIR_STEP,
    ANNOUNCEMENT,
    DISCARD_STEP,
    DRAW_STEP,
    EFFECT,
    FLIGHT,
    FRAME_IDS,
    HAND_DISCARD,
    PLACEMENT,
    PLAY_STEP,
    REALLOCATION,
    REMOVAL,
    STRANDING,
    SUPPLY_LOSS,
    SUPPLY_STEP,
    TRIGGER,
    VICTORY_STEP,
    WARFARE,
    WINDOW,
    Effect,
    Frame,
    FrameKind,
)
from turnkeeper.games.quartermaster.model.moments import OPENING, OVER
from turnkeeper.games.quartermaster.model.moves import A_CARD, DISCARD, DONE, FORM_OF, PASS, VERB_OF
from turnkeeper.games.quartermaster.model.questions import AIR_ACTION, DISCARD_STATUS, PLAY_CARD, REACT
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.rules import opening
from turnkeeper.games.quartermaster.rules.air import AirStepHandler, FlightHandler, StrandingHandler
from turnkeeper.games.quartermaster.rules.air_defense import AirAttackHandler
from turnkeeper.games.quartermaster.rules.decks import HandDiscardHandler, card_moves_or_pass
from turnkeeper.games.quartermaster.rules.placement import PlacementHandler
from turnkeeper.games.quartermaster.rules.play_step import PlayStepHandler, ReallocationHandler
from turnkeeper.games.quartermaster.rules.playing import FinishedEffectHandler
from turnkeeper.games.quartermaster.rules.reactions import AnnouncementHandler, TriggerHandler, WindowHandler
from turnkeeper.games.quartermaster.rules.removal import RemovalHandler, SupplyLossHandler, SupplyStepHandler
from turnkeeper.games.quartermaster.rules.turn import DiscardStepHandler, DrawStepHandler, VictoryStepHandler, next_step
from turnkeeper.games.quartermaster.rules.warfare import WarfareHandler

_BY_KIND: Final[dict[FrameKind, Handler[Any]]] = {
    PLAY_STEP: PlayStepHandler(),
    AIR_STEP: AirStepHandler(),
    SUPPLY_STEP: SupplyStepHandler(),
    VICTORY_STEP: VictoryStepHandler(),
    DISCARD_STEP: DiscardStepHandler(),
    DRAW_STEP: DrawStepHandler(),
    REALLOCATION: ReallocationHandler(),
    TRIGGER: TriggerHandler(),
    WINDOW: WindowHandler(),
    ANNOUNCEMENT: AnnouncementHandler(),
    EFFECT: FinishedEffectHandler(),
    WARFARE: WarfareHandler(),
    HAND_DISCARD: HandDiscardHandler(),
    PLACEMENT: PlacementHandler(),
    REMOVAL: RemovalHandler(),
    SUPPLY_LOSS: SupplyLossHandler(),
    FLIGHT: FlightHandler(),
    STRANDING: StrandingHandler(),
    AIR_ATTACK_CHANCE: AirAttackHandler(),
}
_HANDLERS: Final = vec[Handler]([_BY_KIND[kind] for kind in range(len(FRAME_IDS))])  # type: ignore[type-arg]


def handler_of(state: QuartermasterState, frame: Frame) -> Handler[Any]:
    if isinstance(frame, Effect):
        program = state.variant.cards[frame.card].program
        if frame.step < len(program):
            return program[frame.step]
    return _HANDLERS[frame.kind]


def settle(state: QuartermasterState) -> None:
    """Plays on to the next decision. At a decision, it asks the same question again."""
    state.asked = NO_COUNTRY
    state.offered = None
    while state.asked == NO_COUNTRY:
        if state.stack:
            frame = state.stack.pop()
            handler_of(state, frame).run(state, frame)
        elif state.step == OVER or (state.step == OPENING and opening.deciders(state)):
            return
        else:
            next_step(state)


def deciding_seats(state: QuartermasterState) -> Seats:
    if state.asked != NO_COUNTRY:
        return state.player_of(state.asked)
    return opening.deciders(state) if state.step == OPENING else 0


def deciding_country(state: QuartermasterState, seat: SeatIndex) -> Country:
    """The country for which a deciding seat answers."""
    return opening.next_country(state, seat) if state.asked == NO_COUNTRY else state.asked


def legal_moves(state: QuartermasterState, seat: SeatIndex) -> list[Move]:
    if state.offered is not None:
        return state.offered.copy()
    if state.asked == NO_COUNTRY:
        return opening.moves(state, seat)
    frame = state.stack[-1]
    return handler_of(state, frame).moves(state, frame)


def default_move(state: QuartermasterState, seat: SeatIndex) -> Move:
    """Declines if it can, and otherwise discards rather than plays.

    A pick among hidden cards is blind. Even a card that goes face down can be shown later, and then a fixed order
    would tell which cards had not been there.
    """
    if state.question in (REACT, AIR_ACTION):  # This and the next spare working out moves that cannot be the default.
        return PASS
    in_play_step = state.question == PLAY_CARD
    moves = (
        card_moves_or_pass(DISCARD, state.asked, slots_in(state.zones[state.asked].hand))
        if in_play_step
        else legal_moves(state, seat)
    )
    for move in moves:
        if move in (PASS, DONE):
            return move
    is_hidden = FORM_OF[VERB_OF[moves[0]]] == A_CARD and state.question != DISCARD_STATUS
    return state.blind_choice(moves) if is_hidden and len(moves) > 1 else moves[0]


def play(state: QuartermasterState, move: Move) -> None:
    if state.asked == NO_COUNTRY:
        opening.apply(state, move)
    else:
        frame = state.stack.pop()
        handler_of(state, frame).apply(state, frame, move)
    settle(state)
