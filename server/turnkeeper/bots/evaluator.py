"""What a position is worth to one team, by the game's heuristic."""

from math import exp
from typing import Final, final

from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import Heuristic, Move, SeatIndex, State, Team
from turnkeeper.engine.outcome import NO_TEAM

_LONGEST_LEAD: Final = 30.0  # Keeps every estimate short of a certain result.


@final
class Evaluator:
    """Values positions as one team's chance to win.

    A sparring partner has one of the heuristic's aims. `zeal` is the share of its judgement that goes by that alone.
    """

    def __init__(self, heuristic: Heuristic, team: Team, aim: str = "", zeal: float = 0.0) -> None:
        self.heuristic: Final = heuristic
        self.team: Final = team
        self._aim: Final = aim
        self._zeal: Final = zeal
        self.estimates = 0

    def is_ours(self, state: State, seat: SeatIndex) -> bool:
        return state.setup.seats[seat].team == self.team

    def lead(self, state: State) -> float:
        """As log-odds, in a match that is still going on."""
        lead = -self.heuristic.lead(state) if self.team else self.heuristic.lead(state)
        if self._zeal:
            lead += self._zeal * (self.heuristic.pursuit(state, self.team, self._aim) - lead)
        return max(-_LONGEST_LEAD, min(_LONGEST_LEAD, lead))

    def estimate(self, state: State) -> float:
        outcome = state.outcome()
        if outcome is not None:
            return 0.5 if outcome.team == NO_TEAM else 1.0 if outcome.team == self.team else 0.0
        self.estimates += 1
        return 1.0 / (1.0 + exp(-self.lead(state)))

    def settle(self, state: State, care: int) -> float:
        """The value once all that is half resolved is over.

        In the next `care` choices each option is followed to its end. Later ones are made on a guess. With no care the
        state is played on to that point; otherwise it is used up.
        """
        while state.deciders() and not self.heuristic.is_quiet(state):
            seat = lowest(state.deciders())
            moves = self.heuristic.shortlist(state, seat)
            if len(moves) == 1:
                state.apply(seat, moves[0])
                continue
            best, _, value = self.best_of(state, seat, moves, care)
            if care:
                return value
            state.apply(seat, best)
            if state.deciders() and self.heuristic.is_quiet(state):  # The guess was made in this very position.
                return value
        return self.estimate(state)

    def best_of(self, state: State, seat: SeatIndex, moves: list[Move], care: int) -> tuple[Move, State, float]:
        """The seat's best move, the position in which it was valued, and that value. `care` counts this choice too."""
        sign = 1.0 if self.is_ours(state, seat) else -1.0
        best, reached, best_value = moves[0], state, -2.0
        for move in moves:
            child = after(state, seat, move)
            value = sign * self._judge(child, care)
            if value > best_value:
                best, reached, best_value = move, child, value
        return best, reached, sign * best_value

    def values(self, state: State, seat: SeatIndex, moves: list[Move], care: int) -> list[float]:
        """Each move's value, as `best_of` finds it."""
        return [self._judge(after(state, seat, move), care) for move in moves]

    def _judge(self, state: State, care: int) -> float:
        if care:
            return self.settle(state, care - 1)
        self.heuristic.hurry(state)
        return self.estimate(state)


def after(state: State, seat: SeatIndex, move: Move) -> State:
    child = state.copy()
    child.apply(seat, move)
    return child
