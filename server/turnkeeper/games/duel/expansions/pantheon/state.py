"""Pantheon's share of the state. The coins on Astarte are her owner's `City.reserve`."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import has, lowest, members, without_lowest
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.packing import Reader, write_block
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import (
    NONE,
    Age,
    Divinities,
    Divinity,
    Mythology,
    Offerings,
    Progress,
    ProgressTokens,
)
from turnkeeper.games.duel.components.pantheon import (
    DIVINITIES,
    GATE,
    MYTHOLOGY_CHAINS,
    NISABA,
    SPACES,
    TOKEN_SLOTS,
    mythology_of,
)
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.expansion import Part
from turnkeeper.games.duel.model.packing import read_pair, read_set, write_pair, write_set
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.memory import NO_MEMORY, unpack_memory

_EMPTY_SPACES: Final = bytes([NONE] * SPACES)


@final
@mypyc_attr(acyclic=True)
class PantheonState(Part):
    def __init__(self) -> None:
        # The five decks one after the other, each top first. Cards that a seat is choosing among are still here.
        self.decks = b""
        self.spaces = _EMPTY_SPACES  # A divinity or NONE; face down before age II.
        self.memory = NO_MEMORY  # Covers the decks, and the spaces while they are face down.
        self.tokens = b""  # For each of `token_slots`, the token on it or NONE.
        self.mythology_tokens: Final = [b"", b""]  # The mythologies of each seat's, in the order taken.
        self.offerings: Final[list[Offerings]] = [0, 0]
        self.activated: Final[list[Divinities]] = [0, 0]
        self.enki_tokens: ProgressTokens = 0  # Face up on him. Those drawn in private are `DuelState.drawn` (P6.17).
        self.snake = NONE  # The card that it is on.
        self.minerva = NONE  # Her position on the track.

    def deck(self, mythology: Mythology) -> list[Divinity]:
        """Top first."""
        return [divinity for divinity in self.decks if mythology_of(divinity) == mythology]

    def owner(self, divinity: Divinity) -> SeatIndex:
        """The seat that has activated a divinity, or NONE."""
        return 0 if has(self.activated[0], divinity) else 1 if has(self.activated[1], divinity) else NONE

    def grant(self, cities: list[City]) -> None:
        for seat in range(2):
            city = cities[seat]
            for mythology in self.mythology_tokens[seat]:
                city.chains |= MYTHOLOGY_CHAINS[mythology]
            divinities = self.activated[seat]
            if self.snake != NONE and has(divinities, NISABA):
                city.add_symbol(CARDS[self.snake].symbol)
            while divinities:
                city.add_symbol(DIVINITIES[lowest(divinities)].symbol)
                divinities = without_lowest(divinities)

    def progress_tokens(self) -> list[Progress]:
        return members(self.enki_tokens)

    def copy(self) -> PantheonState:
        twin = PantheonState()
        twin.decks = self.decks
        twin.spaces = self.spaces
        twin.memory = self.memory
        twin.tokens = self.tokens
        for seat in range(2):
            twin.mythology_tokens[seat] = self.mythology_tokens[seat]
            twin.offerings[seat] = self.offerings[seat]
            twin.activated[seat] = self.activated[seat]
        twin.enki_tokens = self.enki_tokens
        twin.snake = self.snake
        twin.minerva = self.minerva
        return twin

    def pack(self, out: BytesWriter, wide: bool) -> None:
        write_block(out, self.decks)
        out.write(self.spaces)
        self.memory.pack(out, wide)
        write_block(out, self.tokens)
        for seat in range(2):
            write_pair(out, self.offerings[seat], len(self.mythology_tokens[seat]), 3, wide)
            out.write(self.mythology_tokens[seat])
            write_set(out, self.activated[seat], wide)
        write_set(out, self.enki_tokens, wide)
        out.append(self.snake)
        out.append(NONE if self.minerva == NONE else self.minerva + CAPITAL)

    def unpack(self, reader: Reader, wide: bool) -> None:
        self.decks = reader.block()
        self.spaces = reader.take(SPACES)
        self.memory = unpack_memory(reader, wide)
        self.tokens = reader.block()
        for seat in range(2):
            self.offerings[seat], held = read_pair(reader, 3, wide)
            self.mythology_tokens[seat] = reader.take(held)
            self.activated[seat] = read_set(reader, wide)
        self.enki_tokens = read_set(reader, wide)
        self.snake = reader.byte()
        minerva = reader.byte()
        self.minerva = NONE if minerva == NONE else minerva - CAPITAL


def deck_divinities(state: DuelState) -> list[Divinity]:
    """Those in play that start in a deck: all but the Gate."""
    return [divinity for divinity in state.variant.divinities if divinity != GATE]


def as_decks(divinities: list[Divinity]) -> bytes:
    """The value of `PantheonState.decks`, with the cards of each mythology in the order given."""
    return bytes(sorted(divinities, key=mythology_of))


def token_slots(state: DuelState, age: Age) -> bytes:
    """The slots that get a token when an age is laid out; those of age I during the draft."""
    return TOKEN_SLOTS[state.variant.layouts[0].size][age - 1 if age else 0]


def pantheon_of(state: DuelState) -> PantheonState:
    """Raises LookupError in a match without Pantheon."""
    for part in state.parts:
        if isinstance(part, PantheonState):
            return part
    raise LookupError("this match has no Pantheon")
