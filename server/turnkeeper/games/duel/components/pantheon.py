"""Pantheon's own components. Its grand temples, wonders and progress tokens are rows of the shared tables."""

from typing import Final, final

from turnkeeper.engine.bits import Mask
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.effects import Effect
from turnkeeper.games.duel.components.numbers import NONE, PANTHEON, Divinity, Expansions, Mythology, Wonder
from turnkeeper.games.duel.components.symbols import MYTHOLOGY_IDS, chain_set, symbol_number
from turnkeeper.games.duel.components.wonders import WONDER_IDS

SPACES: Final = 6
SPACE_PRICES: Final[list[bytes]] = [bytes([8, 7, 6, 5, 4, 3]), bytes([3, 4, 5, 6, 7, 8])]  # For each seat.
SANCTUARY: Final[Wonder] = WONDER_IDS.index("sanctuary")
SANCTUARY_DISCOUNT: Final = 2
TEMPLE_POINTS: Final[bytes] = bytes([0, 5, 12, 21])
ENKI_TOKENS: Final = 2
OPENING_AGE: Final = 2  # From this age on the Pantheon is face up and can be used.

MYTHOLOGIES: Final[int] = len(MYTHOLOGY_IDS)
NO_MYTHOLOGY: Final[Mythology] = MYTHOLOGIES  # That of the Gate.
MYTHOLOGY_CHAINS: Final[list[Mask]] = [chain_set(mythology) for mythology in MYTHOLOGY_IDS]
TOKENS_PER_MYTHOLOGY: Final = 2
OFFERING_IDS: Final[tuple[str, ...]] = ("offering_2", "offering_3", "offering_4")
OFFERING_DISCOUNTS: Final[bytes] = bytes([2, 3, 4])

# The tokens that lie on the structure. Each is a mythology or an offering, and has NONE for the other.
TOKEN_IDS: Final[list[str]] = [
    *("mesopotamian", "phoenician", "greek", "egyptian", "roman", "offering_2", "offering_3", "offering_4")
]
TOKEN_MYTHOLOGY: Final[bytes] = bytes([MYTHOLOGY_IDS.index(t) if t in MYTHOLOGY_IDS else NONE for t in TOKEN_IDS])
TOKEN_OFFERING: Final[bytes] = bytes([OFFERING_IDS.index(t) if t in OFFERING_IDS else NONE for t in TOKEN_IDS])
# Every copy of every token that each age draws from.
AGE_TOKENS: Final[list[list[int]]] = [
    [TOKEN_IDS.index(mythology) for mythology in MYTHOLOGY_IDS] * TOKENS_PER_MYTHOLOGY,
    [TOKEN_IDS.index(offering) for offering in OFFERING_IDS],
    [],
]
# The slots that bear a token in each age, by the number of slots in age I (P1.4, P1.5, P9.1).
TOKEN_SLOTS: Final[dict[int, list[bytes]]] = {
    20: [bytes([2, 4, 9, 11, 13]), bytes([6, 8, 10]), b""],
    25: [bytes([4, 6, 12, 14, 17]), bytes([7, 9, 12]), b""],
}


@final
class DivinitySpec:
    def __init__(
        self,
        divinity_id: str,
        mythology: str,
        *effects: Effect,
        points: int = 0,
        shields: int = 0,
        coins: int = 0,
        reserve: int = 0,
        symbol: str = "",
        price_factor: int = 1,
        expansion: Expansions = PANTHEON,
    ) -> None:
        self.id: Final = divinity_id
        self.mythology: Final[Mythology] = MYTHOLOGY_IDS.index(mythology) if mythology else NO_MYTHOLOGY
        self.effects: Final = effects
        self.points: Final = points
        self.shields: Final = shields
        self.coins: Final = coins
        self.reserve: Final = reserve  # See `City.reserve`.
        self.symbol: Final = symbol_number(symbol)
        self.price_factor: Final = price_factor
        self.expansion: Final = expansion


DIVINITIES: Final[list[DivinitySpec]] = [
    DivinitySpec("enki", "mesopotamian", Effect(kinds.PROGRESS_ENKI)),
    DivinitySpec("ishtar", "mesopotamian", symbol="scales"),
    DivinitySpec("nisaba", "mesopotamian", Effect(kinds.PLACE_SNAKE)),
    DivinitySpec("astarte", "phoenician", reserve=7),
    DivinitySpec("baal", "phoenician", Effect(kinds.STEAL_CARD)),
    DivinitySpec("tanit", "phoenician", coins=12),
    DivinitySpec("aphrodite", "greek", points=9),
    DivinitySpec("hades", "greek", Effect(kinds.BUILD_DISCARDED)),
    DivinitySpec("zeus", "greek", Effect(kinds.DISCARD_ANY)),
    DivinitySpec("anubis", "egyptian", Effect(kinds.UNBUILD_WONDER)),
    DivinitySpec("isis", "egyptian", Effect(kinds.WONDER_FROM_DISCARD)),
    DivinitySpec("ra", "egyptian", Effect(kinds.STEAL_WONDER)),
    DivinitySpec("mars", "roman", shields=2),
    DivinitySpec("minerva", "roman", Effect(kinds.PLACE_MINERVA)),
    DivinitySpec("neptune", "roman", Effect(kinds.DISCARD_MILITARY_TOKEN), Effect(kinds.APPLY_MILITARY_TOKEN)),
    DivinitySpec("gate", "", Effect(kinds.GATE_DIVINITY), price_factor=2),
]
DIVINITY_IDS: Final[list[str]] = [divinity.id for divinity in DIVINITIES]
ENKI: Final[Divinity] = DIVINITY_IDS.index("enki")
NISABA: Final[Divinity] = DIVINITY_IDS.index("nisaba")
MINERVA: Final[Divinity] = DIVINITY_IDS.index("minerva")
GATE: Final[Divinity] = DIVINITY_IDS.index("gate")
_MYTHOLOGY_OF: Final = bytes([divinity.mythology for divinity in DIVINITIES])


def mythology_of(divinity: Divinity) -> Mythology:
    return _MYTHOLOGY_OF[divinity]
