"""What cards cost (Q9.2, Q9.3)."""

from typing import Final, final

from turnkeeper.engine.bits import members
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.numbers import CardKind
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.events import BY_GIVING_UP, HAND, TABLE, Zone
from turnkeeper.games.quartermaster.model.frames import Effect, HandDiscard, Window
from turnkeeper.games.quartermaster.model.moves import DISCARD, GIVE_UP, PASS, SPACE_IN, add_spaces, slot_in
from turnkeeper.games.quartermaster.model.questions import DISCARD_STATUS, GIVE_UP_PIECE
from turnkeeper.games.quartermaster.model.specs import CardSpec, Claim, Step
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.air_defense import remove_air_force
from turnkeeper.games.quartermaster.rules.decks import card_moves_or_pass, discard_from_deck, discard_status
from turnkeeper.games.quartermaster.rules.placement import rebuildable
from turnkeeper.games.quartermaster.rules.removal import remove


@final
class DiscardFromDeck(Step):
    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        discard_from_deck(state, frame.country, frame.card, self.cards)


@final
class DiscardFromHand(Step):
    """Any cards. For Guards, they must leave a Build Army card in the pile."""

    def __init__(self, cards: int, for_guards: bool = False) -> None:
        self.cards: Final = cards
        self.for_guards: Final = for_guards

    def cards_needed(self) -> int:
        return self.cards

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        state.push(HandDiscard(frame.card, frame.country, self.cards, for_guards=self.for_guards))


@final
class DiscardOne(Step):
    """A card of this kind, from the hand."""

    def __init__(self, kind: CardKind) -> None:
        self.kind: Final = kind

    def cards_needed(self) -> int:
        return 1

    def claim(self, state: QuartermasterState, card: CardSpec) -> Claim | None:
        return Claim(state.variant.kind_masks[card.owner][self.kind], [HAND])

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        state.push(HandDiscard(frame.card, frame.country, 1, self.kind))


@final
class DiscardStatusFromTable(Step):
    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return state.zones[card.owner].statuses != 0

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        self.ask_unless_forced(state, frame, frame.country, DISCARD_STATUS)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        return card_moves_or_pass(DISCARD, frame.country, state.zones[frame.country].statuses)

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        if move != PASS:
            state.push(frame.advanced())
            discard_status(state, frame.country, frame.card, slot_in(move))

    def zone_picked_from(self, frame: Effect) -> Zone:
        return TABLE


@final
class GiveUpArmyToBuild(Step):
    """Any Army, so long as the loss of some Army would leave a legal build (Q10.7)."""

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return rebuildable(state.board, card.owner, LAND) != 0

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        self.ask_unless_forced(state, frame, frame.country, GIVE_UP_PIECE)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        moves: list[Move] = []
        add_spaces(moves, GIVE_UP, state.board.removable(frame.country) & LAND)
        return moves or [PASS]

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        if move != PASS:
            state.push(frame.advanced())
            remove(state, frame.country, SPACE_IN[move], frame.card, BY_GIVING_UP)


@final
class GiveUpAirForce(Step):
    """For a country that has only one."""

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return state.board.air[card.owner] != 0

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        for space in members(state.board.air[frame.country]):
            remove_air_force(state, frame.country, space, frame.card, BY_GIVING_UP)
