"""The parts of a search tree, and how values flow up through them. Values are the searching team's, whoever decides."""

from __future__ import annotations

from math import log, sqrt
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from turnkeeper.bots.candidate import chance, handicapped
from turnkeeper.engine.game import Move, State
from turnkeeper.engine.outcome import Outcome

MOST_WORLDS: Final = 24
_DOUBT: Final = 0.28  # How much moves that look worse are explored.
_CAUTION: Final = 0.25  # The share of a node's value that comes from its much visited moves, not from its best.
_TRUST: Final = 2.0  # The first guess at a move knows as much of its luck as so many worlds.
_EVEN_ODDS: Final = 3  # A move's outcomes are mostly as likely as each other, so each counts as seen so often more.


@final
@mypyc_attr(acyclic=True)
class Edge:
    """A move that the search has looked into."""

    def __init__(self, move: Move, guess: float) -> None:
        self.move: Final = move
        self.guess: Final = guess
        self.value = guess
        self.visits: i64 = 0
        self.worlds_tried: i64 = 0
        self.worlds: i64 = MOST_WORLDS  # How many it can be tried in: one, if it turns nothing up.
        self.outcomes: Final[list[Node]] = []
        self.solved = False  # Nothing is left to look into.

    def most_neglected(self) -> Node | None:
        """Of the outcomes that are not solved."""
        best: Node | None = None
        for outcome in self.outcomes:
            if not outcome.solved and (
                best is None or (outcome.visits + 1) * best.weight < (best.visits + 1) * outcome.weight
            ):
                best = outcome
        return best

    def revalue(self) -> None:
        """Takes the outcomes' mean. While few worlds are tried, their luck is set against the guess, which had none."""
        total, at_first, weight, solved = 0.0, 0.0, 0.0, True
        for outcome in self.outcomes:
            share = float(outcome.weight)
            total += share * handicapped(outcome.value, outcome.handicap)
            at_first += share * outcome.first_value
            weight += share
            solved = solved and outcome.solved
        untried = 1.0 - float(self.worlds_tried) / float(self.worlds)
        luck = (at_first / weight - self.guess) * untried * _TRUST / (_TRUST + float(self.worlds_tried))
        self.value = chance(total / weight - luck)
        self.solved = solved and self.worlds_tried == self.worlds


@final
@mypyc_attr(acyclic=True)
class Node:
    """A decision, or the end of the match. Its moves are kept best first, and become edges in that order."""

    def __init__(self, state: State, seat: int, sign: float, key: int) -> None:
        self.samples: Final = [state]
        self.seat: Final = seat
        self.sign: Final = sign  # 1 if the searching team decides, and else -1.
        self.key: Final = key  # Tells it from the move's other outcomes.
        self.moves = vec[i64]()
        self.guesses = vec[float]()
        self.edges: Final[list[Edge]] = []
        self.value = 0.0
        self.first_value = 0.0
        self.visits: i64 = 0
        self.handicap = 1.0  # The factor on its odds that undoes the luck of its world.
        self.weight: i64 = 1 + _EVEN_ODDS  # Grows with each further world in which the move led here.
        self.is_in_first_turn = False  # Only the searching team has decided on the way here, and it decides here too.
        self.solved = False
        self.ending: Outcome | None = None  # Set if the match is over, or the seat wins it with its next move.

    def offer(self, move: Move, guess: float) -> None:
        moves, guesses = append(self.moves, move), append(self.guesses, guess)
        place = len(moves) - 1
        while place and self.sign * guess > self.sign * guesses[place - 1]:
            moves[place], guesses[place] = moves[place - 1], guesses[place - 1]
            place -= 1
        moves[place], guesses[place] = move, guess
        self.moves, self.guesses, self.value = moves, guesses, guesses[0]

    def end(self, ending: Outcome, value: float) -> None:
        self.ending, self.value, self.solved = ending, value, True

    def open_next(self) -> Edge:
        self.edges.append(Edge(self.moves[len(self.edges)], self.guesses[len(self.edges)]))
        return self.edges[-1]

    def most_promising(self) -> Edge:
        """Of a node that is not solved."""
        # Near a certain result all values lie close together, so the bonus shrinks with them.
        spread = sqrt(self.value * (1.0 - self.value)) + 0.01
        bonus = _DOUBT * spread * sqrt(log(float(self.visits) + 1.0))
        best: Edge | None = None
        best_score = self.sign * self.guesses[len(self.edges)] + bonus if len(self.edges) < len(self.moves) else -2.0
        for edge in self.edges:
            score = self.sign * edge.value + bonus / sqrt(float(edge.visits) + 1.0)
            if score >= best_score and not edge.solved:
                best, best_score = edge, score
        return self.open_next() if best is None else best

    def revalue(self) -> None:
        """Blends the best move's value, which flatters a lucky estimate, with that of the moves visited most."""
        sign, solved = self.sign, len(self.edges) == len(self.moves)
        best = -1.0 if solved else sign * self.guesses[len(self.edges)]
        assured, total, weight = -1.0, 0.0, 0.0
        for edge in self.edges:
            value, share = sign * edge.value, float(edge.visits * edge.visits)
            best = max(best, value)
            total += share * value
            weight += share
            if edge.solved:
                assured = max(assured, value)
            else:
                solved = False
        self.solved = solved or assured == max(sign, 0.0)
        self.value = chance(
            sign * (assured if self.solved else max(assured, best + _CAUTION * (total / weight - best)))
        )


def likely_ending(edge: Edge, team: int) -> Outcome | None:
    """See `Candidate.ending`."""
    if not edge.outcomes:
        return None
    worst = _ending_from(min(edge.outcomes, key=lambda outcome: outcome.value), team)
    if len(edge.outcomes) == 1 or (worst is not None and worst.team == 1 - team):
        return worst
    return _ending_from(max(edge.outcomes, key=lambda outcome: outcome.weight), team)


def _ending_from(node: Node, team: int) -> Outcome | None:
    if not node.edges:
        return node.ending
    return likely_ending(max(node.edges, key=lambda edge: node.sign * edge.value), team)
