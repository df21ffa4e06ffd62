"""How long each list was in each release.

Moves and causes are numbered in generations. The first has those of 0.1.0, and each later one appends only what is new
in it. So an item that is appended to a list changes no number that has been released.
"""

from collections.abc import Sized
from typing import Final

# A release that has lengthened any of these lists appends all their sizes here.
RELEASED: Final[list[dict[str, int]]] = [
    {
        "verbs": 32,
        "frames": 43,
        "slots": 25,
        "cards": 82,
        "swappable_cards": 26,
        "wonders": 16,
        "progress_tokens": 15,
        "military_tokens": 4,
        "conspiracies": 16,
        "decrees": 16,
        "divinities": 16,
        "mythologies": 5,
        "offering_sets": 8,
        "pantheon_tokens": 8,
    },
]
GENERATIONS: Final[int] = len(RELEASED) + 1  # The last has whatever has been added since.


def size_in(generation: int, name: str, items: Sized) -> int:
    """How many items of a list a generation has. A list without a name never grows."""
    return RELEASED[generation].get(name, 0) if name and generation < len(RELEASED) else len(items)
