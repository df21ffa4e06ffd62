"""Deals out the cards whose place is not given, for samples and for positions written by hand."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import has
from turnkeeper.games.quartermaster.components.cards import MOST_SLOTS
from turnkeeper.games.quartermaster.components.numbers import Country, Slot, Slots
from turnkeeper.games.quartermaster.model.expansion import Variant
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import plus

_NO_COPIES: Final = vec[i64]([0] * MOST_SLOTS)


def unplaced(variant: Variant, country: Country, placed: bytes, statuses: Slots) -> list[Slot]:
    """The slots of the country's deck list, in order, without those placed and the Status cards."""
    copies = _NO_COPIES[:]
    for slot in placed:
        copies[slot] += 1
    rest: list[Slot] = []
    for slot in variant.decks[country]:
        if copies[slot]:
            copies[slot] -= 1
        elif not has(statuses, slot):
            rest.append(slot)
    return rest


@final
class Dealer:
    """Draws at random from a pool of slots, which it uses up. Each method adds to the cards that it is given."""

    def __init__(self, state: QuartermasterState, pool: list[Slot]) -> None:
        self._state: Final = state
        self._pool = pool
        self._mixed = False

    def fill_from(self, slots: Slots, cards: bytes, size: int) -> bytes:
        """Sorted cards, made up to a size with some of the slots, or as near to it as the pool allows."""
        if len(cards) >= size:
            return cards
        fitting = [slot for slot in self._pool if has(slots, slot)]
        self._state.shuffle("unplaced", fitting)
        for slot in fitting[: size - len(cards)]:
            self._pool.remove(slot)
            cards = plus(cards, slot)
        return cards

    def fill(self, cards: bytes, size: int) -> bytes:
        """The cards, and after them any others up to a size."""
        wanted = size - len(cards)
        if wanted <= 0:
            return cards
        if not self._mixed:
            self._state.shuffle("unplaced", self._pool)
            self._mixed = True
        dealt = self._pool[:wanted]
        self._pool = self._pool[wanted:]
        return cards + bytes(dealt)

    def left(self) -> int:
        return len(self._pool)
