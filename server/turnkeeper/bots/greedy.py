"""The greedy bot: finishes each move's effects as well as it can, and takes the best-looking result."""

from collections.abc import Callable
from math import exp
from typing import Final, final

from turnkeeper.bots.candidate import Candidate, by_value
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import Heuristic, State
from turnkeeper.engine.outcome import NO_TEAM

WORLDS: Final = 8
_MOST_GLANCES: Final = 4000  # Once a long chain of choices has cost so many, no further world is tried.
_FINALISTS: Final = 6  # After the second world only so many moves stay in the running.
_LONGEST_LEAD: Final = 30.0  # Keeps every estimate short of a certain result.


@final
class Judge:
    """Values positions as one team's chance to win."""

    def __init__(self, heuristic: Heuristic, team: int) -> None:
        self.heuristic: Final = heuristic
        self.team: Final = team
        self.glances = 0

    def is_ours(self, state: State, seat: int) -> bool:
        return state.setup.seats[seat].team == self.team

    def lead(self, state: State) -> float:
        """As log-odds, in a match that is still going on."""
        lead = max(-_LONGEST_LEAD, min(_LONGEST_LEAD, self.heuristic.lead(state)))
        return -lead if self.team else lead

    def glance(self, state: State) -> float:
        outcome = state.outcome()
        if outcome is not None:
            return 0.5 if outcome.team == NO_TEAM else 1.0 if outcome.team == self.team else 0.0
        self.glances += 1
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
            sign = 1.0 if self.is_ours(state, seat) else -1.0
            best, best_value = moves[0], -2.0
            for move in moves:
                child = after(state, seat, move)
                value = sign * (self.settle(child, care - 1) if care else self._guess(child))
                if value > best_value:
                    best, best_value = move, value
            if care:
                return sign * best_value
            state.apply(seat, best)
        return self.glance(state)

    def _guess(self, state: State) -> float:
        self.heuristic.hurry(state)
        return self.glance(state)


def after(state: State, seat: int, move: int) -> State:
    child = state.copy()
    child.apply(seat, move)
    return child


def greedy(judge: Judge, worlds: Worlds, out_of_time: Callable[[], bool] | None) -> list[Candidate]:
    """The shortlisted moves, best first, each valued in the same few worlds."""
    running = [Candidate(move, 0.0, 0) for move in judge.heuristic.shortlist(worlds.get(0), worlds.seat)]
    dropped: list[Candidate] = []
    for index in range(WORLDS):
        if index == 2:
            running, dropped = running[:_FINALISTS], running[_FINALISTS:]
        running = [_averaged(judge, worlds, index, candidate) for candidate in running]
        running.sort(key=by_value, reverse=True)
        if len(running) == 1 or judge.glances > _MOST_GLANCES or (out_of_time is not None and out_of_time()):
            break
    return running + [Candidate(loser.move, min(loser.value, running[-1].value), 0) for loser in dropped]


def _averaged(judge: Judge, worlds: Worlds, index: int, so_far: Candidate) -> Candidate:
    value = judge.settle(after(worlds.get(index), worlds.seat, so_far.move), 1)
    return Candidate(so_far.move, so_far.value + (value - so_far.value) / (index + 1), 0)
