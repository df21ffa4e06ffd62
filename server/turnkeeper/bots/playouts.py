"""The search for games where a seat moves again too late for a tree to see: paired playouts of its moves.

All moves are played out in the same series of worlds and compared world by world, so that a world's luck cancels out.
The most hopeful move challenges the leader, and takes its place only on as many playouts as the leader has had.
"""

from collections.abc import Callable
from math import sqrt
from typing import Final, final

from turnkeeper.bots.candidate import Candidate, by_value, chance
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import State

_FIRST_OPINION: Final = 1.5  # Greedy's value of a move counts as so many playouts.
_DOUBT: Final = 0.2


@final
class _Option:
    def __init__(self, first: Candidate) -> None:
        self.move: Final = first.move
        self._totals: Final = [_FIRST_OPINION * first.value]  # After each number of playouts.

    def add(self, value: float) -> None:
        self._totals.append(self._totals[-1] + value)

    @property
    def playouts(self) -> int:
        return len(self._totals) - 1

    def value(self, playouts: int) -> float:
        return chance(self._totals[playouts] / (_FIRST_OPINION + playouts))


def _playouts_of(option: _Option) -> int:
    return option.playouts


@final
class PlayoutSearch:
    """With `evenly`, every move gets a like share of the playouts, however poor it looks."""

    def __init__(
        self, evaluator: Evaluator, worlds: Worlds, first_opinions: list[Candidate], evenly: bool = False
    ) -> None:
        self._evenly: Final = evenly
        self._evaluator: Final = evaluator
        self._worlds: Final = worlds
        self._leader = _Option(first_opinions[0])
        self._others: Final = [_Option(candidate) for candidate in first_opinions[1:]]
        self._last_turn: Final = evaluator.heuristic.turn(worlds.get(0)) + evaluator.heuristic.playout_turns()

    def run(self, iterations: int, out_of_time: Callable[[], bool] | None) -> list[Candidate]:
        """The moves, best first. An iteration is one playout."""
        for _ in range(iterations):
            if out_of_time is not None and out_of_time():
                break
            if not self._others:
                self._try(self._leader)
            elif self._evenly:
                self._challenge(min(self._others, key=_playouts_of))
            else:
                self._challenge(max(self._others, key=self._upper_bound))
        leader = self._leader
        value = leader.value(leader.playouts)
        others = [Candidate(other.move, chance(value + self._gap(other)), other.playouts) for other in self._others]
        return [Candidate(leader.move, value, leader.playouts), *sorted(others, key=by_value, reverse=True)]

    def _challenge(self, challenger: _Option) -> None:
        leader = self._leader
        self._try(challenger if challenger.playouts < leader.playouts else leader)
        if challenger.playouts == leader.playouts and self._gap(challenger) > 0.0:
            self._others[self._others.index(challenger)] = leader
            self._leader = challenger

    def _try(self, option: _Option) -> None:
        option.add(self._play_out(after(self._worlds.get(option.playouts), self._worlds.seat, option.move)))

    def _gap(self, other: _Option) -> float:
        """How much better it did than the leader, in the worlds where both were tried."""
        return other.value(other.playouts) - self._leader.value(other.playouts)

    def _upper_bound(self, other: _Option) -> float:
        # Near a certain result all values lie close together, so the bonus shrinks with them.
        value = self._leader.value(self._leader.playouts)
        return self._gap(other) + _DOUBT * sqrt(value * (1.0 - value) / (_FIRST_OPINION + other.playouts))

    def _play_out(self, state: State) -> float:
        """Every seat takes the move that looks best at once, up to the last turn."""
        evaluator, heuristic = self._evaluator, self._evaluator.heuristic
        while state.deciders() and not (heuristic.turn(state) >= self._last_turn and heuristic.is_quiet(state)):
            seat = lowest(state.deciders())
            moves = heuristic.shortlist(state, seat)
            if len(moves) == 1:
                state.apply(seat, moves[0])
            else:
                _, state, _ = evaluator.best_of(state, seat, moves, 1)
        return evaluator.estimate(state)
