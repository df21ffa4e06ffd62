"""What cards cost (Q9.2, Q9.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from turnkeeper.engine.bits import members
from turnkeeper.games.quartermaster.claims import Claim
from turnkeeper.games.quartermaster.events import BY_GIVING_UP, HAND
from turnkeeper.games.quartermaster.frame import Frame
from turnkeeper.games.quartermaster.moves import DISCARD, GIVE_UP, PASS, SPACE_IN, add_spaces, slot_in
from turnkeeper.games.quartermaster.questions import DISCARD_STATUS, GIVE_UP_PIECE
from turnkeeper.games.quartermaster.rules.air_defense import remove_air_force
from turnkeeper.games.quartermaster.rules.decks import (
    FOR_GUARDS,
    card_moves_or_pass,
    demand_discards,
    discard_from_deck,
    discard_status,
)
from turnkeeper.games.quartermaster.rules.placement import rebuildable
from turnkeeper.games.quartermaster.rules.removal import remove
from turnkeeper.games.quartermaster.spaces import LAND
from turnkeeper.games.quartermaster.steps.step import Step

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.cards.card import Card
    from turnkeeper.games.quartermaster.state import State


@final
class DiscardFromDeck(Step):
    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def do(self, state: State, frame: Frame) -> None:
        discard_from_deck(state, frame.country, frame.card, self.cards)


@final
class DiscardFromHand(Step):
    """Any cards. For Guards, they must leave a Build Army card in the pile."""

    def __init__(self, cards: int, for_guards: bool = False) -> None:
        self.cards: Final = cards
        self.stage: Final = FOR_GUARDS if for_guards else 0

    def cards_needed(self) -> int:
        return self.cards

    def do(self, state: State, frame: Frame) -> None:
        demand_discards(state, frame.country, frame.card, self.cards, stage=self.stage)


@final
class DiscardOne(Step):
    """A card of this kind, from the hand."""

    def __init__(self, kind: int) -> None:
        self.kind: Final = kind

    def cards_needed(self) -> int:
        return 1

    def claim(self, state: State, card: Card) -> Claim | None:
        return Claim(state.edition.kind_masks[card.owner][self.kind], [HAND])

    def do(self, state: State, frame: Frame) -> None:
        demand_discards(state, frame.country, frame.card, 1, self.kind)


@final
class DiscardStatusFromTable(Step):
    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return state.zones[card.owner].statuses != 0

    def run(self, state: State, frame: Frame) -> None:
        state.ask_unless_forced(frame, frame.country, DISCARD_STATUS)

    def moves(self, state: State, frame: Frame) -> list[int]:
        return card_moves_or_pass(DISCARD, frame.country, state.zones[frame.country].statuses)

    def apply(self, state: State, frame: Frame, move: int) -> None:
        if move != PASS:
            state.push(frame.advanced())
            discard_status(state, frame.country, frame.card, slot_in(move))


@final
class GiveUpArmyToBuild(Step):
    """Any Army, so long as the loss of some Army would leave a legal build (Q10.7)."""

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return rebuildable(state.board, card.owner, LAND) != 0

    def run(self, state: State, frame: Frame) -> None:
        state.ask_unless_forced(frame, frame.country, GIVE_UP_PIECE)

    def moves(self, state: State, frame: Frame) -> list[int]:
        moves: list[int] = []
        add_spaces(moves, GIVE_UP, state.board.removable(frame.country) & LAND)
        return moves or [PASS]

    def apply(self, state: State, frame: Frame, move: int) -> None:
        if move != PASS:
            state.push(frame.advanced())
            remove(state, frame.country, SPACE_IN[move], frame.card, BY_GIVING_UP)


@final
class GiveUpAirForce(Step):
    """For a country that has only one."""

    def fits(self, state: State, card: Card, trigger: Frame) -> bool:
        return state.board.air[card.owner] != 0

    def do(self, state: State, frame: Frame) -> None:
        for space in members(state.board.air[frame.country]):
            remove_air_force(state, frame.country, space, frame.card, BY_GIVING_UP)
