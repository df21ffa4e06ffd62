"""The kinds of step that a match is made of. An `Effect` names one, and a `Frame` is one that waits to be resolved."""

from collections.abc import Iterable
from typing import Final, final

from turnkeeper.games.duel.components.numbers import AGORA, BASE, PANTHEON, Expansions
from turnkeeper.games.duel.components.symbols import BLUE, BROWN, CENTER, GREY, LEFT, MYTHOLOGY_IDS, RIGHT, YELLOW


@final
class Kind:
    """A kind of step."""

    def __init__(
        self,
        kind_id: str,
        expansion: Expansions,
        argument: str,
        args: list[int],
        asks: bool,
        flow: bool,
        optional: bool,
    ) -> None:
        self.id: Final = kind_id
        self.expansion: Final = expansion
        self.argument: Final = argument  # What its argument means, if it has one.
        self.args: Final = args  # The values that the argument can have.
        self.asks: Final = asks  # Whether it is a decision, whose kind is then this id.
        self.flow: Final = flow  # Whether it carries the match from turn to turn.
        self._optional: Final = optional

    def may_pass(self, arg: int) -> bool:
        return self._optional or (arg == 1 and self.argument == "optional")


KINDS: Final[list[Kind]] = []
SECTION_UNIT: Final = 4  # The argument of SENATE_ACTION is this times the section, plus the actions that are left.
BEGUN: Final = 1  # The argument of a TURN of which only the main action is left.
_SECTIONS: Final = (LEFT, CENTER, RIGHT)
_SENATE_ACTIONS: Final = [SECTION_UNIT * section + left for section in _SECTIONS for left in (1, 2, 3)]


def _kind(
    kind_id: str,
    expansion: Expansions,
    argument: str = "",
    args: Iterable[int] = (0,),
    *,
    asks: bool = True,
    flow: bool = False,
    optional: bool = False,
) -> int:
    KINDS.append(Kind(kind_id, expansion, argument, list(args), asks, flow, optional))
    return len(KINDS) - 1


# The order gives each kind its permanent number: only append.
DRAFT_WONDER: Final[int] = _kind("draft_wonder", BASE, "drafted", range(8), flow=True)
START_AGE: Final[int] = _kind("start_age", BASE, asks=False, flow=True)
START_PLAYER: Final[int] = _kind("start_player", BASE, flow=True)
TURN: Final[int] = _kind("turn", BASE, "begun", (0, BEGUN), flow=True)
END_TURN: Final[int] = _kind("end_turn", BASE, asks=False, flow=True)
RESOLVING: Final[int] = _kind("resolving", BASE, asks=False)  # Does nothing but keep its cause in the chain of causes.
REVEAL: Final[int] = _kind("reveal", BASE, asks=False)
PROGRESS_BOARD: Final[int] = _kind("progress_board", BASE)
PROGRESS_BOX: Final[int] = _kind("progress_box", BASE, "tokens", (0, 3))
DESTROY_CARD: Final[int] = _kind("destroy_card", BASE, "colour", (BROWN, GREY, BLUE, YELLOW))
BUILD_DISCARDED: Final[int] = _kind("build_discarded", BASE)
STEAL_CARD: Final[int] = _kind("steal_card", BASE)
STEAL_WONDER: Final[int] = _kind("steal_wonder", BASE)

POLITICIAN: Final[int] = _kind("politician", AGORA, "section", _SECTIONS, asks=False)
SENATE_ACTION: Final[int] = _kind("senate_action", AGORA, "senate_actions", _SENATE_ACTIONS, optional=True)
CONSPIRATOR: Final[int] = _kind("conspirator", AGORA)
PLACE_INFLUENCE: Final[int] = _kind("place_influence", AGORA)
MOVE_INFLUENCE: Final[int] = _kind("move_influence", AGORA, optional=True)
REMOVE_INFLUENCE: Final[int] = _kind("remove_influence", AGORA)
KEEP_CONSPIRACY: Final[int] = _kind("keep_conspiracy", AGORA)
TRIGGER_UNPREPARED: Final[int] = _kind("trigger_unprepared", AGORA, optional=True)
TAKE_HALF_COINS: Final[int] = _kind("take_half_coins", AGORA, asks=False)
EMBEZZLE: Final[int] = _kind("embezzle", AGORA, asks=False)
ADVANCE: Final[int] = _kind("advance", AGORA, "shields", (2,), asks=False)
LOCK_PROGRESS: Final[int] = _kind("lock_progress", AGORA)
BUILD_BACK_ROW: Final[int] = _kind("build_back_row", AGORA)
BUILD_REMOVED: Final[int] = _kind("build_removed", AGORA)
DISCARD_ACCESSIBLE: Final[int] = _kind("discard_accessible", AGORA, "optional", (0, 1))
SWAP_CARDS: Final[int] = _kind("swap_cards", AGORA)
MOVE_DECREE: Final[int] = _kind("move_decree", AGORA)
DESTROY_WONDER: Final[int] = _kind("destroy_wonder", AGORA)

PLACE_DIVINITY: Final[int] = _kind("place_divinity", PANTHEON, "mythology", range(len(MYTHOLOGY_IDS)))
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
THEATER_DIVINITY: Final[int] = _kind("theater_divinity", PANTHEON, "mythology", range(len(MYTHOLOGY_IDS)))

KIND_IDS: Final[list[str]] = [kind.id for kind in KINDS]
