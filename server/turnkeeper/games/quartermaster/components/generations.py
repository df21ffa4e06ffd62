"""The sizes that the lists of cards and verbs had in each release that added to them.

Moves and listeners are numbered one generation after another, so whatever is new comes after all that was released.
"""

from typing import Final, final


@final
class Generation:
    def __init__(self, *, cards: int, verbs: int) -> None:
        self.cards: Final = cards
        self.verbs: Final = verbs


# Before a release that has new cards or verbs, append its sizes. Never change an entry.
RELEASED: Final = [
    Generation(cards=281, verbs=25),  # 0.1.0
]


def generations(cards: int, verbs: int) -> list[Generation]:
    """The released ones, and then today's sizes if they are larger."""
    unchanged = (cards, verbs) == (RELEASED[-1].cards, RELEASED[-1].verbs)
    return RELEASED if unchanged else [*RELEASED, Generation(cards=cards, verbs=verbs)]
