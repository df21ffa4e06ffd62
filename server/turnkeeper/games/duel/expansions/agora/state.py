"""Agora's share of the state."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.packing import Reader, write_block
from turnkeeper.games.duel.components.agora import (
    BROWN_TRADE_DISCOUNT,
    CHAMBERS,
    DISCARD_BONUS,
    FACE_DOWN_AT_SETUP,
    GREY_TRADE_DISCOUNT,
    OPPONENT_CHAINS,
    WONDER_DISCOUNT,
)
from turnkeeper.games.duel.components.basics import GOODS, NONE, RAW_MATERIALS, WONDER, tally_of
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.expansion import Part
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.memory import Recall, read_recall

_DISCARD_BONUS_COINS: Final = 2
_UNMOVED: Final = bytes(range(CHAMBERS))
_NO_RECALL: Final = Recall()


@final
@mypyc_attr(acyclic=True)
class Held:
    """A conspiracy in a hand. It is prepared if a card is `tucked` under it, and secret until `triggered`."""

    def __init__(self, conspiracy: int, tucked: int = NONE, triggered: bool = False) -> None:
        self.conspiracy: Final = conspiracy
        self.tucked: Final = tucked
        self.triggered: Final = triggered


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class AgoraState(Part):
    def __init__(self) -> None:
        self.cubes: i64 = 0  # A tally: the first seat's six chambers, then the second's.
        # Decrees go by the chamber that they were dealt to.
        self.decrees = _UNMOVED
        self.decree_chambers = _UNMOVED  # Where each is now.
        self.face_down = FACE_DOWN_AT_SETUP  # A mask.
        self.deck = b""  # Top first. The two that a seat is choosing between are still on it.
        self.hands: Final[list[tuple[Held, ...]]] = [(), ()]  # In the order acquired.
        self.recall = _NO_RECALL  # Covers the deck, and the hands until a conspiracy is triggered.
        self.locked = NONE  # The progress token under Obscurantism.
        self.locked_by = NONE
        self.locked_from_box = False  # If so, only `locked_by` knows which it is.
        self.removed_seen_by = NONE  # The seat that Treason showed the removed cards of ages I to `removed_seen_to`.
        self.removed_seen_to = 0
        # These follow from the cubes and decrees, as masks of 16 bits for each seat. `grant` works them out.
        self._controlled: i64 = 0
        self._held: i64 = 0

    def cubes_in(self, seat: i64, chamber: i64) -> int:
        return int(tally_of(self.cubes, CHAMBERS * seat + chamber))

    def add_cubes(self, seat: i64, chamber: i64, cubes: i64) -> None:
        self.cubes += cubes * (1 << 4 * (CHAMBERS * seat + chamber))

    def cubes_placed(self, seat: int) -> int:
        total = 0
        for chamber in range(CHAMBERS):
            total += self.cubes_in(seat, chamber)
        return total

    def controller(self, chamber: i64) -> int:
        """The seat with more cubes in a chamber, or NONE (D11.9)."""
        lead = self.cubes_in(0, chamber) - self.cubes_in(1, chamber)
        return 0 if lead > 0 else 1 if lead < 0 else NONE

    def controlled(self, seat: i64) -> int:
        """The mask of the seat's chambers."""
        return int(self._controlled >> 16 * seat & 0xFFFF)

    def held(self, seat: i64) -> int:
        """The mask of the decrees that work for the seat."""
        return int(self._held >> 16 * seat & 0xFFFF)

    def holds(self, seat: i64, decree: i64) -> bool:
        return self._held >> 16 * seat + decree & 1 != 0

    def grant(self, cities: list[City]) -> None:
        self._controlled = self._held = 0
        for index in range(CHAMBERS):
            seat = self.controller(index)
            if seat != NONE:
                self._controlled |= 1 << 16 * seat + index
            if self.decree_chambers[index] != index:
                seat = self.controller(self.decree_chambers[index])
            if seat != NONE:
                self._held |= 1 << 16 * seat + self.decrees[index]
        for seat in range(2):
            city = cities[seat]
            city.borrows_chains = self.holds(seat, OPPONENT_CHAINS)
            if self.holds(seat, WONDER_DISCOUNT):
                city.waivers += 1 << 4 * WONDER
            if self.holds(seat, BROWN_TRADE_DISCOUNT):
                city.trade_discounts += RAW_MATERIALS
            if self.holds(seat, GREY_TRADE_DISCOUNT):
                city.trade_discounts += GOODS
            if self.holds(seat, DISCARD_BONUS):
                city.discard_coins += _DISCARD_BONUS_COINS

    def cards(self) -> list[int]:
        return [held.tucked for hand in self.hands for held in hand if held.tucked != NONE]

    def progress_tokens(self) -> list[int]:
        return [] if self.locked == NONE else [self.locked]

    def copy(self) -> AgoraState:
        twin = AgoraState()
        twin.cubes = self.cubes
        twin.decrees = self.decrees
        twin.decree_chambers = self.decree_chambers
        twin.face_down = self.face_down
        twin.deck = self.deck
        twin.hands[0] = self.hands[0]
        twin.hands[1] = self.hands[1]
        twin.recall = self.recall
        twin.locked = self.locked
        twin.locked_by = self.locked_by
        twin.locked_from_box = self.locked_from_box
        twin.removed_seen_by = self.removed_seen_by
        twin.removed_seen_to = self.removed_seen_to
        twin._controlled = self._controlled
        twin._held = self._held
        return twin

    def pack(self, out: BytesWriter) -> None:
        for index in range(CHAMBERS):
            out.append(int(self.cubes >> 8 * index & 255))
            out.append(self.decrees[index] | self.decree_chambers[index] << 4 | (self.face_down >> index & 1) << 7)
        write_block(out, self.deck)
        for hand in self.hands:
            out.append(len(hand))
            for held in hand:
                out.append(held.conspiracy | int(held.triggered) << 4 | int(held.tucked != NONE) << 5)
                if held.tucked != NONE:
                    out.append(held.tucked)
        self.recall.pack(out)
        out.append(NONE if self.locked == NONE else self.locked << 2 | self.locked_by << 1 | int(self.locked_from_box))
        out.append(NONE if self.removed_seen_by == NONE else self.removed_seen_to << 1 | self.removed_seen_by)

    def unpack(self, reader: Reader) -> None:
        decrees = BytesWriter()
        chambers = BytesWriter()
        self.face_down = 0
        for index in range(CHAMBERS):
            self.cubes |= reader.byte() << 8 * index
            decree = reader.byte()
            decrees.append(decree & 15)
            chambers.append(decree >> 4 & 7)
            self.face_down |= decree >> 7 << index
        self.decrees = decrees.getvalue()
        self.decree_chambers = chambers.getvalue()
        self.deck = reader.block()
        for seat in range(2):
            self.hands[seat] = tuple([_read_held(reader) for _ in range(reader.byte())])
        self.recall = read_recall(reader)
        lock = reader.byte()
        if lock != NONE:
            self.locked = lock >> 2
            self.locked_by = lock >> 1 & 1
            self.locked_from_box = lock & 1 != 0
        look = reader.byte()
        if look != NONE:
            self.removed_seen_to = look >> 1
            self.removed_seen_by = look & 1


def _read_held(reader: Reader) -> Held:
    head = reader.byte()
    return Held(head & 15, reader.byte() if head & 32 else NONE, head & 16 != 0)


def agora_of(state: DuelState) -> AgoraState:
    """Raises LookupError in a match without Agora."""
    for part in state.parts:
        if isinstance(part, AgoraState):
            return part
    raise LookupError("this match has no Agora")
