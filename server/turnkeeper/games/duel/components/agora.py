"""Agora's own components. Its senators, wonders and progress tokens are rows of the shared tables."""

from typing import Final, final

from turnkeeper.games.duel.components.basics import BLUE, GREEN, RED, WONDER, YELLOW, Effects
from turnkeeper.games.duel.model import frames

# Chambers are 0 to 5 inside and 1 to 6 in ids. Section n has chambers 2n and 2n + 1.
CHAMBERS: Final = 6
CHAMBER_POINTS: Final[bytes] = bytes([1, 2, 3, 3, 2, 1])
SECTION_IDS: Final[tuple[str, ...]] = ("left", "center", "right")
FACE_DOWN_AT_SETUP: Final = 0b101010
CUBES: Final = 12
SENATORS_PER_AGE: Final = (5, 5, 3)
SENATE_ACTIONS: Final[bytes] = bytes([1, 1, 2, 2, 3])  # By blue cards.


@final
class Conspiracy:
    def __init__(self, conspiracy_id: str, effects: Effects) -> None:
        self.id: Final = conspiracy_id
        self.effects: Final = effects


_PLACE: Final = (frames.PLACE_INFLUENCE, 0)
_REMOVE: Final = (frames.REMOVE_INFLUENCE, 0)
_MOVE: Final = (frames.MOVE_INFLUENCE, 0)

MILITARY_TOKEN_EFFECTS: Final[list[Effects]] = [(_REMOVE, _MOVE), (_PLACE,), (_PLACE,), (_REMOVE, _MOVE)]

CONSPIRACIES: Final[list[Conspiracy]] = [
    Conspiracy("extortion", ((frames.STEAL_WONDER, 0), _MOVE)),
    Conspiracy("blackmail", ((frames.TAKE_HALF_COINS, 0), _MOVE)),
    Conspiracy("expropriation", ((frames.DESTROY_CARD, BLUE), _MOVE)),
    Conspiracy("swindle", ((frames.DESTROY_CARD, YELLOW), _MOVE)),
    Conspiracy("obscurantism", ((frames.LOCK_PROGRESS, 0),)),
    Conspiracy("coup", ((frames.ADVANCE, 2),)),
    Conspiracy("property_fraud", ((frames.BUILD_BACK_ROW, 0),)),
    Conspiracy("treason", ((frames.BUILD_REMOVED, 0),)),
    Conspiracy("political_maneuver", (_PLACE, _REMOVE, _MOVE)),
    Conspiracy("espionage", ((frames.PROGRESS_BOX, 0),)),
    Conspiracy(
        "turn_of_events", ((frames.REVEAL, 0), (frames.DISCARD_ACCESSIBLE, 0), (frames.DISCARD_ACCESSIBLE, 1), _MOVE)
    ),
    Conspiracy("embezzlement", ((frames.EMBEZZLE, 0),)),
    Conspiracy("foreclosure", ((frames.STEAL_CARD, 0),)),
    Conspiracy("coercion", ((frames.SWAP_CARDS, 0), _MOVE)),
    Conspiracy("insider_influence", ((frames.MOVE_DECREE, 0), _MOVE)),
    Conspiracy("sabotage", ((frames.DESTROY_WONDER, 0),)),
]
CONSPIRACY_IDS: Final[list[str]] = [conspiracy.id for conspiracy in CONSPIRACIES]

DECREE_IDS: Final[list[str]] = [
    *("blue_income", "green_income", "yellow_income", "red_income"),
    *("yellow_discount", "red_discount", "green_discount", "wonder_discount"),
    *("shield", "brown_trade_discount", "grey_trade_discount", "senate_actions_bonus"),
    *("discard_bonus", "wonder_income", "opponent_chains", "conspirator_replay"),
]
WONDER_DISCOUNT: Final[int] = DECREE_IDS.index("wonder_discount")
SHIELD: Final[int] = DECREE_IDS.index("shield")
BROWN_TRADE_DISCOUNT: Final[int] = DECREE_IDS.index("brown_trade_discount")
GREY_TRADE_DISCOUNT: Final[int] = DECREE_IDS.index("grey_trade_discount")
SENATE_ACTIONS_BONUS: Final[int] = DECREE_IDS.index("senate_actions_bonus")
DISCARD_BONUS: Final[int] = DECREE_IDS.index("discard_bonus")
OPPONENT_CHAINS: Final[int] = DECREE_IDS.index("opponent_chains")
CONSPIRATOR_REPLAY: Final[int] = DECREE_IDS.index("conspirator_replay")


def _by_colour(decrees: dict[int, str]) -> list[int]:
    return [1 << DECREE_IDS.index(decrees[colour]) if colour in decrees else 0 for colour in range(WONDER + 1)]


# For each colour, the mask of its decree; 0 if it has none.
INCOME_DECREES: Final[list[int]] = _by_colour(
    {BLUE: "blue_income", GREEN: "green_income", YELLOW: "yellow_income", RED: "red_income", WONDER: "wonder_income"}
)
DISCOUNT_DECREES: Final[list[int]] = _by_colour(
    {YELLOW: "yellow_discount", RED: "red_discount", GREEN: "green_discount"}
)
