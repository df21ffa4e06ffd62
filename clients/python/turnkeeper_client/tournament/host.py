"""Plays one match: asks each side for its moves, runs the clocks, and stores every step."""

import threading
from collections.abc import Mapping
from datetime import date

from turnkeeper.v1 import player_pb2
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.client import Client
from turnkeeper_client.errors import Refused
from turnkeeper_client.replay import state_after
from turnkeeper_client.requests import action, deciding
from turnkeeper_client.tournament.outside_bots import Answer, OutsideBots
from turnkeeper_client.tournament.pairing import seed_of
from turnkeeper_client.tournament.plan import Entrant, Plan, derived_seed
from turnkeeper_client.tournament.results import Fixture
from turnkeeper_client.tournament.store import Side, Store, StoredMatch


class Host:
    def __init__(self, plan: Plan, store: Store, client: Client, functions: Mapping[str, str]) -> None:
        """`functions` has the address at which each entrant's Python function is served."""
        self._plan = plan
        self._store = store
        self._client = client
        self._addresses = {address: address for entrant in plan.entrants for address in entrant.addresses}
        self._addresses.update(functions)
        self._outside = OutsideBots(self._addresses.values())
        self.stopping = threading.Event()

    def close(self) -> None:
        self._outside.close()

    def play(self, fixture: Fixture) -> None:
        """Plays the match on from wherever it is stored, to its end or until `stopping` is set."""
        entrants = [self._plan.entrants[index] for index in fixture.sides]
        seats = [seat.id for seat in self._open(fixture, entrants).record.setup.seats]
        audience = pb.Audience(viewers=seats, moves_only=all(entrant.bot for entrant in entrants))
        while (match := self._open(fixture, entrants)).outcome is None and not self.stopping.is_set():
            step: pb.Step | None = self._observe(match, audience)
            while step is not None and match.outcome is None and not self.stopping.is_set():
                step = self._take_turn(match, step, entrants, audience)

    def _open(self, fixture: Fixture, entrants: list[Entrant]) -> StoredMatch:
        while (match := self._store.match(fixture.id)) is None:
            created = self._client.create_match(self._plan.setup(), seed_of(self._plan, fixture))
            created.record.tags["date"] = date.today().isoformat()
            match = StoredMatch(fixture.id, created.record, 0, created.step.state)
            _keep_events(match, created.step, entrants)
            self._store.begin(match)
        return match

    def _observe(self, match: StoredMatch, audience: pb.Audience) -> pb.Step:
        """A server with other keys than the last one's refuses the state, but can deal the match again."""
        try:
            return self._client.observe(match.state, audience)
        except Refused as refusal:
            if refusal.reason not in ("UNKNOWN_KEY", "BAD_STATE"):
                raise
        match.state = state_after(self._client, self._store.record(match))
        return self._client.observe(match.state, audience)

    def _take_turn(
        self, match: StoredMatch, step: pb.Step, entrants: list[Entrant], audience: pb.Audience
    ) -> pb.Step | None:
        """The next step, or None if another runner stored a move first or this one is stopping."""
        update = deciding(step)
        seat = list(audience.viewers).index(update.viewer)
        entrant, side = entrants[seat], match.sides[seat]
        # The decision's id carries nothing hidden. The name keeps two copies of a bot from making the same choices.
        seed = derived_seed(match.record.seed, f"{update.decision.decision_id} {entrant.name}")
        if entrant.bot:
            answer = self._ask_built_in(entrant, match.state, update, seed)
        else:
            answer = self._ask_outside(self._addresses[entrant.endpoints[seat]], match, side, update, seed)
        if answer.fault and self.stopping.is_set():  # The same Ctrl-C may have stopped the bot.
            return None
        side.seconds += answer.seconds
        side.faults += answer.fault is not None
        played = action(update.viewer, answer.move or self._penalty(side, update.decision))
        step = self._client.apply(match.state, played, audience)
        side.unseen = b""
        _keep_events(match, step, entrants)
        match.state, match.outcome = step.state, step.outcome if step.HasField("outcome") else None
        return step if self._store.advance(match, played, answer.fault) else None

    def _penalty(self, side: Side, decision: pb.Decision) -> str:
        """A forfeit is recorded as `timeout`, so that `resign` in a record is always the bot's own choice."""
        forfeits = side.seconds >= self._plan.match_seconds or side.faults > self._plan.faults
        return "timeout" if forfeits else decision.default_move

    def _ask_built_in(self, entrant: Entrant, state: bytes, update: pb.Update, seed: str) -> Answer:
        """Their budget is iterations, not time, so that a busy machine cannot change a result."""
        if len(update.decision.moves) == 1:
            return Answer(update.decision.default_move)
        while True:
            try:
                advice = self._client.suggest_move(
                    state, update.viewer, entrant.bot, seed=seed, iterations=entrant.iterations
                )
                return Answer(advice.move)
            except Refused as refusal:
                if refusal.reason != "OVERLOADED" or self.stopping.wait(0.1):
                    raise

    def _ask_outside(self, address: str, match: StoredMatch, side: Side, update: pb.Update, seed: str) -> Answer:
        clock = max(self._plan.match_seconds - side.seconds, 0.0)
        allowed = min(self._plan.move_seconds, clock)
        request = player_pb2.ChooseMoveRequest(
            match_id=match.id,
            update=update,
            sample=self._client.sample_positions(match.state, update.viewer, seed=seed)[0],
            milliseconds=int(1000 * allowed),
            clock_milliseconds=int(1000 * clock),
        )
        # The call is prompted by the bot's own decision and tells of all that it has missed, not of the latest step.
        request.update.unchanged = False
        request.update.ClearField("events")
        request.update.MergeFromString(side.unseen)
        return self._outside.ask(address, request, allowed)


def _keep_events(match: StoredMatch, step: pb.Step, entrants: list[Entrant]) -> None:
    for entrant, side, update in zip(entrants, match.sides, step.updates, strict=False):
        if not entrant.bot:
            side.unseen += pb.Update(events=update.events).SerializeToString()
