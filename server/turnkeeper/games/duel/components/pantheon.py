"""Pantheon's own components. Its grand temples, wonders and progress tokens are rows of the shared tables."""

from typing import Final, final

from turnkeeper.games.duel.components.basics import MYTHOLOGY_IDS, Effects, symbol_number
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model import frames

# Spaces are 0 to 5 inside and 1 to 6 in ids.
SPACES: Final = 6
SPACE_PRICES: Final[list[bytes]] = [bytes([8, 7, 6, 5, 4, 3]), bytes([3, 4, 5, 6, 7, 8])]  # For each seat.
SANCTUARY: Final[int] = WONDER_IDS.index("sanctuary")
SANCTUARY_DISCOUNT: Final = 2
TEMPLE_POINTS: Final[bytes] = bytes([0, 5, 12, 21])
ENKI_TOKENS: Final = 2
OPENING_AGE: Final = 2  # From this age on the Pantheon is face up and can be used.

# A token is a mythology's number or one of the offerings. A set of offerings is a mask over OFFERING_IDS.
MYTHOLOGIES: Final = 5
TOKENS_PER_MYTHOLOGY: Final = 2
OFFERING_IDS: Final[tuple[str, ...]] = ("offering_2", "offering_3", "offering_4")
OFFERING_DISCOUNTS: Final[bytes] = bytes([2, 3, 4])
FIRST_OFFERING: Final[int] = MYTHOLOGIES
TOKEN_IDS: Final[list[str]] = [*MYTHOLOGY_IDS, *OFFERING_IDS]
# Every copy of every token that each age draws from.
AGE_TOKENS: Final[list[list[int]]] = [
    list(range(MYTHOLOGIES)) * TOKENS_PER_MYTHOLOGY,
    list(range(FIRST_OFFERING, len(TOKEN_IDS))),
    [],
]
# The slots that bear a token in each age, by the number of slots in age I (P1.4, P1.5, P9.1).
TOKEN_SLOTS: Final[dict[int, list[bytes]]] = {
    20: [bytes([2, 4, 9, 11, 13]), bytes([6, 8, 10]), b""],
    25: [bytes([4, 6, 12, 14, 17]), bytes([7, 9, 12]), b""],
}


@final
class Divinity:
    def __init__(
        self,
        divinity_id: str,
        effects: Effects = (),
        *,
        points: int = 0,
        shields: int = 0,
        coins: int = 0,
        reserve: int = 0,
        symbol: str = "",
        price_factor: int = 1,
    ) -> None:
        self.id: Final = divinity_id
        self.effects: Final = effects
        self.points: Final = points
        self.shields: Final = shields
        self.coins: Final = coins
        self.reserve: Final = reserve  # See `City.reserve`.
        self.symbol: Final = symbol_number(symbol)
        self.price_factor: Final = price_factor


# Three of each mythology, in the order of MYTHOLOGY_IDS; then the Gate, which has none.
DIVINITIES: Final[list[Divinity]] = [
    Divinity("enki", ((frames.PROGRESS_ENKI, 0),)),
    Divinity("ishtar", symbol="scales"),
    Divinity("nisaba", ((frames.PLACE_SNAKE, 0),)),
    Divinity("astarte", reserve=7),
    Divinity("baal", ((frames.STEAL_CARD, 0),)),
    Divinity("tanit", coins=12),
    Divinity("aphrodite", points=9),
    Divinity("hades", ((frames.BUILD_DISCARDED, 0),)),
    Divinity("zeus", ((frames.DISCARD_ANY, 0),)),
    Divinity("anubis", ((frames.UNBUILD_WONDER, 0),)),
    Divinity("isis", ((frames.WONDER_FROM_DISCARD, 0),)),
    Divinity("ra", ((frames.STEAL_WONDER, 0),)),
    Divinity("mars", shields=2),
    Divinity("minerva", ((frames.PLACE_MINERVA, 0),)),
    Divinity("neptune", ((frames.DISCARD_MILITARY_TOKEN, 0), (frames.APPLY_MILITARY_TOKEN, 0))),
    Divinity("gate", ((frames.GATE_DIVINITY, 0),), price_factor=2),
]
DIVINITY_IDS: Final[list[str]] = [divinity.id for divinity in DIVINITIES]
ENKI: Final[int] = DIVINITY_IDS.index("enki")
NISABA: Final[int] = DIVINITY_IDS.index("nisaba")
ASTARTE: Final[int] = DIVINITY_IDS.index("astarte")
MINERVA: Final[int] = DIVINITY_IDS.index("minerva")
GATE: Final[int] = DIVINITY_IDS.index("gate")


def mythology_of(divinity: int) -> int:
    """MYTHOLOGIES for the Gate."""
    return divinity // 3
