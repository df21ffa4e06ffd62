"""Science pairs and progress tokens (D10)."""

from typing import Final, final

from turnkeeper.engine.bits import count, members
from turnkeeper.games.duel.components.basics import NONE, mask_of, tally_of
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.model import causes, events, frames, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step
from turnkeeper.games.duel.rules.coins import gain


def reward_pair(state: DuelState, seat: int, symbol: int, cause: int) -> None:
    """Offers a progress token if the symbol that a city has just gained, if any, is its second (D10.2)."""
    if symbol != NONE and tally_of(state.cities[seat].science, symbol) == 2:
        state.push(frames.PROGRESS_BOARD, seat, cause)


def gain_progress(state: DuelState, seat: int, token: int, cause: int) -> None:
    state.cities[seat].progress |= 1 << token
    state.refresh()
    state.emit(events.PROGRESS_GAINED, seat, cause, token)
    gain(state, seat, PROGRESS_TOKENS[token].coins, causes.PROGRESS + token)
    reward_pair(state, seat, PROGRESS_TOKENS[token].symbol, causes.PROGRESS + token)


def pick_from_box(state: DuelState, how_many: int) -> int:
    """A mask of box tokens chosen at random. They stay in the box."""
    tokens = members(state.box)
    state.shuffle("box tokens", tokens)
    return mask_of(tokens[:how_many])


def look_at_box(state: DuelState, seat: int, tokens: int, cause: int) -> None:
    state.cities[seat].box_seen |= tokens
    state.learners |= 1 << seat
    state.confide(events.BOX_SEEN, seat, cause, members(tokens), count(tokens))


def take_from_box(state: DuelState, tokens: int) -> None:
    state.box &= ~tokens
    state.box_shown &= ~tokens
    for city in state.cities:
        city.box_seen &= ~tokens


def gain_drawn(state: DuelState, seat: int, token: int, cause: int) -> None:
    """Gains one of the tokens drawn in private. The rest stay in the box."""
    state.drawn = 0
    take_from_box(state, 1 << token)
    state.disclose(seat)
    gain_progress(state, seat, token, cause)


@final
class ProgressBoard(Step):
    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return moves.TAKE_PROGRESS.each(state.board)

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        token = moves.first_of(move)
        state.board &= ~(1 << token)
        gain_progress(state, frame.seat, token, frame.cause)


@final
class ProgressBox(Step):
    """The Great Library (D8.4) and Espionage (D13.16)."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return state.box != 0

    def start(self, state: DuelState, frame: Frame) -> bool:
        state.drawn = pick_from_box(state, frame.arg) if frame.arg else state.box
        look_at_box(state, frame.seat, state.drawn, frame.cause)
        return state.drawn != 0

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        return moves.TAKE_PROGRESS.each(state.drawn)

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        gain_drawn(state, frame.seat, moves.first_of(move), frame.cause)


STEPS: Final[dict[int, Step]] = {frames.PROGRESS_BOARD: ProgressBoard(), frames.PROGRESS_BOX: ProgressBox()}
