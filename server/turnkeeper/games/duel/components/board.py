"""The figures of the base game's setup and scoring, and the military track."""

from typing import Final, final

from turnkeeper.engine.bits import mask_of
from turnkeeper.games.duel.components.effects import Effect
from turnkeeper.games.duel.components.numbers import BASE, Expansions, MilitaryTokens

STARTING_COINS: Final = 7
COINS_PER_POINT: Final = 3
SCIENCE_PAIR: Final = 2
SYMBOLS_TO_WIN: Final = 6
MOST_WONDERS: Final = 7
BOARD_TOKENS: Final = 5
DRAFT_GROUP: Final = 4
DRAFT_ORDER: Final[bytes] = bytes([0, 1, 1, 0, 1, 0, 0, 1])  # The seat that makes each pick.
PURPLE_CARDS_DEALT: Final = 3
LAST_AGE: Final = 3

CAPITAL: Final = 9  # The first seat advances towards +CAPITAL, and the second towards -CAPITAL.
MILITARY_POINTS: Final[bytes] = bytes([0, 2, 2, 5, 5, 5, 10, 10, 10, 0])  # By distance from the middle.
MILITARY_TOKEN_POSITIONS: Final[tuple[int, ...]] = (-6, -3, 3, 6)  # A military token's number is its index here.
ALL_MILITARY_TOKENS: Final[MilitaryTokens] = mask_of(range(len(MILITARY_TOKEN_POSITIONS)))


@final
class MilitaryTokenSpec:
    def __init__(self, token_id: str, *effects: Effect, opponent_loses: int = 0, expansion: Expansions = BASE) -> None:
        self.id: Final = token_id
        self.effects: Final = effects
        self.opponent_loses: Final = opponent_loses
        self.expansion: Final = expansion


_NEAR: Final = MilitaryTokenSpec("lose_2_coins", opponent_loses=2)
_FAR: Final = MilitaryTokenSpec("lose_5_coins", opponent_loses=5)
BASE_MILITARY_TOKENS: Final[list[MilitaryTokenSpec]] = [_FAR, _NEAR, _NEAR, _FAR]


def tokens_passed(pawn: int) -> MilitaryTokens:
    """The military tokens whose spaces lie between the middle and the pawn, or under it."""
    return mask_of([token for token, at in enumerate(MILITARY_TOKEN_POSITIONS) if 0 < at <= pawn or pawn <= at < 0])
