"""Plays a move through in a few samples, to see what it does in all of them."""

from typing import Final, final

from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.bits import has, lowest
from turnkeeper.engine.game import Move, State
from turnkeeper.engine.reasons import Change, Explainer, Reason

WINS_NOW: Final = "wins_now"
_WORLDS: Final = 8
_MOST_CHOICES: Final = 60  # No move's effects are followed for longer.


@final
class _Line:
    """A move played through in one world: the position right after it, and the one after all its effects."""

    def __init__(self, first: State, last: State, is_forced: bool) -> None:
        self.first: Final = first
        self.last: Final = last
        self.is_forced: Final = is_forced  # Nobody had a choice on the way.


@final
class Rehearsal:
    """The seat follows a move up with one plan in every world, and the other seats pass where they can."""

    def __init__(self, explainer: Explainer, evaluator: Evaluator, worlds: Worlds) -> None:
        self._explainer: Final = explainer
        self._evaluator: Final = evaluator
        self._worlds: Final = worlds
        self._plans: Final[dict[Move, list[Move]]] = {}
        self._lines: Final[dict[tuple[Move, int], _Line]] = {}
        self._default_move: Final = worlds.get(0).default_move(worlds.seat)

    def facts(self, move: Move) -> list[Reason]:
        """What the move does in every world, with the least amount of each."""
        facts = self._facts_in(move, 0)
        for index in range(1, _WORLDS):
            if facts:
                facts = _common(facts, self._facts_in(move, index))
        return facts

    def comes_anyway(self, fact: Reason, move: Move) -> bool:
        """Whether every other move does as much. The default move is tried first, since it seldom does."""
        others = [self._default_move, *self._worlds.get(0).moves(self._worlds.seat)]
        return all(other == move or _is_matched(fact, self._facts_in(other, 0)) for other in others)

    def _facts_in(self, move: Move, index: int) -> list[Reason]:
        """What the move does in one world, which may be that world's luck."""
        line = self._line(move, index)
        facts = self._facts_at(line.last, move, index)
        if line.is_forced:
            return facts
        at_once = self._facts_at(line.first, move, index)
        return [Reason(fact.id, fact.subject, fact.amount, not _is_matched(fact, at_once)) for fact in facts]

    def _facts_at(self, state: State, move: Move, index: int) -> list[Reason]:
        outcome = state.outcome()
        if outcome is not None:
            return [Reason(WINS_NOW, outcome.reason)] if outcome.team == self._evaluator.team else []
        otherwise = self._line(self._default_move, index).last
        return self._explainer.reasons(Change(self._worlds.seat, move, self._worlds.get(index), state, otherwise))

    def _line(self, move: Move, index: int) -> _Line:
        if (move, index) not in self._lines:
            self._lines[move, index] = self._play(move, self._worlds.get(index))
        return self._lines[move, index]

    def _play(self, move: Move, world: State) -> _Line:
        """The first world in which a move is played decides its plan."""
        seat, is_planned = self._worlds.seat, move in self._plans
        plan = self._plans.setdefault(move, [])
        state = self._explainer.rehearsal(world)
        state.apply(seat, move)
        first, is_forced, followed = state.copy(), True, 0
        for _ in range(_MOST_CHOICES):
            if not state.deciders() or self._explainer.is_resolved(world, state, seat):
                break
            decider = seat if has(state.deciders(), seat) else lowest(state.deciders())
            choice = state.default_move(decider)
            if decider != seat:
                is_forced = False
            elif len(state.moves(seat)) > 1:
                is_forced = False
                if not is_planned:
                    plan.append(self._best_move(state))
                if followed < len(plan) and plan[followed] in state.moves(seat):
                    choice = plan[followed]
                    followed += 1
            state.apply(decider, choice)
        return _Line(first, state, is_forced)

    def _best_move(self, state: State) -> Move:
        moves = self._evaluator.heuristic.shortlist(state, self._worlds.seat)
        if len(moves) == 1:
            return moves[0]
        return self._evaluator.best_of(state, self._worlds.seat, moves, 1)[0]


def _is_matched(fact: Reason, others: list[Reason]) -> bool:
    """Whether one of the others says as much, as surely."""
    return any(
        _is_alike(fact, other) and other.amount >= fact.amount and (fact.conditional or not other.conditional)
        for other in others
    )


def _is_alike(fact: Reason, other: Reason) -> bool:
    return fact.id == other.id and fact.subject == other.subject


def _common(facts: list[Reason], others: list[Reason]) -> list[Reason]:
    return [
        Reason(fact.id, fact.subject, min(fact.amount, other.amount), fact.conditional or other.conditional)
        for fact in facts
        for other in others
        if _is_alike(fact, other)
    ]
