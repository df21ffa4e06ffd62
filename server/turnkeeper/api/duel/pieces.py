"""Writes sets, rows and prices from tables of serialized fields."""

from typing import Final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.api.duel.facts import price_facts
from turnkeeper.api.wire.fields import Field
from turnkeeper.engine.bits import lowest
from turnkeeper.games.duel.rules.prices import CHAIN
from turnkeeper.v1 import duel_pb2 as pb

# No price reaches this: five units at 6 coins each is the dearest.
_PRICE_LIMIT: Final = 32
_CHAIN_PRICE: Final = pb.DuelPrice(**price_facts(CHAIN)).SerializeToString()
_PRICES: Final = vec[bytes](
    [
        pb.DuelPrice(coins=coins, trade=trade).SerializeToString()
        for trade in range(_PRICE_LIMIT)
        for coins in range(_PRICE_LIMIT)
    ]
)


def write_members(out: BytesWriter, table: vec[bytes], mask: int) -> None:
    while mask:
        out.write(table[lowest(mask)])
        mask &= mask - 1


def write_items(out: BytesWriter, table: vec[bytes], items: bytes) -> None:
    for index in range(len(items)):
        out.write(table[items[index]])


def write_price(out: BytesWriter, field: Field, price: i64) -> None:
    field.data(out, _CHAIN_PRICE if price == CHAIN else _PRICES[(price >> 8) * _PRICE_LIMIT + (price & 255)])
