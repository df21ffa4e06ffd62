"""Pantheon's share of the state. The coins on Astarte are her owner's `City.reserve`."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter, write_u16_le
from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import lowest, members
from turnkeeper.engine.packing import Reader, write_block
from turnkeeper.games.duel.components.basics import CAPITAL, NONE
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.pantheon import DIVINITIES, NISABA, SPACES, TOKEN_SLOTS, mythology_of
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.expansion import Part
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.memory import Recall, read_recall

_EMPTY_SPACES: Final = bytes([NONE] * SPACES)
_NO_RECALL: Final = Recall()


@final
@mypyc_attr(acyclic=True)
class PantheonState(Part):
    def __init__(self) -> None:
        # The five decks one after the other, each top first. Cards that a seat is choosing among are still here.
        self.decks = b""
        self.spaces = _EMPTY_SPACES  # A divinity or NONE; face down before age II.
        self.recall = _NO_RECALL  # Covers the decks, and the spaces while they are face down.
        self.tokens = b""  # For each of `token_slots`, the token on it or NONE.
        self.mythology_tokens: Final = [b"", b""]  # Each seat's, in the order taken.
        self.offerings: Final = [0, 0]  # Masks over OFFERING_IDS.
        self.activated: Final = [0, 0]  # Masks of divinities.
        self.enki_tokens = 0  # Face up on him. Those drawn in private (P6.17) are `DuelState.drawn` instead.
        self.snake = NONE  # The card that it is on.
        self.minerva = NONE  # Her position on the track.

    def deck(self, mythology: int) -> list[int]:
        """Top first."""
        return [divinity for divinity in self.decks if mythology_of(divinity) == mythology]

    def owner(self, divinity: int) -> int:
        """The seat that has activated a divinity, or NONE."""
        return 0 if self.activated[0] >> divinity & 1 else 1 if self.activated[1] >> divinity & 1 else NONE

    def grant(self, cities: list[City]) -> None:
        for seat in range(2):
            city = cities[seat]
            for mythology in self.mythology_tokens[seat]:
                city.chains |= 1 << mythology
            divinities = self.activated[seat]
            if self.snake != NONE and divinities >> NISABA & 1:
                city.add_symbol(CARDS[self.snake].symbol)
            while divinities:
                city.add_symbol(DIVINITIES[lowest(divinities)].symbol)
                divinities &= divinities - 1

    def progress_tokens(self) -> list[int]:
        return members(self.enki_tokens)

    def copy(self) -> PantheonState:
        twin = PantheonState()
        twin.decks = self.decks
        twin.spaces = self.spaces
        twin.recall = self.recall
        twin.tokens = self.tokens
        for seat in range(2):
            twin.mythology_tokens[seat] = self.mythology_tokens[seat]
            twin.offerings[seat] = self.offerings[seat]
            twin.activated[seat] = self.activated[seat]
        twin.enki_tokens = self.enki_tokens
        twin.snake = self.snake
        twin.minerva = self.minerva
        return twin

    def pack(self, out: BytesWriter) -> None:
        write_block(out, self.decks)
        out.write(self.spaces)
        self.recall.pack(out)
        write_block(out, self.tokens)
        for seat in range(2):
            out.append(len(self.mythology_tokens[seat]) << 3 | self.offerings[seat])
            out.write(self.mythology_tokens[seat])
            write_u16_le(out, self.activated[seat])
        write_u16_le(out, self.enki_tokens)
        out.append(self.snake)
        out.append(NONE if self.minerva == NONE else self.minerva + CAPITAL)

    def unpack(self, reader: Reader) -> None:
        self.decks = reader.block()
        self.spaces = reader.take(SPACES)
        self.recall = read_recall(reader)
        self.tokens = reader.block()
        for seat in range(2):
            held = reader.byte()
            self.offerings[seat] = held & 7
            self.mythology_tokens[seat] = reader.take(held >> 3)
            self.activated[seat] = reader.u16()
        self.enki_tokens = reader.u16()
        self.snake = reader.byte()
        minerva = reader.byte()
        self.minerva = NONE if minerva == NONE else minerva - CAPITAL


def token_slots(state: DuelState, age: int) -> bytes:
    """The slots that get a token when an age is laid out; those of age I during the draft."""
    return TOKEN_SLOTS[state.variant.layouts[0].size][age - 1 if age else 0]


def pantheon_of(state: DuelState) -> PantheonState:
    """Raises LookupError in a match without Pantheon."""
    for part in state.parts:
        if isinstance(part, PantheonState):
            return part
    raise LookupError("this match has no Pantheon")
