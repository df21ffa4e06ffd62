"""Agora's share of the state."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr, u8

from turnkeeper.engine.bits import has, mask_of, members, only
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.packing import Reader, write_block
from turnkeeper.games.duel.components.agora import (
    BROWN_TRADE_DISCOUNT,
    CHAMBERS,
    DISCARD_BONUS,
    DISCARD_BONUS_COINS,
    DISCOUNT_DECREES,
    FACE_DOWN_AT_SETUP,
    GREY_TRADE_DISCOUNT,
    OPPONENT_CHAINS,
    TRADE_DISCOUNT,
)
from turnkeeper.games.duel.components.numbers import NONE, Card, Chambers, Conspiracy, Decree, Decrees, Progress
from turnkeeper.games.duel.components.symbols import GOODS, RAW_MATERIALS, WONDER
from turnkeeper.games.duel.components.tallies import Tally, count_in, one
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.expansion import Part
from turnkeeper.games.duel.model.packing import read_pair, write_pair
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.memory import NO_MEMORY, unpack_memory

_UNMOVED: Final = bytes(range(CHAMBERS))
# Flags in the packed form.
_FACE_DOWN: Final = 8
_TRIGGERED: Final = 1
_PREPARED: Final = 2


@final
@mypyc_attr(acyclic=True)
class Held:
    """A conspiracy in a hand. It is prepared if a card is `tucked` under it, and secret until `triggered`."""

    def __init__(self, conspiracy: Conspiracy, tucked: Card = NONE, triggered: bool = False) -> None:
        self.conspiracy: Final = conspiracy
        self.tucked: Final = tucked
        self.triggered: Final = triggered


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class AgoraState(Part):
    def __init__(self) -> None:
        self.cubes: Tally = 0  # The first seat's six chambers, then the second's.
        # Decrees go by the chamber that they were dealt to.
        self.decrees = _UNMOVED
        self.decree_chambers = _UNMOVED  # Where each is now.
        self.face_down = FACE_DOWN_AT_SETUP
        self.deck = b""  # Top first. The two that a seat is choosing between are still on it.
        self.hands: Final[list[tuple[Held, ...]]] = [(), ()]  # In the order acquired.
        self.memory = NO_MEMORY  # Covers the deck, and the hands until a conspiracy is triggered.
        self.locked = NONE  # The progress token under Obscurantism.
        self.locked_by = NONE
        self.locked_from_box = False  # If so, only `locked_by` knows which it is.
        self.removed_seen_by = NONE  # The seat that Treason showed the removed cards of ages I to `removed_seen_to`.
        self.removed_seen_to = 0
        # These follow from the cubes and decrees. `grant` works them out.
        self._first_controls: Chambers = 0
        self._second_controls: Chambers = 0
        self._first_holds: Decrees = 0
        self._second_holds: Decrees = 0

    def cubes_in(self, seat: i64, chamber: i64) -> int:
        return int(count_in(self.cubes, CHAMBERS * seat + chamber))

    def add_cubes(self, seat: i64, chamber: i64, cubes: i64) -> None:
        self.cubes += cubes * one(CHAMBERS * seat + chamber)

    def cubes_placed(self, seat: SeatIndex) -> int:
        total = 0
        for chamber in range(CHAMBERS):
            total += self.cubes_in(seat, chamber)
        return total

    def controller(self, chamber: i64) -> SeatIndex:
        """The seat with more cubes in a chamber, or NONE (D11.9)."""
        lead = self.cubes_in(0, chamber) - self.cubes_in(1, chamber)
        return 0 if lead > 0 else 1 if lead < 0 else NONE

    def controlled(self, seat: SeatIndex) -> Chambers:
        return self._second_controls if seat else self._first_controls

    def held(self, seat: SeatIndex) -> Decrees:
        """The decrees that work for the seat."""
        return self._second_holds if seat else self._first_holds

    def holds(self, seat: SeatIndex, decree: Decree) -> bool:
        return has(self.held(seat), decree)

    def grant(self, cities: list[City]) -> None:
        self._count_control()
        for seat in range(2):
            city = cities[seat]
            city.borrows_chains = self.holds(seat, OPPONENT_CHAINS)
            if self.held(seat) & DISCOUNT_DECREES[WONDER]:
                city.waivers += one(WONDER)
            if self.holds(seat, BROWN_TRADE_DISCOUNT):
                city.trade_discounts += TRADE_DISCOUNT * RAW_MATERIALS
            if self.holds(seat, GREY_TRADE_DISCOUNT):
                city.trade_discounts += TRADE_DISCOUNT * GOODS
            if self.holds(seat, DISCARD_BONUS):
                city.discard_coins += DISCARD_BONUS_COINS

    def _count_control(self) -> None:
        self._first_controls = self._second_controls = self._first_holds = self._second_holds = 0
        for chamber in range(CHAMBERS):
            seat = self.controller(chamber)
            if seat == 0:
                self._first_controls |= only(chamber)
            elif seat == 1:
                self._second_controls |= only(chamber)
        for index in range(CHAMBERS):
            if has(self._first_controls, self.decree_chambers[index]):
                self._first_holds |= only(self.decrees[index])
            elif has(self._second_controls, self.decree_chambers[index]):
                self._second_holds |= only(self.decrees[index])

    def turn_up_decrees(self) -> Chambers:
        """Turns up the decrees of controlled chambers (D11.10), and returns the chambers that they were dealt to."""
        turned = mask_of([n for n in members(self.face_down) if self.controller(self.decree_chambers[n]) != NONE])
        self.face_down &= ~turned
        return turned

    def cards(self) -> list[Card]:
        return [held.tucked for hand in self.hands for held in hand if held.tucked != NONE]

    def progress_tokens(self) -> list[Progress]:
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
        twin.memory = self.memory
        twin.locked = self.locked
        twin.locked_by = self.locked_by
        twin.locked_from_box = self.locked_from_box
        twin.removed_seen_by = self.removed_seen_by
        twin.removed_seen_to = self.removed_seen_to
        twin._first_controls = self._first_controls
        twin._second_controls = self._second_controls
        twin._first_holds = self._first_holds
        twin._second_holds = self._second_holds
        return twin

    def pack(self, out: BytesWriter, wide: bool) -> None:
        for index in range(CHAMBERS):
            write_pair(out, count_in(self.cubes, 2 * index), count_in(self.cubes, 2 * index + 1), 4, wide)
            place = self.decree_chambers[index] | (_FACE_DOWN if has(self.face_down, index) else 0)
            write_pair(out, self.decrees[index], place, 4, wide)
        write_block(out, self.deck)
        for hand in self.hands:
            out.append(len(hand))
            for held in hand:
                flags = (_TRIGGERED if held.triggered else 0) | (0 if held.tucked == NONE else _PREPARED)
                write_pair(out, held.conspiracy, flags, 4, wide)
                if held.tucked != NONE:
                    out.append(held.tucked)
        self.memory.pack(out, wide)
        out.append(NONE if self.locked == NONE else self.locked << 2 | self.locked_by << 1 | int(self.locked_from_box))
        out.append(NONE if self.removed_seen_by == NONE else self.removed_seen_to << 1 | self.removed_seen_by)

    def unpack(self, reader: Reader, wide: bool) -> None:
        decrees = BytesWriter()
        chambers = BytesWriter()
        self.face_down = 0
        for index in range(CHAMBERS):
            even, odd = read_pair(reader, 4, wide)
            self.cubes += even * one(2 * index) + odd * one(2 * index + 1)
            decree, place = read_pair(reader, 4, wide)
            decrees.append(u8(decree))
            chambers.append(u8(place & ~_FACE_DOWN))
            if place & _FACE_DOWN:
                self.face_down |= only(index)
        self.decrees = decrees.getvalue()
        self.decree_chambers = chambers.getvalue()
        self.deck = reader.block()
        for seat in range(2):
            self.hands[seat] = tuple([_read_held(reader, wide) for _ in range(reader.byte())])
        self.memory = unpack_memory(reader, wide)
        lock = reader.byte()
        if lock != NONE:
            self.locked = lock >> 2
            self.locked_by = lock >> 1 & 1
            self.locked_from_box = lock & 1 != 0
        look = reader.byte()
        if look != NONE:
            self.removed_seen_to = look >> 1
            self.removed_seen_by = look & 1


def _read_held(reader: Reader, wide: bool) -> Held:
    conspiracy, flags = read_pair(reader, 4, wide)
    return Held(conspiracy, reader.byte() if flags & _PREPARED else NONE, flags & _TRIGGERED != 0)


def agora_of(state: DuelState) -> AgoraState:
    """Raises LookupError in a match without Agora."""
    for part in state.parts:
        if isinstance(part, AgoraState):
            return part
    raise LookupError("this match has no Agora")
