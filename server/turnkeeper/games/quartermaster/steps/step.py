"""A step: one part of a card's cost or text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from turnkeeper.games.quartermaster.claims import Claim
from turnkeeper.games.quartermaster.frame import Frame, Handler

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.cards.card import Card
    from turnkeeper.games.quartermaster.state import State


class Step(Handler):
    """Handles its card's EFFECT frame while that is at this step. A step that asks nothing need only define `do`."""

    def cards_needed(self) -> int:
        """How many cards it needs in its owner's hand."""
        return 0

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        """Whether it could be paid or carried out now in answer to the trigger, by public facts (Q10.7, Q10.14)."""
        return True

    def claim(self, state: State, card: Card) -> Claim | None:
        """The owner's hidden card that `fits` took for granted, if any."""
        return None

    def run(self, state: State, frame: Frame) -> None:
        state.push(frame.advanced())
        self.do(state, frame)

    def do(self, state: State, frame: Frame) -> None:
        raise NotImplementedError
