"""The bot's verdict on one choice.

Each search has a seed that follows from its decision's id. So a verdict, and even its noise, follows from what the seat
knew, and from nothing that was hidden or came later.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.bots import STRONGEST
from turnkeeper_client.client import Client
from turnkeeper_client.review.history import Choice, Question, moves_of

# By the least cost of each. A smaller cost cannot be told from the noise of a search.
GRADES = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.03}
_LEAST_SUSPICION = min(GRADES.values()) / 2


@dataclass(frozen=True)
class Budgets:
    """The iterations of each of the three searches that a choice can get."""

    scan: int
    compare: int
    confirm: int


@dataclass(frozen=True)
class Doubt:
    """The bot would have played `better`. The question is the choice's own, or a later one of its series of picks."""

    choice: Choice
    question: Question
    better: str
    rough_cost: float

    @property
    def is_suspect(self) -> bool:
        return self.rough_cost >= _LEAST_SUSPICION


class Judge:
    def __init__(self, referee: Client, budgets: Budgets, language: str) -> None:
        self._referee = referee
        self._budgets = budgets
        self._language = language

    def scan(self, question: Question) -> pb.Candidate:
        """The bot's move, whose value is the chance of the seat's team."""
        return self._search(question, "scan", self._budgets.scan)[0]

    def doubt(self, choice: Choice, best: str) -> Doubt | None:
        """None if the seat did as the bot would, in whichever order.

        A search hardly looks at the moves that it dislikes, so the two moves are compared in a search of their own.
        """
        question, later = choice.question, list(choice.later_picks)
        while best != choice.move and best in later:  # Judge the move as if that pick had come first.
            later.remove(best)
            seat = question.seat
            step = self._referee.apply(question.state, pb.Action(seat=seat, moves=[best]), moves_of(seat))
            if all(move.id != choice.move for move in step.updates[0].decision.moves):
                return None
            question = Question.at(step)
            best = self.scan(question).move
        if best == choice.move:
            return None
        played, better = self._weigh(question, "compare", self._budgets.compare, (choice.move, best))
        return Doubt(choice, question, best, better.value - played.value)

    def confirm(self, doubt: Doubt) -> api.Mistake | None:
        """None if the cost does not survive. The samples are new, since those that raised the doubt may be a fluke."""
        choice, question = doubt.choice, doubt.question
        played, better = self._weigh(question, "confirm", self._budgets.confirm, (choice.move, doubt.better))
        cost = better.value - played.value
        grade = next((name for name, least in GRADES.items() if round(cost, 2) >= least), None)  # As it is shown.
        if grade is None:
            return None
        audience = pb.Audience(viewers=[question.seat], language=self._language)
        decision = self._referee.observe(question.state, audience).updates[0].decision
        moves = {move.id: move for move in decision.moves}
        return api.Mistake(
            step=choice.step,
            earlier_moves=choice.earlier_moves,
            prompt=decision.prompt,
            played=api.ReviewedMove(move=moves[played.move], value=played.value, why=played.why),
            better=api.ReviewedMove(move=moves[better.move], value=better.value, why=better.why),
            cost=cost,
            grade=grade,
            by=choice.by,
        )

    def _weigh(self, question: Question, purpose: str, iterations: int, moves: Sequence[str]) -> list[pb.Candidate]:
        """In the order of `moves`."""
        found = {candidate.move: candidate for candidate in self._search(question, purpose, iterations, moves)}
        return [found[move] for move in moves]

    def _search(
        self, question: Question, purpose: str, iterations: int, among: Sequence[str] = ()
    ) -> Sequence[pb.Candidate]:
        return self._referee.suggest_move(
            question.state,
            question.seat,
            STRONGEST,
            seed=f"review {purpose} {question.decision_id}",
            iterations=iterations,
            among=among,
            language=self._language,
        ).candidates
