"""A match as the choices that its seats had."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.client import Client
from turnkeeper_client.host.match import EARLY_ENDINGS, SPECTATOR, Match, Start, id_meant, require_valid
from turnkeeper_client.host.table.games import declines, picks_in_any_order


@dataclass(frozen=True)
class Question:
    """A seat's open decision, with no more of it than a review must keep."""

    state: bytes
    seat: str
    decision_id: str

    @classmethod
    def at(cls, step: pb.Step) -> Question:
        """That of the step's only viewer."""
        return cls(step.state, step.updates[0].viewer, step.updates[0].decision.decision_id)


@dataclass(frozen=True)
class Choice:
    """A move that a seat chose from several, in the action that follows `step` others."""

    question: Question
    move: str
    step: int
    earlier_moves: tuple[str, ...]  # Of the same action.
    by: str
    later_picks: list[str] = field(default_factory=list)  # Those that it could as well have made before this one.


@dataclass(frozen=True)
class History:
    """All that a review follows from."""

    start: Start
    actions: tuple[pb.Action, ...]
    outcome: pb.Outcome  # Empty if the match goes on.

    @classmethod
    def of_match(cls, match: Match) -> History:
        return cls(match.start, match.actions, match.step.outcome)

    @classmethod
    def of_record(cls, referee: Client, record: pb.MatchRecord) -> History:
        """Raises Refused if the record is not valid."""
        outcome = require_valid(referee, record).outcome
        return cls(Match.deal(referee, record.setup, record.seed, record.salts).start, tuple(record.actions), outcome)

    def fingerprint(self) -> bytes:
        """The same for a table and for its record, whatever their tags."""
        deal = self.start.record
        actions = [pb.Action(seat=action.seat, moves=action.moves, by=action.by) for action in self.actions]
        record = pb.MatchRecord(setup=deal.setup, seed=deal.seed, salts=deal.salts, actions=actions)
        parts = (record, self.start.position or pb.Position())
        return b"".join(hashlib.sha256(part.SerializeToString(deterministic=True)).digest() for part in parts)

    @property
    def played(self) -> tuple[pb.Action, ...]:
        """The actions without a resignation or the like."""
        return self.actions[:-1] if self.outcome.reason in EARLY_ENDINGS else self.actions

    def replay(self, referee: Client) -> tuple[list[Choice], Question | None]:
        """The choices in order, and the question that was left open if the rules did not end the match."""
        choices: list[Choice] = []
        series = _Series()
        next_seats = iter([*(action.seat for action, _, _ in self._moves()), SPECTATOR])
        step = self.start.first_step(referee, moves_of(next(next_seats)))
        for action, number, index in self._moves():
            question, decision = Question.at(step), step.updates[0].decision
            move = _offered_id(referee, question, decision, action.moves[index])
            step = referee.apply(step.state, pb.Action(seat=question.seat, moves=[move]), moves_of(next(next_seats)))
            choice = Choice(question, move, number, tuple(action.moves[:index]), action.by)
            series.add(choice, decision.kind, step)
            if len(decision.moves) > 1:
                choices.append(choice)
        if not step.waiting_for:
            return choices, None
        return choices, Question.at(referee.observe(step.state, moves_of(step.waiting_for[0])))

    def _moves(self) -> Iterator[tuple[pb.Action, int, int]]:
        """For each move its action, that action's place in the match, and its own place in the action."""
        for number, action in enumerate(self.played):
            yield from ((action, number, index) for index in range(len(action.moves)))


class _Series:
    """Finds the picks that a seat made one after another with nothing learned between them, such as discards."""

    def __init__(self) -> None:
        self._open: dict[tuple[str, str], list[Choice]] = {}  # By the seat and the kind of decision.

    def add(self, choice: Choice, kind: str, after: pb.Step) -> None:
        seat = choice.question.seat
        picks = self._open.get((seat, kind), [])
        self._open = {key: each for key, each in self._open.items() if key[0] != seat and key[0] in after.waiting_for}
        if picks_in_any_order(kind) and not declines([choice.move]):
            for earlier in picks:
                earlier.later_picks.append(choice.move)
            if after.undo_is_fair and seat in after.waiting_for:
                self._open[seat, kind] = [*picks, choice]


def moves_of(seat: str) -> pb.Audience:
    return pb.Audience(viewers=[seat], moves_only=True)


def _offered_id(referee: Client, question: Question, decision: pb.Decision, written: str) -> str:
    """A record can have a short form of a move's id. Only the referee knows those, and both lead to one state."""

    def state_after(move: str) -> bytes:
        return referee.apply(question.state, pb.Action(seat=question.seat, moves=[move]), moves_of(SPECTATOR)).state

    offered = [move.id for move in decision.moves]
    if meant := id_meant(written, offered):
        return meant
    reached = state_after(written)
    return next(move for move in offered if state_after(move) == reached)
