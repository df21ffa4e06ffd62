"""Battling, eliminating and the other ways in which a piece leaves the board (Q6.5, Q7.6 to Q7.10)."""

from typing import cast, final

from turnkeeper.engine.bits import has, members, only
from turnkeeper.games.quartermaster.components.cards import NO_CARD
from turnkeeper.games.quartermaster.components.countries import MINOR_OF, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space
from turnkeeper.games.quartermaster.model.events import (
    BATTLED,
    BY_BATTLE,
    BY_ELIMINATION,
    BY_LACK_OF_SUPPLY,
    IN_SUPPLY_STEP,
    REMOVED,
    Cause,
    Reason,
)
from turnkeeper.games.quartermaster.model.frames import (
    STRANDING,
    SUPPLY_LOSS,
    Effect,
    Frame,
    Removal,
    SupplyLoss,
    Trigger,
    Window,
)
from turnkeeper.games.quartermaster.model.moments import (
    AFTER_BATTLE,
    AFTER_BUILD,
    AFTER_RECRUIT,
    AFTER_REMOVAL,
    BEFORE_REMOVAL,
    ON_DEFENCE,
    Moment,
)
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.rules.reactions import open_window
from turnkeeper.games.quartermaster.rules.supply import supplied


def battle(state: QuartermasterState, attacker: Country, space: Space, victim: Country, card: Card) -> None:
    """The victim may be defended, is removed unless saved, and then cards can answer the battle (Q7.7)."""
    state.log(BATTLED, attacker, card, space, victim)
    state.push(Trigger(AFTER_BATTLE, card, attacker, space, victim))
    if victim != NO_COUNTRY:
        state.push(Removal(BY_BATTLE, card, victim, space, attacker))
        open_window(state, _trigger(state, ON_DEFENCE, victim, space, card, attacker))


def eliminate(state: QuartermasterState, country: Country, space: Space, card: Card) -> None:
    """The piece is removed unless a card saves it. This is no battle, so there is no Air Defense (Q7.8)."""
    state.push(Removal(BY_ELIMINATION, card, country, space))
    open_window(state, _trigger(state, BEFORE_REMOVAL, country, space, card))


def remove(state: QuartermasterState, country: Country, space: Space, card: Card, why: Reason) -> None:
    """Removes a piece that nothing can now save (Q7.10)."""
    trigger = _trigger(state, AFTER_REMOVAL, country, space, card)
    take_off(state, country, space, card, why)
    open_window(state, trigger)
    reposition_stranded(state, country, card)


def _trigger(
    state: QuartermasterState,
    moment: Moment,
    country: Country,
    space: Space,
    card: Card,
    attacker: Country = NO_COUNTRY,
) -> Trigger:
    return Trigger(moment, card, country, space, attacker, was_supplied=has(supplied(state.board, country), space))


def take_off(state: QuartermasterState, country: Country, space: Space, cause: Cause, why: Reason) -> None:
    """Returns a piece to the reserve, and tells the frames that remember that very piece (Q7.11, Q10.8)."""
    state.board.pieces[country] &= ~only(space)
    state.log(REMOVED, country, cause, space, why)
    for depth in range(len(state.stack)):
        frame = state.stack[depth]
        if frame.country != country:
            continue
        if isinstance(frame, Effect) and frame.rebuilding:
            state.stack[depth] = frame.rebuilding_at(frame.progress, frame.space, frame.unmoved & ~only(space))
        elif (
            isinstance(frame, Window) and frame.space == space and frame.trigger.moment in (AFTER_BUILD, AFTER_RECRUIT)
        ):
            state.stack[depth] = frame.without_piece()


def reposition_stranded(state: QuartermasterState, country: Country, card: Card) -> None:
    if state.board.stranded(country):
        state.push(Frame(STRANDING, card, country))


@final
class RemovalHandler(Handler[Removal]):
    def run(self, state: QuartermasterState, frame: Removal) -> None:
        if not frame.saved and has(state.board.removable(frame.country), frame.space):
            remove(state, frame.country, frame.space, frame.card, frame.reason)


@final
class SupplyStepHandler(Handler[Frame]):
    """Judges the supply of the country and of its minor country once, before anything is removed (Q6.5)."""

    def run(self, state: QuartermasterState, frame: Frame) -> None:
        losses: list[SupplyLoss] = []
        for country in (frame.country, MINOR_OF[frame.country]):
            if country != NO_COUNTRY and state.board.pieces[country]:
                unsupplied = state.board.removable(country) & ~supplied(state.board, country)
                if unsupplied:
                    losses.append(SupplyLoss(country, unsupplied))
        if losses:
            state.stack.extend(reversed(losses))
            _queue_windows(state, losses, BEFORE_REMOVAL)


@final
class SupplyLossHandler(Handler[SupplyLoss]):
    def run(self, state: QuartermasterState, frame: SupplyLoss) -> None:
        doomed = [frame]
        if state.stack and state.stack[-1].kind == SUPPLY_LOSS:
            doomed.append(cast(SupplyLoss, state.stack.pop()))
        losses = [SupplyLoss(loss.country, loss.pieces & state.board.removable(loss.country)) for loss in doomed]
        for loss in losses:
            for space in members(loss.pieces):
                take_off(state, loss.country, space, IN_SUPPLY_STEP, BY_LACK_OF_SUPPLY)
        _queue_windows(state, losses, AFTER_REMOVAL)
        for loss in reversed(losses):
            reposition_stranded(state, loss.country, NO_CARD)


def _queue_windows(state: QuartermasterState, losses: list[SupplyLoss], moment: Moment) -> None:
    for loss in reversed(losses):
        for space in reversed(members(loss.pieces)):
            state.push(Trigger(moment, NO_CARD, loss.country, space))
