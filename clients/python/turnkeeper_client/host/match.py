"""One match as a host keeps it: how it began, the actions since, and the one state that they lead to."""

from __future__ import annotations

import hmac
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.client import Client
from turnkeeper_client.errors import Refused
from turnkeeper_client.host.refusals import Reason

SPECTATOR = "spectator"
RESIGN = "resign"
EARLY_ENDINGS = (RESIGN, "timeout", "abort", "draw", "award")  # As `Outcome.reason`.
# The values of `Action.by`.
BY_PLAYER, BY_BOT, BY_CLOCK, BY_ORDERS = "", "bot", "clock", "orders"

_NO_VIEWS = pb.Audience(viewers=[SPECTATOR], moves_only=True)
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Start:
    """A deal, as a record with no actions. With a `position` the match begins there, and the record has no seed."""

    record: pb.MatchRecord
    position: pb.Position | None = None

    def first_step(self, referee: Client, audience: pb.Audience) -> pb.Step:
        if self.position is not None:
            return referee.import_position(self.position, audience)
        return referee.create_match(self.record.setup, self.record.seed, self.record.salts, audience).step


class Match:
    """A match at one moment. Playing gives another Match, so a host that fails to store it just drops it.

    Every seat and the spectator get an update. The methods raise Refused as the referee does.
    """

    def __init__(
        self,
        referee: Client,
        start: Start,
        actions: Sequence[pb.Action],
        state: bytes,
        language: str = "",
        moves_only: bool = False,
    ) -> None:
        self.referee = referee
        self.start = start
        self.actions = tuple(actions)
        self.state = state
        self.language = language
        self.before: Match | None = None  # The match before the latest action, if that is remembered.
        self._moves_only = moves_only
        self._steps: dict[str, pb.Step] = {}

    @classmethod
    def deal(
        cls, referee: Client, setup: pb.Setup, seed: str = "", salts: Sequence[str] = (), moves_only: bool = False
    ) -> Match:
        created = referee.create_match(setup, seed, salts, _NO_VIEWS)
        return cls(referee, Start(created.record), (), created.step.state, moves_only=moves_only)

    @classmethod
    def from_record(cls, referee: Client, record: pb.MatchRecord) -> Match:
        """Goes on after the last action of a valid record, whichever release or key it was played with."""
        start = cls.deal(referee, record.setup, record.seed, record.salts).start
        start.record.tags.update(record.tags)
        start.record.rules_revision = record.rules_revision or start.record.rules_revision
        actions = [_as_new(action) for action in record.actions]
        return cls(referee, start, actions, _replayed(referee, start, actions))

    @classmethod
    def from_position(cls, referee: Client, position: pb.Position) -> Match:
        """The start is the position as the referee spells it out, so that it can be made again exactly."""
        whole = referee.export_position(referee.import_position(position, _NO_VIEWS).state)
        start = Start(pb.MatchRecord(setup=whole.setup), whole)
        return cls(referee, start, (), _replayed(referee, start, ()))

    @property
    def setup(self) -> pb.Setup:
        return self.start.record.setup

    @property
    def step(self) -> pb.Step:
        return self.step_in(self.language)

    @property
    def outcome(self) -> pb.Outcome | None:
        return self.step.outcome if self.step.HasField("outcome") else None

    def step_in(self, language: str) -> pb.Step:
        """It has the events of the latest action only if the match `before` was remembered."""
        if language not in self._steps:
            if self.before is None:
                audience = self._audience(language)
                self._steps[language] = self._with_state(lambda state: self.referee.observe(state, audience))
            else:
                self._steps[language] = self.before._apply(self.actions[-1], language)
        return self._steps[language]

    def update(self, viewer: str, language: str | None = None) -> pb.Update:
        step = self.step if language is None else self.step_in(language)
        return next(update for update in step.updates if update.viewer == viewer)

    def decision(self, seat: str) -> pb.Decision | None:
        return self.update(seat).decision if seat in self.step.waiting_for else None

    def played(self, action: pb.Action, language: str | None = None) -> Match:
        """The match after any action that the referee takes. A player's must be checked against the decision."""
        language = self.language if language is None else language
        step = self._apply(action, language)
        after = Match(self.referee, self.start, (*self.actions, action), step.state, language, self._moves_only)
        after.before, after._steps[language] = self, step
        return after

    def forget_earlier(self) -> None:
        """Frees the moments before this one."""
        self.before = None

    def rewound(self, count: int) -> Match:
        """The match after its first `count` actions."""
        actions = self.actions[:count]
        state = _replayed(self.referee, self.start, actions)
        return Match(self.referee, self.start, actions, state, self.language, self._moves_only)

    def suggest(
        self, seat: str, bot: str, name: str = "", iterations: int = 0, milliseconds: int = 0, language: str = ""
    ) -> pb.SuggestMoveResponse:
        """A bot's advice for a seat that must decide. Bots with different names do not make the same random choices."""
        seed = self.decision_seed(seat, name)
        return self._with_state(
            lambda state: self.referee.suggest_move(
                state, seat, bot, seed=seed, iterations=iterations, milliseconds=milliseconds, language=language
            )
        )

    def decision_seed(self, seat: str, name: str) -> str:
        """For a bot's random choices. Unlike the count of actions, a decision's id depends on nothing hidden."""
        seed = self.start.record.seed
        return seed and derived_seed(seed, f"{self.update(seat).decision.decision_id} {name}")

    def record(self) -> pb.MatchRecord:
        record = pb.MatchRecord(actions=self.actions, digest=self.step.outcome.digest)
        record.MergeFrom(self.start.record)
        return record

    def history(self, viewer: str, language: str) -> Iterator[pb.Update]:
        """The viewer's update, with only its events, for the start and for each action."""
        audience = pb.Audience(viewers=[viewer], language=language, events_only=True)
        if self.start.position is not None:
            yield from (step.updates[0] for step in _replay(self.referee, self.start, self.actions, audience))
            return
        record, first_step = self.record(), 0
        while True:
            verdict = self.referee.verify_match(record, audience, first_step)
            yield from (step.updates[0] for step in verdict.steps)
            if not (first_step := verdict.next_step):
                return

    def _audience(self, language: str) -> pb.Audience:
        return pb.Audience(language=language, moves_only=self._moves_only)

    def _apply(self, action: pb.Action, language: str) -> pb.Step:
        return self._with_state(lambda state: self.referee.apply(state, action, self._audience(language)))

    def _with_state(self, call: Callable[[bytes], _Result]) -> _Result:
        """A referee with other keys refuses the state, but can play the match again from its start."""
        try:
            return call(self.state)
        except Refused as refusal:
            if refusal.reason not in ("UNKNOWN_KEY", "BAD_STATE"):
                raise
        self.state = _replayed(self.referee, self.start, self.actions)
        return call(self.state)


def require_valid(referee: Client, record: pb.MatchRecord) -> pb.VerifyMatchResponse:
    """Raises Refused, with the cause, unless the record is valid."""
    verdict = referee.verify_match(record)
    if not verdict.valid:
        cause = verdict.error.message
        raise Reason.BAD_REQUEST.because(f"the record is not valid after {verdict.legal_actions} actions: {cause}")
    return verdict


def is_offered(decision: pb.Decision, moves: Sequence[str]) -> bool:
    """Whether a program may send these moves. The referee would also take `timeout`, which is the host's to send.

    It takes no ending among several moves, so those after the first are left for it to judge.
    """
    return bool(moves) and any(move.id == moves[0] for move in decision.moves)


def id_meant(typed: str, ids: Iterable[str]) -> str | None:
    """The id that a person meant, whatever their capitals, spaces and width of letters."""
    letters = "".join(unicodedata.normalize("NFKC", typed).lower().replace("_", "").split())
    return next((each for each in ids if each == typed or each.replace("_", "") == letters), None)


def is_only(typed: Sequence[str], move: str) -> bool:
    return len(typed) == 1 and id_meant(typed[0], [move]) is not None


def derived_seed(seed: str, purpose: str) -> str:
    """A seed that does not give away the one that it follows from."""
    return hmac.new(seed.encode(), purpose.encode(), "sha256").hexdigest()


def _replay(referee: Client, start: Start, actions: Sequence[pb.Action], audience: pb.Audience) -> Iterator[pb.Step]:
    yield (step := start.first_step(referee, audience))
    for action in actions:
        yield (step := referee.apply(step.state, action, audience))


def _replayed(referee: Client, start: Start, actions: Sequence[pb.Action]) -> bytes:
    *_, last = _replay(referee, start, actions, _NO_VIEWS)
    return last.state


def _as_new(action: pb.Action) -> pb.Action:
    """A stored action can have the decision id of another release, or a seat on its `abort`. A new one cannot."""
    seat = "" if is_only(action.moves, "abort") else action.seat
    return pb.Action(seat=seat, moves=action.moves, by=action.by)
