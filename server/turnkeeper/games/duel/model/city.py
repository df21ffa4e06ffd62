"""What one player owns, and the totals that follow from it."""

from __future__ import annotations

from typing import Final, final

from librt.strings import BytesWriter, write_u16_le
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.bits import has, lowest, without_lowest
from turnkeeper.engine.packing import Reader, byte_of, write_block
from turnkeeper.games.duel.components.board import COINS_PER_POINT, STARTING_COINS
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.numbers import NONE, Card, Colours, Progress, ProgressTokens, Wonders
from turnkeeper.games.duel.components.progress import ARCHITECTURE, MASONRY, PROGRESS_TOKENS, UNITS_WAIVED
from turnkeeper.games.duel.components.symbols import BLUE, GOODS, GREEN, RAW_MATERIALS, TREASURY, WONDER, YELLOW
from turnkeeper.games.duel.components.tallies import Tally, count_in, one
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.packing import read_set, write_set

MOST_COINS: Final = 8191  # All that `pack` has room for. Only an exact position can come near it.

_DISCARD_COINS: Final = 2


@final
@mypyc_attr(acyclic=True)
class City:
    def __init__(self) -> None:
        self.coins = STARTING_COINS
        self.reserve = 0  # Coins that can only be spent, and only after the others (Astarte's, P6.4).
        self.cards = b""  # In the order they arrived.
        self.unbuilt: Wonders = 0
        self.built: Wonders = 0
        self.progress: ProgressTokens = 0
        self.box_seen: ProgressTokens = 0  # Seen privately, and known to be in the box still.

        # The rest follows from the above and from the expansions (D1.6). `DuelState.refresh` works it out.
        self.colours: Tally = 0
        self.production: Tally = 0
        self.fixed_prices: Tally = 0  # 1 for each resource that costs it 1 coin.
        self.trade_discounts: Tally = 0
        self.waivers: Tally = 0  # The units that a build of each colour can do without.
        self.science: Tally = 0
        self.symbols: i64 = 0  # How many different ones.
        self.any_material: i64 = 0  # How many producers give one raw material of its choice.
        self.any_good: i64 = 0  # Likewise for glass or papyrus.
        self.chains: i64 = 0  # The set of its chain symbols.
        self.borrows_chains = False
        self.discard_coins: i64 = _DISCARD_COINS  # Before yellow cards.
        self.blue_points: i64 = 0  # The points printed on its cards.
        self.green_points: i64 = 0
        self.yellow_points: i64 = 0
        self.purple_points: i64 = 0

    def has(self, token: Progress) -> bool:
        return has(self.progress, token)

    def funds(self) -> int:
        return self.coins + self.reserve

    def count(self, colours: Colours) -> int:
        """How many things the city has of these colours."""
        total = 0
        while colours:
            colour = lowest(colours)
            colours = without_lowest(colours)
            total += self.coins // COINS_PER_POINT if colour == TREASURY else int(count_in(self.colours, colour))
        return total

    def add_card(self, card: Card) -> None:
        self.cards += byte_of(card)
        self._count_card(CARDS[card])

    def add_symbol(self, symbol: int) -> None:
        if symbol != NONE:
            if not count_in(self.science, symbol):
                self.symbols += 1
            self.science += one(symbol)

    def recount(self) -> None:
        """Works out the totals, leaving out what the expansions grant."""
        self.colours = self.production = self.fixed_prices = self.trade_discounts = self.waivers = 0
        self.science = self.symbols = self.any_material = self.any_good = self.chains = 0
        self.blue_points = self.green_points = self.yellow_points = self.purple_points = 0
        self.borrows_chains = False
        self.discard_coins = _DISCARD_COINS
        cards = self.cards
        for index in range(len(cards)):
            self._count_card(CARDS[cards[index]])
        wonders = self.built
        while wonders:
            self.colours += one(WONDER)
            self._count_flexible(WONDERS[lowest(wonders)].one_of)
            wonders = without_lowest(wonders)
        tokens = self.progress
        while tokens:
            self.add_symbol(PROGRESS_TOKENS[lowest(tokens)].symbol)
            tokens = without_lowest(tokens)
        if self.has(ARCHITECTURE):
            self.waivers += UNITS_WAIVED * one(WONDER)
        if self.has(MASONRY):
            self.waivers += UNITS_WAIVED * one(BLUE)

    def _count_card(self, card: CardSpec) -> None:
        self.colours += one(card.colour)
        self.production += card.produces
        self.fixed_prices |= card.fixes
        self.chains |= card.chain
        if card.points:
            self._count_points(card)
        self._count_flexible(card.one_of)
        self.add_symbol(card.symbol)

    def _count_points(self, card: CardSpec) -> None:
        if card.colour == BLUE:
            self.blue_points += card.points
        elif card.colour == GREEN:
            self.green_points += card.points
        elif card.colour == YELLOW:
            self.yellow_points += card.points
        else:
            self.purple_points += card.points

    def _count_flexible(self, one_of: Tally) -> None:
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
        self.blue_points = other.blue_points
        self.green_points = other.green_points
        self.yellow_points = other.yellow_points
        self.purple_points = other.purple_points

    def pack(self, out: BytesWriter, wide: bool) -> None:
        if wide:
            write_u16_le(out, self.coins)
            write_u16_le(out, self.reserve)
        else:
            write_u16_le(out, self.coins << 3 | self.reserve)
        write_block(out, self.cards)
        write_set(out, self.unbuilt, wide)
        write_set(out, self.built, wide)
        write_set(out, self.progress, wide)
        write_set(out, self.box_seen, wide)

    def unpack(self, reader: Reader, wide: bool) -> None:
        money = reader.u16()
        self.coins = money if wide else money >> 3
        self.reserve = reader.u16() if wide else money & 7
        self.cards = reader.block()
        self.unbuilt = read_set(reader, wide)
        self.built = read_set(reader, wide)
        self.progress = read_set(reader, wide)
        self.box_seen = read_set(reader, wide)
