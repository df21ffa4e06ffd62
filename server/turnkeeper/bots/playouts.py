"""The search for games where a seat moves again too late for a tree to see: paired playouts of its moves.

All moves are played out in the same series of worlds and compared world by world, so that a world's luck cancels out.
The most hopeful move challenges the leader, and takes its place only on as many playouts as the leader has had.
A move that leads straight to another choice, as a card does to its target, runs once for each of its best sequels.
"""

from collections.abc import Callable
from math import exp, sqrt
from typing import Final, final

from turnkeeper.bots.candidate import Candidate, by_value, chance, handicapped
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import Move, State

_FIRST_OPINION: Final = 3.0  # Greedy's value of a move counts as so many playouts.
_DOUBT: Final = 0.4
_MOST_SEQUELS: Final = 3
_SEQUEL_WORLDS: Final = 2  # The sequels are ranked in so many.
_NO_SEQUEL: Final = -1
_FLATTERY: Final = 0.22  # Playouts favour the seat that searches by so much in log-odds, as self-play shows.


@final
class _Option:
    def __init__(self, move: Move, first_opinion: float, sequel: Move = _NO_SEQUEL) -> None:
        self.move: Final = move
        self.sequel = sequel
        self._totals: Final = [_FIRST_OPINION * first_opinion]  # After each number of playouts.

    def add(self, value: float) -> None:
        self._totals.append(self._totals[-1] + value)

    @property
    def playouts(self) -> int:
        return len(self._totals) - 1

    def value(self, playouts: int) -> float:
        return chance(self._totals[playouts] / (_FIRST_OPINION + playouts))


def _calibrated(value: float) -> float:
    """The chance that a mean of playouts stands for. It keeps the order of values, and certain results."""
    return handicapped(chance(value), exp(-_FLATTERY))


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
        self._others: Final = [_Option(candidate.move, candidate.value) for candidate in first_opinions]
        self._leader = self._others.pop(0)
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
        return self._candidates()

    def _candidates(self) -> list[Candidate]:
        """A move is worth its best sequel."""
        leader = self._leader
        value = leader.value(leader.playouts)
        others = [
            Candidate(other.move, _calibrated(value + self._gap(other)), other.playouts) for other in self._others
        ]
        by_move = {leader.move: Candidate(leader.move, _calibrated(value), leader.playouts)}
        for each in sorted(others, key=by_value, reverse=True):
            best = by_move.get(each.move)
            by_move[each.move] = each if best is None else Candidate(best.move, best.value, best.visits + each.visits)
        return list(by_move.values())

    def _challenge(self, challenger: _Option) -> None:
        leader = self._leader
        self._try(challenger if challenger.playouts < leader.playouts else leader)
        if challenger.playouts == leader.playouts and self._gap(challenger) > 0.0:
            self._others[self._others.index(challenger)] = leader
            self._leader = challenger

    def _try(self, option: _Option) -> None:
        if option.playouts == 0 and option.sequel == _NO_SEQUEL and not self._evenly:
            self._branch(option)
        option.add(self._play_out(self._begin(option.playouts, option.move, option.sequel)))

    def _branch(self, option: _Option) -> None:
        """Ties the option to its best sequel, and enters the next best as options of their own."""
        sequels = self._next_choice(after(self._worlds.get(0), self._worlds.seat, option.move))
        ranked = [Candidate(sequel, self._first_opinion(option.move, sequel), 0) for sequel in sequels]
        ranked.sort(key=by_value, reverse=True)
        if ranked:
            option.sequel = ranked[0].move
        for other in ranked[1:_MOST_SEQUELS]:
            self._others.append(_Option(option.move, option.value(0) + other.value - ranked[0].value, other.move))

    def _first_opinion(self, move: Move, sequel: Move) -> float:
        values = [self._evaluator.settle(self._begin(world, move, sequel), 0) for world in range(_SEQUEL_WORLDS)]
        return sum(values) / _SEQUEL_WORLDS

    def _begin(self, world: int, move: Move, sequel: Move) -> State:
        """In a world where the sequel is not on offer, the playout chooses for itself."""
        state = after(self._worlds.get(world), self._worlds.seat, move)
        if sequel != _NO_SEQUEL and sequel in self._next_choice(state):
            state.apply(self._worlds.seat, sequel)
        return state

    def _next_choice(self, state: State) -> list[Move]:
        """Plays on to the next real choice. Gives its moves if the searching seat has it, in the same turn."""
        heuristic = self._evaluator.heuristic
        while state.deciders() and not heuristic.is_quiet(state):
            seat = lowest(state.deciders())
            moves = heuristic.shortlist(state, seat)
            if len(moves) > 1:
                is_same_play = heuristic.turn(state) == heuristic.turn(self._worlds.get(0))
                return moves if seat == self._worlds.seat and is_same_play else []
            state.apply(seat, moves[0])
        return []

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
