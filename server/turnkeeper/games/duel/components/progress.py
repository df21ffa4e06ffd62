"""The progress tokens."""

from typing import Final

from turnkeeper.games.duel.components.basics import AGORA, PANTHEON, ProgressToken

PROGRESS_TOKENS: Final[list[ProgressToken]] = [
    ProgressToken("agriculture", points=4, coins=6),
    ProgressToken("architecture"),
    ProgressToken("economy"),
    ProgressToken("law", symbol="scales"),
    ProgressToken("masonry"),
    ProgressToken("mathematics"),
    ProgressToken("philosophy", points=7),
    ProgressToken("strategy"),
    ProgressToken("theology"),
    ProgressToken("urbanism", coins=6),
    ProgressToken("corruption", expansion=AGORA),
    ProgressToken("organized_crime", expansion=AGORA),
    ProgressToken("mysticism", expansion=PANTHEON),
    ProgressToken("poliorcetics", expansion=PANTHEON),
    ProgressToken("engineering", expansion=PANTHEON),
]
PROGRESS_IDS: Final[list[str]] = [token.id for token in PROGRESS_TOKENS]

# The tokens with an ability, which is written in the rule that it changes.
ARCHITECTURE: Final[int] = PROGRESS_IDS.index("architecture")
ECONOMY: Final[int] = PROGRESS_IDS.index("economy")
MASONRY: Final[int] = PROGRESS_IDS.index("masonry")
MATHEMATICS: Final[int] = PROGRESS_IDS.index("mathematics")
STRATEGY: Final[int] = PROGRESS_IDS.index("strategy")
THEOLOGY: Final[int] = PROGRESS_IDS.index("theology")
URBANISM: Final[int] = PROGRESS_IDS.index("urbanism")
CORRUPTION: Final[int] = PROGRESS_IDS.index("corruption")
ORGANIZED_CRIME: Final[int] = PROGRESS_IDS.index("organized_crime")
MYSTICISM: Final[int] = PROGRESS_IDS.index("mysticism")
POLIORCETICS: Final[int] = PROGRESS_IDS.index("poliorcetics")
ENGINEERING: Final[int] = PROGRESS_IDS.index("engineering")
