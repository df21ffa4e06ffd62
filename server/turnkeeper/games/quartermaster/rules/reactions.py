"""Triggers, their windows, and the use of a card in one (Q10)."""

from typing import final

from turnkeeper.engine.bits import has, lowest, members, only, without_lowest
from turnkeeper.engine.events import EVERYONE
from turnkeeper.engine.game import Move, Team
from turnkeeper.games.quartermaster.components.cards import BOLSTER, NO_CARD, OWNER_OF, STATUS
from turnkeeper.games.quartermaster.components.countries import CONTROLLER_OF, MAJORS, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Card, Countries, Country, Slots
from turnkeeper.games.quartermaster.model.events import (
    HAND,
    IN_PLAY_STEP,
    PASSED,
    RULE_OF_REACTION,
    TABLE,
    USED,
    Cause,
    Zone,
    card_or,
)
from turnkeeper.games.quartermaster.model.frames import Announcement, Effect, Listeners, PlayStep, Trigger, Window
from turnkeeper.games.quartermaster.model.moments import AFTER_USE, ON_ANNOUNCEMENT, START_OF_PLAY
from turnkeeper.games.quartermaster.model.moves import AIR_DEFENSE, CARD_IN, PASS, USE, move_of
from turnkeeper.games.quartermaster.model.questions import REACT
from turnkeeper.games.quartermaster.model.specs import CardSpec
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds, minus
from turnkeeper.games.quartermaster.rules.air_defense import can_defend, defend


def open_window(state: QuartermasterState, trigger: Trigger) -> None:
    """Opens the window now, unless public facts show that nobody could answer it.

    The team that did not cause the trigger has the first opportunity (Q10.3).
    """
    listeners = listening(state, trigger)
    if listeners or can_defend(state, trigger):
        caused_by = state.active if trigger.card == NO_CARD else OWNER_OF[trigger.card]
        state.push(Window(trigger, listeners, leader=1 - TEAM_OF[caused_by]))


def listening(state: QuartermasterState, trigger: Trigger) -> Listeners:
    """Which of the trigger's listeners it matches, fixed from now on (Q10.8); none if none could be at hand."""
    listeners = state.variant.listeners(trigger)
    matching = 0
    at_hand = False
    for place in range(len(listeners)):
        listener = listeners[place]
        if listener.when.matches(state, listener.card.owner, trigger):
            matching |= only(place)
            at_hand = at_hand or _could_be_at_hand(state, listener.card)
    return matching if at_hand else 0


def _could_be_at_hand(state: QuartermasterState, card: CardSpec) -> bool:
    """Whether the card could be where it is used from, as far as everyone knows (Q10.14)."""
    zones = state.zones[card.owner]
    if card.kind == STATUS:
        return has(state.statuses(card.owner) & ~zones.used, card.slot)
    somewhere = (card.kind == BOLSTER and len(zones.hand) > 0) or _could_lie_face_down(state, card)
    return somewhere and not holds(zones.pile_up, card.slot)


def _could_lie_face_down(state: QuartermasterState, card: CardSpec) -> bool:
    return len(state.zones[card.owner].face_down) > 0 and has(state.variant.can_lie_face_down[card.owner], card.slot)


def fits(state: QuartermasterState, card: CardSpec, window: Window) -> bool:
    """Whether the card could be usable, with every hidden card assumed to be whatever is needed (Q10.14)."""
    if not _could_be_at_hand(state, card):
        return False
    itself = 1 if card.kind == BOLSTER and not _could_lie_face_down(state, card) else 0
    return len(state.zones[card.owner].hand) >= card.cards_needed + itself and card.fits(state, window)


def usable(state: QuartermasterState, card: CardSpec, window: Window) -> bool:
    """Whether the owner really has the card, can pay for it, and could carry out some of it (Q10.7)."""
    zones = state.zones[card.owner]
    there = (
        card.kind == STATUS
        or holds(zones.face_down, card.slot)
        or (card.kind == BOLSTER and len(zones.hand) > card.cards_needed and holds(zones.hand, card.slot))
    )
    return there and fits(state, card, window) and card.has_hidden_cards(state)


def fitting_cards(state: QuartermasterState, window: Window, country: Country) -> Slots:
    """The country's cards that could answer the window as far as everyone knows."""
    listeners = state.variant.listeners(window.trigger)
    places, slots = window.listeners, 0
    while places:
        card = listeners[lowest(places)].card
        if card.owner == country and fits(state, card, window):
            slots |= only(card.slot)
        places = without_lowest(places)
    return slots


def add_reactions(state: QuartermasterState, window: Window, country: Country, moves: list[Move]) -> None:
    listeners = state.variant.listeners(window.trigger)
    places = window.listeners
    while places:
        card = listeners[lowest(places)].card
        if card.owner == country and usable(state, card, window):
            moves.append(move_of(USE, card.number))
        places = without_lowest(places)


def cards_listening(state: QuartermasterState, window: Window) -> list[CardSpec]:
    listeners = state.variant.listeners(window.trigger)
    return [listeners[place].card for place in members(window.listeners)]


def listeners_without(state: QuartermasterState, window: Window, card: Card) -> Listeners:
    """A card answers a trigger at most once (Q10.9)."""
    places = window.listeners
    listeners = state.variant.listeners(window.trigger)
    for place in range(len(listeners)):
        if listeners[place].card.number == card:
            places &= ~only(place)
    return places


def zone_used_from(state: QuartermasterState, number: Card) -> Zone:
    """Where a usable card is."""
    card = state.variant.cards[number]
    return HAND if card.kind == BOLSTER and holds(state.zones[card.owner].hand, card.slot) else TABLE


def announce(state: QuartermasterState, number: Card, window: Window) -> None:
    """Begins the use of a card: it is shown and spent, and others may then cancel it (Q10.10)."""
    card = state.variant.cards[number]
    cause = card_or(window.card, IN_PLAY_STEP if card.replaces_play else RULE_OF_REACTION)
    if card.kind == STATUS:
        use_status(state, number, cause)
    else:
        zones, zone = state.zones[card.owner], zone_used_from(state, number)
        if zone == HAND:
            zones.take_from_hand_openly(card.slot)
        else:
            zones.face_down = minus(zones.face_down, card.slot)
        zones.discard_face_up(card.slot)
        state.reveal(card.owner)
        state.log(USED, card.owner, cause, number, zone)
    state.push(Announcement(number, card.owner, window.space, window.country))
    open_window(state, Trigger(ON_ANNOUNCEMENT, number, card.owner))


def use_status(state: QuartermasterState, number: Card, cause: Cause) -> None:
    """Tells of the use, and spends the card if it works once a turn.

    That is all for a card that only changes a choice which its owner is making anyway: it opens no window (Q10.13).
    """
    card = state.variant.cards[number]
    zones = state.zones[card.owner]
    if card.once_per_turn:
        zones.used |= zones.statuses & only(card.slot)
    state.log(USED, card.owner, cause, number, TABLE)


@final
class TriggerHandler(Handler[Trigger]):
    def run(self, state: QuartermasterState, frame: Trigger) -> None:
        open_window(state, frame)


@final
class WindowHandler(Handler[Window]):
    """Once all six countries have declined in a row, both teams have passed and the window closes (Q10.4)."""

    def run(self, state: QuartermasterState, frame: Window) -> None:
        listeners = state.variant.listeners(frame.trigger)
        fitting: Countries = only(CONTROLLER_OF[frame.country]) if can_defend(state, frame.trigger) else 0
        places = frame.listeners
        while places:
            card = listeners[lowest(places)].card
            if card.automatic:
                _use_first_automatic_card(state, frame, card)
                return
            if not has(fitting, card.owner) and fits(state, card, frame):
                fitting |= only(card.owner)
            places = without_lowest(places)
        for declined in range(frame.declined, MAJORS):
            country = _next_in_line(state, frame.leader, declined)
            if has(fitting, country):
                if state.quick:
                    state.learners = EVERYONE
                    if len(_reactions(state, frame, country)) == 0:
                        continue
                state.ask(frame.declined_by(declined), country, REACT)
                return

    def moves(self, state: QuartermasterState, frame: Window) -> list[Move]:
        moves = _reactions(state, frame, state.asked)
        moves.append(PASS)
        return moves

    def apply(self, state: QuartermasterState, frame: Window, move: Move) -> None:
        country = state.asked
        if move == PASS:
            if not state.quick:
                state.log(PASSED, country, card_or(frame.card, RULE_OF_REACTION), frame.trigger.moment)
            state.push(frame.declined_by(frame.declined + 1))
            return
        state.push(frame.led_by(1 - TEAM_OF[country], listeners_without(state, frame, CARD_IN[move])))
        if move == AIR_DEFENSE:
            defend(state, frame.trigger)
        else:
            announce(state, CARD_IN[move], frame)

    def possible_cards(self, state: QuartermasterState, frame: Window) -> Slots | None:
        return fitting_cards(state, frame, state.asked)


def _use_first_automatic_card(state: QuartermasterState, window: Window, card: CardSpec) -> None:
    """Cards without a drawback, such as this one, are used unasked in the order of their ids (Q10.2)."""
    listeners = state.variant.listeners(window.trigger)
    for place in range(len(listeners)):
        other = listeners[place].card
        if other.automatic and has(window.listeners, place) and other.id < card.id:
            card = other
    state.push(window.led_by(window.leader, listeners_without(state, window, card.number)))
    if fits(state, card, window):
        announce(state, card.number, window)


def _next_in_line(state: QuartermasterState, leader: Team, declined: int) -> Country:
    """A team's countries answer in turn order from the active country (Q10.5). In that order the teams alternate."""
    team = leader if declined < MAJORS // 2 else 1 - leader
    first = state.active if TEAM_OF[state.active] == team else state.active + 1
    return (first + 2 * declined) % MAJORS


def _reactions(state: QuartermasterState, window: Window, country: Country) -> list[Move]:
    moves: list[Move] = []
    add_reactions(state, window, country, moves)
    if country == CONTROLLER_OF[window.country] and can_defend(state, window.trigger):
        moves.append(AIR_DEFENSE)
    return moves


@final
class AnnouncementHandler(Handler[Announcement]):
    def run(self, state: QuartermasterState, frame: Announcement) -> None:
        card = state.variant.cards[frame.card]
        if not frame.cancelled:
            if card.kind == STATUS:
                state.push(Trigger(AFTER_USE, card.number, card.owner))
            state.push(Effect(card.number, card.owner, frame.space, frame.subject))
        elif card.replaces_play:  # Its owner chooses its play again.
            state.push(PlayStep(Trigger(START_OF_PLAY, NO_CARD, card.owner), 0, may_reallocate=False))
