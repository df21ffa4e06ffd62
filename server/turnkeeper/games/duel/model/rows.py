"""Rows of components, such as a deck or a city's cards. They are `bytes`, so that copies of a state can share them."""

from turnkeeper.engine.packing import byte_of


def replaced(items: bytes, index: int, item: int) -> bytes:
    return items[:index] + byte_of(item) + items[index + 1 :]


def without(items: bytes, item: int) -> bytes:
    """The items less the first copy of one that is among them."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
