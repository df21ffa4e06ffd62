"""The progress tokens."""

from typing import Final, final

from turnkeeper.games.duel.components.numbers import AGORA, BASE, PANTHEON, Expansions, Progress
from turnkeeper.games.duel.components.symbols import symbol_number


@final
class ProgressSpec:
    def __init__(
        self, token_id: str, *, points: int = 0, coins: int = 0, symbol: str = "", expansion: Expansions = BASE
    ) -> None:
        self.id: Final = token_id
        self.points: Final = points
        self.coins: Final = coins
        self.symbol: Final = symbol_number(symbol)
        self.expansion: Final = expansion


PROGRESS_TOKENS: Final[list[ProgressSpec]] = [
    ProgressSpec("agriculture", points=4, coins=6),
    ProgressSpec("architecture"),
    ProgressSpec("economy"),
    ProgressSpec("law", symbol="scales"),
    ProgressSpec("masonry"),
    ProgressSpec("mathematics"),
    ProgressSpec("philosophy", points=7),
    ProgressSpec("strategy"),
    ProgressSpec("theology"),
    ProgressSpec("urbanism", coins=6),
    ProgressSpec("corruption", expansion=AGORA),
    ProgressSpec("organized_crime", expansion=AGORA),
    ProgressSpec("mysticism", expansion=PANTHEON),
    ProgressSpec("poliorcetics", expansion=PANTHEON),
    ProgressSpec("engineering", expansion=PANTHEON),
]
PROGRESS_IDS: Final[list[str]] = [token.id for token in PROGRESS_TOKENS]

# The tokens with an ability, which is written in the rule that it changes.
ARCHITECTURE: Final[Progress] = PROGRESS_IDS.index("architecture")
ECONOMY: Final[Progress] = PROGRESS_IDS.index("economy")
MASONRY: Final[Progress] = PROGRESS_IDS.index("masonry")
MATHEMATICS: Final[Progress] = PROGRESS_IDS.index("mathematics")
STRATEGY: Final[Progress] = PROGRESS_IDS.index("strategy")
THEOLOGY: Final[Progress] = PROGRESS_IDS.index("theology")
URBANISM: Final[Progress] = PROGRESS_IDS.index("urbanism")
CORRUPTION: Final[Progress] = PROGRESS_IDS.index("corruption")
ORGANIZED_CRIME: Final[Progress] = PROGRESS_IDS.index("organized_crime")
MYSTICISM: Final[Progress] = PROGRESS_IDS.index("mysticism")
POLIORCETICS: Final[Progress] = PROGRESS_IDS.index("poliorcetics")
ENGINEERING: Final[Progress] = PROGRESS_IDS.index("engineering")

# The figures in those abilities.
UNITS_WAIVED: Final = 2  # By Architecture and by Masonry.
MATHEMATICS_POINTS: Final = 3
STRATEGY_SHIELDS: Final = 1
URBANISM_COINS: Final = 4
MYSTICISM_POINTS: Final = 2
POLIORCETICS_COINS: Final = 1
ENGINEERING_PRICE: Final = 1
