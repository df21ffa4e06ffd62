"""Sets of small integers as bit masks, at most 62 bits wide so that compiled code keeps them unboxed."""


def lowest(mask: int) -> int:
    """The smallest member of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def count(mask: int) -> int:
    total = 0
    while mask:
        mask &= mask - 1
        total += 1
    return total


def members(mask: int) -> list[int]:
    """The members in ascending order."""
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found
