"""Science pairs and progress tokens (D10)."""

from typing import Final, final

from turnkeeper.engine.bits import count, mask_of, members, only
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import SCIENCE_PAIR
from turnkeeper.games.duel.components.numbers import NONE, Progress, ProgressTokens
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.coins import gain


def reward_pair(state: DuelState, seat: SeatIndex, symbol: int, cause: Cause) -> None:
    """Offers a progress token if the symbol that a city has just gained, if any, is its second (D10.2)."""
    if symbol != NONE and count_in(state.cities[seat].science, symbol) == SCIENCE_PAIR:
        state.push(kinds.PROGRESS_BOARD, seat, cause)


def gain_progress(state: DuelState, seat: SeatIndex, token: Progress, cause: Cause) -> None:
    state.cities[seat].progress |= only(token)
    state.refresh()
    state.emit(events.PROGRESS_GAINED, seat, cause, token)
    gain(state, seat, PROGRESS_TOKENS[token].coins, causes.PROGRESS[token])
    reward_pair(state, seat, PROGRESS_TOKENS[token].symbol, causes.PROGRESS[token])


def pick_from_box(state: DuelState, how_many: int) -> ProgressTokens:
    """Tokens of the box, chosen at random. They stay in it."""
    tokens = members(state.box)
    state.shuffle("box tokens", tokens)
    return mask_of(tokens[:how_many])


def look_at_box(state: DuelState, seat: SeatIndex, tokens: ProgressTokens, cause: Cause) -> None:
    state.cities[seat].box_seen |= tokens
    state.learners |= only(seat)
    state.confide(events.BOX_SEEN, seat, cause, members(tokens), count(tokens))


def take_from_box(state: DuelState, tokens: ProgressTokens) -> None:
    state.box &= ~tokens
    state.box_shown &= ~tokens
    for city in state.cities:
        city.box_seen &= ~tokens


def gain_drawn(state: DuelState, seat: SeatIndex, token: Progress, cause: Cause) -> None:
    """Gains one of the tokens drawn in private. The rest stay in the box."""
    state.drawn = 0
    take_from_box(state, only(token))
    state.disclose(seat)
    gain_progress(state, seat, token, cause)


@final
class ProgressBoard(Step):
    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.TAKE_PROGRESS.each(state.board)

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        token = moves.first_of(move)
        state.board &= ~only(token)
        gain_progress(state, frame.seat, token, frame.cause)


@final
class ProgressBox(Step):
    """Gains one of three tokens drawn from the box (the Great Library, D8.4), or of all (Espionage, D13.16)."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return state.box != 0

    def start(self, state: DuelState, frame: Frame) -> bool:
        state.drawn = pick_from_box(state, frame.tokens) if frame.tokens else state.box
        look_at_box(state, frame.seat, state.drawn, frame.cause)
        return state.drawn != 0

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        return moves.TAKE_PROGRESS.each(state.drawn)

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        gain_drawn(state, frame.seat, moves.first_of(move), frame.cause)


STEPS: Final[dict[int, Step]] = {kinds.PROGRESS_BOARD: ProgressBoard(), kinds.PROGRESS_BOX: ProgressBox()}
