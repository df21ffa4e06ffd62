"""One position of Duel, as data. The rules that change it are elsewhere."""

from __future__ import annotations

from abc import abstractmethod
from typing import Final, final

from librt.strings import BytesWriter, write_u16_le
from mypy_extensions import mypyc_attr

from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import EVERYONE, Event
from turnkeeper.engine.game import Setup, State
from turnkeeper.engine.packing import Reader, write_block
from turnkeeper.games.duel.components.basics import (
    AGE_BACK,
    CAPITAL,
    GUILD_BACK,
    LAST_AGE,
    NONE,
    REMOVED_PER_AGE,
    Effects,
)
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.layouts import BASE_LAYOUTS, Layout
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.causes import RULES
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.expansion import Expansion, Part
from turnkeeper.games.duel.model.frames import KINDS, RESOLVING, Frame
from turnkeeper.games.duel.model.packing import read_occupied, write_occupied
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.model.structure import Structure

VICTORY_IDS: Final[tuple[str, ...]] = ("", "civilian", "military", "science", "political")
UNDECIDED: Final = 0
CIVILIAN: Final = 1
MILITARY: Final = 2
SCIENCE: Final = 3
POLITICAL: Final = 4

CATEGORY_IDS: Final[tuple[str, ...]] = (
    *("blue", "green", "yellow", "purple", "wonders", "progress", "coins", "military"),
    *("senate", "divinities"),
)
_BASE_CATEGORIES: Final = 8

_NOTHING_TUCKED: Final = bytes([NONE] * len(WONDERS))


@final
class Variant:
    """The components in play with one choice of expansions. Expansions adjust it once, in `configure`."""

    def __init__(self, expansion_bits: int, expansions: list[Expansion], steps: dict[int, Step]) -> None:
        self.expansion_bits: Final = expansion_bits
        self.expansions: Final = expansions
        self.wonders: Final = [n for n, wonder in enumerate(WONDERS) if self.includes(wonder.expansion)]
        self.progress_tokens: Final = [n for n, token in enumerate(PROGRESS_TOKENS) if self.includes(token.expansion)]
        self.age_cards: Final = [
            [n for n in cards_with_back(AGE_BACK) if CARDS[n].age == age] for age in range(1, LAST_AGE + 1)
        ]
        self.lays_out_before_draft: Final = bool(expansions)  # D2.9
        self.categories: Final = list(range(_BASE_CATEGORIES))  # Indexes into CATEGORY_IDS.
        self.layouts = BASE_LAYOUTS
        self.purple_cards = cards_with_back(GUILD_BACK)  # Three of them join age III.
        self.ageless_cards: list[int] = []  # All of them are shared out among the ages.
        self.ageless_per_age = (0, 0, 0)
        self.military_effects: list[Effects] = []  # By military token, if they replace the loss of coins.
        self.fewest_removed = REMOVED_PER_AGE * LAST_AGE
        self.steps: Final = [Step()] * len(KINDS)  # By kind of frame.
        self.add_steps(steps)
        for expansion in expansions:
            expansion.configure(self)
        # Every copy of every card, with all the purple ones. The order is part of how positions are dealt.
        self.cards: Final = [n for cards in self.age_cards for n in cards] + self.ageless_cards + self.purple_cards

    def add_steps(self, steps: dict[int, Step]) -> None:
        for kind, step in steps.items():
            self.steps[kind] = step

    def includes(self, expansion: int) -> bool:
        return expansion & ~self.expansion_bits == 0

    def layout(self, age: int) -> Layout:
        """The layout on the table in an age; that of age I during the draft."""
        return self.layouts[age - 1 if age else 0]


def cards_with_back(back: int) -> list[int]:
    """Every copy of every card with this back."""
    return [number for number, card in enumerate(CARDS) if card.back == back for _ in range(card.copies)]


@mypyc_attr(acyclic=True)
class DuelState(State):
    """The data of a position. After changing what a city or a part holds, call `refresh`."""

    def __init__(self, setup: Setup, chance: Chance, variant: Variant, parts: list[Part]) -> None:
        super().__init__(setup, chance)
        self.variant: Final = variant
        self.parts: Final = parts  # One for each of `variant.expansions`.
        self.cities: Final = [City(), City()]
        self.structure: Final = Structure(variant.layouts[0])
        self.stack: list[Frame] = []  # Empty once the match is over.
        self.age = 0  # 0 during the draft.
        self.turn = 0  # Whose turn it is or last was.
        self.extra_turn = False
        self.pawn = 0
        self.military_tokens = 0b1111  # The mask of those on the track.
        self.victory = UNDECIDED
        self.winner = NONE
        self.draft = 0  # Masks of wonders: the group on offer, and the hidden one that follows it.
        self.next_draft = 0
        self.tucked = _NOTHING_TUCKED  # By wonder: the card under it, or NONE.
        self.discard = b""  # In the order the cards arrived.
        self.upcoming = b""  # Hidden: the decks not yet laid out, one after the other, each in slot order.
        self.removed = b""  # Hidden: the cards removed at setup, by number and so by age.
        self.board = 0  # Masks of progress tokens.
        self.box = 0
        self.drawn = 0  # The part of the box that the deciding seat has drawn, and alone can see.
        self.box_shown = 0  # The part of the box that everyone saw go back into it.

    @abstractmethod
    def twin(self, chance: Chance) -> DuelState:
        """An independent copy that goes on with another chance, from its first draw."""

    def refresh(self) -> None:
        for city in self.cities:
            city.recount()
        for part in self.parts:
            part.grant(self.cities)

    def push(self, kind: int, seat: int, cause: int = RULES, arg: int = 0) -> None:
        self.stack.append(Frame(kind, seat, cause, arg))

    def push_effects(self, effects: Effects, seat: int, cause: int, depth: int) -> None:
        """Queues effects to resolve in order, after the frames that lie above `depth`."""
        for kind, arg in effects:
            self.stack.insert(depth, Frame(kind, seat, cause, arg))

    def keep_cause(self, seat: int, cause: int, depth: int) -> None:
        """Keeps a cause in the chain while the frames that it has pushed above `depth` resolve."""
        stack = self.stack
        if cause != RULES and len(stack) > depth and cause != stack[depth].cause and cause != stack[depth - 1].cause:
            stack.insert(depth, Frame(RESOLVING, seat, cause))

    def causes(self) -> list[int]:
        """Why the decision is being asked: the nearest cause first."""
        chain: list[int] = []
        for frame in reversed(self.stack):
            if frame.cause != RULES and frame.cause not in chain:
                chain.append(frame.cause)
        return chain

    def emit(self, kind: int, actor: int, cause: int, a: int = 0, b: int = 0, c: int = 0) -> None:
        if self.events is not None:
            self.events.append(Event(kind, actor, cause, a, b, c))

    def confide(self, kind: int, actor: int, cause: int, secret: list[int], a: int, b: int = 0, c: int = 0) -> None:
        """Emits an event with a secret that only its actor witnesses."""
        if self.events is not None:
            self.events.append(Event(kind, actor, cause, a, b, c, tuple(secret), 1 << actor))

    def disclose(self, seat: int) -> None:
        """Notes that a seat has shown the others one of its secrets."""
        self.learners |= EVERYONE & ~(1 << seat)

    def copy_from(self, other: DuelState) -> None:
        """Copies all but the parts, which the constructor takes."""
        self.cities[0].copy_from(other.cities[0])
        self.cities[1].copy_from(other.cities[1])
        self.structure.copy_from(other.structure)
        self.stack = other.stack.copy()
        self.age = other.age
        self.turn = other.turn
        self.extra_turn = other.extra_turn
        self.pawn = other.pawn
        self.military_tokens = other.military_tokens
        self.victory = other.victory
        self.winner = other.winner
        self.draft = other.draft
        self.next_draft = other.next_draft
        self.tucked = other.tucked
        self.discard = other.discard
        self.upcoming = other.upcoming
        self.removed = other.removed
        self.board = other.board
        self.box = other.box
        self.drawn = other.drawn
        self.box_shown = other.box_shown

    def pack(self, out: BytesWriter) -> None:
        out.append(self.age | self.turn << 2 | int(self.extra_turn) << 3 | self.military_tokens << 4)
        out.append(self.pawn + CAPITAL | self.victory << 5)
        if self.victory != UNDECIDED:
            out.append(self.winner)
        if not self.age:
            write_u16_le(out, self.draft)
            write_u16_le(out, self.next_draft)
        for city in self.cities:
            city.pack(out)
        self.structure.pack(out)
        write_occupied(out, self.tucked, self.cities[0].built | self.cities[1].built)
        write_block(out, self.discard)
        write_block(out, self.upcoming)
        write_block(out, self.removed)
        write_u16_le(out, self.board)
        write_u16_le(out, self.box)
        write_u16_le(out, self.drawn)
        write_u16_le(out, self.box_shown)
        out.append(len(self.stack))
        for frame in self.stack:
            out.append(frame.kind << 2 | frame.seat << 1 | (1 if frame.arg else 0))
            out.append(frame.cause)
            if frame.arg:
                out.append(frame.arg)
        for part in self.parts:
            part.pack(out)

    def unpack(self, reader: Reader) -> None:
        """Fills a new state with what `pack` wrote."""
        course = reader.byte()
        self.age = course & 3
        self.turn = course >> 2 & 1
        self.extra_turn = course & 8 != 0
        self.military_tokens = course >> 4
        standing = reader.byte()
        self.pawn = (standing & 31) - CAPITAL
        self.victory = standing >> 5
        if self.victory != UNDECIDED:
            self.winner = reader.byte()
        if not self.age:
            self.draft = reader.u16()
            self.next_draft = reader.u16()
        for city in self.cities:
            city.unpack(reader)
        self.structure.unpack(reader, self.variant.layout(self.age))
        self.tucked = read_occupied(reader, len(WONDERS), self.cities[0].built | self.cities[1].built)
        self.discard = reader.block()
        self.upcoming = reader.block()
        self.removed = reader.block()
        self.board = reader.u16()
        self.box = reader.u16()
        self.drawn = reader.u16()
        self.box_shown = reader.u16()
        for _ in range(reader.byte()):
            head = reader.byte()
            cause = reader.byte()
            self.push(head >> 2, head >> 1 & 1, cause, reader.byte() if head & 1 else 0)
        for part in self.parts:
            part.unpack(reader)
        self.refresh()
