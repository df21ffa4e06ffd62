"""Why a move is good: the facts that a hint gives, and how a game finds them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.engine.languages import Language

if TYPE_CHECKING:
    from turnkeeper.engine.game import Move, SeatIndex, State


@final
class Reason:
    """A fact in a move's favour. It is `conditional` if later choices, by any seat, can still undo it."""

    def __init__(self, reason_id: str, subject: str = "", amount: int = 0, conditional: bool = False) -> None:
        self.id: Final = reason_id
        self.subject: Final = subject  # The id of what it is about, such as an ending or a space.
        self.amount: Final = amount
        self.conditional: Final = conditional

    def __repr__(self) -> str:
        return f"Reason({self.id!r}, {self.subject!r}, {self.amount}, {self.conditional})"


@final
class Change:
    """A move in one sample, with the positions `before` it and `after` its effects.

    `otherwise` is the position at the same point if the seat had made its default move, which is to pass if it can.
    """

    def __init__(self, seat: SeatIndex, move: Move, before: State, after: State, otherwise: State) -> None:
        self.seat: Final = seat
        self.move: Final = move
        self.before: Final = before
        self.after: Final = after
        self.otherwise: Final = otherwise


class Explainer:
    """What a game can say of a move. Like a heuristic, it is shown only samples."""

    def __init__(self, texts: str = "") -> None:
        self.texts: Final = texts  # The package with a `reasons.LANGUAGE.toml`. Without one, a game gives no reasons.

    def rehearsal(self, state: State) -> State:
        """A copy on which to try a move. On it, who is asked to answer must not depend on anyone's secrets."""
        return state.copy()

    def is_resolved(self, before: State, state: State, seat: SeatIndex) -> bool:
        """Whether the effects of the seat's move are over, or can be followed no further without luck."""
        return True

    def reasons(self, change: Change) -> list[Reason]:
        """All that speaks for the move, the weightiest first."""
        return []

    def name(self, reason: Reason, language: Language) -> str:
        """The name of a reason's subject, as it stands within a sentence."""
        return reason.subject
