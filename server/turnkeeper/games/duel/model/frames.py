"""Half-resolved effects as data (D14). A frame holds public facts only; what its seat is looking at is in the state.

The last frame of the stack is the decision being asked, and has started: its cards are drawn and seen. The others wait.
The first is always one of the `flow` kinds, which carry the match from turn to turn.
"""

from typing import Final, final

from mypy_extensions import mypyc_attr

from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.kinds import KINDS, SECTION_UNIT
from turnkeeper.games.duel.components.numbers import Colour, Mythology
from turnkeeper.games.duel.model.causes import Cause


@final
@mypyc_attr(acyclic=True)
class Frame:
    """A step for `seat` to resolve because of `cause`. The properties read `arg` as each kind means it."""

    def __init__(self, kind: int, seat: SeatIndex, cause: Cause, arg: int = 0) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.cause: Final = cause
        self.arg: Final = arg

    @property
    def may_pass(self) -> bool:
        return KINDS[self.kind].may_pass(self.arg)

    @property
    def drafted(self) -> int:
        """How many wonders have been drafted."""
        return self.arg

    @property
    def begun(self) -> bool:
        """Whether the turn has begun, so that only its main action is left."""
        return self.arg == kinds.BEGUN

    @property
    def tokens(self) -> int:
        """How many progress tokens to draw; 0 for the whole box."""
        return self.arg

    @property
    def colour(self) -> Colour:
        return self.arg

    @property
    def shields(self) -> int:
        return self.arg

    @property
    def mythology(self) -> Mythology:
        return self.arg

    @property
    def section(self) -> int:
        return self.arg // SECTION_UNIT if self.kind == kinds.SENATE_ACTION else self.arg

    @property
    def actions_left(self) -> int:
        return self.arg % SECTION_UNIT

    def with_senate_actions(self, left: int) -> "Frame":
        """The Senate actions that follow this politician, or this Senate action."""
        return Frame(kinds.SENATE_ACTION, self.seat, self.cause, SECTION_UNIT * self.section + left)

    def __repr__(self) -> str:
        return f"Frame({KINDS[self.kind].id}, {self.seat}, {self.cause}, {self.arg})"
