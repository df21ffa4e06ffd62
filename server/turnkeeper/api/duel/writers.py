"""Writes sets, rows and prices from tables of serialized fields."""

from typing import Final

from librt.strings import BytesWriter
from librt.vecs import vec

from turnkeeper.api.duel.facts import price_facts
from turnkeeper.api.wire.fields import Field, serialized
from turnkeeper.engine.bits import Mask, lowest, without_lowest
from turnkeeper.games.duel.model.price import CHAIN, Price, total, trade_part
from turnkeeper.v1 import duel_pb2 as pb

# The table has every price that today's components can reach: five units at 6 coins each is the dearest.
_PRICE_LIMIT: Final = 32
_CHAIN_PRICE: Final = pb.DuelPrice(**price_facts(CHAIN)).SerializeToString()
_PRICES: Final = vec[bytes](
    [
        pb.DuelPrice(coins=coins, trade=trade).SerializeToString()
        for trade in range(_PRICE_LIMIT)
        for coins in range(_PRICE_LIMIT)
    ]
)


def write_members(out: BytesWriter, table: vec[bytes], mask: Mask) -> None:
    while mask:
        out.write(table[lowest(mask)])
        mask = without_lowest(mask)


def write_items(out: BytesWriter, table: vec[bytes], items: bytes) -> None:
    for index in range(len(items)):
        out.write(table[items[index]])


def write_price(out: BytesWriter, field: Field, price: Price) -> None:
    if price == CHAIN:
        field.data(out, _CHAIN_PRICE)
    elif total(price) < _PRICE_LIMIT:
        field.data(out, _PRICES[trade_part(price) * _PRICE_LIMIT + total(price)])
    else:
        field.data(out, serialized(pb.DuelPrice(**price_facts(price))))
