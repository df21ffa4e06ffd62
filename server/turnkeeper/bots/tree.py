"""The usual search: a Monte Carlo tree over samples, with the heuristic in place of random playouts.

A move that turns something up can lead to several nodes, one for each thing that is then seen. The more often it is
visited, the more worlds it is tried in. So are the root's moves, and those that first hand the turn to the opponent,
whose hand differs by world. A world's own luck, such as a strong hand dealt to the opponent, is taken out of its
values, so that moves tried in different worlds compare fairly. Lines that reach the end of the match are solved
exactly, and not visited again.
"""

from collections.abc import Callable
from math import exp, sqrt
from typing import Final, final

from librt.strings import BytesWriter, write_i32_le
from mypy_extensions import i32

from turnkeeper.bots.candidate import Candidate, handicapped
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.bots.greedy import WORLDS
from turnkeeper.bots.nodes import Edge, Node, likely_ending
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import has, lowest
from turnkeeper.engine.game import Move, State

# A move is tried in about sqrt(pace * visits) worlds.
_PACE: Final = 0.7
_ROOT_PACE: Final = 2.0
_CHOICE_DOUBT: Final = 0.5  # How much a value that rests on few visits is marked down.
_SHARED_EVENLY: Final = 0.06  # This part of the iterations goes to all moves of the root alike, however bad they look.
_ITERATIONS_PER_LOOK_AT_THE_CLOCK: Final = 4


@final
class TreeSearch:
    def __init__(self, evaluator: Evaluator, worlds: Worlds, among: list[Move] | None) -> None:
        self._evaluator: Final = evaluator
        self._worlds: Final = worlds
        self._compares: Final = bool(among)
        self._usual_lead: Final = sum([evaluator.lead(worlds.get(index)) for index in range(WORLDS)]) / WORLDS
        self._root: Final = Node(worlds.get(0), worlds.seat, 1.0, 0)
        self._root.is_in_first_turn = True
        self._root.samples.extend([worlds.get(index) for index in range(1, WORLDS)])
        moves = among or evaluator.heuristic.shortlist(worlds.get(0), worlds.seat)
        handicap = self._handicap(self._root, worlds.get(0))
        for move in moves:
            self._root.offer(move, handicapped(evaluator.estimate(after(worlds.get(0), worlds.seat, move)), handicap))
        for _ in moves:
            self._root.open_next()

    def run(self, iterations: int, out_of_time: Callable[[], bool] | None) -> list[Candidate]:
        """The root's moves, best first. An iteration adds at most one node."""
        root = self._root
        for done in range(iterations):
            if out_of_time is not None and done % _ITERATIONS_PER_LOOK_AT_THE_CLOCK == 0 and out_of_time():
                break
            edge = self._next_of_root()
            if edge is None:
                max(root.edges, key=_rank).visits += iterations - done
                break
            self._follow(root, edge)
        return [self._candidate(edge) for edge in sorted(root.edges, key=_rank, reverse=True)]

    def _candidate(self, edge: Edge) -> Candidate:
        certain = edge.solved and edge.value in (0.0, 1.0)
        return Candidate(edge.move, edge.value, edge.visits, likely_ending(edge, self._evaluator.team), certain)

    def _next_of_root(self) -> Edge | None:
        """None once there is nothing left to find out."""
        root = self._root
        rarest: Edge | None = None
        for edge in root.edges:
            if not edge.solved and (rarest is None or edge.visits < rarest.visits):
                rarest = edge
        if rarest is None or self._compares:
            return rarest
        if root.solved:
            return None
        is_due = float((rarest.visits + 1) * len(root.edges)) <= _SHARED_EVENLY * float(root.visits)
        return rarest if is_due else root.most_promising()

    def _follow(self, node: Node, edge: Edge) -> None:
        node.visits += 1
        edge.visits += 1
        outcome = edge.most_neglected()
        pace = _ROOT_PACE if node is self._root else _PACE
        is_due = outcome is None or float(edge.worlds_tried * edge.worlds_tried) < pace * float(edge.visits)
        if not (is_due and edge.worlds_tried < edge.worlds and self._widen(node, edge)) and outcome is not None:
            self._follow(outcome, outcome.most_promising())
        edge.revalue()
        node.revalue()

    def _widen(self, node: Node, edge: Edge) -> bool:
        """Tries a move in one more world, and says whether it led somewhere new."""
        index = edge.worlds_tried
        world = self._worlds.nth(node.samples, index)
        edge.worlds_tried += 1
        if index and not (has(world.deciders(), node.seat) and edge.move in world.moves(node.seat)):
            return False  # The move needs a card that the seat does not hold in this world.
        state = after(world, node.seat, edge.move)
        seat, moves = self._next_choice(state)
        is_ours = self._evaluator.is_ours(state, seat)
        if not (index or state.learners or node is self._root or (node.is_in_first_turn and not is_ours)):
            edge.worlds = 1
        key = self._key(state, moves) if edge.worlds > 1 else 0
        for outcome in edge.outcomes:
            if outcome.key == key:
                outcome.weight += 1
                return False
        outcome = Node(state, seat, 1.0 if is_ours else -1.0, key)
        outcome.is_in_first_turn = node.is_in_first_turn and is_ours
        self._expand(outcome, moves)
        if index or node is self._root:
            outcome.handicap = self._handicap(node, world)
        outcome.first_value = handicapped(outcome.value, outcome.handicap)
        edge.outcomes.append(outcome)
        return True

    def _next_choice(self, state: State) -> tuple[int, list[Move]]:
        """Plays on to a seat that has a choice. There are no moves if the match ends first."""
        while state.deciders():
            seat = lowest(state.deciders())
            moves = self._evaluator.heuristic.shortlist(state, seat)
            if len(moves) > 1:
                return seat, moves
            state.apply(seat, moves[0])
        return 0, []

    def _key(self, state: State, moves: list[Move]) -> int:
        """The same for positions where the searching seat sees the same, and the decider has the same moves."""
        out = BytesWriter()
        state.write_known(out, self._worlds.seat)
        for move in moves:
            write_i32_le(out, i32(move))
        return hash(out.getvalue())

    def _handicap(self, node: Node, world: State) -> float:
        # A copy is judged as a sample is, with all that the last move turned up.
        usual = self._usual_lead if node is self._root else self._evaluator.lead(node.samples[0].copy())
        return exp(usual - self._evaluator.lead(world))

    def _expand(self, node: Node, moves: list[Move]) -> None:
        state, evaluator = node.samples[0], self._evaluator
        ending = state.outcome()
        if ending is not None:
            node.end(ending, evaluator.estimate(state))
        for move in moves:
            child = after(state, node.seat, move)
            guess, ending = evaluator.estimate(child), child.outcome()
            if ending is not None and guess == max(node.sign, 0.0) and not child.learners:
                node.end(ending, guess)
                return
            node.offer(move, guess)


def _rank(edge: Edge) -> tuple[float, int]:
    """A move's value, less the doubt that comes of few visits. Of lost moves, the hardest to refute comes first."""
    doubt = 0.0 if edge.solved else _CHOICE_DOUBT * sqrt(edge.value * (1.0 - edge.value) / (float(edge.visits) + 1.0))
    return edge.value - doubt, edge.visits if edge.value < 0.5 else int(edge.solved)
