"""The search for games where a seat moves again too late for a tree to see: a race of playouts between its moves.

All moves are played out in the same series of worlds and compared world by world, so that a world's luck cancels out.
The move with most hope challenges the leader, and takes its place only on as many playouts as the leader has had.
"""

from collections.abc import Callable
from math import sqrt
from typing import Final, final

from turnkeeper.bots.candidate import Candidate, by_value, chance
from turnkeeper.bots.greedy import Judge, after
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import State

_FIRST_OPINION: Final = 1.5  # Greedy's value of a move counts as so many playouts.
_DOUBT: Final = 0.2


@final
class _Runner:
    def __init__(self, first: Candidate) -> None:
        self.move: Final = first.move
        self.playouts = 0
        self._totals: Final = [_FIRST_OPINION * first.value]  # After each number of playouts.

    def add(self, value: float) -> None:
        self._totals.append(self._totals[-1] + value)
        self.playouts += 1

    def value(self, playouts: int) -> float:
        return chance(self._totals[playouts] / (_FIRST_OPINION + playouts))


@final
class Race:
    def __init__(self, judge: Judge, worlds: Worlds, first_opinions: list[Candidate]) -> None:
        self._judge: Final = judge
        self._worlds: Final = worlds
        self._leader = _Runner(first_opinions[0])
        self._others: Final = [_Runner(candidate) for candidate in first_opinions[1:]]
        self._last_turn: Final = judge.heuristic.turn(worlds.get(0)) + judge.heuristic.playout_turns()

    def run(self, iterations: int, out_of_time: Callable[[], bool] | None) -> list[Candidate]:
        """The moves, best first. An iteration is one playout."""
        for _ in range(iterations):
            if out_of_time is not None and out_of_time():
                break
            self._challenge(max(self._others, key=self._hope))
        leader = self._leader
        value = leader.value(leader.playouts)
        others = [Candidate(other.move, chance(value + self._gap(other)), other.playouts) for other in self._others]
        return [Candidate(leader.move, value, leader.playouts), *sorted(others, key=by_value, reverse=True)]

    def _challenge(self, challenger: _Runner) -> None:
        leader = self._leader
        runner = challenger if challenger.playouts < leader.playouts else leader
        runner.add(self._play_out(after(self._worlds.get(runner.playouts), self._worlds.seat, runner.move)))
        if challenger.playouts == leader.playouts and self._gap(challenger) > 0.0:
            self._others[self._others.index(challenger)] = leader
            self._leader = challenger

    def _gap(self, other: _Runner) -> float:
        """How much better it did than the leader, in the worlds where both were tried."""
        return other.value(other.playouts) - self._leader.value(other.playouts)

    def _hope(self, other: _Runner) -> float:
        # Near a certain result all values lie close together, so the bonus shrinks with them.
        value = self._leader.value(self._leader.playouts)
        return self._gap(other) + _DOUBT * sqrt(value * (1.0 - value) / (_FIRST_OPINION + other.playouts))

    def _play_out(self, state: State) -> float:
        """Every seat takes the move that looks best at once, up to the last turn."""
        judge, heuristic = self._judge, self._judge.heuristic
        while state.deciders() and not (heuristic.turn(state) >= self._last_turn and heuristic.is_quiet(state)):
            seat = lowest(state.deciders())
            moves = heuristic.shortlist(state, seat)
            if len(moves) == 1:
                state.apply(seat, moves[0])
                continue
            sign = 1.0 if judge.is_ours(state, seat) else -1.0
            best, best_value = state, -2.0
            for move in moves:
                child = after(state, seat, move)
                value = sign * judge.settle(child, 0)
                if value > best_value:
                    best, best_value = child, value
            state = best
        return judge.glance(state)
