"""Sets of small integers as bit masks. Compiled code is quickest with masks of up to 62 bits, but any width works."""

from collections.abc import Iterable
from typing import TypeAlias

Mask: TypeAlias = int


def only(member: int) -> Mask:
    """The set that has just this member."""
    return 1 << member


def mask_of(items: Iterable[int]) -> Mask:
    mask = 0
    for member in items:
        mask |= 1 << member
    return mask


def has(mask: Mask, member: int) -> bool:
    return mask >> member & 1 == 1


def lowest(mask: Mask) -> int:
    """The smallest member of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def without_lowest(mask: Mask) -> Mask:
    """With `lowest`, walks a mask without making a list."""
    return mask & (mask - 1)


def count(mask: Mask) -> int:
    total = 0
    while mask:
        mask = without_lowest(mask)
        total += 1
    return total


def members(mask: Mask) -> list[int]:
    """The members in ascending order."""
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask = without_lowest(mask)
    return found
