"""One position of a match as data, and the form of the code that handles a frame of its stack."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, Generic, TypeVar, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import EVERYONE, Event
from turnkeeper.engine.game import Move, Seats, Setup, State, Team
from turnkeeper.games.quartermaster.components.cards import NO_CARD, card_of
from turnkeeper.games.quartermaster.components.countries import GERMANY, NO_COUNTRY, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Slots, Spaces
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.events import CATEGORY_COUNT, CATEGORY_IDS, HAND, SCORED, Cause, Zone
from turnkeeper.games.quartermaster.model.frames import (
    ANNOUNCEMENT,
    REMOVAL,
    WARFARE,
    WINDOW,
    Announcement,
    EconomicWarfare,
    Frame,
    FrameKind,
    Removal,
    Window,
)
from turnkeeper.games.quartermaster.model.moments import OPENING, TurnStep
from turnkeeper.games.quartermaster.model.questions import AIR_ACTION, OPENING_DISCARD, REACT, Question
from turnkeeper.games.quartermaster.model.zones import Zones

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.model.expansion import Variant

# Places among the game's options.
_PROMPTS: Final = 0
_STARTING_POINTS: Final = 1  # Of the Axis, and then of the Allies.

_NO_POINTS: Final = vec[i64]([0] * (2 * CATEGORY_COUNT))


@mypyc_attr(acyclic=True)
class QuartermasterState(State):
    """A new one stands before the opening discard. The subclass in `game` adds the rules to it."""

    def __init__(self, setup: Setup, chance: Chance, variant: Variant, board: Board, zones: vec[Zones]) -> None:
        super().__init__(setup, chance)
        self.variant: Final = variant
        self.quick = setup.option_values[_PROMPTS] == 1  # Only a country that can react is asked to (Q10.16).
        self.board: Final = board
        self.zones: Final = zones  # By major country.
        self.points = _NO_POINTS[:]  # Those won and lost in play, at team * CATEGORY_COUNT + category.
        self.round = 1
        self.active: Country = GERMANY
        self.step: TurnStep = OPENING
        self.no_air_defense = False  # For this turn.
        self.eastern_front: Spaces = 0  # Where Soviet Armies faced German ones as Germany's turn began (Broad Front).
        self.stack: list[Frame] = []  # The last frame is the one that asks.
        self.asked: Country = NO_COUNTRY  # Nobody in the opening, when all decide at once.
        self.question: Question = OPENING_DISCARD
        self.offered: list[Move] | None = None  # The moves, if they are public and already worked out.

    @abstractmethod
    def twin(self, chance: Chance) -> QuartermasterState:
        """A twin that starts afresh with other chance."""

    def copy_from(self, other: QuartermasterState) -> None:
        """Takes over all that the constructor is not given."""
        self.points = other.points[:]
        self.round = other.round
        self.active = other.active
        self.step = other.step
        self.no_air_defense = other.no_air_defense
        self.eastern_front = other.eastern_front
        self.stack = other.stack.copy()
        self.asked = other.asked
        self.question = other.question
        self.offered = other.offered

    def is_discreet(self) -> bool:
        return self.quick and self.asked != NO_COUNTRY and self.question in (REACT, AIR_ACTION)

    def push(self, frame: Frame) -> None:
        self.stack.append(frame)

    def ask(self, frame: Frame, country: Country, question: Question) -> None:
        """Waits for an answer, even if hidden cards leave only one (Q10.15)."""
        self.stack.append(frame)
        self.asked = country
        self.question = question

    # Each of these four is the innermost frame of its kind, which the caller knows to be on the stack.

    def window(self) -> Window:
        return cast(Window, self.stack[self._depth_of(WINDOW)])

    def announcement(self) -> Announcement:
        return cast(Announcement, self.stack[self._depth_of(ANNOUNCEMENT)])

    def warfare(self) -> EconomicWarfare:
        return cast(EconomicWarfare, self.stack[self._depth_of(WARFARE)])

    def removal(self) -> Removal:
        return cast(Removal, self.stack[self._depth_of(REMOVAL)])

    def amend(self, frame: Frame) -> None:
        """Replaces the innermost frame of the same kind."""
        self.stack[self._depth_of(frame.kind)] = frame

    def _depth_of(self, kind: FrameKind) -> int:
        depth = len(self.stack) - 1
        while self.stack[depth].kind != kind:
            depth -= 1
        return depth

    def update_standing(self) -> None:
        """Works out the standing effects again, after the Status cards or the active country have changed."""
        self.board.standing = self.variant.standing(self.zones, self.active)

    def statuses(self, country: Country) -> Slots:
        """The country's Status cards whose text is in force."""
        return 0 if has(self.board.standing.silenced, country) else self.zones[country].statuses

    def score(self, country: Country, cause: Cause, points: int, category: int) -> None:
        if points:
            self.points[TEAM_OF[country] * CATEGORY_COUNT + category] += points
            self.log(SCORED, country, cause, points, category)

    def points_by_category(self, team: Team) -> dict[str, int]:
        first = team * CATEGORY_COUNT
        return {name: int(self.points[first + category]) for category, name in enumerate(CATEGORY_IDS)}

    def starting_points(self, team: Team) -> int:
        return self.setup.option_values[_STARTING_POINTS + team]

    def total(self, team: Team) -> int:
        points = self.starting_points(team)
        for category in range(CATEGORY_COUNT):
            points += self.points[team * CATEGORY_COUNT + category]
        return points

    def player_of(self, country: Country) -> Seats:
        """The seat of a major country, as a set of one."""
        return only(self.setup.seat_of_role[country])

    def reveal(self, country: Country) -> None:
        """Notes that the country has shown something that only it knew."""
        self.learners |= EVERYONE & ~self.player_of(country)

    def log(self, kind: int, actor: Country, cause: Cause, a: int = 0, b: int = 0, c: int = 0) -> None:
        if self.events is not None:
            self.events.append(Event(kind, actor, cause, a, b, c))

    def log_secret(self, kind: int, actor: Country, cause: Cause, slots: bytes, a: int, b: int = 0, c: int = 0) -> None:
        """Logs an event whose cards only the actor's player sees."""
        if self.events is not None:
            secret = tuple([card_of(actor, slot) for slot in slots])
            self.events.append(Event(kind, actor, cause, a, b, c, secret, self.player_of(actor)))


Handled = TypeVar("Handled", bound=Frame)


class Handler(Generic[Handled]):
    """What one kind of frame, or one step of a card, does. The frame is off the stack during `run` and `apply`."""

    def run(self, state: QuartermasterState, frame: Handled) -> None:
        """Does the next thing and pushes what remains, or asks a question and changes nothing else."""
        raise NotImplementedError

    def moves(self, state: QuartermasterState, frame: Handled) -> list[Move]:
        """The answers to the question that `run` asked."""
        return []

    def apply(self, state: QuartermasterState, frame: Handled, move: Move) -> None:
        """Handles one of `moves`."""
        raise NotImplementedError

    def ask_unless_forced(
        self, state: QuartermasterState, frame: Handled, country: Country, question: Question
    ) -> None:
        """For moves that follow from public facts alone: a single one is made without asking."""
        moves = self.moves(state, frame)
        if len(moves) == 1:
            self.apply(state, frame, moves[0])
        else:
            state.ask(frame, country, question)
            state.offered = moves

    # What a player is told about the moves, besides their ids.

    def zone_picked_from(self, frame: Handled) -> Zone:
        return HAND

    def stake(self, state: QuartermasterState, frame: Handled, move: Move) -> int:
        """The cards that a move without arguments pays or wins, the points that DONE costs, or the discards due."""
        return 0

    def card_behind(self, state: QuartermasterState, frame: Handled, move: Move) -> Card:
        """The Status or Air Power card that the move uses without naming it, if any."""
        return NO_CARD

    def possible_cards(self, state: QuartermasterState, frame: Handled) -> Slots | None:
        """The asked country's cards that public facts allow here, or None if a quick answer betrays no holding."""
        return None
