"""What must be true of the stack, so that an imported one plays on with no fault and no piece or card astray.

Errors name the fields of the frame's message, which are those of `packing.Details`.
"""

from typing import Final, cast, final

from turnkeeper.engine.bits import has, members, only
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import (
    ANNOUNCED_KINDS,
    ANY_KIND,
    CARD_COUNT,
    ECONOMIC_WARFARE,
    KIND_IDS,
    NO_CARD,
    OWNER_OF,
)
from turnkeeper.games.quartermaster.components.countries import MAJORS, NO_COUNTRY, is_major
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, NOWHERE, SPACE_COUNT, terrain_of
from turnkeeper.games.quartermaster.model.events import BY_BATTLE, BY_ELIMINATION
from turnkeeper.games.quartermaster.model.expansion import Listener
from turnkeeper.games.quartermaster.model.frames import (
    AIMING,
    AIR_ATTACK_CHANCE,
    ANNOUNCEMENT,
    CHOOSING_SOURCE,
    EFFECT,
    FLIGHT,
    FRAME_IDS,
    FRAME_OF_STEP,
    HAND_DISCARD,
    PLACEMENT,
    REMOVAL,
    SCORING,
    SEARCHING_DECK,
    SEARCHING_PILE,
    STRANDING,
    STRIKING,
    SUPPLY_LOSS,
    THREAT_BITS,
    TRIGGER,
    WARFARE,
    Announcement,
    EconomicWarfare,
    Effect,
    Flight,
    Frame,
    HandDiscard,
    Placement,
    Reallocation,
    Removal,
    Trigger,
    Window,
)
from turnkeeper.games.quartermaster.model.moments import (
    ABOUT_A_CARD,
    ABOUT_A_SPACE,
    AFTER_AIR_SUPERIORITY,
    AFTER_BATTLE,
    AFTER_REMOVAL,
    AFTER_USE,
    AFTER_WARFARE,
    BEFORE_REMOVAL,
    MOMENT_COUNT,
    ON_ANNOUNCEMENT,
    ON_DEFENCE,
    ON_PLAY,
    START_OF_PLAY,
    is_in_turn,
)
from turnkeeper.games.quartermaster.model.moves import AIR_SUPERIORITY, BUILD, DEPLOY, MARSHAL, RECRUIT, board_move
from turnkeeper.games.quartermaster.model.packing import details_of
from turnkeeper.games.quartermaster.model.specs import CardSpec
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.air import add_flights, refuges
from turnkeeper.games.quartermaster.rules.placement import placement_spaces
from turnkeeper.games.quartermaster.rules.resolution import handler_of
from turnkeeper.games.quartermaster.rules.steps.plays import ItMayPlayThenDraw

DEEPEST_STACK: Final = 64  # The longest chains that the cards allow come to about forty frames.
_LATE_WINDOWS: Final = (AFTER_WARFARE, AFTER_USE, BEFORE_REMOVAL, AFTER_REMOVAL, AFTER_BATTLE)
_NO_FRAME: Final = Frame(len(FRAME_IDS), NO_CARD, NO_COUNTRY)
# The kinds whose legality rests on the board staying as it is, each with the only kind that can lie above it.
_ONLY_UNDER: Final = {PLACEMENT: STRANDING, STRANDING: STRANDING, FLIGHT: HAND_DISCARD, HAND_DISCARD: _NO_FRAME.kind}


def check_stack(state: QuartermasterState) -> None:
    """Raises BadPosition."""
    if len(state.stack) > (DEEPEST_STACK if is_in_turn(state.step) else 0):
        raise BadPosition("quartermaster.pending: there cannot be so many frames at this point of the game")
    for depth in range(len(state.stack)):
        _FrameCheck(state, depth).run()


@final
class _FrameCheck:
    """The check of one frame, given that those beneath it are sound."""

    def __init__(self, state: QuartermasterState, depth: int) -> None:
        self.state: Final = state
        self.depth: Final = depth
        self.frame: Final = state.stack[depth]
        self.beneath: Final = state.stack[depth - 1] if depth else _NO_FRAME

    def require(self, is_so: bool, field: str, complaint: str = "does not fit this frame") -> None:
        if not is_so:
            raise BadPosition(f"quartermaster.pending[{self.depth}].{field}: {complaint}")

    def run(self) -> None:
        frame, kind = self.frame, self.frame.kind
        self.ranges()
        self.require(_ONLY_UNDER.get(self.beneath.kind, kind) == kind, "kind", "cannot lie on the frame before it")
        if kind in FRAME_OF_STEP.values():
            self.step()
        elif isinstance(frame, Trigger):
            self.require(frame.moment in _LATE_WINDOWS, "topic")
            self.trigger(frame)
        elif isinstance(frame, Window):
            self.window(frame)
        elif isinstance(frame, Announcement | Effect):
            self.card_in_use(frame)
        elif isinstance(frame, EconomicWarfare):
            self.require(self.own_card().kind == ECONOMIC_WARFARE, "card", "is not an Economic Warfare card")
            self.require(frame.stage in (AIMING, SCORING, STRIKING), "stage")
            self.require(frame.threats.bit_length() <= THREAT_BITS * MAJORS, "marks")
        elif isinstance(frame, Reallocation):
            self.major()
            self.require(frame.stage in (CHOOSING_SOURCE, SEARCHING_DECK, SEARCHING_PILE), "stage")
            self.require(frame.stage != CHOOSING_SOURCE or frame.card != NO_CARD, "card", "is missing")
        elif isinstance(frame, HandDiscard):
            self.major()
            self.require(frame.card_kind in (ANY_KIND, *range(len(KIND_IDS))), "topic", "is not a kind of card")
            self.require(frame.remaining > 0, "count")
        elif kind == STRANDING:
            self.stranding()
        elif kind != SUPPLY_LOSS:
            self.in_a_space()

    def ranges(self) -> None:
        frame, variant = self.frame, self.state.variant
        subject, topic, stage, count, _, marks = details_of(frame)
        self.require(0 <= frame.kind < len(FRAME_IDS), "kind", "is not a kind of frame")
        self.require(NO_CARD <= frame.card < CARD_COUNT, "card", "is not a card")
        self.require(variant.has_country(frame.country), "country", "is not a country of this edition")
        self.require(variant.has_country(subject) or subject == NO_COUNTRY, "subject", "is not a country")
        self.require(0 <= frame.space <= NOWHERE, "space", "is not a space")
        self.require(0 <= topic < 256, "topic")
        self.require(0 <= stage < 128, "stage")
        self.require(0 <= count < 128, "count")
        self.require(isinstance(frame, Window) or 0 <= marks <= EVERYWHERE, "marks")

    def major(self) -> None:
        self.require(is_major(self.frame.country), "country", "must be a major country")

    def somewhere(self) -> None:
        self.require(self.frame.space != NOWHERE, "space", "is missing")

    def own_card(self) -> CardSpec:
        frame, variant = self.frame, self.state.variant
        self.require(frame.card != NO_CARD and OWNER_OF[frame.card] == frame.country, "card", "must be the country's")
        card = variant.cards[frame.card]
        self.require(card.slot in variant.decks[card.owner], "card", "is not in this edition")
        return card

    def step(self) -> None:
        frame, step = self.frame, self.state.step
        in_progress = self.depth == 0 and FRAME_OF_STEP.get(step) == frame.kind
        self.require(in_progress, "kind", "only the step in progress can come first")
        self.require(frame.country == self.state.active, "country", "must be the active country")
        if isinstance(frame, Window):
            self.require(frame.trigger.moment == step, "topic", "must be the start of this step")
            self.listeners(frame)

    def listeners(self, window: Window) -> None:
        self.require(window.listeners.bit_length() <= len(self.state.variant.listeners(window.trigger)), "marks")

    def trigger(self, trigger: Trigger) -> None:
        if has(ABOUT_A_SPACE, trigger.moment):
            self.somewhere()
        elif has(ABOUT_A_CARD, trigger.moment):
            self.own_card()
        else:
            self.major()

    def window(self, window: Window) -> None:
        trigger, moment, beneath = window.trigger, window.trigger.moment, self.beneath
        self.require(moment < MOMENT_COUNT, "topic")
        self.require(window.declined <= MAJORS, "stage")
        self.listeners(window)
        self.trigger(trigger)
        if moment == ON_DEFENCE:
            self.require(trigger.opponent != NO_COUNTRY, "subject", "must be the attacker")
            self.require(beneath.kind == REMOVAL, "topic", "a defence window must follow its removal")
        elif moment == ON_ANNOUNCEMENT:
            self.require(beneath.kind == ANNOUNCEMENT, "topic", "this window must follow its announcement")
        elif moment == AFTER_AIR_SUPERIORITY:
            self.require(trigger.origin < SPACE_COUNT, "count", "must be the number of a space")
        elif moment == ON_PLAY and self.own_card().kind == ECONOMIC_WARFARE:
            self.require(beneath.kind == WARFARE, "topic", "this window must follow its Economic Warfare")
        elif moment == ON_PLAY:
            listeners = self.state.variant.listeners(trigger)
            self.require(all([self.hears(listeners[place], trigger) for place in members(window.listeners)]), "marks")

    def hears(self, listener: Listener, trigger: Trigger) -> bool:
        """Cards that answer Economic Warfare cannot answer the play of anything else."""
        if trigger.moment != ON_PLAY or self.state.variant.cards[trigger.card].kind == ECONOMIC_WARFARE:
            return True
        return listener.when.matches(self.state, listener.card.owner, trigger)

    def card_in_use(self, frame: Announcement | Effect) -> None:
        card = self.own_card()
        if isinstance(frame, Effect):
            self.require(frame.step <= len(card.program), "stage", "is past the end of the card's text")
            if isinstance(handler_of(self.state, frame), ItMayPlayThenDraw):
                self.require(is_major(frame.subject), "subject", "must be the country named")
        if not has(ANNOUNCED_KINDS, card.kind):
            self.require(frame.kind == EFFECT, "card", "is played, and never announced")
        elif not card.replaces_play:
            self.reaction(frame, card)
        elif frame.kind == ANNOUNCEMENT:
            playing = (self.depth, self.state.step, self.state.active) == (0, START_OF_PLAY, card.owner)
            self.require(playing, "card", "can only be used as its country's play")

    def reaction(self, frame: Announcement | Effect, card: CardSpec) -> None:
        window = self.state.stack[self.depth - 2] if self.beneath.kind == TRIGGER and self.depth > 1 else self.beneath
        self.require(isinstance(window, Window), "card", "a reaction must follow its window")
        trigger = cast(Window, window).trigger
        heard = [each.card is card and self.hears(each, trigger) for each in self.state.variant.listeners(trigger)]
        self.require(any(heard), "card", "does not answer the window before it")
        self.require(frame.subject == window.country, "subject", "must be the country of the window that it answers")
        self.require(window.space in (NOWHERE, frame.space), "space", "must be that of the window that it answers")

    def stranding(self) -> None:
        frame, board = self.frame, self.state.board
        self.require(self.beneath.kind != STRANDING or self.beneath.country != frame.country, "country", "is repeated")
        if frame.space != NOWHERE:
            self.require(has(board.stranded(frame.country), frame.space), "space", "strands no Air Force")
            self.require(refuges(board, frame.country, frame.space) != 0, "space", "its Air Force cannot move")

    def in_a_space(self) -> None:
        frame, beneath, board = self.frame, self.beneath, self.state.board
        self.somewhere()
        if isinstance(frame, Removal):
            self.require(frame.reason in (BY_BATTLE, BY_ELIMINATION), "topic")
        elif frame.kind == AIR_ATTACK_CHANCE:
            defence = isinstance(beneath, Window) and beneath.trigger.moment == ON_DEFENCE
            self.require(defence, "kind", "an Air Attack must follow a defence window")
        elif isinstance(frame, Placement):
            self.require(frame.verb in (BUILD, RECRUIT), "topic")
            self.require(is_major(frame.chooser), "subject", "must be the major country that chooses")
            legal = placement_spaces(board, frame.verb, frame.country, terrain_of(frame.space), only(frame.space), True)
            self.require(legal != 0, "space", "the piece cannot be placed there")
        elif isinstance(frame, Flight):
            self.flight(frame)

    def flight(self, frame: Flight) -> None:
        self.require(self.state.variant.has_air_forces, "kind", "Air Forces are only in Total War")
        self.require(frame.verb in (DEPLOY, MARSHAL, AIR_SUPERIORITY), "topic")
        self.require(is_major(frame.chooser), "count", "must be the number of the major country that chooses")
        legal: list[Move] = []
        add_flights(self.state.board, frame.verb, frame.country, EVERYWHERE, legal)
        move = board_move(frame.verb, frame.space, frame.victim if frame.verb == AIR_SUPERIORITY else frame.country)
        self.require(move in legal, "space", "no Air Force can act there")
