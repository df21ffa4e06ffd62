"""What one player owns, and the totals that follow from it."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter, write_u16_le
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import lowest
from turnkeeper.engine.packing import Reader, byte_of, write_block
from turnkeeper.games.duel.components.basics import (
    BLUE,
    COINS_PER_POINT,
    GOODS,
    NONE,
    RAW_MATERIALS,
    STARTING_COINS,
    TREASURY,
    WONDER,
    Card,
    tally_of,
)
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.progress import ARCHITECTURE, MASONRY, PROGRESS_TOKENS
from turnkeeper.games.duel.components.wonders import WONDERS

MOST_COINS: Final = 8191  # All that `pack` has room for. Only an exact position can come near it.

_DISCARD_COINS: Final = 2
_UNITS_WAIVED: Final = 2


@final
@mypyc_attr(acyclic=True)
class City:
    def __init__(self) -> None:
        self.coins = STARTING_COINS
        self.reserve = 0  # Coins that can only be spent, and only after the others (Astarte's, P6.4).
        self.cards = b""  # In the order they arrived.
        self.unbuilt = 0  # Masks of wonders.
        self.built = 0
        self.progress = 0  # Masks of progress tokens.
        self.box_seen = 0  # Seen privately, and known to be in the box still.

        # The rest follows from the above and from the expansions (D1.6). `DuelState.refresh` works it out.
        self.colours: i64 = 0  # Tallies.
        self.production: i64 = 0
        self.fixed_prices: i64 = 0
        self.trade_discounts: i64 = 0
        self.waivers: i64 = 0  # The units that a build of each colour can do without.
        self.science: i64 = 0
        self.symbols: i64 = 0  # How many different ones.
        self.any_material: i64 = 0  # Flexible producers.
        self.any_good: i64 = 0
        self.chains: i64 = 0
        self.borrows_chains = False
        self.discard_coins: i64 = _DISCARD_COINS  # Before yellow cards.
        self.printed_points: i64 = 0  # Eight bits for each of blue, green and yellow.

    def has(self, token: int) -> bool:
        return self.progress >> token & 1 != 0

    def funds(self) -> int:
        return self.coins + self.reserve

    def count(self, colours: int) -> int:
        """How many things the city has of the colours in a mask."""
        total = 0
        while colours:
            colour = lowest(colours)
            colours &= colours - 1
            total += self.coins // COINS_PER_POINT if colour == TREASURY else int(tally_of(self.colours, colour))
        return total

    def points_on(self, colour: i64) -> int:
        """The points printed on the blue, green or yellow cards."""
        return int(self.printed_points >> 8 * (colour - BLUE) & 255)

    def add_card(self, card: int) -> None:
        self.cards += byte_of(card)
        self._count_card(CARDS[card])

    def add_symbol(self, symbol: int) -> None:
        if symbol != NONE:
            place: i64 = symbol
            if not tally_of(self.science, place):
                self.symbols += 1
            self.science += 1 << 4 * place

    def recount(self) -> None:
        """Works out the totals, leaving out what the expansions grant."""
        self.colours = self.production = self.fixed_prices = self.trade_discounts = self.waivers = 0
        self.science = self.symbols = self.any_material = self.any_good = self.chains = self.printed_points = 0
        self.borrows_chains = False
        self.discard_coins = _DISCARD_COINS
        cards = self.cards
        for index in range(len(cards)):
            self._count_card(CARDS[cards[index]])
        wonders = self.built
        while wonders:
            self.colours += 1 << 4 * WONDER
            self._count_flexible(WONDERS[lowest(wonders)].one_of)
            wonders &= wonders - 1
        tokens = self.progress
        while tokens:
            self.add_symbol(PROGRESS_TOKENS[lowest(tokens)].symbol)
            tokens &= tokens - 1
        if self.has(ARCHITECTURE):
            self.waivers += _UNITS_WAIVED << 4 * WONDER
        if self.has(MASONRY):
            self.waivers += _UNITS_WAIVED << 4 * BLUE

    def _count_card(self, card: Card) -> None:
        self.colours += 1 << 4 * card.colour
        self.production += card.produces
        self.fixed_prices |= card.fixes
        self.chains |= card.chain
        if card.points:
            self.printed_points += card.points << 8 * (card.colour - BLUE)
        self._count_flexible(card.one_of)
        self.add_symbol(card.symbol)

    def _count_flexible(self, one_of: i64) -> None:
        if one_of == RAW_MATERIALS:
            self.any_material += 1
        elif one_of == GOODS:
            self.any_good += 1

    def copy_from(self, other: City) -> None:
        self.coins = other.coins
        self.reserve = other.reserve
        self.cards = other.cards
        self.unbuilt = other.unbuilt
        self.built = other.built
        self.progress = other.progress
        self.box_seen = other.box_seen
        self.colours = other.colours
        self.production = other.production
        self.fixed_prices = other.fixed_prices
        self.trade_discounts = other.trade_discounts
        self.waivers = other.waivers
        self.science = other.science
        self.symbols = other.symbols
        self.any_material = other.any_material
        self.any_good = other.any_good
        self.chains = other.chains
        self.borrows_chains = other.borrows_chains
        self.discard_coins = other.discard_coins
        self.printed_points = other.printed_points

    def pack(self, out: BytesWriter) -> None:
        write_u16_le(out, self.coins << 3 | self.reserve)
        write_block(out, self.cards)
        write_u16_le(out, self.unbuilt)
        write_u16_le(out, self.built)
        write_u16_le(out, self.progress)
        write_u16_le(out, self.box_seen)

    def unpack(self, reader: Reader) -> None:
        money = reader.u16()
        self.coins = money >> 3
        self.reserve = money & 7
        self.cards = reader.block()
        self.unbuilt = reader.u16()
        self.built = reader.u16()
        self.progress = reader.u16()
        self.box_seen = reader.u16()
