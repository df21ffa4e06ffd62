"""The usual search: a Monte Carlo tree over samples, with the heuristic in place of random playouts.

A move can lead to several nodes, one for each thing that the next decider may then see: another card turned up, or
another hand. The more often a move is visited, the more worlds it is tried in. A world's own luck, such as a
strong hand dealt to the opponent, is taken out of its values, so that moves tried in different worlds compare fairly.
"""

from __future__ import annotations

from collections.abc import Callable
from math import exp, log, sqrt
from typing import Final, final

from turnkeeper.bots.candidate import Candidate, chance
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.bots.greedy import WORLDS
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import has, lowest
from turnkeeper.engine.game import State

_CAUTION: Final = 0.25  # The share of a node's value that comes from its much visited moves, not from its best.
# A move is tried in about sqrt(pace * visits) worlds.
_PACE: Final = 0.7
_ROOT_PACE: Final = 2.0
_TRUSTED_WORLDS: Final = 4  # Until a move of the root is tried in so many, greedy's opinion of it still counts.
_DOUBT: Final = 0.28  # How much moves that look worse are explored.
_CHOICE_DOUBT: Final = 1.8
_MOST_WORLDS: Final = 24
_ITERATIONS_PER_LOOK_AT_THE_CLOCK: Final = 4


@final
class _Edge:
    def __init__(self, move: int, value: float) -> None:
        self.move: Final = move
        self.first_value: Final = value
        self.value = chance(value)
        self.visits = 0
        self.worlds_tried = 0
        self.outcomes: list[_Node] | None = None


@final
class _Node:
    """A decision, or the end of the match. Values are the searching team's, whoever decides."""

    def __init__(self, state: State, seat: int, offer: list[str]) -> None:
        self.samples: Final = [state]
        self.seat: Final = seat
        self.offer: Final = offer  # The ids of its moves, which tell it from the move's other outcomes.
        self.edges: Final[list[_Edge]] = []
        self.sign = 1.0
        self.value = 0.0
        self.visits = 0
        self.handicap = 1.0  # The factor on its odds that undoes the luck of its world.
        self.weight = 1  # In how many worlds the move led here.


@final
class TreeSearch:
    def __init__(self, evaluator: Evaluator, worlds: Worlds, first_opinions: list[Candidate]) -> None:
        self._evaluator: Final = evaluator
        self._worlds: Final = worlds
        self._root: Final = _Node(worlds.get(0), worlds.seat, [])
        self._root.edges.extend([_Edge(candidate.move, candidate.value) for candidate in first_opinions])
        self._root.value = self._root.edges[0].value
        self._usual_lead: Final = sum([evaluator.lead(worlds.get(index)) for index in range(WORLDS)]) / WORLDS

    def run(self, iterations: int, out_of_time: Callable[[], bool] | None) -> list[Candidate]:
        """The root's moves, best first."""
        for done in range(iterations):
            if out_of_time is not None and done % _ITERATIONS_PER_LOOK_AT_THE_CLOCK == 0 and out_of_time():
                break
            self._visit(self._root)
        edges = sorted(self._root.edges, key=_assured_value, reverse=True)
        return [Candidate(edge.move, edge.value, edge.visits) for edge in edges]

    def _visit(self, node: _Node) -> None:
        node.visits += 1
        if not node.edges:
            return
        edge = _most_promising(node)
        edge.visits += 1
        if edge.outcomes is None:
            edge.outcomes = []
        pace = _ROOT_PACE if node is self._root else _PACE
        widens = edge.worlds_tried < _MOST_WORLDS and edge.worlds_tried * edge.worlds_tried < pace * edge.visits
        if not (widens and self._widen(node, edge, edge.outcomes)):
            self._visit(_most_neglected(edge.outcomes))
        value = _mean_value(edge.outcomes)
        if node is self._root and edge.worlds_tried < _TRUSTED_WORLDS:
            value += (edge.first_value - value) * (1.0 - edge.worlds_tried / _TRUSTED_WORLDS)
        edge.value = chance(value)
        _revalue(node)

    def _widen(self, node: _Node, edge: _Edge, outcomes: list[_Node]) -> bool:
        """Tries a move in one more world, and says whether it led somewhere new."""
        index = edge.worlds_tried
        world = self._worlds.nth(node.samples, index)
        edge.worlds_tried += 1
        if outcomes and not (has(world.deciders(), node.seat) and edge.move in world.moves(node.seat)):
            return False  # The move needs a card that the seat does not hold in this world.
        state = after(world, node.seat, edge.move)
        seat, moves = self._next_choice(state)
        offer = [state.move_id(move) for move in moves]
        for outcome in outcomes:
            if moves and outcome.seat == seat and outcome.offer == offer:
                outcome.weight += 1
                return False
        outcomes.append(self._expand(_Node(state, seat, offer), moves))
        if index or node is self._root:
            usual = self._usual_lead if node is self._root else self._evaluator.lead(node.samples[0])
            outcomes[-1].handicap = exp(usual - self._evaluator.lead(world))
        return True

    def _next_choice(self, state: State) -> tuple[int, list[int]]:
        """Plays on to a seat that has a choice. There are no moves if the match ends first."""
        while state.deciders():
            seat = lowest(state.deciders())
            moves = self._evaluator.heuristic.shortlist(state, seat)
            if len(moves) > 1:
                return seat, moves
            state.apply(seat, moves[0])
        return 0, []

    def _expand(self, node: _Node, moves: list[int]) -> _Node:
        state, evaluator = node.samples[0], self._evaluator
        if moves:
            node.sign = 1.0 if evaluator.is_ours(state, node.seat) else -1.0
            for move in moves:
                node.edges.append(_Edge(move, evaluator.settle(after(state, node.seat, move), 0)))
            _revalue(node)
        else:
            node.value = evaluator.estimate(state)
        return node


def _assured_value(edge: _Edge) -> float:
    """A move's value, less the doubt that comes of few visits."""
    return edge.value - _CHOICE_DOUBT * _DOUBT * sqrt(edge.value * (1.0 - edge.value) / (edge.visits + 1.0))


def _most_promising(node: _Node) -> _Edge:
    # Near a certain result all values lie close together, so the bonus shrinks with them.
    spread = sqrt(node.value * (1.0 - node.value)) + 0.01
    bonus = _DOUBT * spread * sqrt(log(node.visits + 1.0))
    best, best_score = node.edges[0], -2.0
    for edge in node.edges:
        score = node.sign * edge.value + bonus / sqrt(edge.visits + 1.0)
        if score > best_score:
            best, best_score = edge, score
    return best


def _most_neglected(outcomes: list[_Node]) -> _Node:
    best = outcomes[0]
    for outcome in outcomes:
        if (outcome.visits + 1) * best.weight < (best.visits + 1) * outcome.weight:
            best = outcome
    return best


def _mean_value(outcomes: list[_Node]) -> float:
    total, weight = 0.0, 0
    for outcome in outcomes:
        odds = outcome.handicap * outcome.value
        total += outcome.weight * odds / (odds + (1.0 - outcome.value))
        weight += outcome.weight
    return total / weight


def _revalue(node: _Node) -> None:
    """Blends the best move's value, which flatters a lucky estimate, with that of the moves visited most."""
    best, total, weight = -1.0, 0.0, 0.0
    for edge in node.edges:
        best = max(best, node.sign * edge.value)
        share = float(edge.visits * edge.visits)
        total += share * edge.value
        weight += share
    best *= node.sign
    node.value = chance(best + _CAUTION * (total / weight - best) if weight else best)
