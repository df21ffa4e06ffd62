"""A price as one integer: the coins to pay, the part of them that buys resources, and whether it is a chain build."""

from typing import Final, TypeAlias

from mypy_extensions import i64

Price: TypeAlias = i64

FREE: Final = 0
CHAIN: Final = 1 << 16  # Free too, but Urbanism rewards it. It is also the largest that a Price can be.


def make_price(coins: i64, trade: i64) -> Price:
    """So many printed coins, and so many more for resources."""
    return (coins + trade) | trade << 8


def total(price: Price) -> i64:
    return price & 255


def trade_part(price: Price) -> i64:
    return price >> 8 & 255
