"""Agora's own components. Its senators, wonders and progress tokens are rows of the shared tables."""

from typing import Final, final

from turnkeeper.engine.bits import mask_of
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import MilitaryTokenSpec
from turnkeeper.games.duel.components.effects import Effect
from turnkeeper.games.duel.components.numbers import AGORA, NONE, Chambers, Colour, Decree, Decrees, Expansions
from turnkeeper.games.duel.components.symbols import BLUE, GREEN, RED, WONDER, YELLOW

CHAMBERS: Final = 6
ALL_CHAMBERS: Final[Chambers] = mask_of(range(CHAMBERS))
CHAMBER_POINTS: Final[bytes] = bytes([1, 2, 3, 3, 2, 1])
SECTION_CHAMBERS: Final[list[Chambers]] = [mask_of([0, 1]), mask_of([2, 3]), mask_of([4, 5])]
NEIGHBOURS: Final[list[Chambers]] = [
    mask_of([other for other in range(CHAMBERS) if abs(other - chamber) == 1]) for chamber in range(CHAMBERS)
]
FACE_DOWN_AT_SETUP: Final[Chambers] = mask_of([1, 3, 5])
CUBES: Final = 12
SENATORS_PER_AGE: Final[list[int]] = [5, 5, 3]
SENATOR_PRICE: Final = 1  # For each senator that the city has.
EMBEZZLED_PER_CUBE: Final = 1

_PLACE: Final = Effect(kinds.PLACE_INFLUENCE)
_REMOVE: Final = Effect(kinds.REMOVE_INFLUENCE)
_MOVE: Final = Effect(kinds.MOVE_INFLUENCE)

_NEAR: Final = MilitaryTokenSpec("place_cube", _PLACE, expansion=AGORA)
_FAR: Final = MilitaryTokenSpec("remove_and_move_cube", _REMOVE, _MOVE, expansion=AGORA)
AGORA_MILITARY_TOKENS: Final[list[MilitaryTokenSpec]] = [_FAR, _NEAR, _NEAR, _FAR]


def actions_for(blue_cards: int) -> int:
    """How many Senate actions a politician gives (D11.2)."""
    return 1 if blue_cards < 2 else 2 if blue_cards < 4 else 3


@final
class ConspiracySpec:
    def __init__(self, conspiracy_id: str, *effects: Effect, expansion: Expansions = AGORA) -> None:
        self.id: Final = conspiracy_id
        self.effects: Final = effects
        self.expansion: Final = expansion


CONSPIRACIES: Final[list[ConspiracySpec]] = [
    ConspiracySpec("extortion", Effect(kinds.STEAL_WONDER), _MOVE),
    ConspiracySpec("blackmail", Effect(kinds.TAKE_HALF_COINS), _MOVE),
    ConspiracySpec("expropriation", Effect(kinds.DESTROY_CARD, colour=BLUE), _MOVE),
    ConspiracySpec("swindle", Effect(kinds.DESTROY_CARD, colour=YELLOW), _MOVE),
    ConspiracySpec("obscurantism", Effect(kinds.LOCK_PROGRESS)),
    ConspiracySpec("coup", Effect(kinds.ADVANCE, shields=2)),
    ConspiracySpec("property_fraud", Effect(kinds.BUILD_BACK_ROW)),
    ConspiracySpec("treason", Effect(kinds.BUILD_REMOVED)),
    ConspiracySpec("political_maneuver", _PLACE, _REMOVE, _MOVE),
    ConspiracySpec("espionage", Effect(kinds.PROGRESS_BOX)),
    ConspiracySpec(
        "turn_of_events",
        Effect(kinds.REVEAL),
        Effect(kinds.DISCARD_ACCESSIBLE),
        Effect(kinds.DISCARD_ACCESSIBLE, optional=True),
        _MOVE,
    ),
    ConspiracySpec("embezzlement", Effect(kinds.EMBEZZLE)),
    ConspiracySpec("foreclosure", Effect(kinds.STEAL_CARD)),
    ConspiracySpec("coercion", Effect(kinds.SWAP_CARDS), _MOVE),
    ConspiracySpec("insider_influence", Effect(kinds.MOVE_DECREE), _MOVE),
    ConspiracySpec("sabotage", Effect(kinds.DESTROY_WONDER)),
]
CONSPIRACY_IDS: Final[list[str]] = [conspiracy.id for conspiracy in CONSPIRACIES]


@final
class DecreeSpec:
    def __init__(
        self, decree_id: str, *, income_from: Colour = NONE, discount_on: Colour = NONE, expansion: Expansions = AGORA
    ) -> None:
        self.id: Final = decree_id
        self.income_from: Final = income_from  # Its holder gains coins when anyone builds this (D12.2).
        self.discount_on: Final = discount_on  # Its holder ignores one cost symbol on this (D6.5, D6.7).
        self.expansion: Final = expansion


DECREES: Final[list[DecreeSpec]] = [
    DecreeSpec("blue_income", income_from=BLUE),
    DecreeSpec("green_income", income_from=GREEN),
    DecreeSpec("yellow_income", income_from=YELLOW),
    DecreeSpec("red_income", income_from=RED),
    DecreeSpec("yellow_discount", discount_on=YELLOW),
    DecreeSpec("red_discount", discount_on=RED),
    DecreeSpec("green_discount", discount_on=GREEN),
    DecreeSpec("wonder_discount", discount_on=WONDER),
    DecreeSpec("shield"),
    DecreeSpec("brown_trade_discount"),
    DecreeSpec("grey_trade_discount"),
    DecreeSpec("senate_actions_bonus"),
    DecreeSpec("discard_bonus"),
    DecreeSpec("wonder_income", income_from=WONDER),
    DecreeSpec("opponent_chains"),
    DecreeSpec("conspirator_replay"),
]
DECREE_IDS: Final[list[str]] = [decree.id for decree in DECREES]
# The decrees that concern each colour, and wonders.
INCOME_DECREES: Final[list[Decrees]] = [
    mask_of([n for n, decree in enumerate(DECREES) if decree.income_from == colour]) for colour in range(WONDER + 1)
]
DISCOUNT_DECREES: Final[list[Decrees]] = [
    mask_of([n for n, decree in enumerate(DECREES) if decree.discount_on == colour]) for colour in range(WONDER + 1)
]

# The decrees with an ability of their own, which is written in the rule that it changes, and the figures in it.
SHIELD: Final[Decree] = DECREE_IDS.index("shield")
BROWN_TRADE_DISCOUNT: Final[Decree] = DECREE_IDS.index("brown_trade_discount")
GREY_TRADE_DISCOUNT: Final[Decree] = DECREE_IDS.index("grey_trade_discount")
SENATE_ACTIONS_BONUS: Final[Decree] = DECREE_IDS.index("senate_actions_bonus")
DISCARD_BONUS: Final[Decree] = DECREE_IDS.index("discard_bonus")
OPPONENT_CHAINS: Final[Decree] = DECREE_IDS.index("opponent_chains")
CONSPIRATOR_REPLAY: Final[Decree] = DECREE_IDS.index("conspirator_replay")
DECREE_SHIELDS: Final = 1
TRADE_DISCOUNT: Final = 1
BONUS_BLUE_CARDS: Final = 2
DISCARD_BONUS_COINS: Final = 2
