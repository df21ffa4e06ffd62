"""What must be true of the stack, so that an imported one plays on with no fault and no piece or card astray."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.engine.bits import members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.quartermaster.card_ids import (
    ANY_KIND,
    BOLSTER,
    CARD_COUNT,
    ECONOMIC_WARFARE,
    NO_CARD,
    OWNER_OF,
    RESPONSE,
    STATUS,
)
from turnkeeper.games.quartermaster.cards.card import Card
from turnkeeper.games.quartermaster.countries import MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.events import BY_BATTLE, BY_ELIMINATION
from turnkeeper.games.quartermaster.frame import (
    AFTER_AIR_SUPERIORITY,
    AFTER_BATTLE,
    AFTER_BUILD,
    AFTER_REMOVAL,
    AFTER_USE,
    AFTER_WARFARE,
    AIR_ATTACK_CHANCE,
    AIR_STEP,
    ANNOUNCEMENT,
    BEFORE_REMOVAL,
    DRAW_STEP,
    EFFECT,
    FLAG_LIMIT,
    FLIGHT,
    FRAME_IDS,
    HAND_DISCARD,
    ON_ANNOUNCEMENT,
    ON_DEFENCE,
    ON_PLAY,
    PLACEMENT,
    PLAY_STEP,
    REALLOCATION,
    REMOVAL,
    START_OF_PLAY,
    STRANDING,
    SUPPLY_LOSS,
    TRIGGER,
    TRIGGER_COUNT,
    WARFARE,
    WINDOW,
    Frame,
)
from turnkeeper.games.quartermaster.moves import AIR_SUPERIORITY, BUILD, DEPLOY, MARSHAL, RECRUIT, board_move
from turnkeeper.games.quartermaster.rules.air import add_flights, refuges, stranded
from turnkeeper.games.quartermaster.rules.placement import placement_spaces
from turnkeeper.games.quartermaster.rules.play_step import CHOOSING_SOURCE, SEARCHING_PILE
from turnkeeper.games.quartermaster.rules.turn import OPENING
from turnkeeper.games.quartermaster.rules.warfare import STRIKING
from turnkeeper.games.quartermaster.spaces import EVERYWHERE, NOWHERE, terrain_of
from turnkeeper.games.quartermaster.steps.plays import ItMayPlayThenDraw

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

DEEPEST_STACK: Final = 64  # The longest chains that the cards allow come to about forty frames.
_LATE_WINDOWS: Final = (AFTER_WARFARE, AFTER_USE, BEFORE_REMOVAL, AFTER_REMOVAL, AFTER_BATTLE)
_NOTHING: Final = Frame(len(FRAME_IDS))
# The kinds whose legality rests on the board staying as it is, each with the only kind that can lie above it.
_ONLY_UNDER: Final = {PLACEMENT: STRANDING, STRANDING: STRANDING, FLIGHT: HAND_DISCARD, HAND_DISCARD: _NOTHING.kind}


def check_stack(state: State) -> None:
    """Raises BadPosition."""
    if len(state.stack) > (DEEPEST_STACK if state.step < OPENING else 0):
        raise BadPosition("quartermaster.pending: there cannot be so many frames at this point of the game")
    for depth in range(len(state.stack)):
        _FrameCheck(state, depth).run()


@final
class _FrameCheck:
    """The check of one frame, given that those beneath it are sound."""

    def __init__(self, state: State, depth: int) -> None:
        self.state: Final = state
        self.depth: Final = depth
        self.frame: Final = state.stack[depth]
        self.beneath: Final = state.stack[depth - 1] if depth else _NOTHING

    def require(self, holds: bool, field: str, complaint: str = "does not fit this frame") -> None:
        if not holds:
            raise BadPosition(f"quartermaster.pending[{self.depth}].{field}: {complaint}")

    def run(self) -> None:
        frame, kind = self.frame, self.frame.kind
        self.ranges()
        self.require(_ONLY_UNDER.get(self.beneath.kind, kind) == kind, "kind", "cannot lie on the frame before it")
        if kind <= DRAW_STEP:
            self.step()
        elif kind in (TRIGGER, WINDOW):
            self.window()
        elif kind in (ANNOUNCEMENT, EFFECT):
            self.effect()
        elif kind == WARFARE:
            self.require(self.own_card().kind == ECONOMIC_WARFARE, "card", "is not an Economic Warfare card")
            self.require(frame.stage <= STRIKING, "stage")
            self.require(frame.marks >> 8 * MAJORS == 0, "marks")
        elif kind == REALLOCATION:
            self.major()
            self.require(frame.stage <= SEARCHING_PILE, "stage")
            self.require(frame.stage != CHOOSING_SOURCE or frame.card != NO_CARD, "card", "is missing")
        elif kind == HAND_DISCARD:
            self.major()
            self.require(frame.topic <= ANY_KIND, "topic", "is not a kind of card")
            self.require(frame.count > 0, "count")
        else:
            self.on_board()

    def ranges(self) -> None:
        frame = self.frame
        self.require(0 <= frame.kind < len(FRAME_IDS), "kind", "is not a kind of frame")
        self.require(NO_CARD <= frame.card < CARD_COUNT, "card", "is not a card")
        countries = self.state.edition.country_count
        self.require(0 <= frame.country < countries, "country", "is not a country of this edition")
        self.require(0 <= frame.subject < countries or frame.subject == NO_COUNTRY, "subject", "is not a country")
        self.require(0 <= frame.space <= NOWHERE, "space", "is not a space")
        self.require(0 <= frame.topic < 256, "topic")
        self.require(0 <= frame.stage < 128, "stage")
        self.require(0 <= frame.count < 128, "count")
        self.require(0 <= frame.flags < FLAG_LIMIT, "flags")
        self.require(0 <= frame.marks <= EVERYWHERE, "marks")

    def major(self) -> None:
        self.require(self.frame.country < MAJORS, "country", "must be a major country")

    def somewhere(self) -> None:
        self.require(self.frame.space != NOWHERE, "space", "is missing")

    def own_card(self) -> Card:
        frame, edition = self.frame, self.state.edition
        self.require(frame.card != NO_CARD and OWNER_OF[frame.card] == frame.country, "card", "must be the country's")
        card = edition.cards[frame.card]
        self.require(card.slot in edition.decks[card.owner], "card", "is not in this edition")
        return card

    def step(self) -> None:
        frame = self.frame
        step = frame.kind - PLAY_STEP + START_OF_PLAY
        self.require(self.depth == 0 and step == self.state.step, "kind", "only the step in progress can come first")
        self.require(frame.country == self.state.active, "country", "must be the active country")
        if frame.kind <= AIR_STEP:
            self.require(frame.topic == step, "topic", "must be the start of this step")
            self.listeners()

    def listeners(self) -> None:
        self.require(self.frame.marks >> len(self.state.edition.listeners(self.frame)) == 0, "marks")

    def window(self) -> None:
        frame, beneath, topic = self.frame, self.beneath, self.frame.topic
        self.require(topic < TRIGGER_COUNT if frame.kind == WINDOW else topic in _LATE_WINDOWS, "topic")
        self.require(frame.stage <= MAJORS, "stage")
        self.listeners()
        if topic >= AFTER_BUILD:
            self.somewhere()
        elif topic >= ON_PLAY:
            self.own_card()
        else:
            self.major()
        if topic == ON_DEFENCE:
            self.require(frame.subject != NO_COUNTRY, "subject", "must be the attacker")
            self.require(beneath.kind == REMOVAL, "topic", "a defence window must follow its removal")
        elif topic == ON_ANNOUNCEMENT:
            self.require(beneath.kind == ANNOUNCEMENT, "topic", "this window must follow its announcement")
        elif topic == AFTER_AIR_SUPERIORITY:
            self.require(frame.count < NOWHERE, "count", "must be the number of a space")
        elif topic == ON_PLAY and self.own_card().kind == ECONOMIC_WARFARE:
            self.require(beneath.kind == WARFARE, "topic", "this window must follow its Economic Warfare")
        elif topic == ON_PLAY:
            self.require(all([self.hears(frame, place) for place in members(frame.marks)]), "marks")

    def hears(self, window: Frame, place: int) -> bool:
        """Cards that answer Economic Warfare cannot answer the play of anything else."""
        listener = self.state.edition.listeners(window)[place]
        if window.topic != ON_PLAY or self.state.edition.cards[window.card].kind == ECONOMIC_WARFARE:
            return True
        return listener.trigger.matches(self.state, listener.card.owner, window)

    def effect(self) -> None:
        frame, card = self.frame, self.own_card()
        self.require(frame.stage <= len(card.program), "stage", "is past the end of the card's text")
        if frame.stage < len(card.program) and isinstance(card.program[frame.stage], ItMayPlayThenDraw):
            self.require(frame.subject < MAJORS, "subject", "must be the country named")
        if card.kind not in (STATUS, RESPONSE, BOLSTER):
            self.require(frame.kind == EFFECT, "card", "is played, and never announced")
        elif not card.replaces_play:
            self.answer(card)
        elif frame.kind == ANNOUNCEMENT:
            playing = (self.depth, self.state.step, self.state.active) == (0, START_OF_PLAY, card.owner)
            self.require(playing, "card", "can only be used as its country's play")

    def answer(self, card: Card) -> None:
        frame, window = self.frame, self.beneath
        if window.kind == TRIGGER and self.depth > 1:
            window = self.state.stack[self.depth - 2]
        self.require(window.kind in (WINDOW, PLAY_STEP, AIR_STEP), "card", "a reaction must follow its window")
        listeners = self.state.edition.listeners(window)
        heard = [listener.card is card and self.hears(window, place) for place, listener in enumerate(listeners)]
        self.require(any(heard), "card", "does not answer the window before it")
        self.require(frame.subject == window.country, "subject", "must be the country of the window that it answers")
        self.require(window.space in (NOWHERE, frame.space), "space", "must be that of the window that it answers")

    def on_board(self) -> None:
        frame, board, kind = self.frame, self.state.board, self.frame.kind
        if kind == STRANDING:
            self.require(self.beneath.kind != kind or self.beneath.country != frame.country, "country", "is repeated")
            if frame.space != NOWHERE:
                self.require(stranded(board, frame.country) >> frame.space & 1 == 1, "space", "strands no Air Force")
                self.require(refuges(board, frame.country, frame.space) != 0, "space", "its Air Force cannot move")
        elif kind != SUPPLY_LOSS:
            self.somewhere()
        if kind == REMOVAL:
            self.require(frame.topic in (BY_BATTLE, BY_ELIMINATION), "topic")
        elif kind == AIR_ATTACK_CHANCE:
            defence = (self.beneath.kind, self.beneath.topic) == (WINDOW, ON_DEFENCE)
            self.require(defence, "kind", "an Air Attack must follow a defence window")
        elif kind == PLACEMENT:
            self.require(frame.topic in (BUILD, RECRUIT), "topic")
            self.require(frame.subject < MAJORS, "subject", "must be the major country that chooses")
            legal = placement_spaces(board, frame.topic, frame.country, terrain_of(frame.space), 1 << frame.space, True)
            self.require(legal != 0, "space", "the piece cannot be placed there")
        elif kind == FLIGHT:
            self.flight()

    def flight(self) -> None:
        frame = self.frame
        self.require(self.state.edition.total_war, "kind", "Air Forces are only in Total War")
        self.require(frame.topic in (DEPLOY, MARSHAL, AIR_SUPERIORITY), "topic")
        self.require(frame.count < MAJORS, "count", "must be the number of the major country that chooses")
        legal: list[int] = []
        add_flights(self.state.board, frame.topic, frame.country, EVERYWHERE, legal)
        move = board_move(frame.topic, frame.space, frame.subject if frame.topic == AIR_SUPERIORITY else frame.country)
        self.require(move in legal, "space", "no Air Force can act there")
