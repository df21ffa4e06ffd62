"""Half-resolved effects as data (D14). A frame holds public facts only; what its seat is looking at is in the state.

The last frame of the stack is the decision being asked, and has started: its cards are drawn and seen. The others wait.
The first is always one of the `flow` kinds, which carry the match from turn to turn.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from turnkeeper.games.duel.components.basics import AGORA, BASE, BLUE, BROWN, GREY, MYTHOLOGY_IDS, PANTHEON, YELLOW


@final
@mypyc_attr(acyclic=True)
class Frame:
    """A step for `seat` to resolve because of `cause` (see `causes`)."""

    def __init__(self, kind: int, seat: int, cause: int, arg: int = 0) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.cause: Final = cause
        self.arg: Final = arg

    def __repr__(self) -> str:
        return f"Frame({KINDS[self.kind].id}, {self.seat}, {self.cause}, {self.arg})"


@final
class Kind:
    """A kind of frame. If it `asks`, its id is the kind of decision. `args` are the arguments that it can have."""

    def __init__(self, kind_id: str, expansion: int, asks: bool, flow: bool, args: tuple[int, ...]) -> None:
        self.id: Final = kind_id
        self.expansion: Final = expansion
        self.asks: Final = asks
        self.flow: Final = flow
        self.args: Final = args


KINDS: Final[list[Kind]] = []


def _kind(kind_id: str, expansion: int, args: tuple[int, ...] = (0,), *, asks: bool = True, flow: bool = False) -> int:
    KINDS.append(Kind(kind_id, expansion, asks, flow, args))
    return len(KINDS) - 1


def senate_actions(section: int, left: int) -> int:
    """The argument of SENATE_ACTION."""
    return section * 4 + left


# The order gives each kind its permanent number: only append.
DRAFT_WONDER: Final[int] = _kind("draft_wonder", BASE, tuple(range(8)), flow=True)  # How many wonders are drafted.
START_AGE: Final[int] = _kind("start_age", BASE, asks=False, flow=True)
START_PLAYER: Final[int] = _kind("start_player", BASE, flow=True)
TURN: Final[int] = _kind("turn", BASE, (0, 1), flow=True)  # 1: the turn has begun, and only its main action is left.
END_TURN: Final[int] = _kind("end_turn", BASE, asks=False, flow=True)
RESOLVING: Final[int] = _kind("resolving", BASE, asks=False)  # Does nothing but keep its cause in the chain of causes.
REVEAL: Final[int] = _kind("reveal", BASE, asks=False)
PROGRESS_BOARD: Final[int] = _kind("progress_board", BASE)
PROGRESS_BOX: Final[int] = _kind("progress_box", BASE, (0, 3))  # How many tokens to draw; 0 for all.
DESTROY_CARD: Final[int] = _kind("destroy_card", BASE, (BROWN, GREY, BLUE, YELLOW))
BUILD_DISCARDED: Final[int] = _kind("build_discarded", BASE)
STEAL_CARD: Final[int] = _kind("steal_card", BASE)
STEAL_WONDER: Final[int] = _kind("steal_wonder", BASE)

POLITICIAN: Final[int] = _kind("politician", AGORA, (0, 1, 2), asks=False)  # The section: left, center or right.
SENATE_ACTION: Final[int] = _kind(
    "senate_action", AGORA, tuple([senate_actions(section, left) for section in (0, 1, 2) for left in (1, 2, 3)])
)
CONSPIRATOR: Final[int] = _kind("conspirator", AGORA)
PLACE_INFLUENCE: Final[int] = _kind("place_influence", AGORA)
MOVE_INFLUENCE: Final[int] = _kind("move_influence", AGORA)
REMOVE_INFLUENCE: Final[int] = _kind("remove_influence", AGORA)
KEEP_CONSPIRACY: Final[int] = _kind("keep_conspiracy", AGORA)
TRIGGER_UNPREPARED: Final[int] = _kind("trigger_unprepared", AGORA)
TAKE_HALF_COINS: Final[int] = _kind("take_half_coins", AGORA, asks=False)
EMBEZZLE: Final[int] = _kind("embezzle", AGORA, asks=False)
ADVANCE: Final[int] = _kind("advance", AGORA, (2,), asks=False)  # Shields.
LOCK_PROGRESS: Final[int] = _kind("lock_progress", AGORA)
BUILD_BACK_ROW: Final[int] = _kind("build_back_row", AGORA)
BUILD_REMOVED: Final[int] = _kind("build_removed", AGORA)
DISCARD_ACCESSIBLE: Final[int] = _kind("discard_accessible", AGORA, (0, 1))  # 1: may be declined.
SWAP_CARDS: Final[int] = _kind("swap_cards", AGORA)
MOVE_DECREE: Final[int] = _kind("move_decree", AGORA)
DESTROY_WONDER: Final[int] = _kind("destroy_wonder", AGORA)

PLACE_DIVINITY: Final[int] = _kind("place_divinity", PANTHEON, tuple(range(len(MYTHOLOGY_IDS))))  # The mythology.
PROGRESS_ENKI: Final[int] = _kind("progress_enki", PANTHEON)
PLACE_SNAKE: Final[int] = _kind("place_snake", PANTHEON)
DISCARD_ANY: Final[int] = _kind("discard_any", PANTHEON)
UNBUILD_WONDER: Final[int] = _kind("unbuild_wonder", PANTHEON)
WONDER_FROM_DISCARD: Final[int] = _kind("wonder_from_discard", PANTHEON)
PLACE_MINERVA: Final[int] = _kind("place_minerva", PANTHEON)
DISCARD_MILITARY_TOKEN: Final[int] = _kind("discard_military_token", PANTHEON)
APPLY_MILITARY_TOKEN: Final[int] = _kind("apply_military_token", PANTHEON)
GATE_DIVINITY: Final[int] = _kind("gate_divinity", PANTHEON)
THEATER_DECK: Final[int] = _kind("theater_deck", PANTHEON)
THEATER_DIVINITY: Final[int] = _kind("theater_divinity", PANTHEON, tuple(range(len(MYTHOLOGY_IDS))))  # The mythology.

KIND_IDS: Final[list[str]] = [kind.id for kind in KINDS]
