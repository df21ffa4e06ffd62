"""The steps in which a player picks targets on the board (Q8.6). A bare action in a card's text is a `OneOf`."""

from typing import Final, final

from librt.vecs import vec

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import NO_CARD
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND, NOWHERE, SEA, terrain_of
from turnkeeper.games.quartermaster.model.events import BY_GIVING_UP
from turnkeeper.games.quartermaster.model.frames import Effect, Window
from turnkeeper.games.quartermaster.model.moves import DONE, GIVE_UP, PASS, RECRUIT, SPACE_IN, VERB_OF, add_spaces
from turnkeeper.games.quartermaster.model.questions import CHOOSE_TARGET, GIVE_UP_PIECE
from turnkeeper.games.quartermaster.model.specs import CardSpec, Step
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.placement import rebuildable
from turnkeeper.games.quartermaster.rules.removal import remove
from turnkeeper.games.quartermaster.rules.steps.actions import OWNER, Action, Build


class Choice(Step):
    """From `least` to `most` picks among the actions, each chosen when its moment comes. What is impossible is skipped.

    The frame's `progress` is the number of picks made.
    """

    def __init__(
        self, actions: tuple[Action, ...], least: int, most: int, each_once: bool = False, chooser: Country = OWNER
    ) -> None:
        self.actions: Final = vec[Action](list(actions))
        self.least: Final = least
        self.most: Final = most
        self.each_once: Final = each_once
        self.chooser: Final = chooser

    def chooser_for(self, owner: Country) -> Country:
        return owner if self.chooser == OWNER else self.chooser

    def is_possible(self, state: QuartermasterState, owner: Country, here: Space) -> bool:
        moves: list[Move] = []
        for action in self.actions:
            action.offer(state, owner, self.chooser_for(owner), here, moves)
        return len(moves) > 0

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        return self.is_possible(state, card.owner, window.space)

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        self.ask_unless_forced(state, frame, self.chooser_for(frame.country), CHOOSE_TARGET)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        moves: list[Move] = []
        compulsory = False
        for place in range(len(self.actions)):
            if not has(frame.spent_actions, place):
                compulsory = self._offer(state, frame, place, moves) or compulsory
        if frame.progress >= self.least or not compulsory:
            moves.append(DONE if self.most > 1 else PASS)
        return moves

    def _offer(self, state: QuartermasterState, frame: Effect, place: int, moves: list[Move]) -> bool:
        return self.actions[place].offer(state, frame.country, self.chooser_for(frame.country), frame.space, moves)

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        if move in (PASS, DONE):
            state.push(frame.advanced())
            return
        place = self._source_of(state, frame, move)
        space = SPACE_IN[move] if frame.space == NOWHERE else frame.space
        picked = frame.at(frame.progress + 1, space, frame.spent_actions | only(place) if self.each_once else 0)
        state.push(picked if picked.progress < self.most else picked.advanced())
        self.actions[place].perform(state, frame.card, frame.country, self.chooser_for(frame.country), move)

    def card_behind(self, state: QuartermasterState, frame: Effect, move: Move) -> Card:
        if VERB_OF[move] != RECRUIT:  # No other move can come from a Status card, and finding the source is slow.
            return NO_CARD
        return self.actions[self._source_of(state, frame, move)].card_behind(state, move)

    def _source_of(self, state: QuartermasterState, frame: Effect, move: Move) -> int:
        """Which action offered the move."""
        last = len(self.actions) - 1
        for place in range(last):
            moves: list[Move] = []
            if not has(frame.spent_actions, place):
                self._offer(state, frame, place, moves)
            if move in moves:
                return place
        return last


@final
class OneOf(Choice):
    def __init__(self, *actions: Action) -> None:
        super().__init__(actions, 1, 1)


@final
class InAnyOrder(Choice):
    def __init__(self, *actions: Action) -> None:
        super().__init__(actions, len(actions), len(actions), each_once=True)


@final
class OneOrTwo(Choice):
    """One action once or twice, or one or two different ones of several."""

    def __init__(self, *actions: Action) -> None:
        super().__init__(actions, 1, 2, each_once=len(actions) > 1)


@final
class UpTo(Choice):
    def __init__(self, times: int, action: Action) -> None:
        super().__init__((action,), 0, times)


@final
class May(Choice):
    """Another country may do each of the actions, in the order it likes, making its own choices."""

    def __init__(self, country: Country, *actions: Action) -> None:
        super().__init__(actions, 0, len(actions), each_once=True, chooser=country)


@final
class BasicAction(Choice):
    """A basic card's text. It cannot be declined, and always asks, so that play and target can be sent together."""

    def __init__(self, action: Action) -> None:
        super().__init__((action,), 1, 1)

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        state.ask(frame, frame.country, CHOOSE_TARGET)

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        moves: list[Move] = []
        self._offer(state, frame, 0, moves)
        return moves or [PASS]


_BUILD_ARMY: Final = Build(LAND)
_BUILD_NAVY: Final = Build(SEA)
_MARKING: Final = 0
_PICKING: Final = 1
_BUILDING: Final = 2


@final
class Rebuild(Step):
    """The owner takes its pieces off one at a time, and builds each again (Q7.11).

    The frame's `progress` is the phase, and its `space` is where the piece in hand stood.
    """

    def __init__(self, terrain: Spaces) -> None:
        self.terrain: Final = terrain

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        if frame.progress == _MARKING:
            pieces = state.board.pieces[frame.country] & self.terrain
            state.push(frame.rebuilding_at(_PICKING, frame.space, pieces))
        else:
            self.ask_unless_forced(
                state, frame, frame.country, GIVE_UP_PIECE if frame.progress == _PICKING else CHOOSE_TARGET
            )

    def moves(self, state: QuartermasterState, frame: Effect) -> list[Move]:
        moves: list[Move] = []
        if frame.progress == _PICKING:
            add_spaces(moves, GIVE_UP, rebuildable(state.board, frame.country, frame.unmoved))
            moves.append(DONE)
        elif not self.next_build(frame).offer(state, frame.country, frame.country, NOWHERE, moves):
            moves.append(PASS)
        return moves

    def next_build(self, frame: Effect) -> Build:
        return _BUILD_ARMY if terrain_of(frame.space) == LAND else _BUILD_NAVY

    def apply(self, state: QuartermasterState, frame: Effect, move: Move) -> None:
        if move == DONE:
            state.push(frame.advanced())
        elif frame.progress == _PICKING:
            state.push(frame.rebuilding_at(_BUILDING, SPACE_IN[move], frame.unmoved))
            remove(state, frame.country, SPACE_IN[move], frame.card, BY_GIVING_UP)
        else:
            state.push(frame.rebuilding_at(_PICKING, NOWHERE, frame.unmoved))
            if move != PASS:
                self.next_build(frame).perform(state, frame.card, frame.country, frame.country, move)

    def card_behind(self, state: QuartermasterState, frame: Effect, move: Move) -> Card:
        return self.next_build(frame).card_behind(state, move) if VERB_OF[move] == RECRUIT else NO_CARD
