"""Plays one match: asks each side for its moves, runs the clocks, and stores every step."""

import threading
from collections.abc import Mapping
from datetime import date

from turnkeeper.v1 import player_pb2
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.client import Client
from turnkeeper_client.errors import Refused
from turnkeeper_client.host.match import Match, Start
from turnkeeper_client.requests import action, deciding
from turnkeeper_client.tournament.outside_bots import Answer, OutsideBots
from turnkeeper_client.tournament.pairing import seed_of
from turnkeeper_client.tournament.plan import Entrant, Plan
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
        moves_only = all(entrant.bot for entrant in entrants)
        while (stored := self._open(fixture, entrants)).outcome is None and not self.stopping.is_set():
            actions = self._store.record(stored).actions
            match: Match | None = Match(self._client, Start(stored.record), actions, stored.state, "", moves_only)
            while match is not None and stored.outcome is None and not self.stopping.is_set():
                match = self._take_turn(stored, match, entrants)

    def _open(self, fixture: Fixture, entrants: list[Entrant]) -> StoredMatch:
        while (stored := self._store.match(fixture.id)) is None:
            created = self._client.create_match(self._plan.setup(), seed_of(self._plan, fixture))
            created.record.tags["date"] = date.today().isoformat()
            stored = StoredMatch(fixture.id, created.record, 0, created.step.state)
            _keep_events(stored, created.step, entrants)
            self._store.begin(stored)
        return stored

    def _take_turn(self, stored: StoredMatch, match: Match, entrants: list[Entrant]) -> Match | None:
        """The match after one move, or None if another runner stored a move first or this one is stopping."""
        update = deciding(match.step)
        seat = [seat.id for seat in match.setup.seats].index(update.viewer)
        entrant, side = entrants[seat], stored.sides[seat]
        if entrant.bot:
            answer = self._ask_built_in(entrant, match, update)
        else:
            request = self._request(stored.id, match, side, update, entrant.name)
            address = self._addresses[entrant.endpoints[seat]]
            answer = self._outside.ask(address, request, self._seconds_allowed(side))
        if answer.fault and self.stopping.is_set():  # The same Ctrl-C may have stopped the bot.
            return None
        side.seconds += answer.seconds
        side.faults += answer.fault is not None
        played = action(update.viewer, answer.move or self._penalty(side, update.decision))
        match = match.played(played)
        match.forget_earlier()
        side.unseen = b""
        _keep_events(stored, match.step, entrants)
        stored.state, stored.outcome = match.state, match.outcome
        return match if self._store.advance(stored, played, answer.fault) else None

    def _penalty(self, side: Side, decision: pb.Decision) -> str:
        """A forfeit is recorded as `timeout`, so that `resign` in a record is always the bot's own choice."""
        forfeits = side.seconds >= self._plan.match_seconds or side.faults > self._plan.faults
        return "timeout" if forfeits else decision.default_move

    def _ask_built_in(self, entrant: Entrant, match: Match, update: pb.Update) -> Answer:
        """Their budget is iterations, not time, so that a busy machine cannot change a result."""
        if len(update.decision.moves) == 1:
            return Answer(update.decision.default_move)
        while True:
            try:
                return Answer(match.suggest(update.viewer, entrant.bot, entrant.name, entrant.iterations).move)
            except Refused as refusal:
                if refusal.reason != "OVERLOADED" or self.stopping.wait(0.1):
                    raise

    def _seconds_left(self, side: Side) -> float:
        return max(self._plan.match_seconds - side.seconds, 0.0)

    def _seconds_allowed(self, side: Side) -> float:
        return min(self._plan.move_seconds, self._seconds_left(side))

    def _request(
        self, match_id: str, match: Match, side: Side, update: pb.Update, name: str
    ) -> player_pb2.ChooseMoveRequest:
        seed = match.decision_seed(update.viewer, name)
        request = player_pb2.ChooseMoveRequest(
            match_id=match_id,
            update=update,
            sample=self._client.sample_positions(match.state, update.viewer, seed=seed)[0],
            milliseconds=int(1000 * self._seconds_allowed(side)),
            clock_milliseconds=int(1000 * self._seconds_left(side)),
        )
        # The call is prompted by the bot's own decision and tells of all that it has missed, not of the latest step.
        request.update.unchanged = False
        request.update.ClearField("events")
        request.update.MergeFromString(side.unseen)
        return request


def _keep_events(stored: StoredMatch, step: pb.Step, entrants: list[Entrant]) -> None:
    for entrant, side, update in zip(entrants, stored.sides, step.updates, strict=False):
        if not entrant.bot:
            side.unseen += pb.Update(events=update.events).SerializeToString()
