"""The behaviour of a kind of frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnkeeper.engine.game import Move
from turnkeeper.games.duel.model.frames import Frame

if TYPE_CHECKING:
    from turnkeeper.games.duel.model.state import DuelState


class Step:
    """Offers a frame's moves and plays them. It keeps no state, and as it stands it does nothing.

    The frame is off the stack during `start` and `apply`, so whatever they push resolves before all that was waiting.
    """

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        """A new list of the moves on offer, other than `pass`."""
        return []

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        """Whether the step would do anything if it started now."""
        return len(self.options(state, frame)) > 0

    def start(self, state: DuelState, frame: Frame) -> bool:
        """Does whatever needs no choice, once. Returns whether the seat must now decide (D14.2)."""
        return self.can_act(state, frame)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        """Plays one of the options."""

    def hides_options(self, state: DuelState) -> bool:
        """Whether the options are cards or tokens that only the deciding seat has seen."""
        return False

    def possible_cards(self, state: DuelState, frame: Frame) -> list[str] | None:
        """If a quick answer could betray what the seat holds, the cards that public facts allow it to use here."""
        return None

    def default(self, state: DuelState, frame: Frame) -> Move:
        """The option for when time runs out. The first of some hidden options would tell which others were absent."""
        options = self.options(state, frame)
        return state.blind_choice(options) if self.hides_options(state) else options[0]
