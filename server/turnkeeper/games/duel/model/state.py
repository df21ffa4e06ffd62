"""One position of Duel, as data. The rules that change it are elsewhere."""

from __future__ import annotations

from abc import abstractmethod
from typing import Final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import only
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.errors import TooLarge
from turnkeeper.engine.events import EVERYONE, Event
from turnkeeper.engine.game import SeatIndex, Setup, State
from turnkeeper.engine.packing import Reader, write_block
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import ALL_MILITARY_TOKENS, CAPITAL
from turnkeeper.games.duel.components.effects import Effects
from turnkeeper.games.duel.components.numbers import NONE, Age, ProgressTokens, Wonders
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.causes import RULES, Cause
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.expansion import Part, Variant
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.packing import (
    WIDE_MARK,
    read_frame,
    read_occupied,
    read_set,
    write_frame,
    write_occupied,
    write_set,
)
from turnkeeper.games.duel.model.results import UNDECIDED
from turnkeeper.games.duel.model.structure import Structure

MOST_FRAMES: Final = 255  # All that `pack` has room for. Only an exact position can come near it.
_NOTHING_TUCKED: Final = bytes([NONE] * len(WONDERS))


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
        self.age: Age = 0
        self.turn: SeatIndex = 0  # Whose turn it is or last was.
        self.extra_turn = False
        self.pawn = 0
        self.military_tokens = ALL_MILITARY_TOKENS  # Those on the track.
        self.victory = UNDECIDED
        self.winner = NONE
        self.draft: Wonders = 0  # The group on offer.
        self.next_draft: Wonders = 0  # Hidden: the group that follows it.
        self.tucked = _NOTHING_TUCKED  # By wonder: the card under it, or NONE.
        self.discard = b""  # In the order the cards arrived.
        self.upcoming = b""  # Hidden: the decks not yet laid out, one after the other, each in slot order.
        self.removed = b""  # Hidden: the cards removed at setup, by number.
        self.board: ProgressTokens = 0
        self.box: ProgressTokens = 0  # Hidden.
        self.drawn: ProgressTokens = 0  # The part of the box that the deciding seat has drawn, and alone can see.
        self.box_shown: ProgressTokens = 0  # The part of the box that everyone saw go back into it.

    @abstractmethod
    def twin(self, chance: Chance) -> DuelState:
        """An independent copy that goes on with another chance, from its first draw."""

    def refresh(self) -> None:
        for city in self.cities:
            city.recount()
        for part in self.parts:
            part.grant(self.cities)

    def push(self, kind: int, seat: SeatIndex, cause: Cause = RULES, arg: int = 0) -> None:
        self.stack.append(Frame(kind, seat, cause, arg))

    def push_effects(self, effects: Effects, seat: SeatIndex, cause: Cause, depth: int) -> None:
        """Queues effects to resolve in order, after the frames that lie above `depth`."""
        for effect in effects:
            self.stack.insert(depth, Frame(effect.kind, seat, cause, effect.arg))

    def keep_cause(self, seat: SeatIndex, cause: Cause, depth: int) -> None:
        """Keeps a cause in the chain while the frames that it has pushed above `depth` resolve."""
        stack = self.stack
        if cause != RULES and len(stack) > depth and cause != stack[depth].cause and cause != stack[depth - 1].cause:
            stack.insert(depth, Frame(kinds.RESOLVING, seat, cause))

    def causes(self) -> list[Cause]:
        """Why the decision is being asked: the nearest cause first."""
        chain: list[Cause] = []
        for frame in reversed(self.stack):
            if frame.cause != RULES and frame.cause not in chain:
                chain.append(frame.cause)
        return chain

    def emit(self, kind: int, actor: SeatIndex, cause: Cause, a: int = 0, b: int = 0, c: int = 0) -> None:
        if self.events is not None:
            self.events.append(Event(kind, actor, cause, a, b, c))

    def confide(
        self, kind: int, actor: SeatIndex, cause: Cause, secret: list[int], a: int, b: int = 0, c: int = 0
    ) -> None:
        """Emits an event with a secret that only its actor witnesses."""
        if self.events is not None:
            self.events.append(Event(kind, actor, cause, a, b, c, tuple(secret), only(actor)))

    def disclose(self, seat: SeatIndex) -> None:
        """Notes that a seat has shown the others one of its secrets."""
        self.learners |= EVERYONE & ~only(seat)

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
        if len(self.stack) > MOST_FRAMES:
            raise TooLarge(f"{len(self.stack)} frames would be waiting, and a state has room for {MOST_FRAMES}")
        wide = self.variant.packs_wide
        # Age, turn, extra turn and military tokens share one byte; the pawn and the victory share the next.
        out.append(self.age | self.turn << 2 | int(self.extra_turn) << 3 | self.military_tokens << 4)
        if wide:
            out.append(WIDE_MARK)  # The byte that follows is never this large.
        out.append(self.pawn + CAPITAL | self.victory << 5)
        if self.victory != UNDECIDED:
            out.append(self.winner)
        if not self.age:
            write_set(out, self.draft, wide)
            write_set(out, self.next_draft, wide)
        for city in self.cities:
            city.pack(out, wide)
        self.structure.pack(out)
        write_occupied(out, self.tucked, self.cities[0].built | self.cities[1].built)
        write_block(out, self.discard)
        write_block(out, self.upcoming)
        write_block(out, self.removed)
        write_set(out, self.board, wide)
        write_set(out, self.box, wide)
        write_set(out, self.drawn, wide)
        write_set(out, self.box_shown, wide)
        out.append(len(self.stack))
        for frame in self.stack:
            write_frame(out, frame, wide)
        for part in self.parts:
            part.pack(out, wide)

    def unpack(self, reader: Reader) -> None:
        """Fills a new state with what `pack` wrote."""
        course = reader.byte()
        self.age = course & 3
        self.turn = course >> 2 & 1
        self.extra_turn = course & 8 != 0
        self.military_tokens = course >> 4
        standing = reader.byte()
        wide = standing == WIDE_MARK
        if wide:
            standing = reader.byte()
        self.pawn = (standing & 31) - CAPITAL
        self.victory = standing >> 5
        if self.victory != UNDECIDED:
            self.winner = reader.byte()
        if not self.age:
            self.draft = read_set(reader, wide)
            self.next_draft = read_set(reader, wide)
        for city in self.cities:
            city.unpack(reader, wide)
        self.structure.unpack(reader, self.variant.layout(self.age))
        self.tucked = read_occupied(reader, len(WONDERS), self.cities[0].built | self.cities[1].built)
        self.discard = reader.block()
        self.upcoming = reader.block()
        self.removed = reader.block()
        self.board = read_set(reader, wide)
        self.box = read_set(reader, wide)
        self.drawn = read_set(reader, wide)
        self.box_shown = read_set(reader, wide)
        for _ in range(reader.byte()):
            self.stack.append(read_frame(reader, wide))
        for part in self.parts:
            part.unpack(reader, wide)
        self.refresh()
